import { hostParty, hostStoredParty } from './party'

/** A match of a game where everybody works at once, over real sockets, with the owner's TV. */
export async function deskGame(play, count, settings = {}, { packs, dataDir } = {}) {
  const party = await (dataDir ? hostStoredParty(dataDir) : hostParty({ packs }))
  const seats = await party.lobby(count, { play, [play]: settings })
  const tv = await party.ownerTv(seats[0].room.code)
  await party.start(seats)
  return { party, seats, tv, ...movesIn(party, play) }
}

export function movesIn(party, play) {
  const viewOf = (client) => client.room[play]
  async function act(client, event, payload = {}) {
    const refusal = await client.try(event, { turn: viewOf(client).turn, ...payload })
    await party.settle()
    return refusal
  }
  /** One dot, whose `x` says whose it is. */
  async function drawDot(client, x) {
    await client.send('draw', { turn: viewOf(client).turn, seq: 0, op: 'start', points: [x, 1] })
    await act(client, 'end turn')
  }
  return { viewOf, phaseOf: (client) => viewOf(client).phase, act, drawDot }
}

/** The `x` of each dot in the pictures that a client was last sent. */
export const dotsOf = (client) =>
  client
    .payloads('pictures')
    .at(-1)
    .days.map((marks) => marks.map(({ points: [x] }) => x))

/** A class of one room, with its teacher, at the start of a game. */
export async function classGame(play, count) {
  const party = await hostParty()
  const teacher = await party.owner()
  await teacher.send('class', { action: 'arrange', rooms: 1 })
  await teacher.send('class', { action: 'settings', play })
  const seats = []
  while (seats.length < count) seats.push(await party.guest(`Pupil ${seats.length}`))
  await teacher.send('class', { action: 'start' })
  await party.settle()
  const { code } = seats[0].room
  const review = (workId) => teacher.socket.emitWithAck('review', { code, workId })
  return { party, teacher, seats, code, review, ...movesIn(party, play) }
}
