/** Sent at each step, of which a game takes what it has a use for. */
const MOVES = {
  draw: { seq: 0, op: 'start', points: [100, 100, 400, 400] },
  answer: { text: 'a ring', send: true },
  vote: { playerId: null },
  'end talk': {},
  'end turn': {},
}

export const viewOf = (client, game) => client.room[game] ?? client.game

/** A guest on a bare socket does the least that a drawing game asks, until it is over. A leader also skips its shows. */
export async function playAlong(client, game) {
  const view = () => viewOf(client, game)
  const isOver = () => view().phase.name === 'over'
  await client.until(() => view() && !isOver())
  for (let last; !isOver(); await client.until(() => view().turn !== last || isOver())) {
    const { turn, phase } = view()
    last = turn
    for (const [event, fields] of Object.entries(MOVES)) await client.try(event, { turn, ...fields })
    if (phase.name === 'choose') for (const index of [0, 1]) await client.try('choose', { turn, index })
    if (phase.name === 'album') await client.try('skip chain', { turn })
    if (phase.name === 'reveal') await client.try('referee', { call: 'skip', turn })
  }
}
