import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { writeData } from './saves'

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

export function folderWith(files) {
  const dir = newFolder()
  for (const [file, data] of Object.entries(files)) writeData(dir, file, data)
  return dir
}
