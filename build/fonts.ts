import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import subsetFont from 'subset-font'
import type { Plugin } from 'vite'

const JUA = 'node_modules/@fontsource/jua/files'
/** Its licence reserves its name from any cut but its makers', so this is theirs that has ASCII. */
const PRETENDARD_LATIN =
  'node_modules/pretendard/dist/web/variable/woff2-dynamic-subset/PretendardVariable.subset.91.woff2'
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))
/** English pages have it too. */
const LOGO = '오락실'

const hangulIn = (texts: string[]): string[] => [...new Set(texts.join().match(/[가-힣]/g))].sort()

/** The Hangul in the wording that a guest's page may show: up to the lobby, and after it. */
function koreanLetters(): { lobby: string; later: string } {
  const read = (file: string): string => readFileSync(file, 'utf8')
  const games = readdirSync('renderer/games').map((game) => read(`renderer/games/${game}/ko.ts`))
  const part = (name: string): string => read(`renderer/i18n/ko/${name}.ts`)
  const parts = Array.from(part('index').matchAll(/from '\.\/(\w+)'/g), ([, name = '']) => part(name))
  const briefs = [...games, ...parts].flatMap((text) => text.match(/^ +(name|presets|hints): .*/gm) ?? [])
  const lobby = hangulIn([part('app'), part('party'), read('renderer/catalog/ko.ts'), ...briefs])
  const all = hangulIn([...games, ...parts, read('shared/words/categories.ts')])
  return { lobby: lobby.join(''), later: all.filter((letter) => !lobby.includes(letter)).join('') }
}

const rangeOf = (letters: string): string =>
  Array.from(letters, (each) => `U+${each.charCodeAt(0).toString(16)}`).join(',')

const fontFace = (family: string, file: string, range: string, weight = '400'): string =>
  `@font-face { font-family: '${family}'; font-weight: ${weight}; font-display: swap; src: url('${file}'); unicode-range: ${range} }`

/** `cut-fonts/first.css` and `later.css`: the fonts, cut to the interface's own letters. Text never waits for them. */
export function cutFonts(): Plugin {
  const dir = resolve('node_modules/.cache/cut-fonts')
  async function cut(from: string, name: string, letters: string): Promise<string> {
    const font = await subsetFont(readFileSync(`${JUA}/jua-${from}-400-normal.woff2`), letters, {
      targetFormat: 'woff2',
      // Hints are a fifth of the Latin cut, and phones ignore them.
      noHinting: true,
    })
    writeFileSync(join(dir, `${name}.woff2`), font)
    return `./${name}.woff2`
  }
  return {
    name: 'cut-fonts',
    config: () => ({ resolve: { alias: { 'cut-fonts': dir } } }),
    async buildStart() {
      mkdirSync(dir, { recursive: true })
      writeFileSync(join(dir, 'pretendard-latin.woff2'), readFileSync(PRETENDARD_LATIN))
      const { lobby, later } = koreanLetters()
      // Of faces whose ranges overlap, the last is tried first.
      const faces = [
        fontFace('Jua Cut', await cut('korean', 'jua-lobby', lobby), 'U+ac00-d7a3'),
        fontFace('Jua Cut', await cut('korean', 'jua-logo', LOGO), rangeOf(LOGO)),
        fontFace('Jua Cut', await cut('latin', 'jua-latin', `${ASCII}‘’“”…·×–`), 'U+20-7e,U+b7,U+d7,U+2013-2026'),
        fontFace('Pretendard Latin', './pretendard-latin.woff2', 'U+20-7e', '45 920'),
      ]
      writeFileSync(join(dir, 'first.css'), faces.join('\n'))
      writeFileSync(
        join(dir, 'later.css'),
        fontFace('Jua Cut', await cut('korean', 'jua-later', later), rangeOf(later)),
      )
    },
  }
}
