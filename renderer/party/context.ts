import type { TFunction } from 'i18next'
import { createContext, use, type ReactNode } from 'react'
import type { Catalog } from '../../shared/party/contract'
import { gameOf } from '../../shared/party/settings'
import type { MatchView, PartyView, RoomView } from '../../shared/protocol/events'
import type { Send } from '../../shared/protocol/messages'
import type { HostedParty } from '../../shared/protocol/owner'
import type { PartyLink } from '../platform/party'
import type { PartyFace, Practice } from './contract'

/** Which party to go to, and what to do on getting there. */
export interface Visit {
  url: string
  /** The address to show others, which may not be the one this screen uses. */
  inviteUrl: string
  /** Set when the owner has already answered the question; otherwise the name screen asks. */
  as?: 'player' | 'tv' | 'class' | undefined
  /** What the owner's own room or class is set to at first. */
  play?: string | undefined
  /** A room's code, or `new` to open one. */
  room?: string | undefined
  /** For a screen that the host has seated already. */
  token?: string | undefined
  /** Set at the owner's own party, with their way to write packs. */
  hosting?: HostedParty
  packsButton?: ReactNode
  /** Set for a game against computers. After a reload it is under way, and nothing more is known of it. */
  practice?: Partial<Practice & { play: string }> | undefined
  onArrived?: () => void
  /** A guest's page has nowhere else to go. */
  onExit?: () => void
  /** For the app at another's party: leaves for the host's own page, in a browser. */
  onOpenPage?: (roomCode?: string) => void
}

export interface AtParty extends Pick<PartyView, 'you' | 'house' | 'standing' | 'overview' | 'teacher'> {
  visit: Visit
  catalog: Catalog<PartyFace>
  link: PartyLink
  /** What each game's `connect` gave. */
  streams: ReadonlyMap<PartyFace, unknown>
  send: Send
}

export const PartyContext = createContext<AtParty | null>(null)

export function useParty(): AtParty {
  const party = use(PartyContext)
  if (!party) throw new Error('Not at a party')
  return party
}

/** The game that a room shows, running or ended, with its view and its streams. */
export function useMatch(room: RoomView): { face: PartyFace; view: MatchView; streams: unknown } | null {
  const { catalog, streams } = useParty()
  const face = gameOf(catalog, room.game)
  return face ? { face, view: room[face.spec.viewKey] as MatchView, streams: streams.get(face) } : null
}

export const addressOf = (url: string): string => url.replace('http://', '')

export function roomName(t: TFunction, number: number | null, leaderName?: string | null): string {
  if (number !== null) return t('room.numbered', { number })
  return leaderName ? t('room.named', { name: leaderName }) : t('room.unnamed')
}

/** A class has one way in, which deals its guests evenly. */
export const inviteCode = ({ code, number }: RoomView): string | undefined => (number === null ? code : undefined)

export function useHiding({ canLead }: RoomView): ((workId: string) => void) | undefined {
  const { overview, send } = useParty()
  return canLead || overview ? (workId) => void send('hide', { workId }) : undefined
}

/** A pupil stays where the teacher put them. */
export const mayLeave = ({ number, canLead }: RoomView, you: AtParty['you']): boolean =>
  number === null || canLead || you.tv
