import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { RoomView } from '../../../shared/protocol/events'
import { TICKS_PER_SECOND } from '../../../shared/solo/rules'
import { Loop } from '../../play/loop'
import { useGame } from '../../play/useGame'
import { useReading } from '../../stage/feed'
import { play } from '../../stage/sound'
import { useParty } from '../party/context'
import { RoomMenuButton } from '../party/RoomMenu'
import { MuteButton } from '../SettingsButtons'
import { CountIn, RaceClock, Stragglers, useSecondsUntil } from './clocks'
import { asRun, tickSince, useStandings, type Race } from './live'
import { Standings } from './Standings'

const SEND_EVERY_MS = 250
/** Beside the racer's own, as many as a wide screen has room for. */
const PLACES_IN_BAR = 5

export interface RaceProps {
  room: RoomView
  race: Race
  startsAt: number
}

const isByOwnClock = ({ course }: Race): boolean => course.limitTicks > course.seconds * TICKS_PER_SECOND

function RaceBar({ race, startsAt }: Omit<RaceProps, 'room'>): ReactElement {
  const { you } = useParty()
  const players = useStandings(race).filter(({ id }, index) => index < PLACES_IN_BAR || id === you.id)
  return (
    <header className="race-bar">
      {!isByOwnClock(race) && <RaceClock race={race} startsAt={startsAt} />}
      <Standings className="grow" players={players} youId={you.id} />
    </header>
  )
}

function Finish({ race, loop }: { race: Race; loop: Loop }): ReactElement {
  const { t } = useTranslation()
  const { you } = useParty()
  useEffect(() => play('timeUp'), [])
  return (
    <section className="overlay game-over race-finish">
      <h2>{t(loop.playback.tick < race.course.limitTicks ? 'race.finished' : 'race.timeUp')}</h2>
      <Stragglers race={race} />
      <div tabIndex={0}>
        <Standings players={useStandings(race)} youId={you.id} />
      </div>
    </section>
  )
}

/** The game's own screen, played here and streamed to the host. */
export function Racing({ room, race, startsAt }: RaceProps): ReactElement {
  const { link, you } = useParty()
  const { rules, Screen } = useGame(race.course.game)
  const [copies] = useState(() => link.copiesOf(race.id))
  const [loop] = useState(() => new Loop(rules, asRun(copies.claim(you.id), race), true))
  const isOver = useReading(loop, () => loop.playback.summary.over)
  const secondsToStart = useSecondsUntil(startsAt)

  useEffect(() => loop.follow(() => tickSince(startsAt)), [loop, startsAt])
  useEffect(() => {
    const timer = setInterval(() => void copies.send(), SEND_EVERY_MS)
    return () => clearInterval(timer)
  }, [copies])

  return (
    <main className={isByOwnClock(race) ? 'screen race' : 'screen race race-timed'}>
      <RaceBar race={race} startsAt={startsAt} />
      <div className="play">
        <Screen
          feed={loop}
          takesInput={secondsToStart === 0 && !isOver}
          overlay={
            secondsToStart > 0 ? (
              <CountIn race={race} seconds={secondsToStart} />
            ) : (
              isOver && <Finish {...{ race, loop }} />
            )
          }
          controls={
            <div className="top-bar">
              <MuteButton />
              <RoomMenuButton room={room} />
            </div>
          }
        />
      </div>
    </main>
  )
}
