/** A stand-in for a key, such as "ollama" or "1234", which is also an ordinary word or number. */
export function isStandIn(secret: string): boolean {
  return /^\w{0,7}$/.test(secret)
}

/** Makes a function that hides each secret: as it is, escaped for JSON or for a URL, or in Base64. */
export function redactor(secrets: string[]): (text: string) => string {
  const spellings = secrets.filter(Boolean).flatMap((secret) => {
    if (isStandIn(secret)) return [secret]
    const json = JSON.stringify(secret).slice(1, -1)
    return [
      secret,
      json,
      json.replaceAll('/', '\\/'),
      encodeURIComponent(secret),
      Buffer.from(secret).toString('base64'),
    ]
  })
  if (spellings.length === 0) return (text) => text
  const patterns = [...new Set(spellings)]
    .sort((a, b) => b.length - a.length)
    .map((text) => (isStandIn(text) ? `\\b${text}\\b` : text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')))
  const anySecret = new RegExp(patterns.join('|'), 'g')
  return (text) => text.replace(anySecret, '[redacted]')
}
