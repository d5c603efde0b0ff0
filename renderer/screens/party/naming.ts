import type { TFunction } from 'i18next'
import type { RoomView } from '../../../shared/protocol/events'

export function roomName(t: TFunction, number: number | null, leaderName?: string | null): string {
  if (number !== null) return t('room.numbered', { number })
  return leaderName ? t('room.named', { name: leaderName }) : t('room.unnamed')
}

/** A class has one way in, which deals its guests evenly. */
export const inviteCode = ({ code, number }: RoomView): string | undefined => (number === null ? code : undefined)
