import iconv from 'iconv-lite'

/** One unfolded line of a vCard. Its value is still bytes, one to a character. */
export interface Property {
  /** In capitals, without its group. */
  name: string
  /** In capitals. */
  parameters: string
  value: string
}

const LONGEST_HEAD = 1000
const HEAD = /^(?:[\w-]+\.)?([\w-]+)((?:;(?:"[^"]*"|[^":])*)?):/
/** Files joined end to end have a byte order mark before any of their cards. */
const BOUNDARY = /^(?:\xef\xbb\xbf)?[ \t]*(BEGIN|END)[ \t]*:[ \t]*(VCARD)[ \t]*$/i
const BASE64_LINE = /^[\w+/=]+$/

const isQuotedPrintable = ({ parameters }: Property): boolean => parameters.includes('QUOTED-PRINTABLE')

function parseLine(line: string): Property | null {
  const [head, name, parameters = ''] = HEAD.exec(line.slice(0, LONGEST_HEAD)) ?? []
  if (head === undefined || name === undefined) return null
  return { name: name.toUpperCase(), parameters: parameters.toUpperCase(), value: line.slice(head.length) }
}

/** Some iPhones end a line with two carriage returns, and old Macs with one and no line feed. */
function* linesOf(text: string): Generator<string> {
  for (const [, line = ''] of text.matchAll(/([^\r\n]*)(?:\r{0,2}\n|\r|$)/g)) yield line
}

/** Joins lines before anything is decoded, since phones break them in the middle of a character. */
export function* propertiesOf(bytes: Uint8Array): Generator<Property> {
  let parts: string[] = []
  let isSoftBroken = false
  let isQuoted = false
  let isBase64 = false
  for (const line of linesOf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1'))) {
    const boundary = BOUNDARY.exec(line)
    if (line === '' && !isSoftBroken) continue
    if (!boundary && isSoftBroken) parts.push((parts.pop() ?? '').trimEnd().slice(0, -1), line)
    else if (!boundary && /^[ \t]/.test(line)) parts.push(line.slice(1))
    else if (isBase64 && BASE64_LINE.test(line)) parts.push(line)
    else {
      const finished = parseLine(parts.join(''))
      if (finished) yield finished
      if (boundary) yield { name: boundary[1]?.toUpperCase() ?? '', parameters: '', value: 'VCARD' }
      parts = boundary ? [] : [line]
      const begun = boundary ? null : parseLine(line)
      isQuoted = begun !== null && isQuotedPrintable(begun)
      isBase64 = begun?.parameters.includes('BASE64') ?? false
    }
    isSoftBroken = isQuoted && line.trimEnd().endsWith('=')
  }
  const last = parseLine(parts.join(''))
  if (last) yield last
}

/** A value's text, split at its unescaped semicolons. It is in the character set that it names, or else in UTF-8. */
export function fieldsOf(property: Property): string[] {
  const charset = /CHARSET="?([\w-]+)/.exec(property.parameters)?.[1] ?? 'UTF-8'
  if (!iconv.encodingExists(charset)) return ['\ufffd']
  const latin1 = isQuotedPrintable(property)
    ? property.value.replace(/=([\da-f]{2})/gi, (_code, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    : property.value
  return iconv
    .decode(Buffer.from(latin1, 'latin1'), charset)
    .replace(/\0|\\([\\,;:"n])|;/gi, (found, escaped?: string) => {
      if (escaped === undefined) return found === ';' ? '\0' : ''
      return escaped.toLowerCase() === 'n' ? ' ' : escaped
    })
    .split('\0')
}
