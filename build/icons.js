// Makes each system's icon from icon.svg. The results are committed.
import { readFileSync, writeFileSync } from 'node:fs'
import { Resvg } from '@resvg/resvg-js'
import png2icons from 'png2icons'

const svg = readFileSync(new URL('icon.svg', import.meta.url), 'utf8')
const withMargin = new Resvg(svg).render().asPng()
// Only macOS wants the margin.
const filled = new Resvg(svg.replace('viewBox="0 0 1024 1024"', 'viewBox="92 92 840 840"')).render().asPng()

const icons = {
  'icon.png': filled,
  'icon.ico': png2icons.createICO(filled, png2icons.BICUBIC2, 0, false, true),
  'icon.icns': png2icons.createICNS(withMargin, png2icons.BICUBIC2, 0),
}
for (const [name, bytes] of Object.entries(icons)) {
  if (!bytes) throw new Error(`${name} could not be made`)
  writeFileSync(new URL(name, import.meta.url), bytes)
}
