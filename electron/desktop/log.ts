import { join } from 'node:path'
import { app, type WebContents } from 'electron'
import log from 'electron-log/node'
import { noteConsoleErrors, noteFault } from '../system/faults'

/** Copies the console to a file in the data folder, and gives its path. Past 1 MB it becomes `oraksil.old.log`. */
export function startLog(dataDir: string): string {
  const file = join(dataDir, 'logs', 'oraksil.log')
  log.transports.file.resolvePathFn = () => file
  log.transports.console.format = '{text}'
  Object.assign(console, log.functions)
  noteConsoleErrors()
  // Electron's default is a modal box, which would freeze a party.
  process.on('uncaughtException', (error) => console.error(error))
  process.on('unhandledRejection', (error) => console.error(error))
  console.info(
    `Oraksil ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform} ${process.arch}`,
  )
  return file
}

export function logPageErrors(contents: WebContents): void {
  contents.on('console-message', ({ level, message, sourceId, lineNumber }) => {
    // A layout that settles a frame late is no fault.
    if (level !== 'error' || message.startsWith('ResizeObserver loop')) return
    console.error(`Window: ${message} (${sourceId}:${lineNumber})`)
    noteFault(
      'window',
      /^(?:Uncaught )?(?:\(in promise\) )?(\w+):/.exec(message)?.[1] ?? '',
      `${sourceId}:${lineNumber}`,
    )
  })
}
