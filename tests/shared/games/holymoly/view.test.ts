import { describe, expect, it } from 'vitest'
import { viewFor } from '../../../../shared/games/holymoly/view'
import { WORDS } from '../../../../shared/words/built-in'
import { startMatch } from '../../../support/match'

/** Calls `check` in every step before the first result, with ballots cast and answers typed. */
function throughFirstDay(preset, check) {
  const match = startMatch({ preset, players: 5 })
  while (match.state.phase.name !== 'result') {
    for (const id of match.ids) {
      match.send(id, 'vote', { playerId: 'A' })
      match.send(id, 'answer', { text: `by ${id}`, send: id === match.human })
    }
    check(match, (change) => ({ ...match.state, day: { ...match.state.day, ...change } }))
    match.step()
  }
}

// What does not change a view cannot be learnt from it.
describe.each(['shuffle', 'classic'])('in %s', (preset) => {
  it('another word of the category leaves the human’s view and a watcher’s as they are', () => {
    throughFirstDay(preset, (match, withDay) => {
      const { word } = match.state.day
      const other = withDay({ word: WORDS.find((each) => each.category === word.category && each !== word) })
      for (const viewer of [match.human, null]) expect(viewFor(other, viewer)).toEqual(match.view(viewer))
      expect(viewFor(other, match.ghosts[0])).not.toEqual(match.view(match.ghosts[0]))
    })
  })

  it('another human leaves every other view as it is', () => {
    throughFirstDay(preset, (match, withDay) => {
      const [swapped, ...others] = match.ghosts
      for (const viewer of [...others, null])
        expect(viewFor(withDay({ humanId: swapped }), viewer)).toEqual(match.view(viewer))
    })
  })
})
