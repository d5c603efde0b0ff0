export const DEFAULT_PORT = 7420

/** What a room's QR code holds. */
export function inviteLink(partyUrl: string, code: string | undefined): string {
  return code === undefined ? `${partyUrl}/` : `${partyUrl}/?room=${code}`
}

const ADDRESS =
  /^(?<scheme>http:\/\/)?(?<host>[a-z\d][a-z\d.-]*|\[[a-f\d:.]+\])(?::(?<port>\d{1,5}))?(?<rest>[/?#].*)?$/

/** Reads an invite link, or an address as someone would type it off the host's screen. */
export function parseInvite(text: string): { url: string; code: string | undefined } | null {
  // NFKC turns the full-width digits and colon of East Asian keyboards into plain ones.
  const parts = ADDRESS.exec(text.normalize('NFKC').replace(/\s/g, '').toLowerCase())?.groups
  if (!parts?.host) return null
  const port = Number(parts.port ?? (parts.scheme ? 80 : DEFAULT_PORT))
  const isNumeric = /^[\d.]+$/.test(parts.host)
  const octets = parts.host.split('.')
  if (isNumeric && (octets.length !== 4 || octets.some((octet) => octet === '' || Number(octet) > 255))) return null
  if (port < 1 || port > 65535) return null
  return { url: `http://${parts.host}:${port}`, code: /[?&]room=(\d+)/.exec(parts.rest ?? '')?.[1] }
}
