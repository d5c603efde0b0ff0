import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useSnapshot } from '../../stage/feed'
import type { Feed2048 } from './input'

/** The board as a table, for a screen reader. */
export function BoardReader({ feed }: { feed: Feed2048 }): ReactElement {
  const { t } = useTranslation()
  const { size } = feed.state
  const board = useSnapshot(feed, () => feed.state.board)
  return (
    <div className="unseen">
      <table aria-label={t('2048.tiles')}>
        <tbody>
          {Array.from({ length: size }, (_, row) => (
            <tr key={row}>
              {board.slice(row * size, (row + 1) * size).map((value, column) => (
                <td key={column}>{value || t('2048.empty')}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
