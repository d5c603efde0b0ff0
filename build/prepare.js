// Makes a fresh clone ready to run: installs the tools if they are missing and, with --build, builds what is stale.
// It prints only to stderr, because `npm pack --json` and `bench --json` own stdout.
import { spawnSync } from 'node:child_process'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))

/** @param {string} path @returns {number} 0 for a file that is not there. */
function changedAt(path) {
  return statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0
}

/** @param {string} command */
function run(command) {
  // npm is a .cmd on Windows, which needs a shell.
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] })
  if (status !== 0) process.exit(status ?? 1)
}

/** @returns {boolean} */
function isBuildStale() {
  const sources = ['build', 'electron', 'renderer', 'shared'].flatMap((dir) =>
    readdirSync(join(root, dir), { recursive: true, encoding: 'utf8' }).map((file) => join(dir, file)),
  )
  const builtAt = Math.min(...['out/main/cli.cjs', 'out/renderer/index.html'].map(changedAt))
  return [...sources, 'package-lock.json', 'electron.vite.config.ts'].some((file) => changedAt(file) > builtAt)
}

// The flags undo whatever the outer npm command passes down, as `npm pack --dry-run` and `npm install -g` do.
if (changedAt('node_modules/electron-vite') === 0)
  run('npm ci --include=dev --ignore-scripts --global=false --dry-run=false --loglevel=error')
if (process.argv.includes('--build') && isBuildStale()) run('npm run build')
