import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ESLint } from 'eslint'
import { expect, it } from 'vitest'
import { newFolder } from '../support/folders'
import { ROOT, run } from '../support/programs'

async function cyclesIn(files) {
  const root = newFolder()
  for (const [file, text] of Object.entries({ 'electron/a.ts': '', 'renderer/a.ts': '', ...files })) {
    mkdirSync(dirname(join(root, file)), { recursive: true })
    writeFileSync(join(root, file), text)
  }
  const lint = run(process.execPath, ['build/folder-cycles.js', root])
  return [await lint.exited, lint.output.stderr]
}

it('finds folders that import each other, though no file is in a cycle', async () => {
  const oneWay = { 'shared/a/one.ts': "import '../b/one'", 'shared/b/one.ts': '', 'shared/a/two.ts': '' }
  expect(await cyclesIn(oneWay)).toEqual([0, ''])
  expect(await cyclesIn({ ...oneWay, 'shared/b/two.ts': "import type { A } from '../a/two'" })).toEqual([
    1,
    expect.stringContaining('shared/a > shared/b > shared/a'),
  ])
})

it('refuses an import that crosses a boundary', { timeout: 300_000 }, async () => {
  const eslint = new ESLint({ cwd: ROOT })
  for (const [filePath, source] of [
    ['shared/party/match.ts', '../games/holymoly/rules'],
    ['shared/party/match.ts', '../catalog/party'],
    ['shared/games/race/rules.ts', '../holymoly/rules'],
    ['electron/host/host.ts', 'electron'],
  ]) {
    const [{ messages }] = await eslint.lintText(`import '${source}'\n`, { filePath })
    expect([source, messages.map(({ ruleId }) => ruleId)]).toEqual([
      source,
      expect.arrayContaining([expect.stringMatching(/no-restricted/)]),
    ])
  }
})
