import { ArrowRight } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../../ui/controls/Button'
import { Ghost } from '../../ui/art/Ghost'
import { Cast, Moly, Unmasked } from './art'
import { Picture } from '../../drawing/Picture'
import './Story.css'

const ARTISTS = (['red', 'blue', 'green'] as const).map((colour) => ({ id: colour, colour }))
const stroke = (by: string, ...points: number[]): { by: string; turn: number; points: number[] } => ({
  by,
  turn: 0,
  points,
})

/** Two ghosts draw a cat. The third line is somebody's guess. */
const CAT = [
  stroke('red', 230, 470, 230, 700, 500, 850, 770, 700, 770, 470),
  stroke('blue', 230, 470, 240, 200, 240, 200, 400, 350, 500, 320, 600, 350, 760, 200, 760, 200, 770, 470),
  stroke('red', 400, 520, 400, 580),
  stroke('red', 600, 520, 600, 580),
  stroke('green', 780, 880, 860, 780, 900, 900, 950, 790),
]

const CARDS = {
  lost: <Unmasked pyjamas="var(--ink-blue)" isCaught />,
  hiding: <Cast />,
  drawing: <Picture strokes={CAT} artists={ARTISTS} label="" isReplayed />,
  voting: (
    <div className="cast">
      <Ghost colour="red" mood="worried" />
      <Moly />
      <Ghost colour="blue" mood="worried" />
    </div>
  ),
}
const ORDER = Object.keys(CARDS) as (keyof typeof CARDS)[]

/** The story and the rules, a card at a time. */
export function Story({ onDone }: { onDone: () => void }): ReactElement {
  const { t } = useTranslation()
  const [index, setIndex] = useState(0)
  const card = ORDER[index] ?? 'lost'
  return (
    <>
      <div key={card} className="story-art" aria-hidden>
        {CARDS[card]}
      </div>
      <p className="story-text" role="status">
        {t(`holymoly.story.${card}`)}
      </p>
      <div className="dialog-actions">
        <span className="story-count quiet grow">
          {index + 1} / {ORDER.length}
        </span>
        {index > 0 && <Button onClick={() => setIndex(index - 1)}>{t('back')}</Button>}
        <Button
          look="go"
          icon={ArrowRight}
          data-autofocus
          onClick={() => (ORDER[index + 1] ? setIndex(index + 1) : onDone())}
        >
          {t('solo.next')}
        </Button>
      </div>
    </>
  )
}
