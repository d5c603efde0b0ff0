import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { columnOf, rowOf } from '../../../shared/games/friendspang/grid'
import { useReading } from '../../stage/feed'
import { FRIENDS } from './art'
import type { BoardInput, PangFeed } from './input'

/** Tells a screen reader what is under the keyboard's cursor. */
export function CursorReader({ feed, input }: { feed: PangFeed; input: BoardInput }): ReactElement {
  const { t } = useTranslation()
  const cell = useReading(feed, () => input.cursor ?? -1)
  const kind = useReading(feed, () => feed.state.tiles[cell]?.kind ?? -1)
  const power = useReading(feed, () => feed.state.tiles[cell]?.power ?? '')
  const friend = FRIENDS[kind]
  const tile = [friend && t(`friendspang.friends.${friend.name}`), power && t(`friendspang.powers.${power}`)]
  return (
    <p className="unseen" aria-live="polite">
      {cell >= 0 && t('solo.cursor', { what: tile.join(' ').trim(), row: rowOf(cell) + 1, column: columnOf(cell) + 1 })}
    </p>
  )
}
