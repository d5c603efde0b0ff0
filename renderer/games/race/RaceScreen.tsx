import { useEffect, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import type { RaceView } from '../../../shared/games/race/state'
import { lengthName } from '../../i18n'
import type { MatchScreenProps, ResultProps } from '../../party/contract'
import { ChallengeCode } from '../../play/ChallengeCode'
import { useGame } from '../../play/games'
import { closeDialogs } from '../../ui/dialogs/Dialog'
import { showToast } from '../../ui/notices/Toasts'
import { Podium, Standings } from '../../ui/scores/Standings'
import { useStartsAt, type RaceStreams } from './live'
import { Racing } from './Racing'
import { Watching } from './Watching'
import '../../play/play.css'
import '../../play/game-over.css'
import './RaceScreen.css'

export { WarmUp } from './WarmUp'

export function RaceResult({ view: race, youId, isLive, awards }: ResultProps<RaceView, RaceStreams>): ReactElement {
  const { t } = useTranslation()
  const { course, result, racedSeconds } = race
  const { rules } = useGame(course.game)
  return (
    <div className="race-result stack">
      <Podium players={result ?? []} isLive={isLive} />
      {awards}
      {racedSeconds < course.seconds && (
        <p>
          {racedSeconds === 0 ? t('race.calledOff') : t('race.stoppedAfter', { length: lengthName(t, racedSeconds) })}
        </p>
      )}
      <Standings players={result ?? []} youId={youId} />
      {racedSeconds > 0 && <ChallengeCode rules={rules} run={course} />}
    </div>
  )
}

export function RaceScreen({ view: race, ...given }: MatchScreenProps<RaceView, RaceStreams>): ReactElement {
  const { t } = useTranslation()
  const { store } = given.streams
  const props = { ...given, race, startsAt: useStartsAt(race, given.countdown) }
  const rollbacks = useStore(store, (state) => state.rollbacks)
  useEffect(() => void closeDialogs(), [])
  useEffect(
    () =>
      store.subscribe((now, before) => now.rollbacks > before.rollbacks && showToast(t('race.refusals.illegalAction'))),
    [store, t],
  )
  return race.isRacing ? <Racing key={rollbacks} {...props} /> : <Watching {...props} />
}
