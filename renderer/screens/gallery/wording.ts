import type { TFunction } from 'i18next'
import type { Language } from '../../../shared/language'
import { POSTER_IDS, type Exhibit } from '../../../shared/protocol/gallery'
import { PARTY_FACES } from '../../catalog'
import { gameName } from '../../i18n'

export function titleOf(t: TFunction, language: Language, exhibit: Exhibit): string {
  if (exhibit.kind === 'drawing') return exhibit.caption[language] || t('match.untitled')
  if (exhibit.kind === 'sketch') return t('gallery.sketch')
  return exhibit.kind === 'image' ? exhibit.name.replace(/(.)\.\w+$/, '$1') : t(`gallery.posters.${exhibit.id}`)
}

export function dateOf(t: TFunction, language: Language, exhibit: Exhibit): string {
  if (exhibit.kind === 'poster') return t('gallery.poster')
  const date = new Date(exhibit.addedAt).toLocaleDateString(language, { dateStyle: 'medium' })
  return exhibit.kind === 'drawing' && exhibit.parts ? `${t('gallery.chain')} · ${date}` : date
}

const withAnd = (name: string): string => `${name} ${name.replace('&', 'and')}`

/** What a search can find that only the wording knows. */
export const searchNames = (t: TFunction): Record<string, string> => ({
  ...Object.fromEntries(PARTY_FACES.games.map(({ spec }) => [spec.id, withAnd(gameName(t, spec.id))])),
  ...Object.fromEntries(POSTER_IDS.map((id) => [id, `${t(`gallery.posters.${id}`)} ${t('gallery.poster')}`])),
  sketch: t('gallery.sketch'),
})
