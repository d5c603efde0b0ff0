/** A game's end of a guest's connection, for the streams that run beside its views. */
export interface GameLink {
  /** Hears one of the host's events, or `disconnect`. */
  on: (event: string, listener: (payload: never) => void) => void
  /** Reports the refusal, or null. Nothing is queued while offline, and a lost connection reports nothing. */
  emit: (event: string, payload: object, answered?: (refusal: string | null) => void) => void
  /** The same, but a lost connection is `offline`. */
  send: (event: string, payload: object) => Promise<string | null>
  /** Starts afresh, with the same token. */
  connect: () => void
}
