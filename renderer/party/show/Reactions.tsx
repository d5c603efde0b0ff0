import { memo, useEffect, useState, type CSSProperties, type ReactElement } from 'react'
import type { HostEvents } from '../../../shared/protocol/events'
import type { Sticker } from '../../../shared/protocol/face'
import { playRising } from '../../stage/sound'
import { Avatar } from '../../ui/art/Avatar'
import type { Mood } from '../../ui/art/Ghost'
import { useParty } from '../context'
import { StickerArt } from './stickers'
import './show.css'

/** More would hide the game. */
const MOST_AFLOAT = 14
const AFLOAT_MS = 2600
const GOLDEN_RATIO = 0.618

const MOODS: Partial<Record<Sticker, Mood>> = { wow: 'boo', tears: 'worried' }

type Afloat = HostEvents['reaction'] & { number: number }

const Floater = memo(function Floater({ sticker, by, number }: Afloat): ReactElement {
  // Up the two sides in turn, which leaves the picture in the middle clear.
  const style = {
    [number % 2 === 0 ? 'left' : 'right']: `${1 + 16 * ((number * GOLDEN_RATIO) % 1)}%`,
    '--rest': `${15 + 55 * ((number * GOLDEN_RATIO ** 2) % 1)}%`,
  }
  return (
    <div className="floater" style={style as CSSProperties} data-sticker={sticker}>
      <StickerArt sticker={sticker} />
      {by && <Avatar of={by} mood={MOODS[sticker] ?? 'happy'} />}
    </div>
  )
})

/** The guests' stickers, over whatever the TV shows. */
export function Reactions(): ReactElement {
  const { link } = useParty()
  const [afloat, setAfloat] = useState<Afloat[]>([])
  useEffect(() => {
    let [sent, gone] = [0, 0]
    function launch(reaction: HostEvents['reaction']): void {
      if (sent - gone >= MOST_AFLOAT) return
      const floater = { ...reaction, number: sent++ }
      playRising('swish', floater.number % 5)
      setAfloat((all) => [...all, floater])
      setTimeout(() => {
        gone++
        setAfloat((all) => all.filter((each) => each !== floater))
      }, AFLOAT_MS)
    }
    link.on('reaction', launch)
    return () => link.off('reaction', launch)
  }, [link])
  return (
    <div className="floaters" aria-hidden>
      {afloat.map((floater) => (
        <Floater key={floater.number} {...floater} />
      ))}
    </div>
  )
}
