import { randomUUID } from 'node:crypto'
import type { Announce, HandlersOf } from '../../shared/protocol/owner'
import type { Store } from '../store/store'
import type { Clock } from '../system/clock'
import { changeGallery } from './exhibits'

/** A sketch is written by one sitting at a time, so a tab that was left open cannot paint over newer work. */
export function sketchCalls(store: Store, clock: Clock, announce: Announce): HandlersOf<'sketches'> {
  const { gallery, pictures } = store
  const idsBySitting = new Map<string, string>()
  const isListed = (id: string): boolean => gallery.data.sketches.some((sketch) => sketch.id === id)

  let lastTask: Promise<unknown> = Promise.resolve()
  function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const work = store.track(lastTask.then(task))
    lastTask = work.catch(console.error)
    return work
  }

  return {
    'sketches.open': ({ sitting, id }) =>
      inTurn(async () => {
        const marks = isListed(id) ? await pictures.get(id) : null
        if (!marks) return null
        for (const [other, held] of idsBySitting) if (held === id) idsBySitting.delete(other)
        idsBySitting.set(sitting, id)
        return marks
      }),
    'sketches.save': ({ sitting, strokes }) =>
      inTurn(async () => {
        const held = idsBySitting.get(sitting)
        const id = held === undefined || gallery.data.erased.includes(held) ? randomUUID() : held
        idsBySitting.set(sitting, id)
        // The file first, so that no row ever names one that is not there.
        if (!(await pictures.put(id, strokes))) return false
        const row = { id, addedAt: clock.date().toISOString() }
        return isListed(id) || changeGallery(store, announce, (data) => data.sketches.push(row))
      }),
    'sketches.close': ({ sitting }) =>
      inTurn(() => {
        idsBySitting.delete(sitting)
        announce('pictures.get')
        return Promise.resolve(null)
      }),
  }
}
