import { Baby, Keyboard, ListChecks, Palette, Trophy } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import {
  LONGEST_STEP_SECONDS,
  MAX_HINTS,
  MAX_ROUNDS,
  STEPS,
  type GuessSettings,
  type SettingsChange,
} from '../../../shared/games/guess/spec'
import { Help } from '../../match/Help'
import { StepTimes } from '../../match/StepTimes'
import type { PractiseProps, SettingsProps } from '../../party/contract'
import { BigChoice } from '../../ui/controls/BigChoice'
import { Choice, Select, Switch } from '../../ui/controls/fields'
import { Dialog } from '../../ui/dialogs/Dialog'
import { WordChips } from '../../words/WordChips'
import { Poster } from './Poster'

export function SettingsForm(props: SettingsProps<GuessSettings, SettingsChange>): ReactElement {
  const { settings, disabled, switches, onChange } = props
  const { t } = useTranslation()
  return (
    <div className="settings-form" tabIndex={disabled ? 0 : undefined}>
      <div className="stack">
        <Select
          label={t('match.rounds')}
          options={Array.from({ length: MAX_ROUNDS }, (_, index) => index + 1)}
          nameOf={String}
          value={settings.rounds}
          disabled={disabled}
          onChange={(rounds) => onChange({ rounds })}
        />
        <Choice
          label={t('guess.settings.hints')}
          hint={t('guess.settings.hintsHint')}
          options={Array.from({ length: MAX_HINTS + 1 }, (_, hints) => hints)}
          nameOf={String}
          value={settings.kids ? 0 : settings.hints}
          disabled={disabled || settings.kids}
          onChange={(hints) => onChange({ hints })}
        />
        {(['teams', 'kids'] as const).map((key) => (
          <Switch
            key={key}
            label={t(`guess.settings.${key}`)}
            hint={t(`guess.settings.${key}Hint`)}
            value={settings[key]}
            disabled={disabled}
            onChange={(isOn) => onChange({ [key]: isOn })}
          />
        ))}
        {switches?.privacy}
      </div>
      <div className="stack">
        <StepTimes
          steps={STEPS}
          seconds={settings.seconds}
          longest={LONGEST_STEP_SECONDS}
          nameOf={(step) => t(`guess.steps.${step}`)}
          {...{ disabled, onChange }}
        />
        <WordChips {...props} />
      </div>
    </div>
  )
}

const HELP_STEPS = [
  ['choose', ListChecks],
  ['draw', Palette],
  ['guess', Keyboard],
  ['score', Trophy],
] as const

export function HowToPlay({ settings, onClose }: { settings?: GuessSettings; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  return (
    <Help
      art={<Poster />}
      story={t('guess.pitch')}
      steps={HELP_STEPS.map(([step, icon]) => ({ icon, ...t(`guess.help.${step}`, { returnObjects: true }) }))}
      notes={(['teams', 'kids'] as const)
        .filter((key) => settings?.[key] ?? true)
        .map((key) => ({ title: t(`guess.settings.${key}`), text: t(`guess.help.${key}`) }))}
      onClose={onClose}
    />
  )
}

export function Practise({ isFirstTime, trouble, onStart, onClose }: PractiseProps): ReactElement {
  const { t } = useTranslation()
  const start = (kids: boolean): void =>
    onStart({ computers: 2, isCoached: isFirstTime, patch: { kids, seconds: { choose: 30 } } satisfies SettingsChange })
  return (
    <Dialog title={t('practise.title')} onClose={onClose}>
      <p>{t('guess.practise.text')}</p>
      <BigChoice icon={Keyboard} {...t('guess.practise.typed', { returnObjects: true })} onClick={() => start(false)} />
      <BigChoice icon={Baby} {...t('guess.practise.tapped', { returnObjects: true })} onClick={() => start(true)} />
      {trouble}
    </Dialog>
  )
}
