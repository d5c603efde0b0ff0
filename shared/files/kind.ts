import { unzipSync } from 'fflate'
import { filetypemime } from 'magic-bytes.js'

/** Files that people keep lists in, or pick by mistake, and that no reader here takes. */
export type ForeignKind =
  | 'word'
  | 'rtf'
  | 'hwp'
  | 'pdf'
  | 'slides'
  | 'openDocument'
  | 'iWork'
  | 'oldExcel'
  | 'markup'
  | 'picture'
  | 'media'
  | 'archive'

export type FileKind = ForeignKind | 'text' | 'notUtf8' | 'xlsx' | 'locked' | 'damaged'

type Signs = [RegExp, FileKind][]

const ZIP_ENTRIES: Signs = [
  [/^xl\/workbook\.xml$/m, 'xlsx'],
  [/^xl\/workbook\.bin$/m, 'oldExcel'],
  [/^word\//m, 'word'],
  [/^ppt\//m, 'slides'],
  [/^Contents\/section/m, 'hwp'],
  [/^content\.xml$/m, 'openDocument'],
  [/\.iwa$/m, 'iWork'],
]
/** Older Office files, Hangul files and anything with an Office password share one container. */
const COMPOUND_STREAMS: Signs = [
  [/EncryptedPackage/, 'locked'],
  [/HwpSummaryInformation|BodyText/, 'hwp'],
  [/WordDocument/, 'word'],
  [/PowerPoint Document/, 'slides'],
  [/Workbook/, 'oldExcel'],
]
const OPENINGS: Signs = [
  [/^\s*\{\\rtf/, 'rtf'],
  [/^%PDF-/, 'pdf'],
  [/^HWP Document File/, 'hwp'],
  [/^\s*<(\?xml|!doctype|html|table|meta|svg)\b/i, 'markup'],
]
const MIME_TYPES: Signs = [
  [/^image\//m, 'picture'],
  [/^(audio|video)\//m, 'media'],
  [/zip|rar|7z|tar/, 'archive'],
]

const firstSign = (signs: Signs, text: string): FileKind | undefined => signs.find(([sign]) => sign.test(text))?.[1]

function zipKind(bytes: Uint8Array): FileKind {
  const names: string[] = []
  try {
    // Lists the entries, and unpacks none.
    unzipSync(bytes, { filter: ({ name }) => names.push(name) < 0 })
  } catch {
    return 'damaged'
  }
  return firstSign(ZIP_ENTRIES, names.join('\n')) ?? 'archive'
}

/** What a file is by its content. `text` is its bytes decoded as UTF-8, which marks whatever was not. */
export function kindOf(bytes: Uint8Array, text: string): FileKind {
  const startsWith = (...signature: number[]): boolean => signature.every((byte, at) => bytes[at] === byte)
  if (startsWith(0x50, 0x4b, 3, 4)) return zipKind(bytes)
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0))
    return firstSign(COMPOUND_STREAMS, new TextDecoder('utf-16le').decode(bytes)) ?? 'damaged'
  const opening = firstSign(OPENINGS, text.slice(0, 200))
  if (opening) return opening
  // Signatures are short enough to open a list by chance: "BMW" starts as a bitmap does.
  if (text.includes('\0')) return firstSign(MIME_TYPES, filetypemime(bytes.subarray(0, 300)).join('\n')) ?? 'notUtf8'
  return text.includes('\ufffd') ? 'notUtf8' : 'text'
}
