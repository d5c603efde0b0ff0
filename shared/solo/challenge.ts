import type { Run } from '../formats/run'
import { below, seededRandom } from '../random'
import { GAME_IDS, type GameId, type SoloRules } from './rules'

/** Crockford's base 32, which leaves out the letters that pass for others. */
const SIGNS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const RADIX = SIGNS.length
/** The largest prime that two signs hold. It catches any one wrong sign, and any two that change places. */
const CHECK_PRIME = 1021
/** In the place of a mode, it says that two signs of a stage follow the rules version. */
const STAGE_SIGN = RADIX - 1
const SHORTEST_CODE = 12
const LONGEST_CODE = 32

export type Challenge = Pick<Run, 'mode' | 'rulesVersion' | 'seed'> & { game: GameId }
export type CodeFault = 'tooShort' | 'mistyped' | 'newer'

const numberOf = (digits: readonly number[], radix: number): bigint =>
  digits.reduce((number, digit) => number * BigInt(radix) + BigInt(digit), BigInt(0))

const digitsOf = (text: string, radix: number): number[] => Array.from(text, (sign) => parseInt(sign, radix))

function checkOf(digits: readonly number[]): number[] {
  const check = Number(numberOf([1, ...digits, 0, 0], RADIX) % BigInt(CHECK_PRIME))
  const balance = (CHECK_PRIME - check) % CHECK_PRIME
  return [Math.floor(balance / RADIX), balance % RADIX]
}

/**
 * A sign each for the game, mode and rules version, then the seed and a check, such as `0112-9XKA-7M4D`. Games and modes
 * go by their position, so new ones are added last. Null for a seed that this app did not deal.
 */
export function writeCode(rules: SoloRules, { mode, rulesVersion, seed }: Omit<Challenge, 'game'>): string | null {
  if (!/^[0-9a-z]{6,20}$/.test(seed)) return null
  // The leading 1 keeps a seed's own leading zeros.
  const seedDigits = digitsOf(numberOf(digitsOf(`1${seed}`, SEED_RADIX), SEED_RADIX).toString(RADIX), RADIX)
  const stage = Object.keys(rules.stages ?? {}).indexOf(mode)
  const [modeDigit, ...stageDigits] =
    stage === -1 ? [Object.keys(rules.modes).indexOf(mode)] : [STAGE_SIGN, Math.floor(stage / RADIX), stage % RADIX]
  const digits = [GAME_IDS.indexOf(rules.id), modeDigit, rulesVersion, ...stageDigits, ...seedDigits]
  const signs = [...digits, ...checkOf(digits)].map((digit) => SIGNS[digit]).join('')
  return signs.replace(/.{4}(?=.)/g, '$&-')
}

/** Case, spaces and dashes do not matter, and O, I and L are read as the digits that they look like. */
export function readCode(typed: string, games: Record<GameId, SoloRules>): Challenge | CodeFault {
  const signs = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}]/gu, '')
    .replace(/[IL]/g, '1')
    .replaceAll('O', '0')
  if (signs.length < SHORTEST_CODE) return 'tooShort'
  const all = Array.from(signs.slice(0, LONGEST_CODE + 1), (sign) => SIGNS.indexOf(sign))
  const digits = all.slice(0, -2)
  if (all.length > LONGEST_CODE || all.includes(-1) || checkOf(digits).join() !== all.slice(-2).join())
    return 'mistyped'

  const [gameIndex = 0, modeIndex = 0, rulesVersion = 0, ...seedDigits] = digits
  const stage = modeIndex === STAGE_SIGN ? Number(numberOf(seedDigits.splice(0, 2), RADIX)) : null
  const marked = numberOf(seedDigits, RADIX).toString(SEED_RADIX)
  if (rulesVersion === 0 || !marked.startsWith('1')) return 'mistyped'
  const game = GAME_IDS[gameIndex]
  const mode = game && Object.keys(stage === null ? games[game].modes : (games[game].stages ?? {}))[stage ?? modeIndex]
  if (!game || mode === undefined || rulesVersion > games[game].version) return 'newer'
  return { game, mode, rulesVersion, seed: marked.slice(1) }
}

/** Two billion boards, in few enough letters for a challenge code. */
const SEED_LENGTH = 6
export const SEED_RADIX = 36

export function seedFrom(source: string): string {
  const random = seededRandom(source)
  return Array.from({ length: SEED_LENGTH }, () => below(random, SEED_RADIX).toString(SEED_RADIX)).join('')
}
