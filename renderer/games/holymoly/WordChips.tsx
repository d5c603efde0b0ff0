import type { ReactElement, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { CATEGORY_IDS, CATEGORY_NAMES } from '../../../shared/games/holymoly/categories'
import type { HolyMolySettings, SettingsChange } from '../../../shared/games/holymoly/settings'
import type { PackListing } from '../../../shared/protocol/events'
import { useLanguage } from '../../i18n/useLanguage'

export interface WordChipsProps {
  settings: HolyMolySettings
  packs: readonly PackListing[]
  disabled: boolean
  /** Who has the seats, besides whoever is looking. */
  company?: 'people' | 'computers' | 'both'
  /** The owner's way to write packs. */
  packsButton?: ReactNode
  onChange: (change: SettingsChange) => void
}

/** The categories and packs that a game deals from. */
export function WordChips({
  settings,
  packs,
  disabled,
  company = 'people',
  packsButton,
  onChange,
}: WordChipsProps): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const hasComputers = company !== 'people'
  const packIds = packs.map(({ id }) => id)
  const chosen: string[] = [...settings.categories, ...packIds.filter((id) => settings.packs.includes(id))]
  // "All" stands for every built-in chip, so that the first one pressed is chosen alone rather than left out.
  const isAll = chosen.join() === CATEGORY_IDS.join()
  const picked = isAll ? [] : chosen
  function pick(ids: string[]): void {
    const categories = CATEGORY_IDS.filter((id) => ids.length === 0 || ids.includes(id))
    onChange({ categories, packs: packIds.filter((id) => ids.includes(id)) })
  }
  const toggled = (id: string): string[] =>
    picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id]
  const chip = (id: string, name: string, isOff = false): ReactElement => (
    <label key={id} className={packIds.includes(id) ? 'chip chip-own' : 'chip'}>
      <input
        type="checkbox"
        checked={id === '' ? isAll : !isOff && picked.includes(id)}
        disabled={disabled || isOff}
        onChange={() => pick(id === '' ? [] : toggled(id))}
      />
      <span>{name}</span>
    </label>
  )
  return (
    <section className="field" role="group" aria-label={t('holymoly.settings.categories')}>
      <h3 className="field-label">{t('holymoly.settings.categories')}</h3>
      {packsButton}
      <p className="field-hint quiet">{t(hasComputers ? 'room.computersNote' : 'holymoly.settings.pickHint')}</p>
      {chosen.length === 0 && !hasComputers && <p className="field-hint error">{t('refusals.noWords')}</p>}
      <div className="chips">
        {chip('', t('holymoly.settings.all'))}
        {packs.map(({ id, name }) => chip(id, name, hasComputers))}
        {CATEGORY_IDS.map((id) => chip(id, CATEGORY_NAMES[id][language]))}
      </div>
    </section>
  )
}
