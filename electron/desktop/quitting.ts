import { app, powerMonitor, type BrowserWindow, type Event } from 'electron'

/** Quits when the system or the terminal says to. The signal is aborted first: nobody is there to answer a question. */
export function quitWhenTold(window: BrowserWindow): AbortSignal {
  const told = new AbortController()
  function quit(): void {
    told.abort()
    app.quit()
  }
  /** The system waits until the app has saved and gone. Windows would otherwise end it with no `will-quit`. */
  function delayShutdown(event?: Event): void {
    event?.preventDefault()
    quit()
  }
  window.on('query-session-end', delayShutdown)
  powerMonitor.on('shutdown', delayShutdown)
  // Electron's own handlers look like a Quit from the Dock, and let a second signal kill the app as it saves.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, quit)
  // `npm start` closes its channel to stop us, since Windows has no gentle signal. It may have done so already.
  process.on('disconnect', quit)
  if (process.send && !process.connected) setImmediate(quit)
  return told.signal
}

/** However often the app is asked to quit meanwhile, it goes only once `save` has finished. */
export function saveBeforeExit(save: () => Promise<unknown>): void {
  let saving: Promise<unknown> | undefined
  app.on('will-quit', (event) => {
    event.preventDefault()
    saving ??= save().finally(() => app.exit())
  })
}
