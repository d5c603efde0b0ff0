import { useState, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { gameOf } from '../../../shared/party/settings'
import { GAME_IDS, type GameId } from '../../../shared/solo/rules'
import { PARTY_FACES } from '../../catalog'
import { gameName } from '../../i18n'
import { useOwnerQuery } from '../../platform/query'
import { Choice, Select } from '../../ui/controls/fields'
import { usePartyFilter } from '../PartyFilter'
import { Cups } from './Cups'
import { Scores } from './Scores'
import { WinsTable } from './Wins'

const WITH_WINS = PARTY_FACES.games.filter(({ history }) => history)
const PARTY_IDS = WITH_WINS.map(({ spec }) => spec.id)

function LatestScores({
  game,
  ...table
}: {
  game: GameId
  picker: ReactNode
  party: string | undefined
}): ReactElement | null {
  const latest = useOwnerQuery('rankings.latest', { game })
  return latest === undefined ? null : <Scores game={game} first={latest ?? undefined} {...table} />
}

/** Every game's table. It opens on the one that was last added to. */
export default function RankingsTab(): ReactElement | null {
  const { t } = useTranslation()
  const [chosen, setGame] = useState<string>()
  const playedAt = useOwnerQuery('results.latest', null)
  const latest = useOwnerQuery('rankings.latest', {})
  const { party, filter } = usePartyFilter()
  if (!playedAt || latest === undefined) return null
  const lastAt = (id: string): string => (id === latest?.game ? latest.finishedAt : (playedAt[id] ?? ''))
  const game = chosen ?? [...GAME_IDS, ...PARTY_IDS].reduce((last, id) => (lastAt(id) > lastAt(last) ? id : last))
  const field = {
    label: t('rankings.game'),
    options: [...PARTY_IDS, ...GAME_IDS, 'cup'],
    nameOf: (each: string) => gameName(t, each),
    value: game,
    onChange: setGame,
  }
  const picker = (
    <>
      <div className="ranking-games">
        <Choice {...field} />
        <Select {...field} />
      </div>
      {filter}
    </>
  )
  const [face, solo] = [gameOf(PARTY_FACES, game), GAME_IDS.find((id) => id === game)]
  if (face?.history) return <WinsTable key={game} history={face.history} {...{ game, party, picker }} />
  return solo ? <LatestScores key={game} game={solo} {...{ party, picker }} /> : <Cups {...{ party, picker }} />
}
