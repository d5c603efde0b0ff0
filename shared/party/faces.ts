import type { Face } from '../protocol/face'
import type { Refusal } from '../protocol/refusal'
import { playersOf, runningMatch, tell, type Guest, type Member, type Room } from './state'

/** In a class nothing that a pupil drew is shown unchecked. */
const faceIn = ({ number }: Room, { face }: Guest): Face | null =>
  face && number !== null ? { ...face, lines: [] } : face

/** Faces are heavier than views and change far less, so they travel apart. */
export function sendFaces(to: readonly Member[], of: readonly Member[]): void {
  const faces = of.flatMap(({ room, guest }) => {
    const face = faceIn(room, guest)
    return face ? { id: guest.id, ...face } : []
  })
  if (faces.length > 0) tell(to, 'faces', faces)
}

export const catchUpOnFaces = (member: Member): void => sendFaces([member], playersOf(member.room))

/** Never during a game, when a face could show the word. */
export function changeFace(member: Member, face: Face): Refusal | null {
  const { room, guest, seat } = member
  if (!seat) return 'notSeated'
  if (runningMatch(room)) return 'gameRunning'
  if (face.lines.length > 0 && (guest.isMuted || room.number !== null)) return guest.isMuted ? 'muted' : 'notInPreset'
  guest.face = face
  sendFaces(room.members, [member])
  return null
}

/** Takes a drawn face off every screen that may have had it, and leaves the character. */
export function wipeFace({ id, face }: Guest, rooms: Iterable<Room>): void {
  if (!face?.lines.length) return
  face.lines = []
  for (const { members } of rooms) tell(members, 'faces', [{ id, ...face }])
}
