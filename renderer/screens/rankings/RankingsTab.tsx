import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { GAME_IDS } from '../../../shared/solo/rules'
import { useOwnerQuery } from '../../platform/query'
import { Choice } from '../../ui/fields'
import { Cups } from './Cups'
import { Scores } from './Scores'
import { Wins } from './Wins'

const GAMES = ['holymoly', ...GAME_IDS, 'cup'] as const

/** Every game's table. It opens on HolyMoly's once there has been a party. */
export function RankingsTab(): ReactElement | null {
  const { t } = useTranslation()
  const [chosen, setGame] = useState<(typeof GAMES)[number]>()
  const matches = useOwnerQuery('matches.list', { offset: 0, limit: 1 })
  if (!matches) return null
  const game = chosen ?? (matches.total > 0 ? 'holymoly' : GAME_IDS[0])
  const picker = (
    <Choice
      label={t('rankings.game')}
      options={GAMES}
      nameOf={(each) => t(`${each}.name`)}
      value={game}
      onChange={setGame}
    />
  )
  if (game === 'cup') return <Cups picker={picker} />
  return game === 'holymoly' ? <Wins picker={picker} /> : <Scores key={game} game={game} picker={picker} />
}
