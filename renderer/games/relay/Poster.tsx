import type { ReactElement } from 'react'
import { Doodle, Later } from '../../match/Doodle'

const CAT = [
  ['M22 44L20 16l22 14q8-3 16 0l22-14l-2 28q10 38-28 38T22 44z', 'black', 'orange'],
  ['M38 50v2M62 50v2M44 63q6 6 12 0M8 58l18 3M92 58l-18 3', 'black'],
] as const
const OWL = [
  ['M26 40L24 16l18 12h16l18-12l-2 24q14 46-24 46T26 40z', 'black', 'tan'],
  ['M30 46a9 9 0 1 0 18 0a9 9 0 1 0-18 0M52 46a9 9 0 1 0 18 0a9 9 0 1 0-18 0', 'black', 'white'],
  ['M39 46v1M61 46v1M45 60l5 9l5-9', 'black'],
] as const
const ROBOT = [
  ['M22 36h56v46H22z', 'black', 'sky'],
  ['M32 36l-6-20M68 36l6-20M38 53v2M62 53v2M38 70h24', 'black'],
] as const

export function Poster(): ReactElement {
  const arrow = (x: number, afterMs: number): ReactElement => (
    <Later afterMs={afterMs}>
      <path d={`M${x} 64h14v-9l16 16l-16 16v-9h-14z`} fill="var(--go)" strokeWidth="3.5" />
    </Later>
  )
  return (
    <svg className="sticker party-poster" viewBox="0 0 300 140" aria-hidden>
      <Doodle x={6} y={16} side={88} tilt={-6} lines={CAT} />
      <Doodle x={106} y={38} side={88} tilt={4} lines={OWL} afterMs={900} />
      <Doodle x={206} y={14} side={88} tilt={-3} lines={ROBOT} afterMs={2100} />
      {arrow(85, 700)}
      {arrow(185, 1900)}
    </svg>
  )
}
