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
  relay: {
    patch: (random) => ({
      ...{ categories: [], packs: ['own'], steps: 3, preset: pick(random, ['classic', 'classic', 'copy', 'flipbook']) },
      seconds: { write: 3, look: 2, draw: 3, describe: 3, album: 2 },
    }),
    moves: ({ turn, phase }, random) => [
      ['answer', { turn, text: `said${below(random, 1e9)}x`, send: below(random, 2) === 0 }],
      ['draw', { turn, seq: 0, op: 'start', points: [1, 1], colour: 'red' }],
      ['end turn', { turn, done: below(random, 4) > 0 }],
      ['heart', { turn, pageId: phase.pages?.at(-1)?.id ?? '0.0' }],
      ...(below(random, 6) === 0 ? [['hide', { workId: `${below(random, 3)}.${below(random, 3)}` }]] : []),
    ],
    // Every page but one's own, the last in one's chain that is not hidden, and those that the album has come to.
    secrets({ chains, phase }, viewer) {
      const own = phase.desks?.find(({ by }) => by === viewer)
      const secretOf = ({ by, text, marks }) =>
        text ? text : (marks?.slice(0, 1).map(({ turn }) => ({ by, turn })) ?? [])
      const isOpen = (chain, index) =>
        phase.name === 'over' ||
        chain < phase.chain ||
        (phase.name === 'album' && chain === phase.chain && index < phase.shown)
      const pages = chains.flatMap(({ pages }, chain) => {
        const isSource = (page) =>
          chain === own?.chain && page === pages.findLast((each) => !each.isHidden && !each.text === !page.text)
        return pages.filter((page, index) => page.isHidden || !(isOpen(chain, index) || isSource(page)))
      })
      const desks = phase.desks?.filter((desk) => desk !== own) ?? []
      return [...pages.map((page) => ({ ...page, marks: page.picture?.marks })), ...desks].flatMap(secretOf)
    },
  },
  bluff: {
    patch: () => ({ categories: [], packs: ['own'], seconds: { draw: 4, title: 2, choose: 2, reveal: 2 } }),
    moves: ({ turn, phase }, random) => [
      ['draw', { turn, seq: 0, op: 'start', points: [1, 1], colour: 'red' }],
      ['answer', { turn, text: `fake ${below(random, 4)}`, send: true }],
      ['choose', { turn, index: below(random, 4) }],
      ['end turn', { turn }],
      ['chat', { text: `mine is ${phase.prompt}` }],
      ...(below(random, 12) === 0
        ? [['hide', { workId: `1-${below(random, 3)}${pick(random, ['', '.0', '.1'])}` }]]
        : []),
    ],
    // Others' prompts and pictures until their turn. In the list, the truth must not stand out.
    secrets({ prompts, revealed, queue, phase }, viewer) {
      const unrevealed = Object.entries(prompts).flatMap(([id, own]) =>
        id === viewer ? [] : own.filter((prompt) => !revealed.some((drawing) => drawing.prompt === prompt)),
      )
      const isListed = (prompt) => phase.name === 'choose' && phase.drawing.prompt === prompt
      const unseen = [...queue, ...(phase.name === 'draw' ? phase.desks.filter(({ by }) => by !== viewer) : [])]
      return [
        ...unrevealed.flatMap((prompt) =>
          isListed(prompt) ? [{ prompt: prompt.en }, { text: prompt.en }] : prompt.en,
        ),
        ...unseen.flatMap(({ marks }) => marks.slice(0, 1).map(({ by, turn }) => ({ by, turn }))),
      ]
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
