import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it, onTestFinished } from 'vitest'
import { joinAs } from '../support/client'
import { newFolder } from '../support/folders'
import { PARTY_LINE, ROOT, run, serveFlags } from '../support/programs'

/** Installing the checkout has left the build tools in npm's cache. */
async function npm(cwd, ...args) {
  const command = run('npm', args, { cwd, env: { ...process.env, npm_config_prefer_offline: 'true' } })
  expect(await command.exited, command.output.stderr).toBe(0)
  return command.output.stdout
}

const SOURCES = {
  'npm pack’s tarball': async (dir) =>
    join(dir, JSON.parse(await npm(ROOT, 'pack', '--json', '--pack-destination', dir))[0].filename),
  'the last commit, by git': () => `git+${pathToFileURL(ROOT).href}`,
}

it.each(Object.keys(SOURCES))(
  '%s installs an `oraksil serve` that hosts a guest',
  { timeout: 400_000 },
  async (source) => {
    const dir = newFolder()
    await npm(dir, 'install', '--prefix', dir, await SOURCES[source](dir))
    const command = run(join(dir, 'node_modules/.bin/oraksil'), [...serveFlags(newFolder()), '--party'], { cwd: dir })
    onTestFinished(() => command.stop())
    const url = await command.printed(PARTY_LINE)
    const [script] = /assets\/[^"]+\.js/.exec(await (await fetch(url)).text())
    expect((await fetch(`${url}/${script}`)).status).toBe(200)
    const guest = await joinAs(url, 'Mina')
    await guest.send('create room')
    expect(guest.room.players).toMatchObject([{ name: 'Mina' }])
    guest.close()
  },
)
