import { expect, it } from 'vitest'
import { completeView } from '../../../renderer/platform/older-hosts'
import { hostParty } from '../../support/party'

const without = (object, ...keys) => Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)))

it('reads a view of the first release as the same room on a host of today', async () => {
  const party = await hostParty()
  const [{ view }] = await party.lobby(1)
  const holymoly = without(view.room.settings.holymoly, 'packs', 'kids', 'role')
  const room = {
    ...without(view.room, 'number', 'packs', 'race', 'cup'),
    settings: { ...without(view.room.settings, 'play', 'race', 'cup'), holymoly },
  }
  expect(completeView({ ...without(view, 'house', 'standing', 'overview'), room })).toEqual(view)
})
