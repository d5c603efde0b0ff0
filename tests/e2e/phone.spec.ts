import { joinAs } from '../support/client'
import { asLanUrl, PARTY_LINE, serve } from '../support/programs'
import { expectAccessible } from './support/accessibility'
import { test as base, expect, PHONE } from './support/arcade'
import { Player } from './support/player'

const test = base.extend({
  partyUrl: async ({ newFolder, later }, use) => {
    const host = serve(newFolder(), '--party')
    later(() => host.stop())
    await use(await host.printed(PARTY_LINE))
  },

  phone: async ({ openBrowser }, use) => use(new Player(await openBrowser(PHONE), 'Phone', { touch: true })),

  /** A room led by the first of two guests who draw a line and end their turn at once. */
  room: async ({ partyUrl, later }, use) => {
    const leader = await joinAs(partyUrl, 'Ada')
    await leader.send('create room')
    const other = await joinAs(partyUrl, 'Bo', leader.room.code)
    await other.send('ready', { ready: true })
    for (const [index, seat] of [leader, other].entries()) {
      later(() => seat.close())
      seat.socket.on('view', () => {
        if (seat.phase?.drawerId !== seat.id) return
        const { turn } = seat.game
        seat.socket.emit('draw', {
          turn,
          seq: 0,
          op: 'start',
          points: [100, 100 + index * 100, 900, 100 + index * 100],
        })
        seat.socket.emit('end turn', { turn })
      })
    }
    await use({ leader, seats: [leader, other], link: `${partyUrl}/?room=${leader.room.code}` })
  },
})

async function startAndDraw(phone, { leader, link }, seconds) {
  if (leader.room.players.length < 3) await phone.join(link)
  await phone.press('I’m ready')
  await leader.until(() => leader.room.startRefusal === null)
  await leader.send('settings', {
    holymoly: { days: 1, laps: 1, seconds: { role: 2, draw: 120, talk: 120, vote: 2, guess: 120, ...seconds } },
  })
  await leader.send('start')
  await expect.poll(() => phone.isDrawing()).toBe(true)
}

async function finishTalk(phone, { seats }) {
  await phone.press('Ready to vote')
  for (const seat of seats) await seat.play('end talk')
}

test('a guest finds rooms in the hall, makes one, picks a colour, and is told when removed', async ({
  phone,
  partyUrl,
  room,
}) => {
  await phone.page.goto(asLanUrl(`${partyUrl}/?room=99999`))
  await phone.sees('What’s your name?')
  await expectAccessible(phone.page)
  phone.name = 'ada'
  await phone.giveName()
  await phone.sees('Someone here has that name')
  phone.name = 'Cy'
  await phone.giveName()
  await phone.sees('There is no room with that code')
  await expectAccessible(phone.page)

  await phone.press('Make a room')
  await phone.press(phone.page.getByRole('button', { name: 'Private room' }))
  await phone.press('How to play')
  await phone.sees('Moly, a human, fell asleep')
  await expectAccessible(phone.page)
  await phone.press('Close')
  await phone.press('Leave room')

  await phone.press(phone.page.getByRole('button', { name: /Ada’s room.*Waiting.*2\/12/ }))
  await phone.press('Change your character or name')
  await expect(phone.button('Red')).toBeDisabled()
  await phone.press('Teal')
  await room.leader.until(() => room.leader.room.players[2]?.colour === 'teal')
  await phone.press('Close')
  await expectAccessible(phone.page)

  await room.leader.send('remove', { playerId: room.leader.room.players[2].id })
  await phone.sees('The leader removed you')
  await phone.press('OK')
  await phone.press('Join any room')
  await phone.sees('Players 3/12')
})

test('with no pointer, the arrows move a nib and Shift draws with it', async ({ phone, room }) => {
  await startAndDraw(phone, room)
  const { keyboard } = phone.page
  const nibAt = (side) => phone.page.locator('.nib').evaluate((nib, each) => nib.style[each], side)
  await keyboard.down('ArrowDown')
  await expect.poll(() => nibAt('top')).toBe('100%')
  await keyboard.up('ArrowDown')
  for (const key of ['Shift', 'ArrowRight']) await keyboard.down(key)
  await expect.poll(() => nibAt('left')).toBe('100%')
  for (const key of ['ArrowRight', 'Shift']) await keyboard.up(key)

  const points = () =>
    room.leader.payloads('draw').flatMap((batch) => (batch.turn === room.leader.game.turn ? batch.points : []))
  await expect
    .poll(() => [points().slice(0, 2), points().slice(-2)])
    .toEqual([
      [500, 1000],
      [1000, 1000],
    ])
})

test('the word shows only while held, the ink runs out, and a name picks out its strokes', async ({ phone, room }) => {
  await startAndDraw(phone, room)
  const bar = phone.page.locator('button.word-bar')
  const session = await phone.page.context().newCDPSession(phone.page)
  const box = await bar.boundingBox()
  await session.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: box.x + 100, y: box.y + 20 }],
  })
  await expect(bar).not.toContainText('Hold to peek')
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await expect(bar).toContainText('Hold to peek')

  await phone.draw([0.05, 0.5], [0.95, 0.5], [0.05, 0.6], [0.95, 0.7], [0.95, 0.9])
  await phone.sees('You are out of ink')
  expect(await phone.inkAt([0.95, 0.85])).toBe(0)
  await expectAccessible(phone.page)
  await phone.press('Done')

  await phone.sees('Who’s the human?')
  await phone.pickName('Bo')
  await expect.poll(() => phone.inkAt([0.5, 0.1])).toBeLessThan(60)
  expect(await phone.inkAt([0.5, 0.2])).toBe(255)
  await expectAccessible(phone.page)
})

for (const [way, full, withKeyboard] of [
  ['upright', PHONE.viewport, { width: 360, height: 320 }],
  ['on its side', { width: 640, height: 360 }, { width: 640, height: 170 }],
]) {
  test(`the keyboard never hides the picture on a phone ${way}, and unsent text counts`, async ({ phone, room }) => {
    await phone.page.setViewportSize(full)
    await startAndDraw(phone, room, { guess: 8, result: 60 })
    await phone.press('Done')

    async function typeWithKeyboard(field, text) {
      await field.fill(text)
      await phone.page.setViewportSize(withKeyboard)
      await expect(phone.page.locator('html')).toHaveAttribute('data-shape', 'cramped')
      for (const part of [field, phone.page.locator('.canvas'), phone.page.locator('.legend')])
        await expect(part).toBeInViewport({ ratio: 0.99 })
      expect((await phone.page.locator('.canvas').boundingBox()).width).toBeGreaterThan(140)
      await phone.page.setViewportSize(full)
    }

    await typeWithKeyboard(phone.page.getByRole('textbox', { name: 'Message' }), 'Hmm')
    await finishTalk(phone, room)
    await typeWithKeyboard(phone.answerField, 'Never sent')
    await expect(phone.page.locator('.day-result')).toContainText('Never sent')
    await expect(phone.page.locator('.cover')).toBeHidden()
    await expectAccessible(phone.page)
  })
}

test('a Korean syllable still being composed is sent once', async ({ phone, room }) => {
  await phone.join(room.link)
  const field = phone.page.getByRole('textbox', { name: 'Message' })
  await field.fill('안')
  const session = await phone.page.context().newCDPSession(phone.page)
  await session.send('Input.imeSetComposition', { text: '녕', selectionStart: 1, selectionEnd: 1 })
  await phone.press('Send')
  await expect(field).toHaveValue('')
  await expect(field).toBeFocused()
  await room.leader.until(() => room.leader.payloads('chat').length > 0)
  expect(room.leader.payloads('chat').map((line) => line.text)).toEqual(['안녕'])
})

test('scanning again in a new tab returns to the same seat', async ({ phone, room }) => {
  await phone.join(room.link)
  await phone.press('I’m ready')
  const tab = await phone.page.context().newPage()
  await tab.goto(asLanUrl(room.link))
  await expect(tab.getByRole('button', { name: 'Not yet' })).toBeVisible()
  await phone.sees('Open somewhere else')
})

test('a game needs nothing that Safari 15.4 or Chrome 100 lacks', async ({ phone, room }) => {
  await phone.page.addInitScript(() => {
    const newer = [
      [Array.prototype, 'toSorted toReversed toSpliced with'],
      [Array, 'fromAsync'],
      [Object, 'groupBy'],
      [Map, 'groupBy'],
      [Promise, 'withResolvers try'],
      [Set.prototype, 'union intersection difference isSubsetOf'],
      [String.prototype, 'isWellFormed toWellFormed'],
      [Iterator.prototype, 'map filter find some every reduce flatMap toArray forEach'],
      [URL, 'canParse parse'],
      [AbortSignal, 'any timeout'],
      [CanvasRenderingContext2D.prototype, 'roundRect reset'],
      [window, 'requestIdleCallback OffscreenCanvas'],
    ]
    for (const [owner, names] of newer) for (const name of names.split(' ')) delete owner[name]
  })
  const sources = { js: [], css: [] }
  phone.page.on('response', (response) => sources[response.url().split('.').at(-1)]?.push(response.text()))

  await startAndDraw(phone, room, { guess: 2, result: 2 })
  await phone.draw([0.2, 0.5], [0.8, 0.5])
  await phone.press('Done')
  await finishTalk(phone, room)
  await expect(phone.button('Rematch')).toBeVisible()

  const newerSyntax = {
    js: /\(\?<[=!]|static ?\{/g,
    css: /:has\(|@container|color-mix\(|\d[dsl]vh\b|\((?:width|height) ?[<>]|[{;](?:scale|rotate|translate):/g,
  }
  for (const [kind, pattern] of Object.entries(newerSyntax)) {
    const code = (await Promise.all(sources[kind])).join('\n')
    expect(code).toContain('legend-entry')
    expect(code.match(pattern) ?? []).toEqual([])
  }
})

for (const feature of ['AbortSignal.prototype.throwIfAborted', 'Intl.Segmenter']) {
  test(`an older browser, with no ${feature}, gets a plain message`, async ({ phone, partyUrl }) => {
    await phone.page.addInitScript(`delete ${feature}`)
    await phone.page.goto(asLanUrl(partyUrl))
    await phone.sees('This browser is too old')
    await phone.sees('브라우저가 너무 오래됐어요')
    await expect(phone.page.getByRole('textbox')).toHaveCount(0)
  })
}

test('a double tap, an open dialog and the Back gesture cost a player nothing', async ({ phone, room }) => {
  await startAndDraw(phone, room, { vote: 120 })
  await phone.page.goBack()
  await phone.sees('To leave the game, use the menu')
  await phone.press('Done')

  await phone.sees('Who’s the human?')
  await room.leader.send('chat', { text: '1 2 3 4 5 6 7 8 9 '.repeat(4) })
  await expect(phone.page.locator('.chat-line b')).toBeInViewport({ ratio: 0.9 })
  await phone.press('Ready to vote')
  await phone.press('Show all messages')

  // The page itself looks, in the frame the vote appears: a tap from outside might come too late to be a second half.
  const tapped = phone.page.evaluate(async () => {
    const abstain = () => document.querySelector('.match-vote .step-row > :last-child')
    await new Promise((resolve) => {
      new MutationObserver(() => abstain() && resolve()).observe(document.body, { childList: true, subtree: true })
      document.body.dataset.watching = ''
    })
    return getComputedStyle(abstain()).pointerEvents
  })
  await phone.page.locator('body[data-watching]').waitFor({ state: 'attached' })
  for (const seat of room.seats) await seat.play('end talk')
  expect(await tapped).toBe('none')
  await expect(phone.page.getByRole('dialog')).toBeHidden()
  await phone.voteFor('Ada')
})

test('chat sounds in the lobby, and never in a game, where its silence would give the word away', async ({
  phone,
  room,
}) => {
  await phone.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype
    window.soundCount = 0
    AudioBufferSourceNode.prototype.start = function () {
      window.soundCount += 1
      start.call(this)
    }
  })
  let line = 100_000
  async function soundsOfALine() {
    const before = await phone.page.evaluate(() => window.soundCount)
    await room.leader.send('chat', { text: String(++line) })
    await phone.sees(String(line))
    return (await phone.page.evaluate(() => window.soundCount)) - before
  }

  await phone.join(room.link)
  await phone.press(phone.page.getByRole('textbox', { name: 'Message' }))
  await expect.poll(soundsOfALine).toBe(1)

  await startAndDraw(phone, room)
  await phone.draw([0.2, 0.5], [0.8, 0.5])
  expect(await soundsOfALine()).toBe(0)
})
