import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Select } from '../ui/controls/fields'
import './StepTimes.css'

const SECONDS = [2, 3, 5, 8, 10, 15, 20, 30, 45, 60, 90, 120, 150, 180]

interface StepTimesProps<Step extends string> {
  steps: readonly Step[]
  seconds: Record<Step, number>
  longest: number
  nameOf: (step: Step) => string
  disabled: boolean
  onChange: (patch: { seconds: Partial<Record<Step, number>> }) => void
}

/** How long each of a game's steps lasts. */
export function StepTimes<Step extends string>(props: StepTimesProps<Step>): ReactElement {
  const { steps, seconds, longest, nameOf, disabled, onChange } = props
  const { t } = useTranslation()
  return (
    <div className="settings-times" role="group" aria-label={t('match.times')}>
      {steps.map((step) => (
        <Select
          key={step}
          label={nameOf(step)}
          options={[...new Set([...SECONDS.filter((each) => each <= longest), seconds[step]])].sort((a, b) => a - b)}
          nameOf={(each) => t('seconds', { seconds: each })}
          value={seconds[step]}
          disabled={disabled}
          onChange={(each) => onChange({ seconds: { [step]: each } as Partial<Record<Step, number>> })}
        />
      ))}
    </div>
  )
}
