import type { Place } from '../../formats/results'
import type { Language, Localised, ShownWord } from '../../language'
import type { Viewer } from '../../party/contract'
import { shownPlayers, type StepView } from '../../party/players'
import type { Level } from '../../words/lists/entry'
import { shownWord } from '../../words/pool'
import { blanksOf, openedBy } from './blanks'
import type { Detail } from './detail'
import { placesOf, totalsOf } from './scoring'
import type { Drawing, Ending, GuessState } from './state'
import { durationMs, hasSolved, mayGuess } from './turns'

export interface DrawView {
  name: 'draw'
  drawerId: string
  /** Empty in Kids, where its length would tell the choices apart. */
  blanks: string
  solved: string[]
  /** Whether this viewer's guess would count. */
  guessing: boolean
  word?: string
  meaning?: string
  /** Kids only. `missed` are the indexes that this viewer has tapped in vain. */
  choices?: string[]
  missed?: number[]
  /** For a viewer with no chat. */
  guesses?: Drawing['guesses']
}

export type PhaseView =
  | { name: 'choose'; drawerId: string; choices?: string[]; levels?: Level[]; meanings?: string[] }
  | DrawView
  | {
      name: 'reveal'
      drawerId: string
      word: string
      /** The same in every language, with its meaning. */
      revealed: ShownWord
      solved: string[]
      gains: Record<string, number>
      skipped: boolean
    }
  | { name: 'over'; places: Place[]; words: Localised[]; detail: Detail }

export interface GuessView extends StepView<PhaseView> {
  round: number
  rounds: number
  teams: Detail['teams']
}

function teamsOf(state: GuessState): Detail['teams'] {
  const playerIds = (team: number): string[] => state.order.filter((id) => state.teamOf[id] === team)
  return totalsOf(state).teams?.map((points, team) => ({ points, playerIds: playerIds(team) })) ?? null
}

export const detailOf = (state: GuessState, ending: Ending): Detail => ({
  ending,
  drawings: state.finished.map(({ drawerId, solvedIds, isHidden }) => ({
    drawerId,
    solvedIds,
    ...(isHidden && { hidden: true as const }),
  })),
  teams: teamsOf(state),
})

export const knowsWord = (drawing: Drawing, viewer: Viewer): boolean =>
  viewer !== null && (viewer === drawing.drawerId || hasSolved(drawing, viewer))

function drawView({ players }: GuessState, drawing: Drawing, viewer: Viewer, language: Language): DrawView {
  const { drawerId, word, choices, openings, hintsGiven, solved, misses, guesses } = drawing
  const guessing = viewer !== null && mayGuess(drawing, viewer)
  const isHeard = ({ by }: { by: string }): boolean => players.some(({ id, isMuted }) => id === by && !isMuted)
  return {
    name: 'draw',
    drawerId,
    blanks: choices ? '' : blanksOf(word[language], openedBy(openings[language], hintsGiven)),
    solved: solved.map(({ id }) => id),
    guessing,
    ...(knowsWord(drawing, viewer) && { word: word[language], ...(word.meaning && { meaning: word.meaning }) }),
    ...(choices && viewer !== null && drawing.guesserIds.includes(viewer) && !hasSolved(drawing, viewer)
      ? { choices: choices.map((each) => each[language]), missed: misses[viewer] ?? [] }
      : {}),
    ...(viewer === null && { guesses: guesses.filter(isHeard) }),
  }
}

function phaseView(state: GuessState, viewer: Viewer, language: Language): PhaseView {
  const { phase } = state
  switch (phase.name) {
    case 'choose': {
      const { drawerId, offered } = phase
      const meanings = offered.map(({ meaning = '' }) => meaning)
      const own = {
        choices: offered.map((word) => word[language]),
        levels: offered.map(({ level }) => level),
        ...(meanings.some(Boolean) && { meanings }),
      }
      return { name: 'choose', drawerId, ...(viewer === drawerId && own) }
    }
    case 'draw':
      return drawView(state, phase.drawing, viewer, language)
    case 'reveal': {
      const { drawerId, word, solvedIds, gains } = phase.scored
      return {
        name: 'reveal',
        drawerId,
        word: word[language],
        revealed: shownWord(word),
        solved: solvedIds,
        gains,
        skipped: phase.isSkipped,
      }
    }
    case 'over': {
      const words = state.finished.map(({ word: { ko, en } }) => ({ ko, en }))
      return { name: 'over', places: placesOf(state), words, detail: detailOf(state, phase.ending) }
    }
  }
}

/** Built field by field, never by spreading the state: what is not named here cannot leak. */
export function viewFor(state: GuessState, viewer: Viewer, language: Language): GuessView {
  const { pointsOf } = totalsOf(state)
  return {
    turn: state.turn,
    durationMs: durationMs(state),
    round: state.round,
    rounds: state.settings.rounds,
    players: shownPlayers(state.players),
    scores: state.players.map(({ id }) => ({ id, points: pointsOf(id) })),
    teams: teamsOf(state),
    phase: phaseView(state, viewer, language),
  }
}
