import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { CANVAS_SIZE } from '../../../shared/drawing/marks'
import type { Outline } from '../../../shared/words/outlines'
import './Guides.css'

export function Guide({ outline }: { outline: Outline }): ReactElement {
  return (
    <svg className="guide" viewBox={`0 0 ${CANVAS_SIZE} ${CANVAS_SIZE}`} aria-hidden>
      <path d={outline.map((line) => `M${line.join(' ')}`).join('')} />
    </svg>
  )
}

interface GuidePickerProps {
  guides: readonly Outline[]
  picked: number | undefined
  onPick: (index: number) => void
}

/** The choice of a picture to trace. A ghost makes it too, or a glance would tell who the human is. */
export function GuidePicker({ guides, picked, onPick }: GuidePickerProps): ReactElement {
  const { t } = useTranslation()
  return (
    <section className="guide-picker" aria-label={t('holymoly.guides.pick')}>
      <p className="quiet">{t('holymoly.guides.pick')}</p>
      <div>
        {guides.map((outline, index) => (
          <button
            key={index}
            type="button"
            aria-label={t('holymoly.guides.one', { number: index + 1 })}
            aria-pressed={index === picked}
            onClick={() => onPick(index)}
          >
            <Guide outline={outline} />
          </button>
        ))}
      </div>
    </section>
  )
}
