/** Long enough for any save dialog to be answered. */
const KEPT_MS = 10 * 60_000

export function download(content: Blob | string | Uint8Array, fileName: string, type: string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }))
  Object.assign(document.createElement('a'), { href, download: fileName }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS)
}
