import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Doodle, Later } from '../../match/Doodle'
import { Ghost } from '../../ui/art/Ghost'

const FISH = [
  ['M68 50L88 32v36z', 'black', 'yellow'],
  ['M12 50q28-40 60 0q-32 40-60 0z', 'black', 'orange'],
  ['M40 34q9 16 0 32M27 45v1', 'black'],
  ['M14 86q9-8 18 0t18 0t18 0t18 0', 'blue'],
] as const

export function Poster(): ReactElement {
  const { t } = useTranslation()
  return (
    <svg className="sticker party-poster" viewBox="0 0 300 140" aria-hidden>
      <Doodle x={88} y={8} side={122} tilt={-4} lines={FISH} />
      <svg x="2" y="52" width="80" height="85" overflow="visible">
        <Ghost colour="blue" />
      </svg>
      <path d="M72 112l26-24l7 8l-26 23l-10 2z" fill="var(--go)" strokeWidth="3.5" />
      <svg x="216" y="56" width="78" height="82" overflow="visible">
        <Ghost colour="pink" mood="happy" />
      </svg>
      <Later afterMs={1500}>
        <path
          d="M212 6h72a10 10 0 0 1 10 10v18a10 10 0 0 1-10 10h-38l-8 11l-4-11h-22a10 10 0 0 1-10-10V16a10 10 0 0 1 10-10z"
          fill="var(--mint)"
          strokeWidth="3.5"
        />
        <text x="248" y="33" fontSize="21">
          {t('guess.poster')}
        </text>
      </Later>
    </svg>
  )
}
