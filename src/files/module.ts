/** The default export of a TypeScript or JavaScript module. With `fresh`, an edit since the last import is seen. */
export async function importDefault(path: string, { fresh = false } = {}): Promise<unknown> {
  const { createJiti } = await import('jiti')
  return createJiti(path, fresh ? { moduleCache: false } : {}).import(path, { default: true })
}
