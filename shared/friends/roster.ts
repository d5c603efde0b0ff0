import { MAX_PHONES, type Friend } from '../formats/friends'
import { personOf } from '../text'
import { phoneKey } from './phones'

type Person = Pick<Friend, 'name' | 'phones'>

/** The same for two people only if they have one name and the very same numbers. */
export function twinKey({ name, phones }: Person): string {
  return [personOf(name), ...phones.map(phoneKey).sort()].join('\n')
}

/** Only ever adds to what the book knows. */
export function fillIn(friend: Friend, card: Pick<Friend, 'phones' | 'nickname' | 'character'>): void {
  const known = new Set(friend.phones.map(phoneKey))
  friend.phones = [...friend.phones, ...card.phones.filter((phone) => !known.has(phoneKey(phone)))].slice(0, MAX_PHONES)
  friend.nickname ||= card.nickname
  friend.character ??= card.character
}

/** Finds who in the book a card is about, without comparing it with everybody. */
export class Roster {
  private readonly twins = new Map<string, Friend>()
  private readonly namesakes = new Map<string, Friend>()
  private readonly byNumber = new Map<string, Friend>()

  constructor(friends: readonly Friend[]) {
    for (const friend of friends) {
      this.twins.set(twinKey(friend), friend)
      this.namesakes.set(personOf(friend.name), friend)
      for (const key of this.numberKeys(friend)) this.byNumber.set(key, friend)
    }
  }

  /** The same name, and either a number in common or no number to tell them apart by. */
  find(card: Person): Friend | undefined {
    const [twin, numberless] = [this.twins.get(twinKey(card)), this.twins.get(twinKey({ ...card, phones: [] }))]
    const [sharer] = this.numberKeys(card).flatMap((key) => this.byNumber.get(key) ?? [])
    if (twin ?? sharer) return twin ?? sharer
    if (card.phones.length === 0) return this.namesakes.get(personOf(card.name))
    // An earlier card may have given them numbers since.
    return numberless?.phones.length === 0 ? numberless : undefined
  }

  private numberKeys({ name, phones }: Person): string[] {
    return phones.map((phone) => twinKey({ name, phones: [phone] }))
  }
}
