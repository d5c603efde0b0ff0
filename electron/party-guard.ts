import { app, dialog, powerSaveBlocker, type BrowserWindow } from 'electron'
import { preferredLanguage, type Language } from '../shared/language'
import type { Arcade } from './arcade'

const WORDS: Record<Language, { message: string; detail: string; buttons: string[] }> = {
  en: {
    message: 'End the party and close Oraksil?',
    detail: 'Your guests are told that it is over. Days already played are kept.',
    buttons: ['Keep playing', 'End party'],
  },
  ko: {
    message: '파티를 끝내고 오락실을 닫을까요?',
    detail: '손님들에게 파티가 끝났다고 알려요. 이미 끝난 날의 기록은 남아요.',
    buttons: ['계속하기', '파티 끝내기'],
  },
}

/** While the app hosts, the computer stays awake and closing the window asks first. A system shutdown does not. */
export function guardParty(window: BrowserWindow, { handlers, subscribe }: Arcade): void {
  let blocker: number | null = null
  let hasGuestsToTell = false
  let mayClose = false
  let isAsking = false

  async function follow(): Promise<void> {
    const party = await handlers['party.get'](null)
    hasGuestsToTell = party !== null && !party.isPractice
    if (party) blocker ??= powerSaveBlocker.start('prevent-display-sleep')
    else if (blocker !== null) {
      powerSaveBlocker.stop(blocker)
      blocker = null
    }
  }

  async function ask(): Promise<void> {
    const { language } = await handlers['settings.get'](null)
    const words = WORDS[language === 'system' ? preferredLanguage([app.getLocale()]) : language]
    const { response } = await dialog.showMessageBox(window, { ...words, type: 'question', cancelId: 0, noLink: true })
    mayClose = response === 1
    if (mayClose) window.close()
  }

  subscribe((event) => event === 'party.get' && void follow())
  app.on('before-quit', () => (mayClose = true))
  window.on('close', (event) => {
    if (mayClose || !hasGuestsToTell) return
    event.preventDefault()
    if (isAsking) return
    isAsking = true
    void ask().finally(() => (isAsking = false))
  })
}
