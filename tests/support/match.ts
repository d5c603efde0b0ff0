import { COLOURS } from '../../shared/colours'
import { holyMolyRules as rules } from '../../shared/games/holymoly/rules'

/** HolyMoly's rules alone, with seats named A, B, C and so on. */
export function startMatch({ players = 4, seed = 'seed', usedWordIds = new Set(), packs = [], ...change } = {}) {
  const ids = [...'ABCDEFGHIJKL'].slice(0, players)
  const seats = ids.map((id, index) => ({ id, name: id, colour: COLOURS[index], presence: 'here', isMuted: false }))
  const settings = rules.spec.change(rules.spec.defaults, change)
  const state = rules.start({ id: seed, players: seats, settings, seed, words: { packs, usedIds: usedWordIds } }, 0)
  const setPresence = (id, presence) => (seats[ids.indexOf(id)].presence = presence)
  const room = {
    send: () => undefined,
    settle: () => undefined,
    refresh: () => undefined,
    markAway: (id) => setPresence(id, 'away'),
  }
  const match = {
    state,
    ids,
    now: 0,
    get human() {
      return state.day.humanId
    },
    get ghosts() {
      return ids.filter((id) => id !== state.day.humanId)
    },
    get result() {
      return match.view(null).phase.result
    },
    view: (viewer) => rules.viewFor(state, viewer).game,
    input: (input) => rules.update(state, input, match.now, room),
    send: (by, event, data = {}) =>
      match.input({ type: 'command', by, command: { event, data: { turn: state.turn, ...data } } }),
    leave(by) {
      setPresence(by, 'left')
      return match.input({ type: 'departure', by })
    },

    /** Ends one step by its clock. Everyone makes the handshake that follows. */
    step() {
      match.now = rules.deadline(state)
      match.input({ type: 'deadline' })
      const { turn, phase } = state
      if (phase.name === 'handshake') for (const id of ids) match.send(id, 'send next turn', { turn })
    },

    runTo(phaseName) {
      while (state.phase.name !== phaseName) match.step()
      return match
    },

    /** Plays up to the day's result. `votes` maps voters to their choice. */
    playDay({ votes = {}, guess = '' } = {}) {
      match.runTo('vote')
      for (const [by, playerId] of Object.entries(votes)) match.send(by, 'vote', { playerId })
      match.runTo('guess').send(match.human, 'answer', { text: guess, send: true })
      return match.runTo('result').view(null).phase
    },

    allAccuse: (id) => Object.fromEntries(ids.filter((other) => other !== id).map((other) => [other, id])),
  }
  return match
}

export const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`)

/** A stored HolyMoly match, as its last view has it. */
export const resultOf = ({ detail, places }) => ({
  ...detail,
  players: places.map((place) => ({ ...place, role: undefined })),
})
