interface Memory {
  get: (key: string) => string | null
  set: (key: string, value: string | null) => void
  clear: () => void
}

/** A browser that blocks storage throws on every touch. Its owner can still play, until a reload. */
function memoryIn(storage: () => Storage): Memory {
  function attempt<Result>(task: (storage: Storage) => Result): Result | null {
    try {
      return task(storage())
    } catch {
      return null
    }
  }
  return {
    get: (key) => attempt((each) => each.getItem(`oraksil.${key}`)),
    set: (key, value) =>
      void attempt((each) =>
        value === null ? each.removeItem(`oraksil.${key}`) : each.setItem(`oraksil.${key}`, value),
      ),
    clear: () => void attempt((each) => each.clear()),
  }
}

export const forThisDevice = memoryIn(() => localStorage)
const session = memoryIn(() => sessionStorage)
/** Of a window that has only just opened: reading its storage would wait for the main process, and find nothing. */
let isBlank = false

export const forThisWindow: Memory & { startBlank: () => void } = {
  get: (key) => (isBlank ? null : session.get(key)),
  set(key, value) {
    isBlank &&= value === null
    if (!isBlank) session.set(key, value)
  },
  clear: session.clear,
  startBlank: () => (isBlank = true),
}

/** A restore ends in a reload, after which the window says that it worked. */
export const RESTORED_KEY = 'restored'
