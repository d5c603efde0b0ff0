import { resume } from './solo'

/** All that a run file comes to, as plain data. */
export function outcomeOf(text) {
  const { summary, state, tick } = resume(JSON.parse(text))
  return JSON.parse(JSON.stringify({ summary, state, tick }))
}
