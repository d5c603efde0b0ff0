import type { RoomSettings, Round } from '../protocol/events'
import { MAX_ROOM_PLAYERS } from '../protocol/limits'
import type { Catalog, GameRules, GameSpec } from './contract'
import { peopleFirst } from './players'

type Entry = { spec: GameSpec }
type Entrant = { computer?: boolean; out?: boolean | undefined }
type Seats = ReturnType<GameSpec['seats']>

/** A game from the catalog, and the settings that it is to be played by. */
export interface Booking<Game extends Entry = GameRules> {
  game: Game
  settings: unknown
}

const CUP_SEATS = { least: 2, most: MAX_ROOM_PLAYERS }

export const gameOf = <Game extends Entry>({ games }: Catalog<Game>, id: unknown): Game | undefined =>
  games.find(({ spec }) => spec.id === id)

/** The names by which a Cup's round may ask for this game. */
export const roundNames = ({ id, variants }: GameSpec): string[] => (variants ? Object.keys(variants) : [id])

export const gameOfRound = <Game extends Entry>({ games }: Catalog<Game>, { game }: Round): Game | undefined =>
  games.find(({ spec }) => roundNames(spec).includes(game))

export const roundOf = ({ game: { spec }, settings }: Booking<Entry>): Round =>
  spec.variants ? (settings as Round) : { game: spec.id }

/** A round with no settings of its own is played by the room's. */
export function bookRound<Game extends Entry>(
  catalog: Catalog<Game>,
  room: RoomSettings,
  round: Round,
): Booking<Game> | undefined {
  const game = gameOfRound(catalog, round)
  return game && { game, settings: game.spec.variants ? round : room[game.spec.id] }
}

/** What Start would play, in order. */
export function bookingsOf<Game extends Entry>(catalog: Catalog<Game>, room: RoomSettings): Booking<Game>[] {
  if (room.play === 'cup') return room.cup.flatMap((round) => bookRound(catalog, room, round) ?? [])
  const game = gameOf(catalog, room.play)
  return game ? [{ game, settings: room[room.play] }] : []
}

export function defaultRoomSettings({ games, usualCup }: Catalog<Entry>): RoomSettings {
  const own = Object.fromEntries(games.map(({ spec }) => [spec.id, spec.defaults]))
  return { private: false, strict: false, play: games[0].spec.id, ...own, cup: usualCup }
}

function changed(rules: GameRules, settings: unknown, patch: unknown): unknown {
  const next = rules.spec.change(settings, patch)
  return next !== null && (rules.accepts?.(next) ?? true) ? next : null
}

/** A variant brings its usual settings, and the rest of the round goes on top. */
function checkedRound(catalog: Catalog, round: Round): Round | null {
  const rules = gameOfRound(catalog, round)
  if (!rules?.spec.variants) return rules ? { game: round.game } : null
  const patch = rules.wire.patch.safeParse(round)
  return patch.success ? (changed(rules, rules.spec.variants[round.game], patch.data) as Round | null) : null
}

/** Null if any part of the change could not be played. */
export function changedRoomSettings(
  catalog: Catalog,
  settings: RoomSettings,
  change: Partial<RoomSettings>,
): RoomSettings | null {
  const own = catalog.games.flatMap((rules) => {
    const { id } = rules.spec
    return change[id] === undefined ? [] : [[id, changed(rules, settings[id], change[id])] as const]
  })
  const rounds: readonly (Round | null)[] = change.cup?.map((round) => checkedRound(catalog, round)) ?? settings.cup
  const { play = settings.play, strict = settings.strict, private: isPrivate = settings.private } = change
  if ((play !== 'cup' && !gameOf(catalog, play)) || rounds.includes(null) || own.some(([, each]) => each === null))
    return null
  return { ...settings, ...Object.fromEntries(own), private: isPrivate, strict, play, cup: rounds as readonly Round[] }
}

export function seatsFor(catalog: Catalog<Entry>, settings: RoomSettings): Seats {
  return gameOf(catalog, settings.play)?.spec.seats(settings[settings.play]) ?? CUP_SEATS
}

export const capacityOf = ({ most, audience = 0 }: Seats): number => most + audience

/** Those who would neither sit out nor be in the audience. The first to come play, and no computer takes a person's seat. */
export function contestantsOf<Each extends Entrant>(
  catalog: Catalog<Entry>,
  settings: RoomSettings,
  players: readonly Each[],
): Each[] {
  return peopleFirst(players.filter(({ out }) => !out)).slice(0, seatsFor(catalog, settings).most)
}

/** How many more it takes to start. Computers count only for a game that seats them. */
export function playersMissing(catalog: Catalog<Entry>, settings: RoomSettings, players: readonly Entrant[]): number {
  const seatsComputers = gameOf(catalog, settings.play)?.spec.seatsComputers
  return (
    seatsFor(catalog, settings).least -
    players.filter(({ computer, out }) => !out && (seatsComputers ?? !computer)).length
  )
}
