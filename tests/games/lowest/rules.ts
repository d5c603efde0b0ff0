import * as z from 'zod'
import { bestFirst, placed } from '../../../shared/party/places'
import { lowestSpec } from './spec'

function placesOf({ players, picks }) {
  const alone = picks.filter(({ number }) => picks.filter((other) => other.number === number).length === 1)
  const winner = alone.sort((a, b) => a.number - b.number)[0]
  return bestFirst(
    placed(
      players.map((player) => ({
        ...player,
        points: player.id === winner?.by ? 1 : 0,
        left: player.presence === 'left',
      })),
    ),
  )
}

export const lowestRules = {
  spec: lowestSpec,
  wire: {
    patch: z.object({ seconds: z.int().min(2).max(60) }).partial(),
    commands: { pick: { schema: z.object({ number: z.int().min(1).max(9) }) } },
  },
  start: ({ players, settings }, now) => ({ players, picks: [], endsAt: now + settings.seconds * 1000 }),
  update(state, { type, by, command }) {
    const hasPicked = (id) => state.picks.some((pick) => pick.by === id)
    if (type === 'command') {
      if (hasPicked(by)) return 'outOfTurn'
      state.picks.push({ by, number: command.data.number })
    }
    const isDone = state.players.every(({ id, presence }) => presence === 'left' || hasPicked(id))
    if (isDone || type === 'deadline' || type === 'stop') state.endsAt = null
    return null
  },
  deadline: ({ endsAt }) => endsAt,
  viewFor: (state, viewer) => ({
    picks: state.picks.filter(({ by }) => state.endsAt === null || by === viewer),
    places: state.endsAt === null ? placesOf(state) : null,
  }),
  catchUp: () => [],
  result: (state) =>
    state.picks.length === 0 ? null : { places: placesOf(state), pictures: [], detail: { picks: state.picks } },
}
