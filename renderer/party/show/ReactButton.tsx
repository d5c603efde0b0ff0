import { SmilePlus } from 'lucide-react'
import { useRef, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { RoomView } from '../../../shared/protocol/events'
import { STICKERS, type Sticker } from '../../../shared/protocol/face'
import { useWindowEvent } from '../../stage/keys'
import { Button } from '../../ui/controls/Button'
import { useJustChanged } from '../../ui/controls/useJustChanged'
import { useParty } from '../context'
import { StickerArt } from './stickers'
import './show.css'

const IDLE_MS = 5000

/** A tray of stickers for the TV. It makes no sound, which would tell a table who sent one. */
export function ReactButton({ room }: { room: RoomView }): ReactElement | null {
  const { t } = useTranslation()
  const { you, house, standing, send } = useParty()
  const box = useRef<HTMLDivElement>(null)
  const [isWanted, setWanted] = useState(false)
  const [last, setLast] = useState<{ sticker?: Sticker; presses: number }>({ presses: 0 })
  const [isByKeys, setByKeys] = useState(false)
  const isOpen = (useJustChanged(last, last, IDLE_MS) || isByKeys) && isWanted
  const note = (sticker?: Sticker): void => setLast({ sticker, presses: last.presses + 1 })
  useWindowEvent('pointerdown', ({ target }) => box.current?.contains(target as Node) || setWanted(false))
  useWindowEvent('keydown', ({ key }) => key === 'Escape' && setWanted(false))
  if (you.tv || !room.hasTv || !house.reactions || standing.muted) return null
  return (
    <div ref={box} className="react">
      <Button
        look="bare"
        icon={SmilePlus}
        label={t('show.react')}
        aria-expanded={isOpen}
        onClick={({ detail }) => {
          setWanted(!isOpen)
          setByKeys(detail === 0)
          note()
        }}
      />
      {isOpen && (
        <div className="react-tray card" role="group" aria-label={t('show.react')}>
          {STICKERS.map((sticker) => (
            <button
              key={sticker}
              type="button"
              aria-label={t(`show.stickers.${sticker}`)}
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => {
                note(sticker)
                void send('react', { sticker }, { quiet: true })
              }}
            >
              <StickerArt key={sticker === last.sticker ? last.presses : 0} sticker={sticker} />
            </button>
          ))}
        </div>
      )}
    </div>
  )
}
