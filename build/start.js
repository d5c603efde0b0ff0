// Opens the desktop app or, where that cannot run, says why and runs `oraksil serve`.
import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))
const flags = process.argv.slice(2)

/** @returns {string | null} Electron's binary, which its package downloads on first use. */
function findElectron() {
  try {
    const path = String(createRequire(import.meta.url)('electron'))
    return existsSync(path) ? path : null
  } catch {
    return null
  }
}

/** @param {string} program @param {string[]} args */
function handOver(program, args) {
  const child = spawn(program, args, { stdio: 'inherit' })
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM'])) process.on(signal, () => child.kill(signal))
  child.on('exit', (code) => process.exit(code ?? 1))
}

const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY) || Boolean(process.env.WAYLAND_DISPLAY)
const electron = hasDisplay ? findElectron() : null

if (electron) {
  // Chromium will not start its sandbox as root.
  handOver(electron, [root, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ...flags])
} else {
  console.error(`There is no ${hasDisplay ? 'Electron binary' : 'display'}, so the arcade runs in a browser instead.`)
  handOver(process.execPath, [join(root, 'out/main/cli.cjs'), 'serve', ...(hasDisplay ? [] : ['--no-open']), ...flags])
}
