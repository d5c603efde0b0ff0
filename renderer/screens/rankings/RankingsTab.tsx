import { useState, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { GAME_IDS, type GameId } from '../../../shared/solo/rules'
import { useOwnerQuery } from '../../platform/query'
import { Choice } from '../../ui/fields'
import { Cups } from './Cups'
import { Scores } from './Scores'
import { Wins } from './Wins'

const GAMES = ['holymoly', ...GAME_IDS, 'cup'] as const

function LatestScores({ game, picker }: { game: GameId; picker: ReactNode }): ReactElement | null {
  const latest = useOwnerQuery('rankings.latest', { game })
  return latest === undefined ? null : <Scores game={game} first={latest ?? undefined} picker={picker} />
}

/** Every game's table. It opens on the one that was last added to. */
export default function RankingsTab(): ReactElement | null {
  const { t } = useTranslation()
  const [chosen, setGame] = useState<(typeof GAMES)[number]>()
  const matches = useOwnerQuery('matches.list', { offset: 0, limit: 1 })
  const latest = useOwnerQuery('rankings.latest', {})
  if (!matches || latest === undefined) return null
  const isMatchNewer = (matches.matches[0]?.finishedAt ?? '') > (latest?.finishedAt ?? '')
  const game = chosen ?? (isMatchNewer ? 'holymoly' : (GAME_IDS.find((id) => id === latest?.game) ?? GAME_IDS[0]))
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
  return game === 'holymoly' ? <Wins picker={picker} /> : <LatestScores key={game} game={game} picker={picker} />
}
