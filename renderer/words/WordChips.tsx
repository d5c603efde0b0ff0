import type { TFunction } from 'i18next'
import type { ReactElement, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { PackListing } from '../../shared/protocol/events'
import { CATEGORY_IDS, CATEGORY_NAMES, type WordChoice } from '../../shared/words/categories'
import { useLanguage } from '../i18n'
import './WordChips.css'

interface WordChipsProps {
  settings: WordChoice
  packs: readonly PackListing[]
  disabled: boolean
  /** Why packs are off, if they are. */
  packsNote?: string
  packsButton?: ReactNode
  onChange: (choice: WordChoice) => void
}

export function describeChoice(t: TFunction, choice: WordChoice, packs: readonly PackListing[]): string[] {
  const count = choice.categories.length
  const names = packs.flatMap(({ id, name }) => (choice.packs.includes(id) ? name : []))
  const deletedCount = choice.packs.length - names.length
  return [
    count === CATEGORY_IDS.length
      ? t('wordChoice.allCategories')
      : count > 0 && t('wordChoice.categoryCount', { count }),
    ...names,
    deletedCount > 0 && t('wordChoice.deletedPacks', { count: deletedCount }),
  ].filter((part) => part !== false)
}

/** The categories and packs that a game deals from. */
export function WordChips(props: WordChipsProps): ReactElement {
  const { settings, packs, disabled, packsNote, packsButton, onChange } = props
  const { t } = useTranslation()
  const language = useLanguage()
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
    <section className="field" role="group" aria-label={t('wordChoice.categories')}>
      <h3 className="field-label">{t('wordChoice.categories')}</h3>
      {packsButton}
      <p className="field-hint quiet">{packsNote ?? t('wordChoice.pickHint')}</p>
      {chosen.length === 0 && !packsNote && <p className="field-hint error">{t('refusals.noWords')}</p>}
      <div className="chips">
        {chip('', t('wordChoice.all'))}
        {packs.map(({ id, name }) => chip(id, name, Boolean(packsNote)))}
        {CATEGORY_IDS.map((id) => chip(id, CATEGORY_NAMES[id][language]))}
      </div>
    </section>
  )
}
