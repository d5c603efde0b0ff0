import type { ReactElement, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Ranked } from '../../../shared/protocol/owner'
import { changeSettings } from '../../settings/settings'
import { useLanguage } from '../../i18n'
import { NameEntry } from '../play/NameEntry'
import { Button } from '../../ui/controls/Button'
import { Confetti } from '../../ui/art/Confetti'
import { Odometer } from '../../ui/scores/Odometer'
import { useJustMounted } from '../../ui/controls/useJustChanged'
import { useBackGuard } from '../../ui/dialogs/useBackGuard'
import { dayName } from '../today'
import './ResultScreen.css'

interface ResultScreenProps {
  ranked: Ranked
  code: ReactNode
  onDone: () => void
}

/** The score and its place, and a name to put beside them. */
export function ResultScreen({ ranked: { entry, isBest }, code, onDone }: ResultScreenProps): ReactElement {
  const { t } = useTranslation()
  const isNew = useJustMounted()
  const language = useLanguage()
  useBackGuard(onDone)
  const wheels = String(entry.score).length
  const isRecord = isBest && entry.score > 0 && !entry.assisted && !entry.origin

  /** Whoever has just played is the player. A row that is renamed later may be anyone's. */
  function keepName(name: string): void {
    changeSettings({ name })
    onDone()
  }

  return (
    <main className={`screen message ${isNew ? 'untouchable' : ''}`}>
      <div className="result-card card stack">
        <header className="result-head">
          <p className={`result-place tag ${isRecord ? 'good' : ''}`}>
            {/* A day has one try, so its place says nothing. */}
            {entry.day ? dayName(entry.day, language) : t('solo.place', entry)} {isRecord && t('solo.newBest')}{' '}
            {entry.origin && `· ${t(`rankings.tables.${entry.origin}`)} `}
            {entry.assisted && `· ${t('rankings.assisted')}`}
          </p>
          <Odometer value={isNew ? 0 : entry.score} wheels={wheels} label={t('solo.scoreOf', entry)} />
          <Button look="bare" onClick={onDone}>
            {t('solo.skip')}
          </Button>
        </header>
        <h1>{t('solo.enterName')}</h1>
        <NameEntry entry={entry} onNamed={keepName} />
        {code}
      </div>
      {isRecord && <Confetti />}
    </main>
  )
}
