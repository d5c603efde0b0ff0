import type { GameRules } from './contract'
import { matchTime } from './match'
import type { Party } from './party'
import { gameOf } from './settings'
import { INTERVAL, sendStreams, wakeComputer } from './start'
import type { Cup, Guest, Match, Member, PartyState, Room } from './state'

type SavedCup = Omit<Cup, 'packs'>

interface SavedMatch extends Pick<Match, 'id' | 'round' | 'settings' | 'howTo' | 'awards' | 'endsAt'> {
  game: string
  state: unknown
  /** Where its own clock stood. */
  clockMs: number
}

interface SavedMember extends Pick<Member, 'guest' | 'seat' | 'wantsRematch' | 'isInLobby'> {
  seen: { match: SavedMatch; cup: SavedCup | null; isPlayer: boolean } | null
  isLeader: boolean
}

interface SavedRoom extends Pick<Room, 'code' | 'number' | 'settings' | 'chat' | 'appointed'> {
  members: SavedMember[]
  match: SavedMatch | null
  cup: SavedCup | null
}

/** A party as plain data. What several parts share is one object here too, so it needs a structured clone, not JSON. */
export interface SavedParty extends Pick<
  PartyState,
  'guests' | 'arrivals' | 'rules' | 'classSettings' | 'lesson' | 'usedWordIds'
> {
  rooms: SavedRoom[]
}

/** `convert`, done once for each thing however often it is met. */
function once<From, To>(convert: (from: From) => To): (from: From) => To {
  const done = new Map<From, To>()
  return (from) => {
    const to = done.get(from) ?? convert(from)
    done.set(from, to)
    return to
  }
}

/** It shares its insides with the party, so it must be serialised before the party changes. */
export function saveParty(party: PartyState, now: number): SavedParty {
  const guestOf = once((guest: Guest): Guest => {
    const computer = guest.computer && { ...guest.computer, player: null }
    return { ...guest, computer, connected: computer !== null, silentSince: null, member: null, claim: null }
  })
  const cupOf = once((cup: Cup) => ({ ...cup, packs: null }))
  const matchOf = once((match: Match): SavedMatch => {
    const { id, rules, round, settings, howTo, awards, state, endsAt } = match
    const saved = rules.keeping?.save(state) ?? state
    return {
      id,
      game: rules.spec.id,
      round,
      settings,
      howTo,
      awards,
      state: saved,
      endsAt,
      clockMs: matchTime(match, now),
    }
  })
  function memberOf(member: Member): SavedMember {
    const { guest, room, seat, wantsRematch, isInLobby, seen } = member
    return {
      ...{ guest: guestOf(guest), seat, wantsRematch, isInLobby, isLeader: room.leader === member },
      seen: seen && { match: matchOf(seen.match), cup: seen.cup && cupOf(seen.cup), isPlayer: seen.player !== null },
    }
  }
  const { arrivals, rules, classSettings, lesson, usedWordIds } = party
  return {
    ...{ arrivals, rules, classSettings, lesson, usedWordIds },
    guests: new Map([...party.guests].map(([token, guest]) => [token, guestOf(guest)])),
    rooms: [...party.rooms.values()].map(({ code, number, settings, chat, appointed, members, match, cup }) => ({
      ...{ code, number, settings, chat, appointed, members: members.map(memberOf) },
      ...{ match: match && matchOf(match), cup: cup && cupOf(cup) },
    })),
  }
}

/** Fills a new party. Everyone is away until they connect, and every game that can be is paused for its leader. */
export function restoreParty(party: Party, saved: SavedParty, now: number): void {
  const { catalog, env, usedWordIds } = party
  const { arrivals, rules: house, classSettings, lesson } = saved
  Object.assign(party, { arrivals, rules: house, classSettings, lesson })
  for (const id of saved.usedWordIds) usedWordIds.add(id)
  for (const [token, guest] of saved.guests) party.guests.set(token, guest)

  const cupOf = once((cup: SavedCup): Cup => ({ ...cup, packs: [...env.packs()] }))
  const matchOf = once(({ game, state, clockMs, ...match }: SavedMatch): Match => {
    const rules: GameRules | undefined = match.round ? gameOf(catalog, game) : INTERVAL
    if (!rules) throw new Error(`No game is called ${game}`)
    const isPausedByLeader = match.endsAt !== null && rules.spec.canPause
    return {
      ...{ ...match, rules, isPausedByLeader, isStale: false, updatedAt: now },
      ...{ pausedAt: isPausedByLeader ? now : null, pausedMs: now - clockMs },
      state:
        rules.keeping?.restore(state as never, { packs: env.packs(), usedIds: usedWordIds }) ??
        (state as Match['state']),
    }
  })
  for (const { members, match, cup, ...rest } of saved.rooms) {
    const played = { match: match && matchOf(match), cup: cup && cupOf(cup) }
    const room: Room = { ...rest, ...played, party, members: [], leader: null, waitsUntil: null, hasGoneOn: false }
    for (const { isLeader, seen, ...own } of members) {
      const { guest } = own
      const member: Member = { ...own, room, awaySince: guest.computer ? null : now, seen: null }
      if (seen) {
        const { players } = matchOf(seen.match).state
        const player = players.find(({ id }) => seen.isPlayer && id === guest.id) ?? null
        member.seen = { match: matchOf(seen.match), cup: seen.cup && cupOf(seen.cup), player }
      }
      guest.member = member
      room.members.push(member)
      if (isLeader) room.leader = member
      wakeComputer(member)
      sendStreams(member)
    }
    party.rooms.set(room.code, room)
  }
  party.settle(null, 'all', now)
}
