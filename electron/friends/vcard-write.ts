import type { Card } from './card'
import { CHARACTER_PROPERTY } from './vcard-read'

const LINE_BYTES = 75

const escape = (text: string): string => text.replace(/[\\,;]/g, '\\$&')

/** Between characters, never inside one. */
function fold(line: string): string {
  if (Buffer.byteLength(line) === line.length) return line.replace(/(.{74})(?=.)/g, '$1\r\n ')
  let [folded, used] = ['', 0]
  for (const character of line) {
    const bytes = Buffer.byteLength(character)
    if (used + bytes > LINE_BYTES) [folded, used] = [`${folded}\r\n `, 1]
    folded += character
    used += bytes
  }
  return folded
}

/** Version 3.0, which every phone and mail program imports. */
export function writeVCard({ name, nickname, phones, photo, character }: Card): Buffer {
  const type = photo?.extension.replace('jpg', 'jpeg').toUpperCase()
  const lines = [
    'BEGIN:VCARD',
    'VERSION:3.0',
    `FN:${escape(name)}`,
    `N:;${escape(name)};;;`,
    nickname && `NICKNAME:${escape(nickname)}`,
    ...phones.map((phone) => `TEL:${escape(phone)}`),
    photo && `PHOTO;ENCODING=b;TYPE=${type ?? ''}:${Buffer.from(photo.bytes).toString('base64')}`,
    character && `${CHARACTER_PROPERTY}:${character}`,
    'END:VCARD',
  ]
  return Buffer.from(lines.map((line) => (line ? `${fold(line)}\r\n` : '')).join(''))
}

/** As few files as hold the cards, none of them over the limit. */
export function intoFiles(cards: readonly Buffer[], limitBytes: number): Buffer[] {
  const files: { cards: Buffer[]; bytes: number }[] = []
  for (const card of cards) {
    let file = files.at(-1)
    if (!file || file.bytes + card.length > limitBytes) files.push((file = { cards: [], bytes: 0 }))
    file.cards.push(card)
    file.bytes += card.length
  }
  return files.map((file) => Buffer.concat(file.cards))
}
