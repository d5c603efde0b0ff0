import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Loop } from '../../play/loop'
import { modeName } from '../../play/modes'
import { useGame } from '../../play/useGame'
import { useBoardSize } from '../../stage/useBoardSize'
import { useParty } from '../party/context'
import { RoomMenuButton } from '../party/RoomMenu'
import { SidePanel } from '../party/SidePanel'
import { CountIn, RaceClock, Stragglers, useSecondsUntil } from './clocks'
import { asRun, tickSince, useStandings, type LivePlacing } from './live'
import type { RaceProps } from './Racing'
import { Standings } from './Standings'

const BOARDS = 3
/** Runs arrive in bursts. This far behind, there is always more to show. */
const DELAY_MS = 1000

function LiveBoard({ race, startsAt, racer }: Omit<RaceProps, 'room'> & { racer: LivePlacing }): ReactElement {
  const { link } = useParty()
  const { rules, Board } = useGame(race.course.game)
  const [loop] = useState(() => new Loop(rules, asRun(link.copiesOf(race.id).of(racer.id), race), false))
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
export function Watching({ room, race, startsAt }: RaceProps): ReactElement {
  const { t } = useTranslation()
  const { game, mode } = race.course
  const face = useGame(game)
  const players = useStandings(race)
  const secondsToStart = useSecondsUntil(startsAt)
  return (
    <main className="screen race-watch">
      <header className="top-bar">
        <h1 className="grow one-line">
          {t(`${game}.name`)} <small className="tag">{modeName(t, face, mode)}</small>
        </h1>
        <Stragglers race={race} />
        <RaceClock race={race} startsAt={startsAt} />
        <RoomMenuButton room={room} />
      </header>
      <div className="live-boards">
        {secondsToStart > 0 ? (
          <CountIn race={race} seconds={secondsToStart} />
        ) : (
          players.slice(0, BOARDS).map((racer) => <LiveBoard key={racer.id} {...{ race, startsAt, racer }} />)
        )}
      </div>
      <div className="race-field" tabIndex={0}>
        <Standings players={players} />
      </div>
      <div className="race-side">
        <SidePanel room={room} />
      </div>
    </main>
  )
}
