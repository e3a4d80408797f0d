// An entry point of its own, so that the package carries this one of eld's four databases and loads it late.
export { eld } from 'eld/extrasmall'
