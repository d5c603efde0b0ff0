import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { TICKS_PER_SECOND } from '../../../shared/formats/run'
import type { RaceView } from '../../../shared/games/race/state'
import { useGame } from '../../play/games'
import { Loop } from '../../play/loop'
import { useReading } from '../../stage/feed'
import { play } from '../../stage/sound'
import { Standings } from '../../ui/scores/Standings'
import { CountIn, RaceClock, Stragglers, useSecondsUntil } from './clocks'
import { asRun, tickSince, useStandings, type RaceProps } from './live'

const SEND_EVERY_MS = 250
/** Beside the racer's own, as many as a wide screen has room for. */
const PLACES_IN_BAR = 5

const isByOwnClock = ({ course }: RaceView): boolean => course.limitTicks > course.seconds * TICKS_PER_SECOND

function RaceBar(props: RaceProps): ReactElement {
  const { race, youId } = props
  const players = useStandings(props).filter(({ id }, index) => index < PLACES_IN_BAR || id === youId)
  return (
    <header className="race-bar">
      {!isByOwnClock(race) && <RaceClock {...props} />}
      <Standings className="grow" players={players} youId={youId} />
    </header>
  )
}

function Finish({ loop, ...props }: RaceProps & { loop: Loop }): ReactElement {
  const { race, youId } = props
  const { t } = useTranslation()
  useEffect(() => play('timeUp'), [])
  return (
    <section className="overlay game-over race-finish">
      <h2>{t(loop.playback.tick < race.course.limitTicks ? 'race.finished' : 'race.timeUp')}</h2>
      <Stragglers {...props} />
      <div tabIndex={0}>
        <Standings players={useStandings(props)} youId={youId} />
      </div>
    </section>
  )
}

/** The game's own screen, played here and streamed to the host. */
export function Racing(props: RaceProps): ReactElement {
  const { race, startsAt, streams, youId, frame } = props
  const { rules, Screen } = useGame(race.course.game)
  const [runs] = useState(() => streams.runsOf(race.id))
  const [loop] = useState(() => new Loop(rules, asRun(runs.claim(youId), race), true))
  const isOver = useReading(loop, () => loop.playback.summary.over)
  const secondsToStart = useSecondsUntil(startsAt)

  useEffect(() => loop.follow(() => tickSince(startsAt)), [loop, startsAt])
  useEffect(() => {
    const timer = setInterval(() => void runs.send(), SEND_EVERY_MS)
    return () => clearInterval(timer)
  }, [runs])

  return (
    <main className={isByOwnClock(race) ? 'screen race' : 'screen race race-timed'}>
      <RaceBar {...props} />
      <div className="play">
        <Screen
          feed={loop}
          takesInput={secondsToStart === 0 && !isOver}
          overlay={
            secondsToStart > 0 ? (
              <CountIn race={race} seconds={secondsToStart} />
            ) : (
              isOver && <Finish {...props} loop={loop} />
            )
          }
          controls={
            <div className="top-bar">
              {frame.mute}
              {frame.controls}
            </div>
          }
        />
      </div>
    </main>
  )
}
