import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs'
import { homedir, tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished, vi } from 'vitest'

const HOME = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'oraksil')
const NODE = join(HOME, 'windows-node/node.exe')
const WINEPREFIX = join(HOME, 'wine')
/** No display, and no offer to download Mono or Gecko. */
const env = {
  ...process.env,
  WINEPREFIX,
  WINEDEBUG: '-all',
  WINEDLLOVERRIDES: 'mscoree,mshtml=',
  LANG: 'C.UTF-8',
  DISPLAY: '',
}

export const DRIVE_C = join(WINEPREFIX, 'drive_c')

/** Fetches conda-forge's Node for Windows, and makes a Windows 10 for it, the first time. */
export function installWindows() {
  const from = ['--platform', 'win-64', '--no-deps', '-c', 'conda-forge', 'nodejs=22.22.2']
  if (!existsSync(NODE)) {
    // micromamba refuses the folder that a failed download leaves.
    rmSync(dirname(NODE), { recursive: true, force: true })
    execFileSync('micromamba', ['create', '-y', '-q', '-p', dirname(NODE), ...from])
  }
  if (!existsSync(DRIVE_C)) execFileSync('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' })
}

/** Like `run`, for node.exe. Under Wine it cannot write to a pipe, only to a file. */
export function windowsNode(args, moreEnv = {}) {
  const log = join(mkdtempSync(join(tmpdir(), 'oraksil-wine-')), 'output')
  const output = openSync(log, 'a')
  const child = spawn('wine', [NODE, ...args], { env: { ...env, ...moreEnv }, stdio: ['ignore', output, output] })
  const exited = once(child, 'exit')
  /** Windows has no gentle signal: this is Task Manager's End task. */
  const stop = () => (child.kill('SIGKILL'), exited)
  onTestFinished(() => stop().then(() => undefined))
  function read(pattern) {
    const text = readFileSync(log, 'utf8').replaceAll('\r', '')
    if (!pattern.test(text)) throw new Error(`${pattern} was not printed:\n${text}`)
    return pattern.exec(text)[1]
  }
  return { stop, printed: (pattern) => vi.waitFor(() => read(pattern), { timeout: 60_000 }) }
}
