import { InputError } from '../../formats/input-error.ts'
import type { OpenAISpec } from '../../formats/types.generated.ts'
import type { Environment } from '../model.ts'

/** Which server to ask and how to sign in. `name` is how errors call it. */
export type EndpointSpec = Pick<OpenAISpec, 'baseURL' | 'apiKeyEnv' | 'headers'> & { name: string }

const openaiUrl = 'https://api.openai.com/v1'

/** The checked address of the server. No error quotes it, since it may hold a password. */
export function baseUrlOf(spec: EndpointSpec, env: Environment): string {
  const source = spec.baseURL === undefined ? 'OPENAI_BASE_URL' : 'baseURL'
  const address = (spec.baseURL ?? env.OPENAI_BASE_URL ?? openaiUrl).trim()
  const fail = (problem: string): InputError => new InputError(`${spec.name}: ${source} ${problem}`)
  if (address === '') throw fail('is empty. Give it an address, or unset it to send prompts to OpenAI.')
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw fail('is not an address such as "http://localhost:8000/v1".')
  }
  const url = new URL(address)
  if (url.hostname === 'undefined') throw fail('has the host "undefined". Is an environment variable unset?')
  url.pathname = url.pathname.replace(/(?:\/chat\/completions|\/embeddings)?\/?$/, '')
  url.hash = ''
  return url.href
}

export function isOpenAI({ hostname }: URL): boolean {
  return /(?:^|\.)api\.openai\.com$/.test(hostname)
}

export function isAzure({ hostname }: URL): boolean {
  return /\.(?:openai|cognitiveservices|services\.ai)\.azure\.(?:com|us|cn)$/.test(hostname)
}

export function isThisMachine({ hostname }: URL): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname)
}

const privateHosts = [
  /^(?:10\.\d+|192\.168|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/,
  /^\[f[cd][\da-f]{2}:/,
  /^[^.[]+$/,
  /\.(?:local|internal|lan|svc|home\.arpa)$/,
]

/** A server on this machine or on a private network, which may well need no key. */
export function isLocal(url: URL): boolean {
  return isThisMachine(url) || privateHosts.some((pattern) => pattern.test(url.hostname))
}
