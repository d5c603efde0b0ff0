import { BookOpen, Copy, Keyboard, Palette, PenLine } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import {
  CHAIN_STEPS,
  hasWriting,
  LONGEST_STEP_SECONDS,
  PRESETS,
  STEPS,
  type Preset,
  type RelaySettings,
  type SettingsChange,
  type Step,
} from '../../../shared/games/relay/spec'
import { Help } from '../../match/Help'
import { StepTimes } from '../../match/StepTimes'
import type { PractiseProps, SettingsProps } from '../../party/contract'
import { BigChoice } from '../../ui/controls/BigChoice'
import { Choice, Select, Switch } from '../../ui/controls/fields'
import { Dialog } from '../../ui/dialogs/Dialog'
import { WordChips } from '../../words/WordChips'
import { Poster } from './Poster'

const LENGTHS = Array.from(
  { length: CHAIN_STEPS.most - CHAIN_STEPS.least + 1 },
  (_, index) => CHAIN_STEPS.least + index,
)

export function SettingsForm(props: SettingsProps<RelaySettings, SettingsChange>): ReactElement {
  const { settings, disabled, switches, isClass = false, onChange } = props
  const { preset, autoTurn } = settings
  const { t } = useTranslation()
  const isUsed: Record<Step, boolean> = {
    ...{ write: hasWriting(preset), describe: hasWriting(preset), look: preset === 'copy' },
    ...{ draw: true, review: isClass, album: autoTurn },
  }
  return (
    <div className="settings-form" tabIndex={disabled ? 0 : undefined}>
      <div className="stack">
        <Choice
          label={t('relay.settings.preset')}
          hint={t(`relay.presets.${preset}.text`)}
          options={PRESETS}
          nameOf={(each) => t(`relay.presets.${each}.title`)}
          value={preset}
          disabled={disabled}
          onChange={(each) => onChange({ preset: each })}
        />
        <Select<RelaySettings['steps']>
          label={t('relay.settings.steps')}
          options={['auto', ...LENGTHS]}
          nameOf={(steps) => (steps === 'auto' ? t('relay.settings.auto') : String(steps))}
          value={settings.steps}
          disabled={disabled}
          onChange={(steps) => onChange({ steps })}
        />
        <Switch
          label={t('relay.settings.autoTurn')}
          hint={t('relay.settings.autoTurnHint')}
          value={autoTurn}
          disabled={disabled}
          onChange={(isOn) => onChange({ autoTurn: isOn })}
        />
        {switches?.privacy}
      </div>
      <div className="stack">
        <StepTimes
          steps={STEPS.filter((step) => isUsed[step])}
          seconds={settings.seconds}
          longest={LONGEST_STEP_SECONDS}
          nameOf={(step) => t(`relay.steps.${step}`)}
          {...{ disabled, onChange }}
        />
        <WordChips {...props} />
      </div>
    </div>
  )
}

const HELP_STEPS = [
  ['write', PenLine],
  ['draw', Palette],
  ['describe', Keyboard],
  ['album', BookOpen],
] as const

export function HowToPlay({ settings, onClose }: { settings?: RelaySettings; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const presets = PRESETS.filter((preset) => preset !== 'classic' && preset === (settings?.preset ?? preset))
  return (
    <Help
      art={<Poster />}
      story={t('relay.pitch')}
      steps={HELP_STEPS.map(([step, icon]) => ({ icon, ...t(`relay.help.${step}`, { returnObjects: true }) }))}
      notes={presets.map((preset) => t(`relay.presets.${preset}`, { returnObjects: true }))}
      onClose={onClose}
    />
  )
}

export function Practise({ isFirstTime, trouble, onStart, onClose }: PractiseProps): ReactElement {
  const { t } = useTranslation()
  const choice = (preset: Preset, icon: typeof Copy): ReactElement => (
    <BigChoice
      icon={icon}
      {...t(`relay.presets.${preset}`, { returnObjects: true })}
      onClick={() => onStart({ computers: 3, isCoached: isFirstTime, patch: { preset } satisfies SettingsChange })}
    />
  )
  return (
    <Dialog title={t('practise.title')} onClose={onClose}>
      <p>{t('relay.practise')}</p>
      {choice('classic', PenLine)}
      {choice('copy', Copy)}
      {trouble}
    </Dialog>
  )
}
