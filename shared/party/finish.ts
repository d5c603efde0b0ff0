import type { Cup } from '../cup/state'
import type { PlayedRound } from '../formats/contests'
import { sendChatHistory } from './chat'
import { endPause } from './pause'
import { roundOf, storeCup } from './results'
import { lineUp, playersOf, runningMatch } from './room'
import { playersMissing } from './settings'
import { nextRound, startInterval, startRound } from './start'
import type { Room, RoomMatch } from './state'

/** `ended` is null after an interval. A round with nothing scored is not spent. */
function continueCup(room: Room, cup: Cup, ended: PlayedRound | null, wasStopped: boolean, now: number): void {
  cup.isReplaying = ended?.players.length === 0
  if (ended && !cup.isReplaying) {
    cup.played.push(ended)
    storeCup(room, cup)
  }
  const next = nextRound(room, cup)
  if (!next) cup.ending = wasStopped && ended?.cutShort ? 'stopped' : 'played'
  else if (wasStopped) cup.ending = 'stopped'
  else if (playersMissing(room.settings, lineUp(room)) > 0) cup.ending = 'tooFew'
  else if (ended) startInterval(room, now)
  else startRound(room, next, now)
}

/** Seats those who came late, and goes on to whatever follows a match. */
export function finishMatch(room: Room, match: RoomMatch, wasStopped: boolean, now: number): void {
  endPause(room, match, now)
  for (const member of playersOf(room).filter(({ player }) => !player.seated)) {
    member.player.seated = true
    sendChatHistory(member)
  }
  if (room.cup) continueCup(room, room.cup, roundOf(match), wasStopped, now)
  if (!runningMatch(room)) for (const { player, guest } of playersOf(room)) player.ready = guest.isComputer
}
