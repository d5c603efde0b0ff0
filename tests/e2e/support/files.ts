import { writeFileSync } from 'node:fs'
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

/** Stands in for the system's save dialog, checks the name that is offered, and gives the saved file's path. */
export async function saved(app, dir, name, press) {
  await app.evaluate(({ session }, folder) => {
    globalThis.downloaded = new Promise((resolve) =>
      session.defaultSession.once('will-download', (_, item) => {
        item.setSavePath(`${folder}/${item.getFilename()}`)
        item.once('done', () => resolve(item.getFilename()))
      }),
    )
  }, dir)
  await press()
  const offered = await app.evaluate(() => globalThis.downloaded)
  expect(offered).toEqual(name)
  return join(dir, offered)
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
