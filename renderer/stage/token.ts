const values = new Map<string, string>()

/** A design token from tokens.css, for a canvas, which cannot read CSS variables. */
export function token(name: string): string {
  const value = values.get(name) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim()
  values.set(name, value)
  return value
}

/** For what CSS does not animate. The setting and the system's wish both end up on the page. */
export function isMotionReduced(): boolean {
  return document.documentElement.dataset.motion === 'reduced'
}

/** From 0 to 1, fast at first. */
export function easeOut(progress: number): number {
  return 1 - (1 - progress) * (1 - progress)
}
