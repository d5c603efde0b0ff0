import { BookOpen, Dices, Ghost, PersonStanding } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { HolyMolySettings, SettingsChange } from '../../../shared/games/holymoly/spec'
import type { PractiseProps } from '../../party/contract'
import { BigChoice } from '../../ui/controls/BigChoice'
import { Button } from '../../ui/controls/Button'
import { Dialog } from '../../ui/dialogs/Dialog'
import { Story } from './Story'

const ROLES = [
  ['ghost', Ghost],
  ['human', PersonStanding],
  ['any', Dices],
] as const

/** The first time, it is the tutorial: the story, and then a game with prompts. */
export default function PractiseDialog({ isFirstTime, trouble, onStart, onClose }: PractiseProps): ReactElement {
  const { t } = useTranslation()
  const [isCoached, setCoached] = useState(isFirstTime)
  const [isTelling, setTelling] = useState(isCoached)

  /** With time to read the prompts and pick a guide. */
  function start(role: HolyMolySettings['role']): void {
    const seconds = isCoached
      ? { role: 12, draw: 60, talk: 90, vote: 20, guess: 90, result: 15 }
      : { role: 6, draw: 30, vote: 12 }
    onStart({ computers: 3, isCoached, patch: { role, days: isCoached ? 1 : 3, seconds } satisfies SettingsChange })
  }
  function tellAgain(): void {
    setCoached(true)
    setTelling(true)
  }

  if (isTelling)
    return (
      <Dialog key="story" title={t('holymoly.name')} onClose={onClose}>
        <Story onDone={() => setTelling(false)} />
      </Dialog>
    )
  return (
    <Dialog key="role" title={t('practise.title')} onClose={onClose}>
      <p>{t('holymoly.practise.text')}</p>
      {ROLES.map(([role, icon]) => (
        <BigChoice
          key={role}
          icon={icon}
          {...t(`holymoly.practise.${role}`, { returnObjects: true })}
          onClick={() => start(role)}
        />
      ))}
      {!isCoached && (
        <Button look="bare" icon={BookOpen} onClick={tellAgain}>
          {t('holymoly.practise.tutorial')}
        </Button>
      )}
      {trouble}
    </Dialog>
  )
}
