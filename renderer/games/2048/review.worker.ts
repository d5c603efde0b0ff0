import type { Run } from '../../../shared/formats/run'
import { review } from '../../../shared/games/2048/review'

/** It posts each whole percent that is done, and then the review. */
addEventListener('message', ({ data }: MessageEvent<Run>) => {
  const steps = review(data)
  let [step, told] = [steps.next(), 0]
  for (; !step.done; step = steps.next())
    if (Math.floor(100 * step.value) > told) postMessage((told = Math.floor(100 * step.value)))
  postMessage(step.value)
})
