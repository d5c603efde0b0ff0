import type { Setup } from '../../party/contract'
import { peopleFirst } from '../../party/players'
import type { Random } from '../../random'
import type { Word } from '../../words/built-in'
import { wordPool } from '../../words/pool'
import { dealMany, PROMPTS } from '../../words/prompts'
import { picturedPrompts } from '../../words/scenes'
import { SEATS, type BluffSettings } from './spec'
import type { BluffState } from './state'

const DECOYS = 30

function drawableIn(pool: readonly Word[]): readonly Word[] {
  const pictured = picturedPrompts().filter((prompt) => pool.includes(prompt))
  return pictured.length > 0 ? pictured : picturedPrompts()
}

/** All of a match's prompts at once. One comes twice in a round only if the pool has fewer than there are players. */
export function deal(
  { players, settings, words }: Setup<BluffSettings>,
  random: Random,
): Pick<BluffState, 'prompts' | 'decoys'> {
  const pool = wordPool(settings, PROMPTS, words.packs)
  // The first to come play, and no computer takes a person's seat.
  const seated = peopleFirst(players).slice(0, SEATS.most)
  const prompts = Object.fromEntries(seated.map(({ id }): [string, Word[]] => [id, []]))
  const truths: Word[] = []
  for (let round = 0; round < settings.rounds; round++) {
    for (const { id, computer } of seated) {
      const from = computer ? drawableIn(pool) : pool
      const avoiding = [truths, truths.slice(round * seated.length)]
      const spare = avoiding
        .map((dealt) => from.filter((word) => !dealt.includes(word)))
        .find(({ length }) => length > 0)
      const hand = dealMany(spare ?? from, 1, words.usedIds, random)
      truths.push(...hand)
      prompts[id]?.push(...hand)
    }
  }
  for (const { id } of truths) words.usedIds.add(id)
  // The pool's own come first, since another kind of title would stand out.
  const decoys = [pool, PROMPTS].flatMap((from) => {
    const spare = from.filter((word) => !truths.includes(word))
    return dealMany(spare, Math.min(DECOYS, spare.length), words.usedIds, random)
  })
  return { prompts, decoys }
}
