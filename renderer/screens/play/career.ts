import type { GameId } from '../../../shared/solo/rules'
import { forThisDevice } from '../../platform/memory'
import { useOwnerQuery } from '../../platform/query'
import type { Career } from '../../play/contract'
import { changeSettings, useSettings } from '../../settings/settings'

/** Undefined until it has been read. */
export function useCareer(game: GameId): Career | undefined {
  const progress = useOwnerQuery('progress.get', { game })
  const notes = useSettings((settings) => settings.met)
  const [prefix, loadoutKey] = [`${game}/`, `${game}.loadout`]
  return (
    progress && {
      progress,
      met: notes.filter((note) => note.startsWith(prefix)).map((note) => note.slice(prefix.length)),
      meet(names) {
        const fresh = names.map((name) => prefix + name).filter((note) => !notes.includes(note))
        if (fresh.length > 0) changeSettings({ met: [...notes, ...fresh] })
      },
      loadout: forThisDevice.get(loadoutKey)?.split(' ') ?? [],
      keepLoadout: (names) => forThisDevice.set(loadoutKey, names.join(' ')),
    }
  )
}
