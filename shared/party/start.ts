import { IN_PLACE_OF_HOLYMOLY, type Round } from '../cup/rounds'
import { INTERVAL_MS, type Cup } from '../cup/state'
import { startHolyMoly } from '../games/holymoly/rules'
import { changedSettings, PRESETS, type HolyMolySettings } from '../games/holymoly/settings'
import type { Refusal } from '../protocol/refusal'
import { startRace } from '../race/rules'
import { seedFrom } from '../solo/seeds'
import { rarestColour } from './colours'
import { lineUp, playersOf, runningMatch, seatsOf } from './room'
import { playersMissing } from './settings'
import type { Game, Room } from './state'
import { sendStreams } from './streams'

/** The leader has a Start button in place of a ready flag, and a class is not asked. */
export function startRefusal(room: Room): Refusal | null {
  if (runningMatch(room)) return 'gameRunning'
  if (playersMissing(room.settings, lineUp(room)) > 0) return 'tooFewPlayers'
  const isReady = room.number !== null || seatsOf(room).every((seat) => seat.player.ready || seat === room.leader)
  return isReady ? null : 'notAllReady'
}

function begin(room: Room, game: Game): void {
  room.match = { ...game, id: room.venue.secret(), pausedAt: null, pausedMs: 0 }
  for (const member of room.members) {
    member.sawMatch = true
    sendStreams(member)
  }
}

/** A Cup's room may not suit Classic, and then plays Shuffle. Null if it suits neither. */
function holyMolyFor(room: Room): HolyMolySettings | null {
  const { holymoly } = room.settings
  const count = playersOf(room).length
  const suits = ({ preset }: HolyMolySettings): boolean =>
    count >= PRESETS[preset].minPlayers && count <= PRESETS[preset].maxPlayers
  return [holymoly, changedSettings(holymoly, { preset: 'shuffle' })].find(suits) ?? null
}

/** A racing room can hold more players than there are colours, but ink is told apart by them. */
function separateColours(room: Room): void {
  const players = playersOf(room).map(({ player }) => player)
  for (const [index, player] of players.entries()) {
    const colours = players.map(({ colour }) => colour)
    if (colours.indexOf(player.colour) < index) player.colour = rarestColour(colours)
  }
}

export function nextRound(room: Room, { rounds, played }: Cup): Round | null {
  const round = rounds[played.length] ?? null
  return round?.game === 'holymoly' && !holyMolyFor(room) ? IN_PLACE_OF_HOLYMOLY : round
}

export function startRound(room: Room, round: Round, now: number): void {
  const { venue, usedWordIds } = room
  if (round.game !== 'holymoly') {
    const people = lineUp(room).filter(({ computer }) => !computer)
    return begin(room, { kind: 'race', state: startRace(people, round, seedFrom(venue.secret()), now) })
  }
  separateColours(room)
  const settings = holyMolyFor(room) ?? room.settings.holymoly
  const setup = { seats: lineUp(room), settings, packs: venue.packs(), seed: venue.secret(), usedWordIds }
  begin(room, { kind: 'holymoly', state: startHolyMoly(setup, now) })
}

export function startInterval(room: Room, now: number): void {
  begin(room, { kind: 'interval', state: { endsAt: now + INTERVAL_MS } })
}

/** Starts whatever the room is set to play. */
export function startPlay(room: Room, now: number): Refusal | null {
  const refusal = startRefusal(room)
  if (refusal) return refusal
  const { play, race, cup: rounds } = room.settings
  room.cup = play === 'cup' ? { id: room.venue.secret(), rounds, played: [], isOver: false } : null
  startRound(room, (room.cup && nextRound(room, room.cup)) ?? (play === 'race' ? race : { game: 'holymoly' }), now)
  return null
}
