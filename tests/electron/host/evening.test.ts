import { expect, it } from 'vitest'
import { movesIn } from '../../support/desks'
import { newFolder } from '../../support/folders'
import { hostStoredParty } from '../../support/party'

const eveningOf = (client, pictureId) => client.socket.emitWithAck('evening', { pictureId })

/** A relay whose three pictures are stored, and which is still in play. */
async function afterDrawing() {
  const party = await hostStoredParty(newFolder())
  const seats = await party.game(3, { play: 'relay' })
  const { act, drawDot } = movesIn(party, 'relay')
  for (const seat of seats) await act(seat, 'answer', { text: 'a sentence', send: true })
  for (const [index, seat] of seats.entries()) await drawDot(seat, index)
  return { party, seats }
}

it('gives a guest their own rooms’ finished games, and no picture that is hidden, in play or another room’s', async () => {
  const { party, seats } = await afterDrawing()
  const [leader, guest, leaver] = seats
  const stranger = await party.guest('Stranger')
  const [{ pictures, strips }] = (await party.ask('results.list', { game: 'relay', offset: 0, limit: 1 })).results
  const reasons = async (client) => Promise.all(pictures.map(async ({ id }) => (await eveningOf(client, id)).refusal))
  expect([(await eveningOf(guest)).results, await reasons(guest)]).toEqual([[], Array(3).fill('noPicture')])

  await leaver.send('leave room')
  await leader.send('stop')
  await leader.send('hide', { workId: strips[0].pages[1].id })
  await stranger.send('join room', { code: leader.room.code })
  for (const client of [guest, leaver])
    expect([(await eveningOf(client)).results.length, await reasons(client)]).toEqual([
      1,
      ['noPicture', undefined, undefined],
    ])
  expect([(await eveningOf(stranger)).results, await reasons(stranger)]).toEqual([[], Array(3).fill('noPicture')])
})

it('gives the owner a past party without the chains that they have deleted', async () => {
  const { party } = await afterDrawing()
  await party.ask('party.stop')
  await party.ask('gallery.delete', (await party.ask('gallery.list', { limit: 100 })).exhibits[0])
  const [{ id, games, names }] = await party.ask('parties.list', { limit: 1 })
  const [{ strips, pictures }] = await party.ask('parties.get', { id })
  expect([games, names.sort(), strips.length, pictures.map(({ hidden }) => hidden)]).toEqual([
    ['relay'],
    ['Ada', 'Bo', 'Cy'],
    2,
    [undefined, undefined, true],
  ])
})
