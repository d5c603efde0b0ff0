import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { ChallengeCode } from '../../play/ChallengeCode'
import { useGame } from '../../play/useGame'
import { useParty } from '../party/context'
import type { Race } from './live'
import { Podium } from './Podium'
import { Standings } from './Standings'
import { lengthName } from './wording'

export default function RaceResult({ race, isLive }: { race: Race; isLive: boolean }): ReactElement {
  const { t } = useTranslation()
  const { course, result, racedSeconds } = race
  const { you } = useParty()
  const { rules } = useGame(course.game)
  return (
    <div className="race-result stack">
      <Podium players={result ?? []} isLive={isLive} />
      {racedSeconds < course.seconds && (
        <p>
          {racedSeconds === 0 ? t('race.calledOff') : t('race.stoppedAfter', { length: lengthName(t, racedSeconds) })}
        </p>
      )}
      <Standings players={result ?? []} youId={you.id} />
      {racedSeconds > 0 && <ChallengeCode rules={rules} run={course} />}
    </div>
  )
}
