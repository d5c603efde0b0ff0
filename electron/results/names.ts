import type { ResultRow } from '../../shared/formats/results'
import { personOf } from '../../shared/text'
import type { Store } from '../store/store'

export const partyName = ({ parties }: Store, id: string): string =>
  parties.data.find((each) => each.id === id)?.name ?? ''

/** Those of the parties with that name, however it was capitalised. With no name given, all of them. */
export function rowsAt({ results, parties }: Store, party: string | undefined): readonly ResultRow[] {
  if (party === undefined) return results.rows
  const names = new Map(parties.data.map(({ id, name }) => [id, personOf(name)]))
  const wanted = personOf(party)
  return results.rows.filter(({ partyId }) => (names.get(partyId) ?? '') === wanted)
}
