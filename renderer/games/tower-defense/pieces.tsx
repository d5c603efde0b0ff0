import type { ReactElement, ReactNode } from 'react'
import type { EnemyKind, Grade, TowerType } from '../../../shared/games/tower-defense/tuning'
import { Piece, type PieceProps } from '../../ui/art/Paths'
import { baseArt, COIN, turretArt } from './art'
import { enemyArt } from './enemy-art'

interface TowerPieceProps extends PieceProps {
  type: TowerType
  grade?: Grade
  degrees?: number
}

export function TowerPiece({ type, grade, degrees = 35, at }: TowerPieceProps): ReactElement {
  return <Piece at={at} parts={[...baseArt(type, grade ?? 'C'), ...turretArt(type, grade, degrees)]} />
}

type EnemyPieceProps = PieceProps & { kind: EnemyKind; tint?: string }

export function EnemyPiece({ kind, tint = 'white', at }: EnemyPieceProps): ReactElement {
  return <Piece at={at} parts={enemyArt(kind, tint)} />
}

export function Gold({ children }: { children: ReactNode }): ReactElement {
  return (
    <span className="td-gold">
      <Piece parts={COIN} />
      {children}
    </span>
  )
}
