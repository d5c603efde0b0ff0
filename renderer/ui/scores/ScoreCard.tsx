import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useReading, type Feed } from '../../stage/feed'
import { Odometer } from './Odometer'
import './ScoreCard.css'

interface ScoreCardProps {
  feed: Pick<Feed, 'onFrame'>
  read: () => number
  best?: number
}

export function ScoreCard({ feed, read, best }: ScoreCardProps): ReactElement {
  const { t } = useTranslation()
  const score = useReading(feed, read)
  return (
    <section className="score-card card">
      <h2>{t('rankings.score')}</h2>
      <Odometer value={score} wheels={6} label={t('solo.scoreOf', { score })} />
      {best !== undefined && (
        <p className={score > best ? 'tag good' : 'quiet'}>
          {score > best ? t('solo.newBest') : t('solo.best', { score: best })}
        </p>
      )}
    </section>
  )
}
