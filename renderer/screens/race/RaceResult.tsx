import type { ReactElement } from 'react'
import { ChallengeCode } from '../../play/ChallengeCode'
import { useGame } from '../../play/useGame'
import { useParty } from '../party/context'
import type { Race } from './live'
import { Podium } from './Podium'
import { Standings } from './Standings'

export default function RaceResult({ race: { course, result } }: { race: Race }): ReactElement {
  const { you } = useParty()
  const { rules } = useGame(course.game)
  return (
    <div className="stack">
      <Podium players={result ?? []} isLive />
      <Standings players={result ?? []} youId={you.id} />
      <ChallengeCode rules={rules} run={course} />
    </div>
  )
}
