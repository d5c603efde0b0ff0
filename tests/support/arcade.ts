import { onTestFinished } from 'vitest'
import { openArcade } from '../../electron/arcade/arcade'
import { manualClock } from './clock'
import { newFolder, newPagesDir } from './folders'

/** The owner's calls, answered in this process. */
export async function openOwner(dataDir = newFolder()) {
  const clock = manualClock()
  const arcade = await openArcade({ data: dataDir, port: 0, bind: '127.0.0.1' }, newPagesDir(), clock)
  let closing
  const close = () => (closing ??= arcade.close())
  onTestFinished(close)
  return { arcade, clock, dataDir, close, ask: async (name, input = null) => (await arcade.call(name, input)).value }
}
