import { Bot, Drama, ListChecks, Palette, Trophy } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import {
  LONGEST_STEP_SECONDS,
  MAX_ROUNDS,
  POINTS,
  STEPS,
  type BluffSettings,
  type SettingsChange,
} from '../../../shared/games/bluff/spec'
import { Help } from '../../match/Help'
import { StepTimes } from '../../match/StepTimes'
import type { PractiseProps, SettingsProps } from '../../party/contract'
import { BigChoice } from '../../ui/controls/BigChoice'
import { Choice } from '../../ui/controls/fields'
import { Dialog } from '../../ui/dialogs/Dialog'
import { WordChips } from '../../words/WordChips'
import { Poster } from './Poster'

export function SettingsForm(props: SettingsProps<BluffSettings, SettingsChange>): ReactElement {
  const { settings, disabled, switches, isClass = false, onChange } = props
  const { t } = useTranslation()
  return (
    <div className="settings-form" tabIndex={disabled ? 0 : undefined}>
      <div className="stack">
        <Choice
          label={t('match.rounds')}
          hint={t('bluff.roundsHint')}
          options={Array.from({ length: MAX_ROUNDS }, (_, index) => index + 1)}
          nameOf={String}
          value={settings.rounds}
          disabled={disabled}
          onChange={(rounds) => onChange({ rounds })}
        />
        <StepTimes
          steps={STEPS.filter((step) => isClass || step !== 'review')}
          seconds={settings.seconds}
          longest={LONGEST_STEP_SECONDS}
          nameOf={(step) => t(`bluff.steps.${step}`)}
          {...{ disabled, onChange }}
        />
        {switches?.privacy}
      </div>
      <div className="stack">
        <WordChips {...props} />
      </div>
    </div>
  )
}

const HELP_STEPS = [
  ['draw', Palette],
  ['title', Drama],
  ['choose', ListChecks],
  ['score', Trophy],
] as const

export function HowToPlay({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  return (
    <Help
      art={<Poster />}
      story={t('bluff.pitch')}
      steps={HELP_STEPS.map(([step, icon]) => ({
        icon,
        title: t(`bluff.help.${step}.title`),
        text: t(`bluff.help.${step}.text`, POINTS),
      }))}
      notes={[{ title: t('room.audience'), text: t('bluff.help.audience') }]}
      onClose={onClose}
    />
  )
}

export function Practise({ isFirstTime, trouble, onStart, onClose }: PractiseProps): ReactElement {
  const { t } = useTranslation()
  return (
    <Dialog title={t('practise.title')} onClose={onClose}>
      <BigChoice
        icon={Bot}
        {...t('bluff.practise', { returnObjects: true })}
        onClick={() => onStart({ computers: 3, isCoached: isFirstTime, patch: {} })}
      />
      {trouble}
    </Dialog>
  )
}
