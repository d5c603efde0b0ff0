import type { Place, Strip } from '../../formats/results'
import type { Localised } from '../../language'
import { HIDDEN_PICTURE, type Player, type Result, type ResultPicture } from '../../party/contract'
import { placesBy } from '../../party/players'
import type { PlayedWord } from '../../protocol/answers'
import type { Word } from '../../words/built-in'
import { shownWord } from '../../words/pool'
import { mentions } from '../../words/spelling'
import { realPages, type Chain, type RelayState } from './state'

export const chainPlayers = ({ players, order }: RelayState): Player[] => players.filter(({ id }) => order.includes(id))

export function heartsByPlayer(state: RelayState): Map<string, number> {
  const hearts = new Map<string, number>()
  for (const { pages } of state.chains)
    for (const { by, lovedBy, isHidden } of pages) if (!isHidden) hearts.set(by, (hearts.get(by) ?? 0) + lovedBy.length)
  return hearts
}

export function placesOf(state: RelayState): Place[] {
  const hearts = heartsByPlayer(state)
  return placesBy(chainPlayers(state), (id) => hearts.get(id) ?? 0, state.stayedIds)
}

export const openingOf = ({ opening: { ko, en }, wasOpeningDrawn }: Chain): Localised | null =>
  wasOpeningDrawn ? { ko, en } : null

/** The word that a chain started from, if its first page used one that the game had offered. */
export function wordOf(state: RelayState, { opening, wasOpeningDrawn, pages }: Chain): Word | undefined {
  const { by = '', text = '' } = realPages(state, pages)[0] ?? {}
  return wasOpeningDrawn ? opening : [opening, ...(state.suggestions[by] ?? [])].find((word) => mentions(text, word))
}

/** A word is found by each description that still has it. */
function playedWords(state: RelayState): PlayedWord[] {
  return state.chains.flatMap((chain) => {
    const word = wordOf(state, chain)
    const texts = realPages(state, chain.pages)
      .slice(1)
      .flatMap(({ text }) => text ?? [])
    const found = texts.filter((text) => word && mentions(text, word)).length
    return word ? { id: word.id, ...shownWord(word), asked: texts.length, found } : []
  })
}

export const stripsOf = (state: RelayState): Strip[] =>
  state.chains.map((chain) => ({
    opening: openingOf(chain),
    isAnimated: state.settings.preset === 'flipbook',
    pages: realPages(state, chain.pages).map(({ id, by, text, picture, lovedBy }) => ({
      ...{ id, by, hearts: lovedBy.length },
      ...(picture ? { picture: picture.index } : { text }),
    })),
  }))

/** Each is captioned with the last words before it. */
function picturesOf(state: RelayState): ResultPicture[] {
  const pictures = new Array<ResultPicture>(state.pictureCount).fill(HIDDEN_PICTURE)
  for (const chain of state.chains) {
    let caption = openingOf(chain) ?? HIDDEN_PICTURE.caption
    for (const { text = '', picture } of realPages(state, chain.pages)) {
      if (picture) pictures[picture.index] = { strokes: picture.marks, caption, titles: [] }
      else caption = { ko: text, en: text }
    }
  }
  return pictures
}

export function resultOf(state: RelayState): Result | null {
  const { chains, phase, isWithheld } = state
  if (chains.every(({ pages }) => pages.length === 0)) return null
  const ending = phase.name === 'over' ? phase.ending : (state.ending ?? 'stopped')
  return {
    ...{ places: placesOf(state), pictures: picturesOf(state), strips: stripsOf(state), isWithheld },
    words: playedWords(state),
    ...(ending !== 'played' && { cutShort: ending }),
    detail: { ending, preset: state.settings.preset },
  }
}
