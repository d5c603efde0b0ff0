import { hasWords } from '../games/holymoly/settings'
import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import { isRaceable } from '../race/rules'
import { say } from './chat'
import type { Colour } from './colours'
import { leave } from './membership'
import { setPaused } from './pause'
import { updateMatch, type GameMessage } from './play'
import { canLead, isOverfull, playersOf, runningMatch } from './room'
import { changedRoomSettings, gamesOf, type RoomSettings } from './settings'
import { startPlay } from './start'
import type { House, Member, Room } from './state'

type LeaderEvent = 'settings' | 'start' | 'pause' | 'stop' | 'remove' | 'add computer'
type RoomMessage = GameMessage | Message<LeaderEvent | 'leave room' | 'chat' | 'colour' | 'ready' | 'lobby'>

export function settingsRefusal(room: Room, settings: RoomSettings): Refusal | null {
  if (runningMatch(room)) return 'gameRunning'
  const isPlayable = [settings.race, ...settings.cup].every((round) => round.game === 'holymoly' || isRaceable(round))
  if (!isPlayable || !hasWords(settings.holymoly)) return 'malformed'
  if (room.number !== null && settings.play !== 'holymoly') return 'notInPreset'
  return isOverfull(room, settings) ? 'tooManyPlayers' : null
}

function changeSettings(room: Room, change: Message<'settings'>['data']): Refusal | null {
  const settings = changedRoomSettings(room.settings, change)
  const refusal = settingsRefusal(room, settings)
  if (refusal) return refusal
  const isOtherGame = gamesOf(settings).join() !== gamesOf(room.settings).join()
  for (const { player, wantsRematch } of playersOf(room)) if (isOtherGame && wantsRematch) player.ready = false
  for (const member of room.members) member.isInLobby = true
  room.settings = settings
  return null
}

/** From a result to the lobby. The room follows its leader. */
function returnToLobby(member: Member): Refusal | null {
  if (runningMatch(member.room)) return 'gameRunning'
  for (const each of canLead(member) ? member.room.members : [member]) each.isInLobby = true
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
    case 'start':
      return runningMatch(room)?.kind === 'interval'
        ? updateMatch(room, { type: 'deadline' }, now)
        : startPlay(room, now)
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
      member.wantsRematch = !member.isInLobby
      return null
    case 'lobby':
      return returnToLobby(member)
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
