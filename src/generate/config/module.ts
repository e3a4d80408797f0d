/** The default export of a TypeScript or JavaScript module. */
export async function importDefault(path: string): Promise<unknown> {
  const { createJiti } = await import('jiti')
  return createJiti(path, { moduleCache: false }).import(path, { default: true })
}
