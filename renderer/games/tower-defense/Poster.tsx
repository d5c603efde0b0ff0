import type { ReactElement } from 'react'
import { GRADES, TOWER_TYPES, type EnemyKind } from '../../../shared/games/tower-defense/tuning'
import { Paths } from '../../ui/art/Paths'
import { PosterFrame, type PosterProps } from '../../ui/art/PosterFrame'
import { HEALTH_COLOURS } from './enemy-art'
import { EnemyPiece, TowerPiece } from './pieces'

const KINDS: EnemyKind[] = ['plain', 'fast', 'plain', 'heavy', 'boss']
/** Where the road turns down to its next lane. */
const BENDS = [12, 6]

function pieceAt(column: number, row: number): ReactElement | null {
  const mix = column + 2 * row
  if (row % 2 === 1) {
    const isOnRoad = (row === 1 || column >= 6) && column <= 12
    return isOnRoad && mix % 3 !== 0 ? (
      <EnemyPiece kind={KINDS[mix % 5] ?? 'plain'} tint={HEALTH_COLOURS[column % 4]} at={[column, row]} />
    ) : null
  }
  if (column === BENDS[(row / 2 + 1) % 2] || (column + row / 2) % 2 === 0) return null
  const [type = 'power', grade] = [TOWER_TYPES[mix % 3], GRADES[(mix >> 1) % 4]]
  return <TowerPiece type={type} grade={grade} degrees={(row === 0 ? 150 : -30) + 20 * (mix % 4)} at={[column, row]} />
}

export default function Poster({ rows, columns }: PosterProps): ReactElement {
  const d = `M-50 150${'H1250v200H650v200'.repeat(rows)}`
  const kerb = { d, width: 96 }
  const road = <Paths parts={[kerb, { d, stroke: 'sand', width: 86 }]} />
  return (
    <PosterFrame rows={rows + 1} columns={columns} colours={['grass', 'grass-dark']} scenery={road} pieceAt={pieceAt} />
  )
}
