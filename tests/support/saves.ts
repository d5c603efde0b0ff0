import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { DEFAULT_SETTINGS } from '../../shared/settings'
import { SOLO_RULES } from '../../shared/catalog/solo'

export function readData(dataDir, file) {
  return JSON.parse(readFileSync(join(dataDir, file), 'utf8')).data
}

export function writeData(dataDir, file, data) {
  mkdirSync(dirname(join(dataDir, file)), { recursive: true })
  writeFileSync(join(dataDir, file), JSON.stringify({ version: 1, data }))
}

export const readSave = (dataDir, game = 'friendspang') => readData(dataDir, `saves/${game}.json`).run

/** The folder of someone who has played before, and left this run unfinished. */
export function leaveSave(dataDir, run, settings = {}) {
  const explained = Object.keys(SOLO_RULES[run.game].modes).map((mode) => `${run.game}/${mode.split('-')[0]}`)
  writeData(dataDir, 'settings.json', { ...DEFAULT_SETTINGS, explained, ...settings })
  writeData(dataDir, `saves/${run.game}.json`, { run })
  return dataDir
}

/** Rows alone, in no order of score. */
export function manyEntries(count) {
  return Array.from({ length: count }, (_, index) => ({
    id: index.toString(16).padStart(32, '0'),
    game: 'friendspang',
    mode: 'blitz',
    assisted: false,
    won: false,
    score: ((index * 7919) % 5000) * 123,
    name: `Player ${index}`,
    finishedAt: new Date(Date.UTC(2026, 0, 1) + index * 60_000).toISOString(),
  }))
}
