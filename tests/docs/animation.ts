// Records docs/party.gif from the built product, with ffmpeg: npx tsx tests/docs/animation.ts ADDRESS
// On loopback the lobby shows a warning, so give it a network namespace with an address of its own.
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { io } from 'socket.io-client'
import { inScratchWithCleanUp } from '../bench/measure'
import { drawHouse } from '../e2e/support/doodles'
import { Player } from '../e2e/support/player'
import { joinAs } from '../support/client'
import { ARCADE_LINE, chromiumOptions, ROOT, serve } from '../support/programs'

const WORDS = ['house', 'cottage', 'cabin']
const LAYOUT = '[0]scale=-2:405[tv];[1]scale=-2:405,pad=iw+8:ih:8:0:white[phone];[tv][phone]hstack'
const [, , address = '127.0.0.1'] = process.argv

await inScratchWithCleanUp(async (dir, later) => {
  const host = serve(join(dir, 'data'), '--bind', address)
  later(() => host.stop())
  const arcade = new URL(await host.printed(ARCADE_LINE))
  const owner = io(arcade.origin, { auth: { key: arcade.searchParams.get('key') } })
  later(() => owner.close())
  const { value: pack } = await owner.emitWithAck('call', 'packs.save', { name: 'Homes', text: WORDS.join('\n') })

  const { executablePath, args } = chromiumOptions()
  const browser = await chromium.launch({ executablePath, args: args.map((rules) => `${rules}, EXCLUDE ${address}`) })
  later(() => browser.close())
  const open = (width, height) => browser.newPage({ viewport: { width, height }, reducedMotion: 'reduce' })
  const [tv, ada] = [new Player(await open(1280, 720), 'TV'), new Player(await open(360, 640), 'Ada')]
  let frames = 0
  async function film(count = 1) {
    for (const end = frames + count; frames < end; frames++)
      await Promise.all(
        [tv, ada].map(({ page, name }) => page.screenshot({ path: join(dir, `${name}-${frames}.png`) })),
      )
  }

  await tv.page.goto(arcade.href)
  await tv.page.getByRole('radio', { name: 'Sketch & Guess' }).click()
  await tv.host('tv')
  const link = new URL(await tv.scanQrCode())
  const others = []
  for (const name of ['Bo', '민아', 'Joon']) others.push(await joinAs(link.origin, name, link.searchParams.get('room')))
  later(() => others.forEach((each) => each.close()))
  const [leader] = others
  await leader.send('settings', { guess: { categories: [], packs: [pack.id], seconds: { draw: 180 } } })
  await ada.page.goto(link.href)
  await ada.giveName()
  await ada.press('I’m ready')
  for (const each of others) await each.try('ready', { ready: true })
  await film(4)

  await leader.send('start')
  const game = () => leader.room.guess
  const isAdas = () => !others.some(({ id }) => id === game().phase.drawerId)
  await leader.until(game)
  while (game().phase.name !== 'choose' || !isAdas()) {
    const { turn } = game()
    await leader.try('referee', { call: 'skip', turn })
    await leader.until(() => game().turn !== turn)
  }
  const choice = ada.page.locator('.word-choices button', { hasText: WORDS[0] })
  const word = await choice.textContent()
  await film(2)
  await choice.click()
  const guesses = ['box', 'a window?', 'envelope', 'rocket', 'tent']
  await drawHouse({
    take: (...names) => ada.take(...names),
    async draw(...points) {
      await ada.draw(...points)
      if (guesses.length > 0) await others[guesses.length % others.length].send('chat', { text: guesses.shift() })
      await film(2)
    },
  })
  for (const each of others) {
    await each.send('chat', { text: word })
    await film(2)
  }
  await film(4)

  const inputs = [tv, ada].flatMap(({ name }) => ['-framerate', '3', '-i', join(dir, `${name}-%d.png`)])
  const filter = `${LAYOUT},split[a][b];[a]palettegen[colours];[b][colours]paletteuse=dither=none`
  execFileSync('ffmpeg', ['-y', '-v', 'error', ...inputs, '-filter_complex', filter, join(ROOT, 'docs/party.gif')])
})
