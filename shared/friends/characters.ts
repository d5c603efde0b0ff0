import type { Friend } from '../formats/friends'
import firstFriends from './first-friends.json'

/** Who is in a new book. Their numbers are from the range that is kept for fiction. */
export const FIRST_FRIENDS: Friend[] = firstFriends.map(({ name, number, photo }) => ({
  id: photo,
  name,
  nickname: '',
  phones: [number],
  photo: null,
  character: photo,
}))

export function characterNamed(text: string): string | null {
  return FIRST_FRIENDS.find(({ character }) => character === text.trim().toLowerCase())?.character ?? null
}
