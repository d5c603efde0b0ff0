import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { CLI, run } from '../../support/programs'
import { expect } from './arcade'

export async function inspect(kind, file) {
  const command = run(process.execPath, [CLI, 'inspect', kind, file])
  return { code: await command.exited, ...command.output }
}

export function fileIn(dir, name, content) {
  writeFileSync(join(dir, name), content)
  return join(dir, name)
}

/** Stands in for the system's save dialog, and gives the saved file's path. */
export async function saved(app, path, press) {
  await app.evaluate(
    ({ session }, dir) => {
      session.defaultSession.once('will-download', (_, item) => {
        item.setSavePath(`${dir}/${item.getFilename()}`)
        globalThis.downloaded = new Promise((resolve) => item.once('done', resolve))
      })
    },
    join(path, '..'),
  )
  await press()
  await expect.poll(() => existsSync(path)).toBe(true)
  await app.evaluate(() => globalThis.downloaded)
  return path
}

export async function chooseFiles(player, button, ...files) {
  const [chooser] = await Promise.all([player.page.waitForEvent('filechooser'), player.press(button)])
  await chooser.setFiles(files)
}

/** Drags files in from outside the window. */
export async function dropFiles(page, ...files) {
  const session = await page.context().newCDPSession(page)
  const data = { items: [], files, dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
  await session.detach()
}
