import { useState, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { callOwner } from '../../platform/owner'
import { useOwnerQuery } from '../../platform/query'
import { DeleteButton } from './DeleteButton'
import { RecentGames } from './RecentGames'
import { Place, ROWS_A_PAGE, Table } from './Table'

const COLUMNS = ['wins', 'asGhost', 'asHuman', 'games'] as const

/** HolyMoly's table, above the games that it is counted from. */
export function Wins({ picker }: { picker: ReactNode }): ReactElement {
  const { t } = useTranslation()
  const [offset, setOffset] = useState(0)
  const page = useOwnerQuery('wins.list', { offset, limit: ROWS_A_PAGE })
  return (
    <div className="wins">
      <Table
        tools={
          <>
            {picker}
            <p className="quiet grow">{page?.total !== 0 && t('rankings.rolesNote')}</p>
          </>
        }
        headings={COLUMNS.map((column) => (
          <th key={column} className="figure">
            {t(`rankings.${column}`)}
          </th>
        ))}
        total={page?.total}
        offset={offset}
        onOffset={setOffset}
        whenEmpty={t('rankings.noWins')}
      >
        {page?.people.map(({ name, asGhost, asHuman, games, place }) => (
          <tr key={name}>
            <Place place={place} />
            <th scope="row" className="display">
              {name}
            </th>
            <td className="figure display">{asGhost + asHuman}</td>
            <td className="figure">{asGhost}</td>
            <td className="figure">{asHuman}</td>
            <td className="figure">{games}</td>
            <td className="actions">
              <DeleteButton
                text={t('rankings.delete.wins', { name })}
                onDelete={() => callOwner('wins.delete', { name })}
              />
            </td>
          </tr>
        ))}
      </Table>
      <RecentGames />
    </div>
  )
}
