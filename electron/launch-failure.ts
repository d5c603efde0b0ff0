import { app, dialog } from 'electron'
import { preferredLanguage, type Localised } from '../shared/language'
import { errorMessage } from './errors'
import { FolderInUseError } from './store/lock'

const TITLE: Localised = { en: 'Oraksil cannot start', ko: '오락실을 열 수 없어요' }
const FOLDER_IN_USE: Localised = {
  en: 'Another Oraksil is using the same data folder. Close it, then try again.',
  ko: '다른 오락실이 같은 데이터 폴더를 쓰고 있어요. 그쪽을 닫고 다시 열어 주세요.',
}

/** There is no window yet to say it in, and maybe no terminal. */
export function quitWithFailure(error: unknown): void {
  const language = preferredLanguage([app.getLocale()])
  console.error(errorMessage(error))
  dialog.showErrorBox(
    TITLE[language],
    error instanceof FolderInUseError ? FOLDER_IN_USE[language] : errorMessage(error),
  )
  app.exit(1)
}
