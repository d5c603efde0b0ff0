import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PNG } from 'pngjs'
import { writeData } from './saves'

/** A gradient, different for each `tint`. */
export function pngOf(tint, width = 48, height = 32) {
  const png = new PNG({ width, height })
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [across, down] = [(pixel % width) / width, pixel / width / height]
    png.data.set([(tint * 47) % 256, 255 * across, (255 * down + (tint >> 8) * 31) % 256, 255], 4 * pixel)
  }
  return PNG.sync.write(png)
}

export const vCard = (...lines) => ['BEGIN:VCARD', 'VERSION:3.0', ...lines, 'END:VCARD', ''].join('\r\n')

/** Two finished games, of two drawings each. */
export function withParty(dataDir) {
  for (const name of ['matches.json', 'pictures'])
    cpSync(join(import.meta.dirname, '../fixtures/data-v1', name), join(dataDir, name), { recursive: true })
  return dataDir
}

const SYLLABLES = [...'김이박최정강조윤장임민서지현우준하은도수']
const LETTERS = ['Ash', 'Bel', 'Cor', 'Dov', 'Elm', 'Fen', 'Gil', 'Hal', 'Ivo', 'Jun']

export function manyCards(count) {
  const nameOf = (index) =>
    index % 2
      ? `${LETTERS[(index >> 1) % 10]} Example ${index}`
      : [2, 40, 800].map((every) => SYLLABLES[Math.floor(index / every) % 20]).join('')
  return Array.from({ length: count }, (_, index) =>
    vCard(`FN:${nameOf(index)}`, `TEL:010-0000-${String(index).padStart(4, '0')}`),
  ).join('')
}

/** Only their thumbnails are on disk, so a grid that reached for a whole image would show a gap. */
export function withThumbnails(dataDir, count, sidePx = 24) {
  mkdirSync(join(dataDir, 'images'), { recursive: true })
  const pngs = Array.from({ length: 20 }, (_, tint) => pngOf(tint, sidePx, sidePx))
  const images = Array.from({ length: count }, (_, index) => {
    writeFileSync(join(dataDir, `images/${index}-small.png`), pngs[index % pngs.length])
    const addedAt = new Date(Date.UTC(2026, 0, 1) + index * 60_000).toISOString()
    return {
      id: `${index}`,
      name: `Photo ${index}.png`,
      addedAt,
      file: `${index}.png`,
      thumbnail: `${index}-small.png`,
    }
  })
  writeData(dataDir, 'gallery.json', { images, bin: [], erased: [] })
  return dataDir
}
