import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { GAME_IDS, type GameId } from '../../../shared/solo/rules'
import { Choice } from '../../ui/fields'
import { Scores } from './Scores'
import { Wins } from './Wins'

const GAMES = ['holymoly', ...GAME_IDS] as const

/** Every game's table. */
export function RankingsTab(): ReactElement {
  const { t } = useTranslation()
  const [game, setGame] = useState<GameId | 'holymoly'>('holymoly')
  const picker = (
    <Choice
      label={t('rankings.game')}
      options={GAMES}
      nameOf={(each) => t(`${each}.name`)}
      value={game}
      onChange={setGame}
    />
  )
  return game === 'holymoly' ? <Wins picker={picker} /> : <Scores key={game} game={game} picker={picker} />
}
