import { dialog, powerSaveBlocker, type BrowserWindow } from 'electron'
import type { Arcade } from '../arcade/arcade'
import { wordsFor } from './wording'

/** While the app hosts, the computer stays awake and closing the window or quitting asks first, until `mustQuit`. */
export function guardParty(window: BrowserWindow, arcade: Arcade, mustQuit: AbortSignal): void {
  let blocker: number | null = null
  let hasGuestsToTell = false
  let mayClose = false
  let isAsking = false

  async function follow(): Promise<void> {
    const party = await arcade.ask('party.get', null)
    hasGuestsToTell = party !== null && !party.isPractice
    if (party) blocker ??= powerSaveBlocker.start('prevent-display-sleep')
    else if (blocker !== null) {
      powerSaveBlocker.stop(blocker)
      blocker = null
    }
  }

  async function ask(): Promise<void> {
    const words = wordsFor(await arcade.ask('settings.get', null)).endParty
    const box = { ...words, type: 'question', cancelId: 0, noLink: true, signal: mustQuit } as const
    const { response } = await dialog.showMessageBox(window, box)
    mayClose = response === 1
    if (mayClose) window.close()
  }

  arcade.subscribe((event) => event === 'party.get' && void follow())
  window.on('close', (event) => {
    if (mayClose || mustQuit.aborted || !hasGuestsToTell) return
    event.preventDefault()
    if (isAsking) return
    isAsking = true
    void ask().finally(() => (isAsking = false))
  })
}
