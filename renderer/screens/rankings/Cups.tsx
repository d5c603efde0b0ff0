import { Trophy } from 'lucide-react'
import { lazy, Suspense, useState, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { StoredResult } from '../../../shared/formats/results'
import { useLanguage } from '../../i18n'
import { useOwnerQuery } from '../../platform/query'
import { Dialog, DialogButton } from '../../ui/dialogs/Dialog'
import { winnersLine } from '../../ui/scores/Standings'
import { RankingTable, ROWS_A_PAGE } from './RankingTable'

const CupResult = lazy(() => import('../../party/cup/CupResult'))

function CupRow({ cup, number }: { cup: StoredResult; number: number }): ReactElement {
  const { places: players, rounds = [], finishedAt } = cup
  const { t } = useTranslation()
  const date = new Date(finishedAt).toLocaleString(useLanguage(), { dateStyle: 'medium', timeStyle: 'short' })
  return (
    <tr>
      <td className="display">{number}</td>
      <th scope="row" className="display">
        {winnersLine(t, players)}
      </th>
      <td className="figure">{players.length}</td>
      <td className="date quiet">{date}</td>
      <td className="actions">
        <DialogButton
          look="bare"
          icon={Trophy}
          label={t('cup.table')}
          dialog={(close) => (
            <Dialog isWide title={date} onClose={close}>
              <Suspense>
                <CupResult rounds={rounds} />
              </Suspense>
            </Dialog>
          )}
        />
      </td>
    </tr>
  )
}

/** Every Cup that was played here, newest first. */
export function Cups({ picker, party }: { picker: ReactNode; party: string | undefined }): ReactElement {
  const { t } = useTranslation()
  const [offset, setOffset] = useState(0)
  const page = useOwnerQuery('results.list', { game: 'cup', party, offset, limit: ROWS_A_PAGE })
  return (
    <RankingTable
      className="scores"
      tools={picker}
      firstHeadings={[t('cup.number'), t('results.title')]}
      headings={
        <>
          <th className="figure">{t('room.players')}</th>
          <th className="date">{t('rankings.date')}</th>
        </>
      }
      total={page?.total}
      offset={offset}
      onOffset={setOffset}
      whenEmpty={t('cup.none')}
    >
      {page?.results.map((cup, index) => (
        <CupRow key={cup.id} cup={cup} number={page.total - offset - index} />
      ))}
    </RankingTable>
  )
}
