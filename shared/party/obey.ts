import type { Message } from '../protocol/messages'
import type { Refusal } from '../protocol/refusal'
import { classRooms, dealIn, runClass } from './class'
import { obeyInRoom } from './commands'
import { enterRoom } from './hall'
import { claimSeat, manage } from './order'
import { canvasesIn } from './overview'
import type { Guest, House } from './state'

const isClass = (house: House): boolean => classRooms(house).length > 0

/** The door is checked on giving a name, not on connecting, so that a lost seat can still be claimed. */
function introduce(house: House, guest: Guest, { event, data }: Message<'name' | 'tv'>): Refusal | null {
  const isNewcomer = !guest.isOwner && !guest.isReadmitted && guest.name === null && !guest.isTv
  if (house.rules.locked && isNewcomer) return 'locked'
  const refusal = event === 'tv' ? house.guests.makeTv(guest) : house.guests.rename(guest, data.name)
  if (refusal) return refusal
  Object.assign(guest, { claim: null, isClaimRefused: false })
  if (event === 'name' && !guest.member && isClass(house)) dealIn(house, guest)
  return null
}

function obeyOwner(
  house: House,
  owner: Guest,
  message: Message<'house' | 'manage' | 'class' | 'look'>,
  now: number,
): Refusal | null {
  switch (message.event) {
    case 'house': {
      const { locked = house.rules.locked, chat = house.rules.chat, roomMaking = house.rules.roomMaking } = message.data
      house.rules = { locked, chat, roomMaking }
      return null
    }
    case 'manage':
      return manage(house, message.data, now)
    case 'class':
      return runClass(house, message.data, now)
    case 'look':
      house.venue.send([owner.id], 'canvases', canvasesIn(house))
      return null
  }
}

/** Sends a message to the part of the party that it is for. */
export function obey(
  house: House,
  guest: Guest,
  message: Exclude<Message, Message<'resync'>>,
  now: number,
): Refusal | null {
  if (guest.removal) return 'turnedOut'
  switch (message.event) {
    case 'name':
    case 'tv':
      return introduce(house, guest, message)
    case 'claim seat':
      return claimSeat(house, guest, message.data.name)
    case 'dismiss notice':
      guest.notice = null
      return null
    case 'join random':
      if (guest.name !== null && !guest.member && isClass(house)) return dealIn(house, guest)
      return enterRoom(house, guest, message)
    case 'create room':
    case 'join room':
      return enterRoom(house, guest, message)
    case 'house':
    case 'manage':
    case 'class':
    case 'look':
      return guest.isOwner ? obeyOwner(house, guest, message, now) : 'notOwner'
    default:
      return guest.member ? obeyInRoom(house, guest.member, message, now) : 'notInRoom'
  }
}
