import type { ReactElement, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { PlacedEntry } from '../../../shared/protocol/owner'
import { NameEntry } from '../../play/NameEntry'
import { Button } from '../../ui/Button'
import { Confetti } from '../../ui/Confetti'
import { Odometer } from '../../ui/Odometer'
import { useJustMounted } from '../../ui/useJustChanged'
import './ResultScreen.css'

interface ResultScreenProps {
  entry: PlacedEntry
  code: ReactNode
  onDone: () => void
}

/** The score and its place, and a name to put beside them. */
export function ResultScreen({ entry, code, onDone }: ResultScreenProps): ReactElement {
  const { t } = useTranslation()
  const isNew = useJustMounted()
  const isRecord = entry.place === 1 && entry.score > 0 && !entry.assisted && entry.origin !== 'challenge'
  return (
    <main className={`screen message ${isNew ? 'untouchable' : ''}`}>
      <div className="result-card card stack">
        <header className="result-head">
          <p className={`result-place tag ${isRecord ? 'good' : ''}`}>
            {t('solo.place', entry)} {isRecord && t('solo.newBest')}{' '}
            {entry.origin && `· ${t(`rankings.tables.${entry.origin}`)} `}
            {entry.assisted && `· ${t('rankings.assisted')}`}
          </p>
          <Odometer
            value={isNew ? 0 : entry.score}
            wheels={String(entry.score).length}
            label={t('solo.scoreOf', entry)}
          />
          <Button look="bare" onClick={onDone}>
            {t('solo.skip')}
          </Button>
        </header>
        <h1>{t('solo.enterName')}</h1>
        <NameEntry entry={entry} onDone={onDone} />
        {code}
      </div>
      {isRecord && <Confetti />}
    </main>
  )
}
