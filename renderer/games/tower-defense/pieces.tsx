import type { ReactElement, ReactNode } from 'react'
import type { EnemyKind, Grade, TowerType } from '../../../shared/games/tower-defense/tuning'
import { Paths } from '../../ui/Paths'
import { Piece, type PieceProps } from '../../ui/Piece'
import { BARRELS, baseArt, COIN, domeArt, enemyArt } from './art'

interface TowerPieceProps extends PieceProps {
  type: TowerType
  /** Without one it stands for its whole type. */
  grade?: Grade
  degrees?: number
}

export function TowerPiece({ type, grade, degrees = 35, ...piece }: TowerPieceProps): ReactElement {
  return (
    <Piece {...piece}>
      <Paths parts={baseArt(type, grade ?? 'C')} />
      <g transform={`rotate(${degrees} 50 50)`}>
        <Paths parts={BARRELS[type]} />
      </g>
      <Paths parts={domeArt(grade ?? 'C').slice(0, grade ? undefined : 1)} />
    </Piece>
  )
}

export function EnemyPiece({
  kind,
  tint = 'white',
  ...piece
}: PieceProps & { kind: EnemyKind; tint?: string }): ReactElement {
  return (
    <Piece {...piece}>
      <Paths parts={enemyArt(kind, tint)} />
    </Piece>
  )
}

export function Gold({ children }: { children: ReactNode }): ReactElement {
  return (
    <span className="td-gold">
      <Piece>
        <Paths parts={COIN} />
      </Piece>
      {children}
    </span>
  )
}
