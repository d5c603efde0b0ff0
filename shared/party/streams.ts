import { picturesOf } from '../games/holymoly/rules'
import type { HolyMolyEvent, HolyMolyState } from '../games/holymoly/state'
import { runOf, standingsOf } from '../race/rules'
import type { RaceEvent, RaceState } from '../race/state'
import { tell } from './room'
import type { Member, Room } from './state'

const only = (room: Room, id: string): Member[] => room.members.filter(({ guest }) => guest.id === id)

const watches = ({ racers }: RaceState, { guest }: Member): boolean =>
  !racers.some(({ id, left }) => id === guest.id && !left)

/** What runs beside a match's views, from its start. A racer gets their own run, and a watcher everyone's. */
export function sendStreams(member: Member): void {
  const match = member.seen?.match
  if (match?.kind === 'holymoly') tell([member], 'pictures', picturesOf(match.state))
  if (match?.kind !== 'race' || match.state.phase === 'over') return
  const racers = match.state.racers.filter(({ id }) => id === member.guest.id || watches(match.state, member))
  tell([member], 'runs', { raceId: match.id, runs: racers.map((racer) => runOf(racer)) })
  tell([member], 'standings', { raceId: match.id, standings: standingsOf(match.state) })
}

export function relayHolyMoly(room: Room, state: HolyMolyState, event: HolyMolyEvent, now: number): void {
  switch (event.type) {
    case 'ink':
      return tell(
        room.members.filter(({ guest }) => guest.id !== event.by),
        'draw',
        { by: event.by, ...event.batch },
      )
    case 'newPicture':
      return tell(room.members, 'pictures', picturesOf(state))
    case 'lateHandshake':
      return tell(only(room, event.by), 'get next turn', 'success')
    case 'handshakeDone':
      for (const member of room.members) if (event.missedIds.includes(member.guest.id)) member.awaySince ??= now
      return tell(room.members, 'get next turn', 'success')
  }
}

export function relayRace(room: Room, raceId: string, state: RaceState, event: RaceEvent): void {
  if (event.type === 'refused') return tell(only(room, event.run.by), 'runs', { raceId, runs: [event.run] })
  tell(room.members, 'standings', { raceId, standings: standingsOf(state) })
  const watchers = room.members.filter((member) => watches(state, member))
  tell(watchers, 'runs', { raceId, runs: event.runs })
}
