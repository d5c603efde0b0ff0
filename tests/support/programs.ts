import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const CLI = join(ROOT, 'out/main/cli.cjs')

/** Starts a program, and lets a test wait for what it prints. */
export function run(command, args, options = {}) {
  const child = spawn(command, args, { cwd: ROOT, ...options })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (output[name] += chunk))
  const exited = once(child, 'close').then(([code]) => code)

  async function printed(pattern, name = 'stdout') {
    while (!pattern.test(output[name])) {
      const hasExited = await Promise.race([once(child[name], 'data').then(() => false), exited.then(() => true)])
      if (hasExited && !pattern.test(output[name]))
        throw new Error(`Exited before printing ${pattern}\n${output.stderr}`)
    }
    return pattern.exec(output[name])[1]
  }

  function stop(signal = 'SIGTERM') {
    child.kill(signal)
    return exited
  }

  return { child, output, exited, printed, stop }
}

export function serveFlags(dataDir) {
  return ['serve', '--no-open', '--bind', '127.0.0.1', '--port', '0', '--data', dataDir]
}

export function serve(dataDir, ...flags) {
  return run(process.execPath, [CLI, ...serveFlags(dataDir), ...flags])
}

export const PARTY_LINE = /^Party: (\S+)\n/m
export const ARCADE_LINE = /^Arcade: (\S+)\n/m

/** Phones reach the host by a name that is not localhost, so their origin is insecure, as on real Wi-Fi. */
export const LAN_NAME = 'party.test'

export function chromiumOptions() {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((dir) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(dir, name)))
  const executablePath = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path))
  if (!executablePath) throw new Error('No Chromium on PATH. Install it, or set CHROMIUM_PATH.')
  return {
    executablePath,
    args: [`--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`],
  }
}

export function asLanUrl(url) {
  return url.replace('127.0.0.1', LAN_NAME)
}
