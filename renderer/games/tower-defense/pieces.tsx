import type { ReactElement, ReactNode } from 'react'
import type { EnemyKind, Grade, TowerType } from '../../../shared/games/tower-defense/tuning'
import { Paths, Piece, type PieceProps } from '../../ui/art/Paths'
import { baseArt, COIN, enemyArt, turretArt } from './art'

interface TowerPieceProps extends PieceProps {
  type: TowerType
  grade?: Grade
  degrees?: number
}

export function TowerPiece({ type, grade, degrees = 35, ...piece }: TowerPieceProps): ReactElement {
  return (
    <Piece {...piece}>
      <Paths parts={[...baseArt(type, grade ?? 'C'), ...turretArt(type, grade, degrees)]} />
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
