// Opens the desktop app or, where that cannot run, says why and runs `oraksil serve`.
import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))
const flags = process.argv.slice(2)
/** An app that has not quit by then is stuck, and Ctrl+C must still end it. */
const QUIT_GRACE_MS = 20_000

/** @returns {string | null} Electron's binary, which its package downloads on first use. */
function findElectron() {
  try {
    const path = String(createRequire(import.meta.url)('electron'))
    return existsSync(path) ? path : null
  } catch {
    return null
  }
}

/**
 * Detached, because Ctrl+C would end Electron on Windows before it had saved, and so would `child.kill`.
 * The app quits when its channel closes, which also happens if this process is killed.
 * @param {string} electron
 */
function openApp(electron) {
  // Chromium will not start its sandbox as root.
  const args = [root, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ...flags]
  const child = spawn(electron, args, { stdio: ['ignore', 'inherit', 'inherit', 'ipc'], detached: true })
  function stop() {
    if (child.connected) child.disconnect()
    setTimeout(() => child.kill('SIGKILL'), QUIT_GRACE_MS)
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) process.on(signal, stop)
  child.on('exit', (code) => process.exit(code ?? 1))
}

/** In this process, so that it hears Ctrl+C itself. @param {string[]} args */
async function serve(args) {
  const cli = join(root, 'out/main/cli.cjs')
  process.argv = [process.execPath, cli, 'serve', ...args]
  await import(pathToFileURL(cli).href)
}

const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY) || Boolean(process.env.WAYLAND_DISPLAY)
const electron = hasDisplay ? findElectron() : null

if (electron) openApp(electron)
else {
  console.error(`There is no ${hasDisplay ? 'Electron binary' : 'display'}, so the arcade runs in a browser instead.`)
  await serve([...(hasDisplay ? [] : ['--no-open']), ...flags])
}
