import { ChevronFirst, ChevronLeft, ChevronRight } from 'lucide-react'
import { useEffect, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { StepButton } from '../../ui/controls/Button'
import { Empty } from '../../ui/notices/Message'
import './rankings.css'

export const ROWS_A_PAGE = 10

/** The offset of the page that a row is on, counting rows from 0. */
export function pageOf(row: number): number {
  return Math.floor(row / ROWS_A_PAGE) * ROWS_A_PAGE
}

export function PlaceCell({ place }: { place: number }): ReactElement {
  return (
    <td className="display">
      <span className="place" data-place={place}>
        {place}
      </span>
    </td>
  )
}

interface RankingTableProps {
  /** What chooses the table, and anything else for its top. */
  tools: ReactNode
  /** In place of Place and Name. */
  firstHeadings?: [string, string]
  headings: ReactNode
  /** Undefined while it loads. */
  total?: number
  offset: number
  onOffset: (offset: number) => void
  whenEmpty: string
  className?: string
  children: ReactNode
}

/** A ranking's card: one page of rows at a time, so that 10,000 cost no more than ten. */
export function RankingTable(props: RankingTableProps): ReactElement {
  const { tools, firstHeadings, headings, total, offset, onOffset, whenEmpty, className, children } = props
  const { t } = useTranslation()
  // The last page's only row may have been deleted.
  useEffect(() => {
    if (total !== undefined && offset > 0 && offset >= total) onOffset(pageOf(Math.max(0, total - 1)))
  }, [total, offset, onOffset])

  const turn = (icon: typeof ChevronLeft, label: string, to: number, isPossible: boolean): ReactElement => (
    <StepButton {...{ icon, label, isPossible }} onClick={() => onOffset(to)} />
  )
  return (
    <section className="ranking card">
      <header className="ranking-tools row">
        {tools}
        {total !== undefined && total > ROWS_A_PAGE && (
          <div className="top-bar">
            {turn(ChevronFirst, t('rankings.top'), 0, offset > 0)}
            {turn(ChevronLeft, t('rankings.previous'), offset - ROWS_A_PAGE, offset > 0)}
            <span className="display">
              {offset / ROWS_A_PAGE + 1} / {Math.ceil(total / ROWS_A_PAGE)}
            </span>
            {turn(ChevronRight, t('rankings.next'), offset + ROWS_A_PAGE, offset + ROWS_A_PAGE < total)}
          </div>
        )}
      </header>
      {total === 0 ? (
        <Empty text={whenEmpty} />
      ) : (
        <div key={offset} className="ranking-rows">
          <table className={className}>
            <thead>
              <tr>
                <th className="narrow">{firstHeadings?.[0] ?? t('rankings.place')}</th>
                <th>{firstHeadings?.[1] ?? t('rankings.name')}</th>
                {headings}
                <th>
                  <span className="unseen">{t('rankings.actions')}</span>
                </th>
              </tr>
            </thead>
            <tbody>{children}</tbody>
          </table>
        </div>
      )}
    </section>
  )
}
