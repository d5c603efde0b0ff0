import type { Place, Strip } from '../../formats/results'
import type { Language, ShownWord } from '../../language'
import type { Viewer } from '../../party/contract'
import { doneIdsOf } from '../../party/desks'
import { shownPlayers, type StepView } from '../../party/players'
import { shownWord } from '../../words/pool'
import { shownPages } from './album'
import { chainPlayers, heartsByPlayer, openingOf, placesOf, stripsOf } from './result'
import { hasWriting, type Preset } from './spec'
import { deskOf, isReal, realPages, type AlbumPhase, type ChainDesk, type Ending, type RelayState } from './state'
import { openingAt, sourceOf, taskOf, usualTask } from './steps'

export interface WorkView {
  name: 'write' | 'look' | 'draw' | 'describe'
  doneIds: string[]
  /** Whether this viewer has a page to make. The rest is only for those who have. */
  working: boolean
  /** The sentence to draw. Null where a picture is copied or carried on. */
  prompt?: string | null
  /** Their own text so far. */
  answer?: string
  suggestions?: string[]
  /** The word that their first sentence should use. */
  word?: string
  /** Of that word, or of a `prompt` that is the game's own. */
  meaning?: string
}

export interface PageView {
  id: string
  by: string
  /** With none it is a picture, which comes as a `page`. */
  text?: string
  hearts: number
  loved: boolean
}

export interface AlbumView {
  name: 'album'
  /** From 1, among those that have pages. */
  chain: number
  chains: number
  opening: string | null
  /** The word that the chain started from, with its meaning. */
  revealed?: ShownWord
  pages: PageView[]
  /** Whether the chain has no more pages to come. */
  whole: boolean
}

export type PhaseView =
  | WorkView
  | AlbumView
  | { name: 'review' }
  | { name: 'over'; ending: Ending; places: Place[]; strips: Strip[]; withheld: boolean }

export interface RelayView extends StepView<PhaseView> {
  preset: Preset
  autoTurn: boolean
  /** From 1. */
  step: number
  steps: number
}

function ownWork(state: RelayState, desk: ChainDesk, language: Language): Partial<WorkView> {
  const task = taskOf(state, desk)
  if (task === 'describe') return { answer: desk.text }
  const opening = openingAt(state, desk)
  const meaning = opening?.meaning && { meaning: opening.meaning }
  if (task === 'write') {
    if (opening) return { answer: desk.text, suggestions: [opening[language]], word: opening[language], ...meaning }
    return { answer: desk.text, suggestions: state.suggestions[desk.by]?.map((each) => each[language]) ?? [] }
  }
  const source = sourceOf(state, desk)
  if (!source) return { prompt: opening?.[language] ?? null, ...meaning }
  return { prompt: hasWriting(state.settings.preset) ? (source.text ?? null) : null }
}

function albumView(state: RelayState, phase: AlbumPhase, viewer: Viewer, language: Language): AlbumView {
  const { chain: index, shown, word } = phase
  const chain = state.chains[index]
  const hasPages = state.chains.map(({ pages }) => pages.some((page) => isReal(state, page)))
  return {
    name: 'album',
    chain: hasPages.slice(0, index).filter(Boolean).length + 1,
    chains: hasPages.filter(Boolean).length,
    opening: (chain && openingOf(chain)?.[language]) ?? null,
    ...(word && { revealed: shownWord(word) }),
    pages: shownPages(state).map(({ id, by, text, lovedBy }) => ({
      ...{ id, by, hearts: lovedBy.length, loved: viewer !== null && lovedBy.includes(viewer) },
      ...(text !== undefined && { text }),
    })),
    whole: realPages(state, chain?.pages.slice(shown)).length === 0,
  }
}

function phaseView(state: RelayState, viewer: Viewer, language: Language): PhaseView {
  const { phase, isWithheld } = state
  switch (phase.name) {
    case 'look':
    case 'work': {
      const desk = deskOf(state, viewer)
      return {
        name: phase.name === 'look' ? 'look' : desk ? taskOf(state, desk) : usualTask(state),
        doneIds: doneIdsOf(phase.desks),
        working: desk !== undefined,
        ...(desk && ownWork(state, desk, language)),
      }
    }
    case 'review':
      return { name: 'review' }
    case 'album':
      return albumView(state, phase, viewer, language)
    case 'over': {
      const strips = isWithheld ? [] : stripsOf(state).filter(({ pages }) => pages.length > 0)
      return { name: 'over', ending: phase.ending, places: placesOf(state), strips, withheld: isWithheld }
    }
  }
}

/** Built field by field, never by spreading the state: what is not named here cannot leak. */
export function viewFor(state: RelayState, viewer: Viewer, language: Language): RelayView {
  const [players, hearts] = [chainPlayers(state), heartsByPlayer(state)]
  return {
    turn: state.turn,
    durationMs: state.durationMs,
    preset: state.settings.preset,
    autoTurn: state.settings.autoTurn,
    step: state.step + 1,
    steps: state.offsets.length,
    players: shownPlayers(players),
    scores: players.map(({ id }) => ({ id, points: hearts.get(id) ?? 0 })),
    phase: phaseView(state, viewer, language),
  }
}
