import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useGame } from '../../play/games'
import { Loop } from '../../play/loop'
import { modeName } from '../../play/modes'
import { useBoardSize } from '../../stage/useBoardSize'
import { Standings, type LivePlace } from '../../ui/scores/Standings'
import { CountIn, RaceClock, Stragglers, useSecondsUntil } from './clocks'
import { asRun, tickSince, useStandings, type RaceProps } from './live'

const BOARDS = 3
/** Runs arrive in bursts. This far behind, there is always more to show. */
const DELAY_MS = 1000

function LiveBoard({ race, startsAt, streams, racer }: RaceProps & { racer: LivePlace }): ReactElement {
  const { rules, Board } = useGame(race.course.game)
  const [loop] = useState(() => new Loop(rules, asRun(streams.runsOf(race.id).of(racer.id), race), false))
  const [room, sidePx, style] = useBoardSize(1)
  useEffect(() => loop.follow(() => tickSince(startsAt + DELAY_MS)), [loop, startsAt])
  return (
    <figure className="live-board" style={style}>
      <div ref={room} className="board-room">
        <Board feed={loop} sidePx={sidePx} />
      </div>
      <figcaption>
        <Standings players={[racer]} />
      </figcaption>
    </figure>
  )
}

/** For the TV, and whoever came late: the standings, and the leaders' boards as they are played. */
export function Watching(props: RaceProps): ReactElement {
  const { race, startsAt, frame } = props
  const { t } = useTranslation()
  const { game, mode } = race.course
  const face = useGame(game)
  const players = useStandings(props)
  const secondsToStart = useSecondsUntil(startsAt)
  return (
    <main className="screen screen-full race-watch">
      <header className="top-bar">
        <h1 className="grow one-line">
          {t(`${game}.name`)} <small className="tag">{modeName(t, face, mode)}</small>
        </h1>
        <Stragglers {...props} />
        <RaceClock {...props} />
        {frame.controls}
      </header>
      <div className="live-boards">
        {secondsToStart > 0 ? (
          <CountIn race={race} seconds={secondsToStart} />
        ) : (
          players.slice(0, BOARDS).map((racer) => <LiveBoard key={racer.id} {...props} racer={racer} />)
        )}
      </div>
      <div className="race-field" tabIndex={0}>
        <Standings players={players} />
      </div>
      <div className="race-side">{frame.side()}</div>
    </main>
  )
}
