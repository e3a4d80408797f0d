import { requireDist } from '../../files/dist.ts'
import type * as Data from './eld-data.ts'

let data: typeof Data | undefined

/** The language detector, loaded on first use. */
export function loadEld(): typeof Data.eld {
  return (data ??= requireDist<typeof Data>('eld.js')).eld
}
