import { BookOpen, Dices, Ghost, PersonStanding } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { changeSettings, useSettings } from '../../app/settings'
import { Story } from '../../games/holymoly/Story'
import { BigChoice } from '../../ui/BigChoice'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import type { Practice } from '../party/visit'

const TOPIC = 'holymoly'
const ROLES = [
  ['ghost', Ghost],
  ['human', PersonStanding],
  ['any', Dices],
] as const

interface PractiseDialogProps {
  onPractise: (practice: Practice) => Promise<void>
  onClose: () => void
}

/** The first time, it is the tutorial: the story, and then a game with prompts. */
export function PractiseDialog({ onPractise, onClose }: PractiseDialogProps): ReactElement {
  const { t } = useTranslation()
  const explained = useSettings((settings) => settings.explained)
  const [isCoached, setCoached] = useState(!explained.includes(TOPIC))
  const [isTelling, setTelling] = useState(isCoached)
  const [cause, setCause] = useState<string | null>(null)

  function start(role: Practice['role']): void {
    if (!explained.includes(TOPIC)) changeSettings({ explained: [...explained, TOPIC] })
    onPractise({ role, isCoached }).catch((error: unknown) => setCause((error as Error).message))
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
      <p>{t('practise.text')}</p>
      {ROLES.map(([role, icon]) => (
        <BigChoice
          key={role}
          icon={icon}
          {...t(`practise.${role}`, { returnObjects: true })}
          onClick={() => start(role)}
        />
      ))}
      {!isCoached && (
        <Button look="bare" icon={BookOpen} onClick={tellAgain}>
          {t('practise.tutorial')}
        </Button>
      )}
      {cause !== null && (
        <p className="error" role="alert">
          {t('host.failed', { cause })}
        </p>
      )}
    </Dialog>
  )
}
