import { isDeepStrictEqual } from 'node:util'
import { describe, expect, it } from 'vitest'
import { COLOURS } from '../../../shared/colours'
import { resultSchema } from '../../../shared/formats/results'
import { EXTRA_TIME } from '../../../shared/protocol/limits'
import { below, pick, seededRandom } from '../../../shared/random'
import { seeds } from '../../support/match'
import { CATALOG, holds, PACK, PROBES, withLeak } from '../../support/probes'

const MOST_DEADLINES = 500

/** Plays one match at random, by a game's rules alone, and says how it broke the contract. */
function play(rules, seed, ending) {
  const { spec } = rules
  const [probe, random, faults, log] = [PROBES[spec.id], seededRandom(seed), new Set(), []]
  const settings = spec.change(spec.defaults, rules.wire.patch.parse(probe.patch(random)))
  const { least, most } = spec.seats(settings)
  const players = COLOURS.slice(0, Math.min(most, least + below(random, 4))).map((colour, index) => ({
    ...{ id: `p${index}`, name: `Name${index}`, colour, presence: 'here', isMuted: false, language: 'en' },
  }))
  const called = new Set()
  const viewers = [null, ...players.map(({ id }) => id)]
  let now = 0
  const state = rules.start(
    {
      id: 'match',
      settings,
      players,
      seed,
      words: { packs: [PACK], usedIds: new Set() },
      isReviewed: below(random, 4) === 0,
    },
    now,
  )
  if (!players.every((player) => state.players.includes(player))) faults.add('copies its players')

  const views = () =>
    JSON.stringify([rules.deadline(state), viewers.map((viewer) => rules.viewFor(state, viewer, 'en'))])
  const isOver = () => rules.deadline(state) === null
  function inspect(frames) {
    // Whoever has left can only watch.
    for (const viewer of viewers.filter((id) => !players.some((each) => each.id === id && each.presence === 'left'))) {
      const shown = [
        rules.viewFor(state, viewer, 'en'),
        rules.catchUp(state, viewer),
        viewer === null && rules.preview?.(state),
        // Anybody may be the leader.
        rules.calls?.(state),
      ]
      shown.push(frames.filter(({ to }) => to(viewer)).map(({ payload }) => payload))
      if (probe.secrets(state, viewer).some((secret) => holds(shown, secret))) faults.add('leaks')
    }
  }
  function input(given) {
    const [before, frames] = [views(), []]
    const room = {
      send: (to, _event, payload) => frames.push({ to, payload }),
      markAway() {},
      settle() {},
      refresh() {},
    }
    const refusal = rules.update(state, given, now, room)
    log.push(views())
    if (refusal && log.at(-1) !== before) faults.add('changes on a refusal')
    if (!isOver() && rules.deadline(state) < now) faults.add('sets a deadline in the past')
    inspect(frames)
  }
  function reachDeadline() {
    now = rules.deadline(state)
    input({ type: 'deadline' })
  }
  /** Makes one of the calls that the game offers, and checks that it did what it says. */
  function call() {
    const { turn, skip, addTime, newWord, newWordFor = [], guesses = [], pictureId } = rules.calls(state)
    const endsAt = () => rules.stepEndsAt?.(state) ?? rules.deadline(state)
    const words = () => JSON.stringify([rules.calls(state).turn, rules.wordsInPlay(state)])
    const found = () => rules.result(state).words.reduce((sum, word) => sum + word.found, 0)
    const marks = () => rules.works(state).find(({ id }) => id === pictureId)?.marks
    const offers = [
      skip && [{ type: 'call', call: 'skip' }, endsAt, () => rules.calls(state).turn > turn || endsAt() <= now],
      addTime && [{ type: 'call', call: 'add time' }, endsAt, (before) => endsAt() === before + EXTRA_TIME.eachMs],
      newWord && [{ type: 'call', call: 'new word' }, words, (before) => words() !== before],
      ...newWordFor.map((playerId) => [
        { type: 'call', call: 'new word', playerId },
        words,
        (before) => words() !== before,
      ]),
      ...guesses.map(({ id: guessId }) => [
        { type: 'call', call: 'count guess', guessId },
        found,
        (before) => found() === before + 1,
      ]),
      marks() && [{ type: 'hide', workId: pictureId }, marks, (before) => !holds(rules.result(state) ?? {}, before[0])],
    ].filter(Boolean)
    if (offers.length === 0) return
    const [given, read, isDone] = pick(random, offers)
    const before = structuredClone(read())
    input(given)
    called.add(given.call ?? given.type)
    if (!isDone(before)) faults.add(`ignores ${given.call ?? given.type}`)
  }
  function setPresence(player, presence) {
    player.presence = presence
    input({ type: presence === 'left' ? 'departure' : 'arrival', by: player.id })
  }

  inspect([])
  for (let steps = below(random, 150); steps > 0 && !isOver(); steps--) {
    const player = pick(random, players)
    const [event, payload] = pick(
      random,
      probe.moves({ id: 'match', ...rules.viewFor(state, player.id, 'en') }, random),
    )
    const data = rules.wire.commands[event]?.schema.parse(payload)
    if ((now += below(random, 400)) >= rules.deadline(state)) reachDeadline()
    else if (below(random, 60) === 0) setPresence(player, player.presence === 'left' ? 'here' : 'left')
    else if (rules.calls && below(random, 25) === 0) call()
    else if (event === 'chat' && spec.hearsChat && player.presence !== 'left')
      input({ type: 'chat', by: player.id, text: 'a wrong guess', isPublic: true })
    else if (event === 'hide') input({ type: 'hide', ...payload })
    else if (data && player.presence !== 'left') input({ type: 'command', by: player.id, command: { event, data } })
  }
  if (ending === 'stop' && !isOver()) input({ type: 'stop' })
  for (const player of ending === 'exodus' ? players : [])
    if (!isOver() && player.presence !== 'left') setPresence(player, 'left')
  for (let steps = ending === 'silence' ? MOST_DEADLINES : 0; steps > 0 && !isOver(); steps--) reachDeadline()
  if (!isOver()) faults.add(`outlasts ${ending}`)

  if (rules.calls?.(state).guesses?.length > 0) call()

  const result = rules.result(state)
  if (result) {
    const { places, detail } = result
    if (!resultSchema.shape.places.safeParse(places).success) faults.add('gives places that cannot be stored')
    if (!isDeepStrictEqual(JSON.parse(JSON.stringify(detail)), detail)) faults.add('gives a detail that is not plain')
    if (holds(detail, 'Name')) faults.add('names a player in its detail')
  }
  return { faults: [...faults], log, result, called: [...called] }
}

const playAll = (rules) =>
  ['silence', 'stop', 'exodus'].flatMap((ending) => seeds(25).map((seed) => play(rules, seed, ending)))
const faultsOf = (rules) => [...new Set(playAll(rules).flatMap(({ faults }) => faults))]

describe.each(CATALOG.games.map((rules) => [rules.spec.id, rules]))('%s', (_, rules) => {
  const { spec } = rules

  it('keeps the contract, however a match goes', () => {
    expect(faultsOf(rules)).toEqual([])
  })

  it('plays the same match from the same seed, and scores some', () => {
    const matches = playAll(rules)
    expect(playAll(rules)).toEqual(matches)
    expect(matches.some(({ result }) => result)).toBe(true)
  })

  it('has defaults that suit its fewest and its most seats, and the rules that its spec promises', () => {
    const { least, most } = spec.seats(spec.defaults)
    expect([least, most].map((players) => spec.fit(spec.defaults, players))).toEqual([spec.defaults, spec.defaults])
    expect([spec.seatsComputers ?? false, spec.suitsClass ?? false]).toEqual([!!rules.computer, !!rules.preview])
  })

  it.each(['view', 'catchUp', 'stream'])('is caught with a leak planted in its %s', (where) => {
    expect(faultsOf(withLeak(rules, where))).toEqual(['leaks'])
  })

  if (spec.suitsClass)
    it('offers a teacher every call, and is caught when it ignores them', () => {
      const called = new Set(playAll(rules).flatMap((match) => match.called))
      expect([...called]).toEqual(expect.arrayContaining(['skip', 'add time', 'new word', 'hide']))
      const update = (state, input, ...rest) => (input.type === 'call' ? null : rules.update(state, input, ...rest))
      const ignored = [...called].flatMap((call) => (call === 'hide' ? [] : `ignores ${call}`))
      expect(faultsOf({ ...rules, update }).sort()).toEqual(ignored.sort())
    })

  it('is caught when it ignores a stop', () => {
    const update = (state, input, ...rest) => (input.type === 'stop' ? null : rules.update(state, input, ...rest))
    expect(faultsOf({ ...rules, update })).toEqual(['outlasts stop'])
  })
})

it('gives each game its own id and view key', () => {
  const count = (key) => new Set(CATALOG.games.map(({ spec }) => spec[key])).size
  expect([count('id'), count('viewKey')]).toEqual([CATALOG.games.length, CATALOG.games.length])
})
