import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { ROOT } from '../support/programs'
import { outcomeOf } from '../support/outcome'
import { expect, test } from './support/arcade'

test('every recorded run ends in the same state in Chromium as in Node', async ({ openBrowser }) => {
  const lib = { entry: join(ROOT, 'tests/support/outcome.ts'), formats: ['iife'], name: 'rules' }
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } })
  const page = await openBrowser()
  await page.addScriptTag({ content: output[0].code })

  const dir = join(ROOT, 'tests/fixtures/runs')
  const games = new Set()
  for (const file of readdirSync(dir)) {
    const text = readFileSync(join(dir, file), 'utf8')
    games.add(JSON.parse(text).game)
    expect(await page.evaluate((run) => globalThis.rules.outcomeOf(run), text), file).toEqual(outcomeOf(text))
  }
  expect(games.size).toBe(3)
})
