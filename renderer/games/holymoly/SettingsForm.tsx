import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import {
  HINTS,
  LAPS,
  LONGEST_STEP_SECONDS,
  MAX_DAYS,
  ROLES,
  STEPS,
  type HolyMolySettings,
  type SettingsChange,
} from '../../../shared/games/holymoly/spec'
import type { SettingsProps } from '../../party/contract'
import { Choice } from '../../ui/controls/fields'
import { WordChips } from '../../words/WordChips'
import { PRESET_CHOICES, presetOf } from './wording'
import { StepTimes } from '../../match/StepTimes'

const DAYS = Array.from({ length: MAX_DAYS }, (_, index) => index + 1)

export function SettingsForm(props: SettingsProps<HolyMolySettings, SettingsChange>): ReactElement {
  const { settings, disabled, company = 'people', switches, onChange } = props
  const { t } = useTranslation()
  return (
    <div className="settings-form" tabIndex={disabled ? 0 : undefined}>
      <div className="stack">
        <Choice
          label={t('holymoly.settings.preset')}
          hint={t(`holymoly.settings.presetHints.${presetOf(settings)}`)}
          options={PRESET_CHOICES}
          nameOf={(preset) => t(`holymoly.presets.${preset}`)}
          value={presetOf(settings)}
          disabled={disabled}
          onChange={(preset) => onChange(preset === 'kids' ? { kids: true } : { preset, kids: false })}
        />
        <Choice
          label={t('holymoly.settings.hint')}
          hint={t(`holymoly.settings.hintHints.${company === 'people' ? settings.hint : 'easy'}`)}
          options={HINTS}
          nameOf={(hint) => t(`holymoly.settings.hints.${hint}`)}
          value={company === 'people' ? settings.hint : 'easy'}
          disabled={disabled || company !== 'people'}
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
        {company === 'computers' && (
          <Choice
            label={t('holymoly.settings.role')}
            options={ROLES}
            nameOf={(role) => t(`holymoly.settings.roles.${role}`)}
            value={settings.role}
            disabled={disabled}
            onChange={(role) => onChange({ role })}
          />
        )}
        {switches?.privacy}
        {switches?.strict}
      </div>
      <div className="stack">
        <StepTimes
          steps={STEPS}
          seconds={settings.seconds}
          longest={LONGEST_STEP_SECONDS}
          nameOf={(step) => t(`holymoly.steps.${step}`)}
          {...{ disabled, onChange }}
        />
        <WordChips {...props} packsNote={company === 'people' ? undefined : t('holymoly.computersNote')} />
      </div>
    </div>
  )
}
