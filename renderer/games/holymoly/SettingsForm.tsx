import type { ReactElement, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { CATEGORY_IDS, CATEGORY_NAMES, type CategoryId } from '../../../shared/games/holymoly/categories'
import {
  HINTS,
  LAPS,
  MAX_DAYS,
  PRESET_IDS,
  STEPS,
  type HolyMolySettings,
  type SettingsChange,
} from '../../../shared/games/holymoly/settings'
import { useLanguage } from '../../i18n/useLanguage'
import { Choice, Select } from '../../ui/fields'
import './SettingsForm.css'

const DAYS = Array.from({ length: MAX_DAYS }, (_, index) => index + 1)
const SECONDS = [2, 3, 5, 8, 10, 15, 20, 30, 45, 60, 90, 120]

interface SettingsFormProps {
  settings: HolyMolySettings
  disabled: boolean
  onChange: (change: SettingsChange) => void
  /** The room's own settings, which go with the main ones. */
  children?: ReactNode
}

function Categories({ settings: { categories }, disabled, onChange }: SettingsFormProps): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  // "All" stands for every chip, so that the first one pressed is chosen alone rather than left out.
  const picked = categories.length === CATEGORY_IDS.length ? [] : categories
  const pick = (ids: CategoryId[]): void => onChange({ categories: ids.length > 0 ? ids : [...CATEGORY_IDS] })
  const chips = [
    { name: t('holymoly.settings.all'), isOn: picked.length === 0, next: [] },
    ...CATEGORY_IDS.map((id) => ({
      name: CATEGORY_NAMES[id][language],
      isOn: picked.includes(id),
      next: picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id],
    })),
  ]
  return (
    <section className="field" role="group" aria-label={t('holymoly.settings.categories')}>
      <h3 className="field-label">{t('holymoly.settings.categories')}</h3>
      <p className="field-hint quiet">{t('holymoly.settings.pickHint')}</p>
      <div className="chips">
        {chips.map(({ name, isOn, next }) => (
          <label key={name} className="chip">
            <input type="checkbox" checked={isOn} disabled={disabled} onChange={() => pick(next)} />
            <span>{name}</span>
          </label>
        ))}
      </div>
    </section>
  )
}

export function SettingsForm({ settings, disabled, onChange, children }: SettingsFormProps): ReactElement {
  const { t } = useTranslation()
  return (
    <div className="settings-form" tabIndex={disabled ? 0 : undefined}>
      <div className="stack">
        <Choice
          label={t('holymoly.settings.preset')}
          hint={t(`holymoly.settings.presetHints.${settings.preset}`)}
          options={PRESET_IDS}
          nameOf={(preset) => t(`holymoly.presets.${preset}`)}
          value={settings.preset}
          disabled={disabled}
          onChange={(preset) => onChange({ preset })}
        />
        <Choice
          label={t('holymoly.settings.hint')}
          hint={t(`holymoly.settings.hintHints.${settings.hint}`)}
          options={HINTS}
          nameOf={(hint) => t(`holymoly.settings.hints.${hint}`)}
          value={settings.hint}
          disabled={disabled}
          onChange={(hint) => onChange({ hint })}
        />
        <Choice
          label={t('holymoly.settings.days')}
          options={DAYS}
          nameOf={String}
          value={settings.days}
          disabled={disabled}
          onChange={(days) => onChange({ days })}
        />
        <Choice
          label={t('holymoly.settings.laps')}
          hint={t('holymoly.settings.autoHint')}
          options={LAPS}
          nameOf={(laps) => (laps === 'auto' ? t('holymoly.settings.auto') : String(laps))}
          value={settings.laps}
          disabled={disabled}
          onChange={(laps) => onChange({ laps })}
        />
        {children}
      </div>
      <div className="stack">
        <div className="settings-times" role="group" aria-label={t('holymoly.settings.times')}>
          {STEPS.map((step) => (
            <Select
              key={step}
              label={t(`holymoly.steps.${step}`)}
              options={[...new Set([...SECONDS, settings.seconds[step]])].sort((a, b) => a - b)}
              nameOf={(seconds) => t('seconds', { seconds })}
              value={settings.seconds[step]}
              disabled={disabled}
              onChange={(seconds) => onChange({ seconds: { [step]: seconds } })}
            />
          ))}
        </div>
        <Categories settings={settings} disabled={disabled} onChange={onChange} />
      </div>
    </div>
  )
}
