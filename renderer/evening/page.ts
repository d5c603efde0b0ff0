import { t } from 'i18next'
import type { Mark } from '../../shared/drawing/marks'
import type { Place, StoredResult } from '../../shared/formats/results'
import type { Language } from '../../shared/language'
import { gameName } from '../i18n'

export interface Evening {
  results: readonly StoredResult[]
  language: Language
  /** Null for a picture that is gone. */
  load: (pictureId: string) => Promise<readonly Mark[] | null>
}

/** Makes the element that shows a picture. */
export type Show = (marks: readonly Mark[], artists: readonly Place[], label: string) => Element

export const dateOf = ({ results, language }: Evening): string =>
  new Date(results[0]?.finishedAt ?? 0).toLocaleDateString(language, { dateStyle: 'long' })

/** A string among the children becomes a text node, so nothing that a guest typed is ever read as markup. */
export const elementsOf =
  (owner: Document) =>
  (tag: string, className: string, ...children: (Node | string)[]): HTMLElement => {
    const element = owner.createElement(tag)
    if (className) element.className = className
    element.append(...children)
    return element
  }

/** Every game of an evening, with its scores and pictures, for saving or printing. */
export async function eveningPage(evening: Evening, owner: Document, show: Show): Promise<HTMLElement> {
  const { results, language, load } = evening
  const make = elementsOf(owner)
  const said = (text: string): HTMLElement => make('bdi', '', text)

  async function figureOf(
    { pictures, places }: StoredResult,
    index: number,
    isCaptioned: boolean,
  ): Promise<HTMLElement[]> {
    const picture = pictures[index]
    const marks = picture && !picture.hidden && (await load(picture.id))
    if (!marks) return []
    const artists = places.filter(({ id }) => marks.some(({ by }) => by === id))
    const caption = picture.caption[language]
    const titles = picture.titles.map((title) => make('q', '', said(title)))
    const names = make('small', '', said(artists.map(({ name }) => name).join(', ')))
    return [
      make(
        'figure',
        '',
        show(marks, artists, caption || t('drawing.picture')),
        make('figcaption', '', ...(isCaptioned ? [make('b', '', said(caption)), names, ...titles] : [names])),
      ),
    ]
  }

  const sentence = (text: string, by: string): HTMLElement =>
    make('figure', '', make('p', 'evening-sentence', said(text)), make('figcaption', '', make('small', '', said(by))))

  async function wallsOf(result: StoredResult): Promise<HTMLElement[]> {
    const walls: HTMLElement[] = []
    for (const { opening, pages } of result.strips?.filter((strip) => strip.pages.length > 0) ?? []) {
      const wall = make('div', 'evening-wall', ...(opening ? [sentence(opening[language], t('match.opening'))] : []))
      for (const { by, text = '', picture } of pages) {
        const name = result.places.find(({ id }) => id === by)?.name ?? ''
        wall.append(...(picture === undefined ? [sentence(text, name)] : await figureOf(result, picture, false)))
      }
      walls.push(wall)
    }
    if (result.strips || result.pictures.length === 0) return walls
    const wall = make('div', 'evening-wall')
    for (const index of result.pictures.keys()) wall.append(...(await figureOf(result, index, true)))
    return [wall]
  }

  const page = make('main', 'evening', make('h1', '', t('evening.title')), make('p', '', dateOf(evening)))
  for (const result of results) {
    const scores = [...result.places]
      .sort((a, b) => a.place - b.place)
      .map(({ place, name, points }) =>
        make(
          'li',
          '',
          make('b', '', String(place)),
          said(name),
          make('span', '', t('match.points', { count: points })),
        ),
      )
    page.append(
      make(
        'section',
        '',
        make('h2', '', gameName(t, result.game)),
        make('ol', '', ...scores),
        ...(await wallsOf(result)),
      ),
    )
  }
  return page
}
