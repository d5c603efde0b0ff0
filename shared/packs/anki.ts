import { SEPARATORS, type Row } from '../files/cells'

const DIRECTIVE = /^#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)$/gim
const SEPARATOR_NAMES: Record<string, string> = {
  tab: '\t',
  comma: ',',
  semicolon: ';',
  pipe: '|',
  colon: ':',
  space: ' ',
}
const ENTITIES: Record<string, string> = {
  nbsp: ' ',
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  '#39': "'",
  '#x27': "'",
}

export interface Export {
  /** With its directives blanked, so that rows keep their numbers. */
  text: string
  separator: string | undefined
  deck: string
  /** A row without its markup, and without the columns that only Anki needs. */
  clean: (row: Row) => Row
}

const withoutHtml = (cell: string): string =>
  cell
    .replace(/<(br|div)\b[^<>]*>/gi, ', ')
    .replace(/<[^<>]*>/g, '')
    .replace(/&(#?\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity)
    .replace(/^[, ]+/, '')

/** Obeys the lines, such as `#separator:tab`, that a flashcard export opens with. Other text passes unchanged. */
export function readDirectives(written: string): Export {
  const given = new Map<string, string>()
  const opening = /^(?:#.*\n?|\n){0,30}/.exec(written)?.[0] ?? ''
  const blanked = opening.replace(DIRECTIVE, (_line, key: string, value: string) => {
    given.set(key.toLowerCase(), value)
    return ''
  })
  const separator = given.get('separator') ?? ''
  const dropped = [...given].flatMap(([key, value]) => (key.endsWith(' column') ? parseInt(value) - 1 : []))
  const isHtml = /true/i.test(given.get('html') ?? '')
  return {
    text: blanked + written.slice(opening.length),
    separator: SEPARATOR_NAMES[separator.trim().toLowerCase()] ?? SEPARATORS.find((each) => each === separator),
    deck: given.get('deck')?.trim() ?? '',
    clean: ({ row, cells }) => ({
      row,
      cells: cells
        .filter((_, at) => !dropped.includes(at))
        .map((cell) => (isHtml ? withoutHtml(cell) : cell).replace(/\[sound:[^[\]]*\]/g, '')),
    }),
  }
}
