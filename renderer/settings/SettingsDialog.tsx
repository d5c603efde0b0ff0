import type { ReactElement, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { LANGUAGES, type Localised } from '../../shared/language'
import { changeSettings, useSettings } from './settings'
import { play } from '../stage/sound'
import { Dialog } from '../ui/dialogs/Dialog'
import { Choice, Switch } from '../ui/controls/fields'

/** Each in its own language, for someone who cannot read the current one. */
const LANGUAGE_NAMES: Localised = { ko: '한국어', en: 'English' }

export function SettingsDialog({ onClose, children }: { onClose: () => void; children?: ReactNode }): ReactElement {
  const { t } = useTranslation()
  const { language, muted, motion, ...levels } = useSettings()
  return (
    <Dialog title={t('settings.title')} onClose={onClose}>
      <Choice
        label={t('settings.language')}
        options={['system', ...LANGUAGES] as const}
        nameOf={(option) => (option === 'system' ? t('settings.system') : LANGUAGE_NAMES[option])}
        value={language}
        onChange={(choice) => changeSettings({ language: choice })}
      />
      <Switch label={t('settings.sound')} value={!muted} onChange={(isOn) => changeSettings({ muted: !isOn })} />
      {(['volume', 'music'] as const).map((key) => (
        <label key={key} className="field">
          <span className="field-label">{t(`settings.${key}`)}</span>
          <input
            className="slider"
            type="range"
            step={10}
            value={levels[key]}
            disabled={muted}
            onChange={(event) => {
              changeSettings({ [key]: event.target.valueAsNumber })
              if (key === 'volume') play('step')
            }}
          />
        </label>
      ))}
      <Switch
        label={t('settings.reduceMotion')}
        hint={t('settings.reduceMotionHint')}
        value={motion === 'reduced'}
        onChange={(isOn) => changeSettings({ motion: isOn ? 'reduced' : 'system' })}
      />
      {children}
    </Dialog>
  )
}
