import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { columnOf, rowOf, SIZE } from '../../../shared/games/friendspang/grid'
import { useLanguage } from '../../i18n'
import type { BoardProps } from '../../play/contract'
import { useReading } from '../../stage/feed'
import { GameCanvas } from '../../stage/GameCanvas'
import { FRIENDS } from './art'
import { BoardInput, type PangFeed } from './input'
import { Scene } from './scene'
import './Board.css'

/** Tells a screen reader what is under the keyboard's cursor. */
function CursorReader({ feed, input }: { feed: PangFeed; input: BoardInput }): ReactElement {
  const { t } = useTranslation()
  const cell = useReading(feed, () => input.cursor ?? -1)
  const kind = useReading(feed, () => feed.state.tiles[cell]?.kind ?? -1)
  const power = useReading(feed, () => feed.state.tiles[cell]?.power ?? '')
  const thing = useReading(feed, () => feed.state.tiles[cell]?.thing ?? '')
  const isIcy = useReading(feed, () => (feed.state.journey?.ice[cell] ?? 0) > 0)
  const friend = FRIENDS[kind]
  const tile = [
    friend && t(`friendspang.friends.${friend.name}`),
    power && t(`friendspang.powers.${power}`),
    thing && t(`friendspang.things.${thing}`),
    isIcy ? t('friendspang.things.ice') : '',
  ]
  return (
    <p className="unseen" aria-live="polite">
      {cell >= 0 && t('solo.cursor', { what: tile.join(' ').trim(), row: rowOf(cell) + 1, column: columnOf(cell) + 1 })}
    </p>
  )
}

export default function Board({ feed, sidePx, takesInput = false, children }: BoardProps<PangFeed>): ReactElement {
  const language = useLanguage()
  const [input] = useState(() => new BoardInput(feed))
  const [painters] = useState(() => [new Scene(feed, input)] as const)
  const isFever = useReading(feed, () => feed.state.feverTicks > 0)

  useEffect(() => feed.onFrame(() => input.retry()), [feed, input])
  useEffect(() => feed.onEvent((event) => painters[0].hear(event, language)), [feed, painters, language])

  return (
    <div className={`board-frame pang-board ${isFever ? 'pang-board-fever' : ''}`}>
      {sidePx > 0 && (
        <GameCanvas {...{ feed, painters, takesInput, sidePx }} input={input} cells={SIZE}>
          <CursorReader feed={feed} input={input} />
        </GameCanvas>
      )}
      {children}
    </div>
  )
}
