const values = new Map<string, string>()

/** A design token from tokens.css, for a canvas, which cannot read CSS variables. */
export function token(name: string): string {
  const value = values.get(name) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim()
  values.set(name, value)
  return value
}
