// Fails if folders of the source import each other, however indirectly. ESLint sees only cycles among files.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, join, relative, resolve } from 'node:path'
import ts from 'typescript'

const root = resolve(process.argv[2] ?? '.')

/** @type {Map<string, Map<string, string>>} For each folder, those that it imports, with a file that does. */
const imports = new Map()
for (const top of ['electron', 'renderer', 'shared']) {
  for (const name of readdirSync(join(root, top), { recursive: true, encoding: 'utf8' })) {
    if (!/\.tsx?$/.test(name)) continue
    const file = join(root, top, name)
    const from = relative(root, dirname(file))
    for (const { fileName } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
      const path = resolve(dirname(file), fileName)
      const to = relative(root, statSync(path, { throwIfNoEntry: false })?.isDirectory() ? path : dirname(path))
      if (fileName.startsWith('.') && to !== from)
        imports.set(from, (imports.get(from) ?? new Map()).set(to, relative(root, file)))
    }
  }
}

const done = new Set()

/** @param {string[]} path */
function walk(path) {
  const folder = path.at(-1) ?? ''
  if (done.has(folder)) return
  for (const [next, file] of imports.get(folder) ?? []) {
    if (!path.includes(next)) walk([...path, next])
    else {
      console.error(`${file} closes a cycle of folders: ${[...path.slice(path.indexOf(next)), next].join(' > ')}`)
      process.exitCode = 1
    }
  }
  done.add(folder)
}

for (const folder of imports.keys()) walk([folder])
