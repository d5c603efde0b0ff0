import { holyMoly } from '../games/holymoly/rules'
import type { Command, HolyMolyEvent } from '../games/holymoly/state'
import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import { race } from '../race/rules'
import type { RaceEvent } from '../race/state'
import { finishMatch } from './finish'
import type { MatchInput } from './match'
import { matchTime } from './pause'
import { storeResults } from './results'
import { deadlineOf, holyMolyOf, runningMatch } from './room'
import type { Member, Room, RoomMatch } from './state'
import { relayHolyMoly, relayRace } from './streams'

export type GameMessage = Command | Message<'race'>
type Input = MatchInput<GameMessage>
type MatchOf<Kind> = Extract<RoomMatch, { kind: Kind }>

/** The input as one game's rules take it, or null if it is a command for another game. */
function narrowed<Own>(input: Input, own: (message: GameMessage) => Own | null): MatchInput<Own> | null {
  if (input.type !== 'command') return input
  const command = own(input.command)
  return command && { ...input, command }
}

function updateHolyMoly(room: Room, match: MatchOf<'holymoly'>, sent: Input, now: number): Refusal | null {
  const input = narrowed(sent, (message) => (message.event === 'race' ? null : message))
  if (!input) return 'outOfTurn'
  // The handshake is the clients' business, not the players', so it goes on through a pause.
  if (match.pausedAt !== null && input.type === 'command' && input.command.event !== 'send next turn') return 'paused'
  const events: HolyMolyEvent[] = []
  const refusal = holyMoly.update(match.state, input, matchTime(match, now), (event) => events.push(event))
  storeResults(room, match)
  for (const event of events) relayHolyMoly(room, match.state, event, now)
  return refusal
}

function updateRace(room: Room, match: MatchOf<'race'>, sent: Input, now: number): Refusal | null {
  const input = narrowed(sent, ({ event, data }) => (event === 'race' && data.raceId === match.id ? data : null))
  if (!input) return 'outOfTurn'
  const events: RaceEvent[] = []
  const refusal = race.update(match.state, input, matchTime(match, now), (event) => events.push(event))
  storeResults(room, match)
  for (const event of events) relayRace(room, match.id, match.state, event)
  return refusal
}

function update(room: Room, match: RoomMatch, input: Input, now: number): Refusal | null {
  if (match.kind === 'holymoly') return updateHolyMoly(room, match, input, now)
  if (match.kind === 'race') return updateRace(room, match, input, now)
  if (input.type === 'deadline' || input.type === 'stop') match.state.endsAt = null
  if (input.type === 'readmission') return 'notSeated'
  return input.type === 'command' ? 'outOfTurn' : null
}

/** The one way into a running match. What it settles is stored before anyone is told of it. */
export function updateMatch(room: Room, input: Input, now: number): Refusal | null {
  const match = runningMatch(room)
  if (!match) return 'noGame'
  const refusal = update(room, match, input, now)
  if (deadlineOf(match) === null) finishMatch(room, match, input.type === 'stop', now)
  return refusal
}

export function missedHandshake({ room, guest }: Member): boolean {
  const players = holyMolyOf(runningMatch(room))?.players ?? []
  return players.some(({ id, presence }) => id === guest.id && presence === 'away')
}
