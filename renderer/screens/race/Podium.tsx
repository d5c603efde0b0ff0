import type { TFunction } from 'i18next'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Placing } from '../../../shared/formats/matches'
import { Confetti } from '../../ui/Confetti'
import { Ghost } from '../../ui/Ghost'
import './Standings.css'

const STEPS = [1, 2, 3]
const NAMED_WINNERS = 4

/** Where nobody scored, nobody has won. */
const onStep = (players: readonly Placing[], place: number): Placing[] =>
  players.filter((player) => player.place === place && !player.left && players.some(({ points }) => points > 0))

const namesOf = (players: readonly Placing[]): string => players.map(({ name }) => name).join(', ')

export function winnersLine(t: TFunction, players: readonly Placing[]): string {
  const winners = onStep(players, 1)
  if (winners.length === 0) return t('holymoly.end.noWinner')
  if (winners.length > NAMED_WINNERS) return t('race.manyWinners', { winners: winners.length })
  return t('holymoly.end.winners', { count: winners.length, names: namesOf(winners) })
}

/** Those who tie stand on one step. */
export function Podium({ players, isLive }: { players: readonly Placing[]; isLive: boolean }): ReactElement {
  const { t } = useTranslation()
  return (
    <header className="podium">
      <h2>{winnersLine(t, players)}</h2>
      <div className="podium-steps" aria-hidden>
        {STEPS.filter((place) => onStep(players, place).length > 0).map((place) => (
          <div key={place} className="podium-step" data-place={place}>
            <div className="top-bar">
              {onStep(players, place).map(({ id, colour }) => (
                <Ghost key={id} colour={colour} mood="happy" />
              ))}
            </div>
            <bdi className="display one-line">{namesOf(onStep(players, place))}</bdi>
            <b className="display">{place}</b>
          </div>
        ))}
      </div>
      {isLive && onStep(players, 1).length > 0 && <Confetti />}
    </header>
  )
}
