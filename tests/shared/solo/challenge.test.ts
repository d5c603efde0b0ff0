import fc from 'fast-check'
import { expect, it } from 'vitest'
import { SOLO_RULES } from '../../../shared/catalog/solo'
import { readCode, seedFrom, writeCode } from '../../../shared/solo/challenge'

const BOARDS = Object.values(SOLO_RULES).flatMap(({ id, modes }) =>
  Object.keys(modes).map((mode) => ({ game: id, mode })),
)
const SIGNS = [...'0123456789ABCDEFGHJKMNPQRSTVWXYZ']
const codeOf = (challenge) => writeCode(SOLO_RULES[challenge.game], challenge)
const read = (code) => readCode(code, SOLO_RULES)
const anyChallenge = fc
  .tuple(fc.constantFrom(...BOARDS), fc.string())
  .map(([board, source]) => ({ ...board, rulesVersion: 1, seed: seedFrom(source) }))

it('is twelve signs that give back the game, mode, rules and seed, however they are typed', () => {
  fc.assert(
    fc.property(anyChallenge, (challenge) => {
      const code = codeOf(challenge)
      const sloppy = ` ${code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l')}.`
      expect(code).toMatch(/^\w{4}-\w{4}-\w{4}$/)
      expect([read(code), read(sloppy)]).toEqual([challenge, challenge])
    }),
    { seed: 1 },
  )
})

it('notices any one wrong sign, and any two that change places', () => {
  fc.assert(
    fc.property(anyChallenge, (challenge) => {
      const signs = [...codeOf(challenge).replaceAll('-', '')]
      const slips = signs.flatMap((sign, at) => [
        ...SIGNS.map((other) => signs.with(at, other)),
        ...signs.map((other, from) => signs.with(at, other).with(from, sign)),
      ])
      const typos = slips.map((slip) => slip.join('')).filter((typo) => typo !== signs.join(''))
      expect(new Set(typos.map(read))).toEqual(new Set(['mistyped']))
    }),
    { seed: 2, numRuns: 20 },
  )
})

it('has a code for the longer seeds of stored runs, and says what is wrong with others', () => {
  const old = { game: 'friendspang', mode: 'classic', rulesVersion: 1, seed: '0k9f3xq0z7m2c4' }
  expect(read(codeOf(old))).toEqual(old)
  expect(read(codeOf({ ...old, rulesVersion: 2 }))).toBe('newer')
  expect([read(''), read('ABCD-EFGH'), read('U'.repeat(12)), read('1'.repeat(10_000))]).toEqual([
    'tooShort',
    'tooShort',
    'mistyped',
    'mistyped',
  ])
  expect(codeOf({ ...old, seed: 'From elsewhere' })).toBeNull()
})

it('keeps released codes meaning the same', () => {
  expect(BOARDS.map((board) => `${codeOf({ ...board, rulesVersion: 1, seed: 'oraksi' })} ${board.game} ${board.mode}`))
    .toMatchInlineSnapshot(`
      [
        "2013-DFKW-P26B 2048 even-4",
        "2113-DFKW-P2YN 2048 even-3",
        "2213-DFKW-P2Q2 2048 even-5",
        "2313-DFKW-P2FF 2048 even-6",
        "2413-DFKW-P27W 2048 twos-4",
        "2513-DFKW-P209 2048 twos-3",
        "2613-DFKW-P2RK 2048 twos-5",
        "2713-DFKW-P2H0 2048 twos-6",
        "0013-DFKW-P2DR friendspang classic",
        "0113-DFKW-P265 friendspang blitz",
        "1013-DFKW-P2T0 tower-defense loop-easy",
        "1113-DFKW-P2JD tower-defense loop-normal",
        "1213-DFKW-P2AT tower-defense loop-hard",
        "1313-DFKW-P237 tower-defense maze-easy",
        "1413-DFKW-P2VH tower-defense maze-normal",
        "1513-DFKW-P2KY tower-defense maze-hard",
        "1613-DFKW-P2CB tower-defense field-easy",
        "1713-DFKW-P24R tower-defense field-normal",
        "1813-DFKW-P2X2 tower-defense field-hard",
        "1913-DFKW-P2NF tower-defense loop-easy-expedition",
        "1A13-DFKW-P2DW tower-defense loop-normal-expedition",
        "1B13-DFKW-P269 tower-defense loop-hard-expedition",
        "1C13-DFKW-P2YK tower-defense maze-easy-expedition",
        "1D13-DFKW-P2Q0 tower-defense maze-normal-expedition",
        "1E13-DFKW-P2FD tower-defense maze-hard-expedition",
        "1F13-DFKW-P27T tower-defense field-easy-expedition",
        "1G13-DFKW-P207 tower-defense field-normal-expedition",
        "1H13-DFKW-P2RH tower-defense field-hard-expedition",
      ]
    `)
})
