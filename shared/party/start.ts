import { COLOURS, rarestColour } from '../colours'
import { HOW_TO_MS, WARM_UP_MS } from '../protocol/limits'
import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import { seededRandom } from '../random'
import { hasLostWords } from '../words/categories'
import type { GameRules, GameSpec, Player, Wire } from './contract'
import { bookingsOf, bookRound, contestantsOf, playersMissing, roundOf, type Booking } from './settings'
import {
  canLead,
  playersOf,
  runningMatch,
  seatedIn,
  type Cup,
  type Match,
  type Member,
  type Room,
  type SeatMember,
} from './state'

/** Time to read the table, and how to play what comes next. */
const INTERVAL_MS = 20_000
/** Where the TV explains what is new, the table needs only its own time. */
const TABLE_MS = 9000

/** The table between a Cup's rounds, or a how-to: a match with nothing to it but a clock. Its settings are its length. */
export const INTERVAL: GameRules<number, { players: Player[]; endsAt: number | null }> = {
  spec: { id: 'cup', canPause: true } as GameSpec<number>,
  wire: { commands: {} } as Wire,
  start: ({ settings }, now) => ({ players: [], endsAt: now + settings }),
  update(state, { type }) {
    if (type === 'deadline' || type === 'stop') state.endsAt = null
    return null
  },
  deadline: ({ endsAt }) => endsAt,
  viewFor: () => ({}),
  catchUp: () => [],
  result: () => null,
}

/** What runs beside a match's views, from its start. */
export function sendStreams(member: Member): void {
  const { guest, room, seen } = member
  for (const frame of seen?.match.rules.catchUp(seen.match.state, seen.player?.id ?? null) ?? []) {
    if (guest.computer) guest.computer.player?.hear(frame)
    else room.party.env.send([guest.id], frame.event, frame.payload)
  }
}

export const missingFrom = (room: Room): number =>
  playersMissing(
    room.party.catalog,
    room.settings,
    seatedIn(room).map(({ guest, seat }) => ({ computer: guest.computer !== null, out: seat.isOut })),
  )

const entrantsOf = (room: Room, { seatsComputers }: GameSpec): SeatMember[] =>
  playersOf(room).filter(({ guest, seat }) => !seat.isOut && (seatsComputers ?? !guest.computer))

/** Nobody is dealt the built-in words in place of a deleted pack. */
export function lacksWords({ party, settings, members }: Room): boolean {
  const hasComputers = members.some(({ guest }) => guest.computer)
  return bookingsOf(party.catalog, settings).some((booking) => {
    const choice = booking.game.spec.words?.(booking.settings, hasComputers)
    return choice && hasLostWords(choice, party.env.packs())
  })
}

/** The leader has a Start button in place of a ready flag, and neither a class nor an audience is asked. */
export function startRefusal(room: Room): Refusal | null {
  if (runningMatch(room)) return 'gameRunning'
  if (missingFrom(room) > 0) return 'tooFewPlayers'
  if (lacksWords(room)) return 'noWords'
  const seats = seatedIn(room).map((member) => ({
    member,
    computer: member.guest.computer !== null,
    out: member.seat.isOut,
  }))
  const asked = room.number === null ? contestantsOf(room.party.catalog, room.settings, seats) : []
  const isReady = asked.every(({ member }) => member.seat.ready || canLead(member))
  return isReady ? null : 'notAllReady'
}

/** A Cup's next round, made to suit the room. If it cannot be, the catalog's first game that can stands in. */
export function nextBooking(room: Room, { rounds, played }: Cup): Booking | null {
  const { catalog } = room.party
  const round = rounds[played.length]
  const wanted = round && bookRound(catalog, room.settings, round)
  if (!wanted) return null
  const standIns = catalog.games.map((game) => ({
    game,
    settings: game.spec.variants ? game.spec.defaults : room.settings[game.spec.id],
  }))
  for (const { game, settings } of [wanted, ...standIns]) {
    const fitted = game.spec.fit(settings, entrantsOf(room, game.spec).length)
    if (fitted !== null) return { game, settings: fitted }
  }
  return wanted
}

/** A room that was once larger than there are colours may have two players in one. */
function separateColours(members: readonly SeatMember[]): void {
  for (const [index, { seat }] of members.length > COLOURS.length ? [] : members.entries()) {
    const colours = members.map((member) => member.seat.colour)
    if (colours.indexOf(seat.colour) < index) seat.colour = rarestColour(colours)
  }
}

export const playerOf = ({ guest: { id, name, computer, isOwner, isMuted, language }, seat }: SeatMember): Player => ({
  ...{ id, name: name ?? '', colour: seat.colour, presence: 'here', isMuted, language },
  ...(computer && { computer: true }),
  ...(isOwner && { owner: true }),
})

/** Gives a computer its mind for the room's match. */
export function wakeComputer({ guest: { id, computer, language }, room: { match, party } }: Member): void {
  if (!computer || !match) return
  const seat = { id, language, strength: computer.strength, random: seededRandom(party.env.secret()) }
  computer.player = match.rules.computer?.(seat, match.settings) ?? null
}

export const hasTv = ({ members }: Room): boolean => members.some(({ guest }) => guest.isTv && guest.connected)

/** What a room that is between matches plays next. */
export const comingBooking = (room: Room): Booking | null =>
  room.cup ? nextBooking(room, room.cup) : (bookingsOf(room.party.catalog, room.settings)[0] ?? null)

/** The coming game, if someone has not seen it, and it has a warm-up or there is a TV to explain it on. */
function dueHowTo(room: Room): Match['howTo'] {
  const booking = comingBooking(room)
  if (!booking || !(booking.game.spec.warmsUp ?? hasTv(room))) return null
  const [round, { spec }] = [roundOf(booking), booking.game]
  const isNew = entrantsOf(room, spec).some(({ guest }) => !guest.computer && !guest.knownGames.includes(round.game))
  return isNew ? { ...round, lengthMs: spec.warmsUp ? WARM_UP_MS : HOW_TO_MS } : null
}

export function startInterval(room: Room, { explains }: Cup, now: number): void {
  const howTo = explains ? dueHowTo(room) : null
  const lengthMs = (howTo ?? (explains && hasTv(room))) ? TABLE_MS + (howTo?.lengthMs ?? 0) : INTERVAL_MS
  startMatch(room, { game: INTERVAL, settings: lengthMs }, now, howTo)
}

export function startMatch(room: Room, booking: Booking, now: number, howTo: Match['howTo'] = null): void {
  const { env, usedWordIds } = room.party
  const { game: rules, settings } = booking
  const round = rules === INTERVAL ? null : roundOf(booking)
  const entrants = round ? entrantsOf(room, rules.spec) : []
  separateColours(entrants)
  const players = entrants.map(playerOf)
  const [id, words] = [env.secret(), { packs: room.cup?.packs ?? env.packs(), usedIds: usedWordIds }]
  const state = rules.start({ id, settings, players, seed: env.secret(), words, isReviewed: room.number !== null }, now)
  const clock = {
    endsAt: rules.deadline(state),
    pausedAt: null,
    pausedMs: 0,
    isPausedByLeader: false,
    isStale: false,
    updatedAt: now,
  }
  const awards = room.cup?.played.length ? (room.match?.awards ?? []) : []
  const match = (room.match = { id, rules, round, settings, howTo, awards, state, ...clock })
  for (const member of room.members) {
    if (round && !member.seat?.isOut && !member.guest.knownGames.includes(round.game))
      member.guest.knownGames.push(round.game)
    const player = state.players.find((each) => each.id === member.guest.id) ?? null
    Object.assign(member, { seen: { match, cup: room.cup, player }, isInLobby: false, wantsRematch: false })
    wakeComputer(member)
    sendStreams(member)
  }
}

/** Starts whatever the room is set to play. */
export function startPlay(room: Room, now: number, order: Message<'start'>['data'] = {}): Refusal | null {
  const { howTo: explains = false, anyway } = order
  const refusal = startRefusal(room)
  if (refusal && !(anyway && refusal === 'notAllReady')) return refusal
  const { play, cup: rounds } = room.settings
  const { env } = room.party
  for (const { seat } of playersOf(room)) seat.wish = undefined
  const fresh = { played: [], isReplaying: false, ending: null, explains }
  room.cup = play === 'cup' ? { id: env.secret(), rounds, packs: [...env.packs()], ...fresh } : null
  const howTo = explains ? dueHowTo(room) : null
  const booking = howTo ? { game: INTERVAL, settings: howTo.lengthMs } : comingBooking(room)
  if (booking) startMatch(room, booking, now, howTo)
  return null
}
