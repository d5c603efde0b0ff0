import { useState, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { textOf } from '../../i18n'
import { callOwner } from '../../platform/owner'
import { useOwnerQuery } from '../../platform/query'
import { DeleteButton } from '../deleted/DeletedButton'
import { PlaceCell, RankingTable, ROWS_A_PAGE } from './RankingTable'
import { RecentGames, type HistoryProps } from './RecentGames'

/** A party game's table, above the matches that it is counted from. */
export function WinsTable({ picker, game, party, history }: HistoryProps & { picker: ReactNode }): ReactElement {
  const { t } = useTranslation()
  const [offset, setOffset] = useState(0)
  const page = useOwnerQuery('wins.list', { game, party, offset, limit: ROWS_A_PAGE })
  const { roles = [] } = history
  const roleNames = roles.map((role) => textOf(t, `${game}.roles.${role}`))
  const columns = [t('rankings.wins'), ...roleNames, t('rankings.games')]
  return (
    <div className="wins">
      <RankingTable
        tools={
          <>
            {picker}
            <p className="quiet grow">{page?.total !== 0 && textOf(t, `${game}.rolesNote`)}</p>
          </>
        }
        headings={columns.map((column) => (
          <th key={column} className="figure">
            {column}
          </th>
        ))}
        total={page?.total}
        offset={offset}
        onOffset={setOffset}
        whenEmpty={t('rankings.noWins')}
      >
        {page?.people.map(({ name, wins, byRole, games, place }) => (
          <tr key={name}>
            {wins > 0 ? <PlaceCell place={place} /> : <td />}
            <th scope="row" className="display">
              {name}
            </th>
            <td className="figure display">{wins}</td>
            {roles.map((role) => (
              <td key={role} className="figure">
                {byRole[role] ?? 0}
              </td>
            ))}
            <td className="figure">{games}</td>
            <td className="actions">
              <DeleteButton
                text={t('rankings.delete.wins', { name })}
                onDelete={() => callOwner('wins.delete', { game, name })}
              />
            </td>
          </tr>
        ))}
      </RankingTable>
      <RecentGames {...{ game, party, history }} />
    </div>
  )
}
