import type { ClassRoom, ClassView, HostEvents, Overview } from '../protocol/events'
import { debriefedRooms } from './debrief'
import { claimedSeat } from './guests'
import { remainingMs } from './match'
import { startRefusal } from './start'
import { classRooms, playersOf, runningMatch, type PartyState, type Room } from './state'
import { packsOffered, playerView } from './view'

function classRoomView(room: Room): ClassRoom {
  const match = runningMatch(room)
  const preview = match?.rules.preview?.(match.state)
  return {
    code: room.code,
    number: room.number ?? 0,
    players: playersOf(room).map(playerView),
    settings: room.settings[room.settings.play],
    startRefusal: startRefusal(room),
    waiting: room.waitsUntil !== null,
    game: match && { ...preview?.progress, paused: match.pausedAt !== null },
    scores: preview?.scores ?? [],
    ...(room.match?.rules.works && { review: preview?.awaitsReview ? 'due' : 'open' }),
  }
}

function classView(party: PartyState): ClassView | null {
  const rooms = classRooms(party).map(classRoomView)
  const { play, [play]: settings } = party.classSettings
  const { groupSize, isDebriefOpen, counts } = party.lesson
  const debrief = debriefedRooms(party).length === 0 ? null : isDebriefOpen ? 'open' : 'closed'
  return rooms.length > 0
    ? { play, settings, packs: packsOffered(party), rooms, groupSize, debrief, edits: counts.edits }
    : null
}

/** What the owner sees of the whole party. It has no secrets, since this screen may be a projector. */
export function overviewOf(party: PartyState): Overview {
  const guests = [...party.guests.values()].filter(({ isOwner, isOwnersTv, isTv }) => !isOwner && !(isOwnersTv && isTv))
  const around = guests.filter(({ connected, member, removal }) => (connected || member) && !removal)
  return {
    guests: around.map(({ id, name, isTv, connected, isMuted, member, claim }) => ({
      id,
      name,
      tv: isTv,
      connected,
      muted: isMuted,
      roomCode: member?.room.code ?? null,
      claims: claimedSeat(claim)?.name ?? null,
      ...(member && member.room.leader === member && { leads: true }),
    })),
    removed: guests.flatMap(({ id, removal }) => (removal ? { id, name: removal.name, tv: removal.isTv } : [])),
    class: classView(party),
    held: party.lesson.counts.held,
  }
}

export function canvasesIn({ rooms }: PartyState, now: number): HostEvents['canvases'] {
  return [...rooms.values()].flatMap((room) => {
    const { code, match } = room
    const preview = match?.rules.preview?.(match.state)
    if (!match || !preview) return []
    return {
      ...{ code, players: match.state.players.map(({ id, colour }) => ({ id, colour })), strokes: preview.strokes },
      ...{ remainingMs: remainingMs(room, now), shareDone: preview.shareDone },
      pictureId: match.rules.calls?.(match.state).pictureId,
    }
  })
}
