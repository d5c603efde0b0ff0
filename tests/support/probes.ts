import { PARTY_RULES } from '../../shared/catalog/party'
import { below, pick } from '../../shared/random'
import { lowestRules } from '../games/lowest/rules'

export const CATALOG = { ...PARTY_RULES, games: [...PARTY_RULES.games, lowestRules] }

/** Words that nothing else in a view could spell, and more of them than a party gets through. */
export const PACK = {
  id: 'own',
  name: 'Own',
  words: Array.from({ length: 80 }, (_, index) => `secret${index}x`).map((word) => ({
    ko: word,
    en: word,
    category: '',
    aliases: [],
  })),
}

/**
 * What the contract suite and the fuzzer must be told of each game: a `patch` for a short match, the `moves` that a
 * player might try on seeing a view, and the `secrets` that a viewer may not be sent just now.
 */
export const PROBES = {
  holymoly: {
    patch: (random) => ({
      preset: pick(random, ['shuffle', 'classic']),
      categories: [],
      packs: ['own'],
      days: 1 + below(random, 2),
      laps: 1,
      seconds: { role: 2, draw: 2, talk: 2, vote: 2, guess: 2, result: 2 },
    }),
    moves: ({ game: { turn, players, card } }, random) => [
      ['send next turn', { turn }],
      ['send next turn', { turn }],
      ['draw', { turn, seq: 0, op: 'start', points: [1, 1] }],
      ['end turn', { turn }],
      ['vote', { turn, playerId: pick(random, players).id }],
      ['answer', { turn, text: 'cat', send: true }],
      ['chat', { text: `is it ${card?.word?.en}?` }],
    ],
    secrets({ phase, day, players }, viewer) {
      if (['result', 'over'].includes(phase.name)) return []
      const isGhost = viewer !== day.humanId && players.some(({ id, presence }) => id === viewer && presence !== 'left')
      return [{ humanId: day.humanId }, ...(isGhost ? [] : [day.word.en])]
    },
  },
  guess: {
    patch: (random) => ({
      ...{ categories: [], packs: ['own'], rounds: 1, kids: below(random, 2) === 0, teams: below(random, 4) === 0 },
      seconds: { choose: 2, draw: 4, reveal: 2 },
    }),
    moves: ({ turn, phase }, random) => [
      ['choose', { turn, index: below(random, 3) }],
      ['choose', { turn, index: below(random, 7) }],
      ['draw', { turn, seq: 0, op: 'start', points: [1, 1], colour: 'red' }],
      ['draw', { turn, seq: 1, op: pick(random, ['undo', 'clear']) }],
      ['chat', { text: phase.name === 'draw' ? `it is ${phase.word}` : 'hello' }],
    ],
    secrets({ phase }, viewer) {
      if (phase.name === 'choose') return viewer === phase.drawerId ? [] : phase.offered.map(({ en }) => en)
      if (phase.name !== 'draw') return []
      const { drawerId, solved, word, choices, guesserIds } = phase.drawing
      if (viewer === drawerId || solved.some(({ id }) => id === viewer)) return []
      // In Kids it is among a guesser's choices, and must not stand out.
      return [choices && guesserIds.includes(viewer) ? { word: word.en } : word.en]
    },
  },
  race: {
    patch: () => ({ game: '2048', seconds: 15 }),
    moves({ id }, random) {
      const [index, tick, to] = [below(random, 2), below(random, 100), pick(random, ['up', 'left'])]
      return [['race', { raceId: id, index, actions: [[tick, { type: 'slide', to }]], throughTick: tick }]]
    },
    // Everyone has the same board, so a racer could copy another's run.
    secrets: ({ players }, viewer) =>
      viewer === null ? [] : players.flatMap(({ id }) => (id === viewer ? [] : { by: id, index: 0 })),
  },
  lowest: {
    patch: () => ({ seconds: 3 }),
    moves: (_view, random) => [['pick', { number: 1 + below(random, 9) }]],
    secrets: ({ endsAt, picks }, viewer) => (endsAt === null ? [] : picks.filter(({ by }) => by !== viewer)),
  },
}

/** At any depth, in arrays too. A secret is a piece of text, or an object's fields. */
export function holds(value, secret) {
  if (typeof value === 'string') return typeof secret === 'string' && value.includes(secret)
  if (typeof value !== 'object' || value === null) return false
  if (typeof secret === 'object' && Object.keys(secret).every((key) => value[key] === secret[key])) return true
  return Object.values(value).some((inner) => holds(inner, secret))
}

/** A game that tells its secrets, deep in an array: in its views, on catching up, or in a stream. */
export function withLeak(rules, where) {
  const leak = (state, viewer) => [[PROBES[rules.spec.id].secrets(state, viewer)]]
  const planted = {
    view: {
      viewFor: (state, viewer, language) => ({ ...rules.viewFor(state, viewer, language), leak: leak(state, viewer) }),
    },
    catchUp: {
      catchUp: (state, viewer) => [...rules.catchUp(state, viewer), { event: 'leak', payload: leak(state, viewer) }],
    },
    stream: {
      update(state, input, now, room) {
        const refusal = rules.update(state, input, now, room)
        for (const { id } of refusal ? [] : state.players) room.send((viewer) => viewer === id, 'leak', leak(state, id))
        return refusal
      },
    },
  }
  return { ...rules, ...planted[where] }
}
