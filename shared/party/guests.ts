import unhomoglyph from 'unhomoglyph'
import { LANGUAGES, type Language } from '../language'
import { MAX_REMEMBERED_GUESTS, MAX_ROOM_PLAYERS } from '../protocol/limits'
import type { Refusal } from '../protocol/refusal'
import { asSeen } from '../text'
import { isFoulName } from './filter'
import { logText } from './log'
import { runningMatch, type Guest, type PartyState } from './state'

/** Short, so that the number still shows on a phone. */
const COMPUTERS: Record<Language, string> = { en: 'CPU', ko: '로봇' }

export const computerName = (language: Language, number: number): string => `${COMPUTERS[language]} ${number}`

const isAround = (guest: Guest): boolean => guest.connected || guest.member !== null

/** A claim holds only while the seat is kept and its player is away. */
export const claimedSeat = (claim: Guest | null): Guest | null => (claim?.member && !claim.connected ? claim : null)

export function newGuest(id: string): Guest {
  return {
    id,
    isOwner: false,
    computer: null,
    language: 'en',
    name: null,
    likenesses: [],
    face: null,
    knownGames: [],
    isTv: false,
    isOwnersTv: false,
    connected: false,
    silentSince: null,
    member: null,
    notice: null,
    resultIds: [],
    earnings: {},
    group: null,
    isMuted: false,
    isNameFixed: false,
    removal: null,
    isReadmitted: false,
    claim: null,
    isClaimRefused: false,
  }
}

export function admit(party: PartyState, token: string, isOwner: boolean): Guest {
  const { guests } = party
  const gone =
    guests.size >= MAX_REMEMBERED_GUESTS && [...guests].find(([, guest]) => !isAround(guest) && !guest.isOwner)
  if (gone) guests.delete(gone[0])
  const guest = { ...newGuest(`p${++party.arrivals}`), isOwner }
  guests.set(token, guest)
  return guest
}

/**
 * What a name could pass for, by Unicode's table of confusable letters. Two names look alike if they share one.
 * There are two because case cuts both ways: "I" passes for "l", and is also "i".
 */
function likenessesOf(name: string): string[] {
  const seen = asSeen(name)
  return [unhomoglyph(seen.toLowerCase()), unhomoglyph(seen)].map((skeleton) => skeleton.toLowerCase())
}

let reserved: Set<string> | undefined

function passesForComputer(name: string): boolean {
  const unspaced = (text: string): string[] => likenessesOf(text).map((each) => each.replaceAll(' ', ''))
  const numbers = Array.from({ length: MAX_ROOM_PLAYERS }, (_, index) => index + 1)
  reserved ??= new Set(LANGUAGES.flatMap((language) => numbers.flatMap((n) => unspaced(computerName(language, n)))))
  return unspaced(name).some((likeness) => reserved?.has(likeness))
}

export function namesakesOf({ guests }: PartyState, guest: Guest, name: string): Guest[] {
  const likenesses = likenessesOf(name)
  return [...guests.values()].filter(
    (other) => other !== guest && other.name !== null && other.likenesses.some((each) => likenesses.includes(each)),
  )
}

/** Names are unique among those still around, since a name is how players tell who drew what. */
export function giveName(party: PartyState, guest: Guest, name: string): Refusal | null {
  if (passesForComputer(name)) return 'nameReserved'
  const namesakes = namesakesOf(party, guest, name)
  if (namesakes.some(isAround)) return 'nameTaken'
  for (const other of namesakes) Object.assign(other, { name: null, isNameFixed: false })
  Object.assign(guest, { name, likenesses: likenessesOf(name), isTv: false })
  return null
}

/** A guest's own choice of a name or, with null, to be a TV. The lock is checked here, so that a lost seat can still be claimed. */
export function introduce(party: PartyState, guest: Guest, name: string | null): Refusal | null {
  const isNewcomer = !guest.isOwner && !guest.isReadmitted && guest.name === null && !guest.isTv
  if (party.rules.locked && isNewcomer) return 'locked'
  if (guest.member && (guest.isTv || name === null)) return 'inRoom'
  if (guest.member && runningMatch(guest.member.room)) return 'gameRunning'
  if (guest.isNameFixed && name !== guest.name) return 'nameFixed'
  // A name that keeps changing is a chat of its own.
  if (guest.isMuted && guest.name !== null && name !== guest.name) return 'muted'
  if (name !== null && isFoulName(party, guest, name)) {
    logText(party, guest, { kind: 'name', text: name, state: 'held' })
    return 'foulName'
  }
  const refusal = name === null ? null : giveName(party, guest, name)
  if (!refusal && name !== null) logText(party, guest, { kind: 'name', text: name, state: 'shown' })
  if (!refusal) Object.assign(guest, { name, isTv: name === null, claim: null, isClaimRefused: false })
  return refusal
}
