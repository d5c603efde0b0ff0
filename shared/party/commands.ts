import { changedSettings, hasWords, PRESETS } from '../games/holymoly/settings'
import type { Command } from '../games/holymoly/state'
import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import { say } from './chat'
import type { Colour } from './colours'
import { leave } from './membership'
import { setPaused, startMatch, updateMatch } from './play'
import { canLead, isOverfull, playersOf, runningMatch, seatsOf } from './room'
import type { House, Member, Room } from './state'

type LeaderEvent = 'settings' | 'start' | 'pause' | 'stop' | 'remove' | 'add computer'
type RoomMessage = Command | Message<LeaderEvent | 'leave room' | 'chat' | 'colour' | 'ready'>

/** The leader has a Start button in place of a ready flag, and a class is not asked. */
export function startRefusal(room: Room): Refusal | null {
  const seats = seatsOf(room)
  if (runningMatch(room)) return 'gameRunning'
  if (seats.length < PRESETS[room.settings.holymoly.preset].minPlayers) return 'tooFewPlayers'
  return room.number !== null || seats.every((member) => member.player.ready || member === room.leader)
    ? null
    : 'notAllReady'
}

function changeSettings(room: Room, change: Message<'settings'>['data']): Refusal | null {
  if (runningMatch(room)) return 'gameRunning'
  const holymoly = changedSettings(room.settings.holymoly, change.holymoly ?? {})
  if (!hasWords(holymoly)) return 'malformed'
  if (isOverfull(room, holymoly)) return 'tooManyPlayers'
  room.settings = {
    private: change.private ?? room.settings.private,
    strict: change.strict ?? room.settings.strict,
    holymoly,
  }
  return null
}

function changeColour({ room, player }: Member, colour: Colour): Refusal | null {
  if (!player) return 'notSeated'
  if (runningMatch(room)) return 'gameRunning'
  if (playersOf(room).some((other) => other.player !== player && other.player.colour === colour)) return 'colourTaken'
  player.colour = colour
  return null
}

function lead(house: House, member: Member, { event, data }: Message<LeaderEvent>, now: number): Refusal | null {
  const { room } = member
  if (!canLead(member)) return 'notLeader'
  switch (event) {
    case 'settings':
      return changeSettings(room, data)
    case 'start': {
      const refusal = startRefusal(room)
      if (!refusal) startMatch(room, house.usedWordIds, now)
      return refusal
    }
    case 'pause':
      return setPaused(room, data.paused, now)
    case 'stop':
      return updateMatch(room, { type: 'stop' }, now)
    case 'add computer':
      return house.addComputer(room, data.language)
    case 'remove': {
      const target = playersOf(room).find((other) => other !== member && other.guest.id === data.playerId)
      if (!target) return 'noSuchPlayer'
      leave(target, 'removed', now)
      return null
    }
  }
}

/** A message acts on its sender's own room. None names a room, so none can reach into another. */
export function obeyInRoom(house: House, member: Member, message: RoomMessage, now: number): Refusal | null {
  const { room, guest, player } = member
  switch (message.event) {
    case 'leave room':
      leave(member, null, now)
      return null
    case 'chat':
      if (!house.rules.chat) return 'chatOff'
      return guest.isMuted ? 'muted' : say(member, message.data.text)
    case 'colour':
      return changeColour(member, message.data.colour)
    case 'ready':
      if (!player) return 'notSeated'
      if (runningMatch(room)) return 'gameRunning'
      player.ready = message.data.ready
      return null
    case 'settings':
    case 'start':
    case 'pause':
    case 'stop':
    case 'remove':
    case 'add computer':
      return lead(house, member, message, now)
    default:
      return player?.seated ? updateMatch(room, { type: 'command', by: guest.id, command: message }, now) : 'notSeated'
  }
}
