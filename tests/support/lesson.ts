import { hostStoredParty } from './party'

export const WORD_LIST = `volcano - a mountain that erupts
glacier - a river of ice
x-ray - a picture of your bones
${Array.from({ length: 37 }, (_, index) => `term${index}q - the thing that is number ${index}`).join('\n')}`

/** A class on a real store, whose teacher has pasted a list and chosen it for the game. */
export async function openClass({ pupils: count, rooms = 1, play = 'holymoly', settings = {}, text = WORD_LIST }) {
  const party = await hostStoredParty()
  const { id } = await party.ask('packs.save', { name: 'Earth', text })
  const teacher = await party.owner()
  const order = async (payload) => {
    await teacher.send('class', payload)
    await party.settle()
  }
  await order({ action: 'arrange', rooms })
  await order({ action: 'settings', play, [play]: { categories: [], packs: [id], ...settings } })
  const pupils = []
  while (pupils.length < count) pupils.push(await party.guest(`Pupil ${pupils.length}`))
  await party.settle()
  const ask = (event, payload = {}) => teacher.socket.emitWithAck(event, payload)
  const log = async (filter) => (await ask('private view', filter)).privateView.log
  return { party, teacher, pupils, order, ask, log, packId: id }
}
