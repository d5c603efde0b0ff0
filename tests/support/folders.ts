import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

export function newFolder() {
  const dir = mkdtempSync(join(tmpdir(), 'oraksil-'))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }))
  return dir
}

export function newPagesDir() {
  const dir = newFolder()
  writeFileSync(join(dir, 'index.html'), '<title>Oraksil</title>')
  return dir
}
