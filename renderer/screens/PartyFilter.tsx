import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { create } from 'zustand'
import { useOwnerQuery } from '../platform/query'
import { Select } from '../ui/controls/fields'

/** No name can be this, since names are tidied. */
const ALL = ' '

/** The Gallery and the rankings share it. */
const useChosen = create<string>(() => ALL)

/** The name of the parties that lists are shown for, and the field that chooses it once any party has one. */
export function usePartyFilter(): { party: string | undefined; filter: ReactElement | null } {
  const { t } = useTranslation()
  const [chosen, names = []] = [useChosen(), useOwnerQuery('parties.names', null)]
  const options = [ALL, ...names, '']
  const value = names.length > 0 && options.includes(chosen) ? chosen : ALL
  const nameOf = (name: string): string => (name === ALL ? t('partyName.all') : name || t('partyName.none'))
  const field = { label: t('partyName.filter'), options, nameOf, value }
  return {
    party: value === ALL ? undefined : value,
    filter: names.length > 0 ? <Select {...field} onChange={(name) => useChosen.setState(name, true)} /> : null,
  }
}
