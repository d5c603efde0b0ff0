import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Ghost } from '../../ui/art/Ghost'
import '../../ui/controls/tiles.css'

const QR_CORNER = 'h14v14h-14z'

const HOST = (
  <>
    <path d="M166 34a20 20 0 0 1 18 18M168 20a34 34 0 0 1 30 30" stroke="var(--go)" strokeWidth="6" />
    <rect x="48" y="34" width="108" height="72" rx="9" fill="var(--lilac)" />
    <path d="M34 106h136q0 14-14 14H48q-14 0-14-14z" fill="var(--paper)" />
    <svg x="72" y="38" width="60" height="64" overflow="visible">
      <Ghost mood="happy" />
    </svg>
  </>
)

const SCAN = (
  <>
    <g transform="rotate(-7 82 70)">
      <rect x="48" y="14" width="68" height="112" rx="12" fill="var(--white)" />
      <path d={`M62 46${QR_CORNER}M88 46${QR_CORNER}M62 72${QR_CORNER}M88 72h6v7h8v7h-14M76 114h12`} strokeWidth="4" />
      <path d="M42 66h80" stroke="var(--alert)" />
    </g>
    <svg x="124" y="44" width="74" height="78" overflow="visible">
      <Ghost colour="purple" />
    </svg>
  </>
)

const DRAW = (
  <>
    <rect x="52" y="12" width="116" height="116" rx="12" fill="var(--white)" />
    <path d="M76 68l2-34l20 16q12-4 24 0l20-16l2 34" stroke="var(--ink-blue)" />
    <path d="M76 68q-8 42 34 42t34-42" stroke="var(--ink-red)" />
    <path d="M97 68v7M123 68v7M106 84h8l-4 5z" stroke="var(--ink-purple)" />
    <path d="M64 84l22 3M66 98l20-4M156 84l-22 3M154 98l-20-4" stroke="var(--ink-green)" />
  </>
)

const STEPS = [
  { id: 'host', art: HOST, backdrop: 'night-raised' },
  { id: 'scan', art: SCAN, backdrop: 'mint' },
  { id: 'draw', art: DRAW, backdrop: 'rose' },
] as const

/** What stands in for the recent games, until there is one. */
export function FirstSteps(): ReactElement {
  const { t } = useTranslation()
  return (
    <ol className="tiles first-steps">
      {STEPS.map(({ id, art, backdrop }, index) => (
        <li key={id} className="tile card">
          <div className="tile-art" style={{ background: `var(--${backdrop})` }}>
            <svg className="sticker" viewBox="0 0 220 140" aria-hidden>
              {art}
            </svg>
          </div>
          <div className="tile-text">
            <h2 className="tile-title">
              {index + 1}. {t(`home.steps.${id}.title`)}
            </h2>
            <p className="quiet">{t(`home.steps.${id}.text`)}</p>
          </div>
        </li>
      ))}
    </ol>
  )
}
