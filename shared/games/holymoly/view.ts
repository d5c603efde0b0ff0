import type { Localised, ShownWord } from '../../language'
import type { Seat, Viewer } from '../../party/contract'
import { outlineOf, PICTURED_WORDS, type Outline } from '../../words/outlines'
import { shownWord } from '../../words/pool'
import { choicesFor } from './choices'
import { durationMs, nextDrawerId } from './phases'
import { leadingSide, type MatchResult, type Side } from './result'
import { matchResult, sidePoints, totalPoints } from './scoring'
import type { PresetId } from './spec'
import { hasComputers, type HolyMolyState, type Phase } from './state'
import { countVotes, type VoteCount } from './votes'

/** Among computers a ghost's card has the word's `picture`, to know it by among the guides. */
export type RoleCard = { role: 'ghost'; word: ShownWord; picture?: Outline } | { role: 'human' }

/** What Shuffle tells each day, and Classic keeps for the end. */
export interface Unmasking {
  humanId: string
  caught: boolean
  guess: string
  guessed: boolean
  points: Record<string, number>
}

export interface ResultView {
  name: 'result'
  counts: VoteCount[]
  accusedIds: string[]
  word: ShownWord
  titles: string[]
  unmasking: Unmasking | null
  /** Classic's one hint at the score, on the eve of the last day. */
  leading: Side | null
}

export type PhaseView =
  | { name: 'role'; dealtAgain: boolean; wasUnplayed: boolean; isNewWord?: true }
  | { name: 'handshake'; nextDrawerId: string | null }
  /** `guides` are the drawer's alone, among computers: all the category's pictures, the same for both roles. */
  | { name: 'draw'; drawerId: string; guides?: Outline[] }
  | { name: 'talk'; readyIds: string[] }
  | { name: 'vote'; cast: number; ballot: { playerId: string | null } | null }
  | { name: 'guess'; sentIds: string[]; answer: string; choices: Localised[] | null }
  | ResultView
  | { name: 'over'; result: MatchResult }

export interface MatchPlayer extends Seat {
  left: boolean
  /** Null in Classic, where points would tell the sides. */
  points: number | null
}

export interface HolyMolyView {
  preset: PresetId
  day: number
  days: number
  turn: number
  durationMs: number
  /** In today's drawing order. */
  players: MatchPlayer[]
  /** Null on Hard, and where it would give the word away. */
  category: Localised | null
  /** Null for a watcher. */
  card: RoleCard | null
  phase: PhaseView
}

function resultView(state: HolyMolyState, { result }: Extract<Phase, { name: 'result' }>): ResultView {
  const { humanId, caught, guess, guessed, points } = result
  const isClassic = state.settings.preset === 'classic'
  return {
    name: 'result',
    counts: countVotes(result.ballots.map((ballot) => ballot.playerId)),
    accusedIds: result.accusedIds,
    word: shownWord(state.day.word),
    titles: result.titles,
    unmasking: isClassic ? null : { humanId, caught, guess, guessed, points },
    leading: isClassic && state.day.number === state.settings.days - 1 ? leadingSide(sidePoints(state)) : null,
  }
}

const tracesGuides = (players: readonly Seat[], viewer: string): boolean =>
  hasComputers(players) && !players.some(({ id, computer }) => id === viewer && computer)

function guidesFor({ players, day }: HolyMolyState, drawerId: string): { guides: Outline[] } | null {
  if (!tracesGuides(players, drawerId)) return null
  return { guides: PICTURED_WORDS.filter(({ category }) => category === day.word.category).map(outlineOf) }
}

function phaseView(state: HolyMolyState, viewer: Viewer): PhaseView {
  const { phase, day } = state
  switch (phase.name) {
    case 'role':
      return {
        name: 'role',
        dealtAgain: day.dealtAgain !== null,
        wasUnplayed: day.dealtAgain === 'unplayed',
        ...(day.dealtAgain === 'newWord' && { isNewWord: true }),
      }
    case 'handshake':
      return { name: 'handshake', nextDrawerId: nextDrawerId(state) }
    case 'draw':
      return { name: 'draw', drawerId: phase.drawerId, ...(viewer === phase.drawerId && guidesFor(state, viewer)) }
    case 'talk':
      return { name: 'talk', readyIds: day.order.filter((id) => phase.ready.has(id)) }
    case 'vote': {
      const playerId = viewer === null ? undefined : day.ballots.get(viewer)
      return { name: 'vote', cast: day.ballots.size, ballot: playerId === undefined ? null : { playerId } }
    }
    case 'guess': {
      const answer = viewer === null ? undefined : day.answers.get(viewer)
      return {
        name: 'guess',
        sentIds: day.order.filter((id) => day.answers.get(id)?.sent),
        answer: answer?.text ?? '',
        choices: viewer === null ? null : choicesFor(day, viewer),
      }
    }
    case 'result':
      return resultView(state, phase)
    case 'over':
      return { name: 'over', result: matchResult(state, phase.ending) }
  }
}

function roleCard({ day, players }: HolyMolyState, viewer: Viewer): RoleCard | null {
  if (viewer === null) return null
  if (viewer === day.humanId) return { role: 'human' }
  return {
    role: 'ghost',
    word: shownWord(day.word),
    ...(tracesGuides(players, viewer) && { picture: outlineOf(day.word) }),
  }
}

/** Built field by field, never by spreading the state: what is not named here cannot leak. */
export function viewFor(state: HolyMolyState, viewer: Viewer): HolyMolyView {
  const { settings, day } = state
  const inOrder = day.order.flatMap((id) => state.players.filter((player) => player.id === id))
  return {
    preset: settings.preset,
    day: day.number,
    days: settings.days,
    turn: state.turn,
    durationMs: durationMs(state),
    players: inOrder.map(({ id, name, colour, presence }) => ({
      id,
      name,
      colour,
      left: presence === 'left',
      points: settings.preset === 'classic' ? null : totalPoints(state, id),
    })),
    category: settings.hint === 'easy' ? day.word.categoryName : null,
    card: roleCard(state, viewer),
    phase: phaseView(state, viewer),
  }
}
