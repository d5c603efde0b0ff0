import { app, dialog } from 'electron'
import { errorMessage } from './errors'
import { FolderInUseError } from './store/lock'
import { wordsFor } from './words'

/** The window has nothing yet to say it in, and maybe no terminal. */
export function quitWithFailure(error: unknown): never {
  const words = wordsFor({ language: 'system' })
  console.error(errorMessage(error))
  dialog.showErrorBox(words.cannotStart, error instanceof FolderInUseError ? words.folderInUse : errorMessage(error))
  app.exit(1)
  throw error
}
