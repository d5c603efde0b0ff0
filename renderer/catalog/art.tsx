import type { ReactElement, ReactNode } from 'react'
import type { POSTER_IDS } from '../../shared/protocol/gallery'
import { Tile } from '../games/2048/Tile'
import { FRIENDS } from '../games/friendspang/art'
import { Friend } from '../games/friendspang/Friend'
import { Moly } from '../games/holymoly/art'
import { EnemyPiece, TowerPiece } from '../games/tower-defense/pieces'
import { oval, star, type Part } from '../stage/art'
import { Ghost } from '../ui/art/Ghost'
import { Paths } from '../ui/art/Paths'

const SIDE = 600

type Spot = [x: number, y: number, size: number, degrees?: number]

/** Puts a drawing's centre on a spot of the poster. */
function At({ spot: [x, y, size, degrees = 0], children }: { spot: Spot; children: ReactNode }): ReactElement {
  return (
    <g transform={`translate(${x} ${y}) rotate(${degrees})`}>
      <svg x={-size / 2} y={-size / 2} width={size} height={size} viewBox="0 0 100 100" overflow="visible">
        {children}
      </svg>
    </g>
  )
}

const flat = (d: string, fill: string, opacity = 1): Part => ({ d, fill, width: 0, opacity })
const backdrop = (fill: string): Part => flat(`M0 0h${SIDE}v${SIDE}H0z`, fill)

function rays(fill: string, opacity: number): Part {
  const tip = (step: number): string => `${300 + 900 * Math.sin(step * 0.2618)} ${360 - 900 * Math.cos(step * 0.2618)}`
  const d = Array.from({ length: 12 }, (_, ray) => `M300 360L${tip(2 * ray - 0.5)}L${tip(2 * ray + 0.5)}z`).join('')
  return flat(d, fill, opacity)
}

const twinkles = (fill: string, spots: Spot[]): ReactElement[] =>
  spots.map((spot, index) => (
    <At key={index} spot={spot}>
      <Paths parts={[flat(star(4, 50, 16), fill)]} />
    </At>
  ))

const PYRAMID: [kind: number, ...Spot][] = [
  [4, 105, 478, 140, -3],
  [0, 235, 474, 140, 4],
  [7, 368, 486, 146],
  [6, 498, 476, 140, 6],
  [2, 170, 362, 138, -9],
  [1, 302, 372, 140, 2],
  [5, 432, 360, 138, 8],
  [3, 300, 236, 160, -8],
]
const PYRAMID_MOODS = ['worried', 'calm', 'blink', 'calm', 'delighted', 'surprised', 'calm', 'delighted'] as const

const FRIENDS_POSTER = (
  <>
    <Paths parts={[backdrop('sky'), rays('white', 0.3), { d: 'M-20 545q320-50 640 0v80H-20z', fill: 'mint' }]} />
    {twinkles('white', [
      [90, 230, 56],
      [505, 205, 70],
      [555, 320, 36],
    ])}
    {PYRAMID.map(([kind, ...spot], index) => (
      <At key={kind} spot={spot}>
        <Friend kind={kind} mood={PYRAMID_MOODS[index]} />
      </At>
    ))}
  </>
)

const GHOSTS_POSTER = (
  <>
    <Paths
      parts={[
        backdrop('night-glow'),
        flat(oval(300, 345, 215), 'go', 0.18),
        flat(oval(300, 345, 180), 'go'),
        { d: 'M-20 540q150-70 320-35t320-10v130H-20z', fill: 'grape' },
      ]}
    />
    {twinkles('cream', [
      [60, 190, 40],
      [545, 170, 52],
      [112, 262, 22],
      [520, 262, 24],
    ])}
    <At spot={[112, 410, 190, -10]}>
      <Ghost />
    </At>
    <At spot={[490, 405, 190, 10]}>
      <Ghost tint="rose" mood="happy" />
    </At>
    <At spot={[300, 385, 270]}>
      <Moly />
    </At>
  </>
)

const ROAD = 'M-40 300H640'
const DEFENSE_POSTER = (
  <>
    <Paths
      parts={[
        backdrop('grass'),
        rays('grass-dark', 1),
        { d: ROAD, width: 132 },
        { d: ROAD, stroke: 'sand', width: 120 },
        { d: 'M160 420l60-62M300 400v-40M440 420l-60-62', stroke: 'white', width: 9 },
      ]}
    />
    <At spot={[95, 290, 110, -8]}>
      <EnemyPiece kind="fast" tint="go" />
    </At>
    <At spot={[300, 255, 210]}>
      <EnemyPiece kind="boss" tint="alert" />
    </At>
    <At spot={[505, 288, 115, 6]}>
      <EnemyPiece kind="heavy" />
    </At>
    {(['speed', 'power', 'range'] as const).map((type, index) => (
      <At key={type} spot={[115 + 185 * index, 495, index === 1 ? 160 : 135]}>
        <TowerPiece type={type} grade={index === 1 ? 'S' : 'A'} degrees={40 - 40 * index} />
      </At>
    ))}
  </>
)

const PODIUM: [value: number, kind: number, x: number, y: number][] = [
  [1024, 5, 128, 488],
  [512, 2, 472, 488],
  [2048, 3, 300, 368],
]
const TILES_POSTER = (
  <>
    <Paths parts={[backdrop('rose'), rays('white', 0.35), { d: 'M-20 560H620v60H-20z', fill: 'night-raised' }]} />
    {twinkles('white', [
      [75, 215, 60],
      [520, 200, 50],
      [440, 165, 26],
    ])}
    <At spot={[300, 505, 135]}>
      <Tile value={256} />
    </At>
    {PODIUM.map(([value, kind, x, y]) => (
      <g key={value}>
        <At spot={[x, y, 175]}>
          <Tile value={value} />
        </At>
        <At spot={[x, y - 132, 128, (x - 300) / 25]}>
          <Friend kind={kind} mood={value === 2048 ? 'delighted' : 'calm'} />
        </At>
      </g>
    ))}
  </>
)

type PosterId = (typeof POSTER_IDS)[number]

const POSTERS: Record<PosterId, ReactElement> = {
  'poster-friends': FRIENDS_POSTER,
  'poster-ghosts': GHOSTS_POSTER,
  'poster-defense': DEFENSE_POSTER,
  'poster-2048': TILES_POSTER,
}

export function Poster({ id, title }: { id: PosterId; title: string }): ReactElement {
  return (
    <svg className="exhibit-poster" viewBox={`0 0 ${SIDE} ${SIDE}`} role="img" aria-label={title}>
      {POSTERS[id]}
      <text className="display" x={SIDE / 2} y={105}>
        {title}
      </text>
    </svg>
  )
}

/** One of our characters, or null if there is none of that name. */
export function characterArt(character: string | null): ReactElement | null {
  const kind = FRIENDS.findIndex(({ name }) => name === character)
  return kind < 0 ? null : <Friend kind={kind} />
}
