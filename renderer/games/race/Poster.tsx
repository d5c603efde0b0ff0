import type { ReactElement } from 'react'
import { Later } from '../../match/Doodle'
import { Ghost } from '../../ui/art/Ghost'

const RACERS = [
  { colour: 'green', x: 14, y: 56 },
  { colour: 'orange', x: 86, y: 34 },
  { colour: 'blue', x: 160, y: 50 },
] as const

export function Poster(): ReactElement {
  return (
    <svg className="sticker party-poster" viewBox="0 0 300 140" aria-hidden>
      <path d="M244 132V14h48v42h-48" fill="var(--white)" />
      <path
        d="M244 14h16v14h16V14h16v14h-16v14h16v14h-16V42h-16v14h-16V42h16V28h-16z"
        fill="var(--night)"
        stroke="none"
      />
      {RACERS.map(({ colour, x, y }, index) => (
        <Later key={colour} afterMs={index * 400}>
          <path d={`M${x - 8} ${y + 36}h12M${x - 4} ${y + 52}h8`} />
          <svg {...{ x, y }} width="74" height="78" overflow="visible">
            <Ghost colour={colour} mood={index === RACERS.length - 1 ? 'happy' : 'worried'} />
          </svg>
        </Later>
      ))}
    </svg>
  )
}
