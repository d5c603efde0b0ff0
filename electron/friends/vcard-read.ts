import { MAX_PHONES } from '../../shared/formats/friends'
import { characterNamed } from '../../shared/friends/characters'
import { tidy } from '../../shared/text'
import { checkCard, photoFrom, spellName, unread, type Card, type Unread } from './card'
import { fieldsOf, propertiesOf, type Property } from './vcard-lines'

export const CHARACTER_PROPERTY = 'X-ORAKSIL-CHARACTER'

const WANTED = ['FN', 'N', 'NICKNAME', 'ORG', 'EMAIL', 'TEL', 'PHOTO', CHARACTER_PROPERTY] as const
type Gathered = Partial<Record<(typeof WANTED)[number], Property[]>>

const textOf = (property?: Property): string => (property ? fieldsOf(property).join(';') : '')

/** As a phone shows it: the first that the card has. */
function nameOf({ FN, N, NICKNAME, ORG, EMAIL }: Gathered): string {
  const firstFields = (found?: Property[]): string[] => (found?.[0] ? fieldsOf(found[0]) : [])
  const [spelt, company] = [spellName(firstFields(N)), firstFields(ORG)[0]]
  const names = [textOf(FN?.[0]), spelt, textOf(NICKNAME?.[0]), company, textOf(EMAIL?.[0])]
  return names.find((name = '') => tidy(name) !== '') ?? ''
}

function cardOf(gathered: Gathered): Card | Unread {
  const { NICKNAME, TEL = [], PHOTO = [] } = gathered
  return checkCard({
    name: nameOf(gathered),
    nickname: textOf(NICKNAME?.[0]),
    phones: TEL.map((property) => textOf(property).replace(/^tel:/i, '').replace(/;ext=/i, ' x')),
    photo: PHOTO.map(({ value }) => photoFrom(value)).find(Boolean) ?? null,
    character: characterNamed(textOf(gathered[CHARACTER_PROPERTY]?.[0])),
  })
}

/** vCard 2.1, 3.0 and 4.0 alike. What stands between cards is passed over. */
export function* readVCards(bytes: Uint8Array): Generator<Card | Unread> {
  let gathered: Gathered | null = null
  for (const property of propertiesOf(bytes)) {
    const boundary = property.value === 'VCARD' && property.name
    const wanted = WANTED.find((name) => name === property.name)
    if (boundary === 'BEGIN') {
      if (gathered) yield unread('cutOff', nameOf(gathered))
      gathered = {}
    } else if (boundary === 'END') {
      yield gathered ? cardOf(gathered) : unread('cutOff')
      gathered = null
    } else if (gathered && wanted) {
      // One past the limit is enough to refuse the card.
      const found = (gathered[wanted] ??= [])
      if (found.length <= MAX_PHONES) found.push(property)
    }
  }
  if (gathered) yield unread('cutOff', nameOf(gathered))
}
