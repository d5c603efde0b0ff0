import { IN_PLACE_OF_HOLYMOLY, type Round } from '../cup/rounds'
import { INTERVAL_MS, type Cup } from '../cup/state'
import { startHolyMoly } from '../games/holymoly/rules'
import { changedSettings, hasLostWords, PRESETS, type HolyMolySettings } from '../games/holymoly/settings'
import type { Refusal } from '../protocol/refusal'
import { startRace } from '../race/rules'
import { seedFrom } from '../solo/seeds'
import { rarestColour } from './colours'
import { lineUp, playersOf, runningMatch, seatsOf } from './room'
import { playersMissing, playsHolyMoly } from './settings'
import type { Game, Room } from './state'
import { sendStreams } from './streams'

/** Nobody is dealt the built-in words in place of a deleted pack. With computers, packs are off anyway. */
export function lacksWords(room: Room): boolean {
  const { settings, venue } = room
  const hasComputers = room.members.some(({ guest }) => guest.isComputer)
  return playsHolyMoly(settings) && !hasComputers && hasLostWords(settings.holymoly, venue.packs())
}

/** The leader has a Start button in place of a ready flag, and a class is not asked. */
export function startRefusal(room: Room): Refusal | null {
  if (runningMatch(room)) return 'gameRunning'
  if (playersMissing(room.settings, lineUp(room)) > 0) return 'tooFewPlayers'
  if (lacksWords(room)) return 'noWords'
  const isReady = room.number !== null || seatsOf(room).every((seat) => seat.player.ready || seat === room.leader)
  return isReady ? null : 'notAllReady'
}

function begin(room: Room, game: Game): void {
  const clock = { pausedAt: null, pausedMs: 0, isPausedByLeader: false }
  const match = (room.match = { ...game, ...clock, id: room.venue.secret(), storedResults: 0 })
  for (const member of room.members) {
    Object.assign(member, { seen: { match, cup: room.cup }, isInLobby: false, wantsRematch: false })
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
  const packs = room.cup?.packs ?? venue.packs()
  const state = startHolyMoly({ seats: lineUp(room), settings, packs, seed: venue.secret(), usedWordIds }, now)
  for (const player of state.players)
    player.isMuted = room.members.some(({ guest }) => guest.id === player.id && guest.isMuted)
  begin(room, { kind: 'holymoly', state })
}

export function startInterval(room: Room, now: number): void {
  begin(room, { kind: 'interval', state: { endsAt: now + INTERVAL_MS } })
}

/** Starts whatever the room is set to play. */
export function startPlay(room: Room, now: number): Refusal | null {
  const refusal = startRefusal(room)
  if (refusal) return refusal
  const { play, race, cup: rounds } = room.settings
  const { secret, packs } = room.venue
  room.cup =
    play === 'cup' ? { id: secret(), rounds, packs: [...packs()], played: [], isReplaying: false, ending: null } : null
  startRound(room, (room.cup && nextRound(room, room.cup)) ?? (play === 'race' ? race : { game: 'holymoly' }), now)
  return null
}
