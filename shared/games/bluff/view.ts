import type { Place } from '../../formats/results'
import type { Language, Localised, ShownWord } from '../../language'
import type { Viewer } from '../../party/contract'
import { doneIdsOf } from '../../party/desks'
import { remaining, shownPlayers, type StepView } from '../../party/players'
import { shownWord } from '../../words/pool'
import type { Detail, Verdict } from './detail'
import { detailOf, placesOf, pointsOf, verdictOf } from './scoring'
import { contestants, isContestant, isListed, type BluffState, type Drawing } from './state'

interface OfDrawing {
  /** What `hide` takes. A title's is this, a dot and its index. */
  drawingId: string
  artistId: string
  /** For its artist. */
  prompt?: string
}

export interface ChooseView extends OfDrawing {
  name: 'choose'
  /** The same for everyone. One that has been hidden is empty. */
  choices: string[]
  doneIds: string[]
  /** Whether this viewer may pick, the index of their own fake, and of their pick. */
  choosing: boolean
  own: number | null
  picked: number | null
}

export interface RevealView extends Omit<Verdict, 'id'>, OfDrawing {
  name: 'reveal'
  /** The truth again, in this viewer's language. */
  prompt: string
  /** The same in every language, with its meaning. */
  revealed: ShownWord
  gains: Record<string, number>
}

export type PhaseView =
  | { name: 'draw'; doneIds: string[]; prompt?: string; meaning?: string }
  /** `answer` is their own text so far, for those who are to write one. */
  | ({ name: 'title'; doneIds: string[]; answer?: string } & OfDrawing)
  | { name: 'review' }
  | ChooseView
  | RevealView
  | { name: 'over'; places: Place[]; prompts: (Localised | null)[]; detail: Detail }

export interface BluffView extends StepView<PhaseView> {
  round: number
  rounds: number
  /** Which of the round's pictures it is, from 1. */
  picture: number
  pictures: number
  /** How many are in the audience. */
  audience: number
}

function ofDrawing({ id, artistId, prompt }: Drawing, viewer: Viewer, language: Language): OfDrawing {
  return { drawingId: id, artistId, ...(viewer === artistId && { prompt: prompt[language] }) }
}

function chooseView(state: BluffState, drawing: Drawing, viewer: Viewer, language: Language): ChooseView {
  const { titles, picks, artistId } = drawing
  const own = titles.findIndex(({ by }) => viewer !== null && by.includes(viewer))
  return {
    name: 'choose',
    ...ofDrawing(drawing, viewer, language),
    choices: titles.map((title) => (isListed(state, title) ? title.text : '')),
    doneIds: Object.keys(picks).filter((id) => isContestant(state, id)),
    choosing: viewer !== null && viewer !== artistId,
    own: own === -1 ? null : own,
    picked: (viewer === null ? null : picks[viewer]) ?? null,
  }
}

function phaseView(state: BluffState, viewer: Viewer, language: Language): PhaseView {
  const { phase } = state
  const desk = 'desks' in phase ? phase.desks.find(({ by }) => by === viewer) : undefined
  switch (phase.name) {
    case 'draw': {
      const prompt = desk && state.prompts[desk.by]?.[state.round - 1]
      const own = prompt && { prompt: prompt[language], ...(prompt.meaning && { meaning: prompt.meaning }) }
      return { name: 'draw', doneIds: doneIdsOf(phase.desks), ...own }
    }
    case 'title': {
      const shown = { doneIds: doneIdsOf(phase.desks), ...ofDrawing(phase.drawing, viewer, language) }
      return { name: 'title', ...shown, ...(desk && { answer: desk.text }) }
    }
    case 'review':
      return { name: 'review' }
    case 'choose':
      return chooseView(state, phase.drawing, viewer, language)
    case 'reveal': {
      const { id: drawingId, artistId, prompt, gains } = phase.drawing
      const verdict = verdictOf(state, phase.drawing)
      if (!verdict) throw new Error('A hidden picture is never revealed')
      const { fakes, truth } = verdict
      return {
        name: 'reveal',
        drawingId,
        artistId,
        fakes,
        truth,
        prompt: prompt[language],
        revealed: shownWord(prompt),
        gains,
      }
    }
    case 'over': {
      const prompts = state.revealed.map(({ isHidden, prompt: { ko, en } }) => (isHidden ? null : { ko, en }))
      return { name: 'over', places: placesOf(state), prompts, detail: detailOf(state, phase.ending) }
    }
  }
}

/** Built field by field, never by spreading the state: what is not named here cannot leak. */
export function viewFor(state: BluffState, viewer: Viewer, language: Language): BluffView {
  const players = contestants(state)
  return {
    turn: state.turn,
    durationMs: state.durationMs,
    round: state.round,
    rounds: state.settings.rounds,
    picture: state.roundSize - state.queue.length,
    pictures: state.roundSize,
    audience: remaining(state.players).length - remaining(players).length,
    players: shownPlayers(players),
    scores: players.map(({ id }) => ({ id, points: pointsOf(state, id) })),
    phase: phaseView(state, viewer, language),
  }
}
