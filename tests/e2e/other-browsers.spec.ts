import { PNG } from 'pngjs'
import { io } from 'socket.io-client'
import { PAINTS } from '../../shared/drawing/marks'
import { movesOf } from '../../shared/games/friendspang/moves'
import { STEPS } from '../../shared/grid'
import { Client, joinAs } from '../support/client'
import { at } from '../support/defense'
import { playAlong, viewOf } from '../support/play-along'
import { ARCADE_LINE, PARTY_LINE, serve } from '../support/programs'
import { Racer } from '../support/racer'
import { test as base, expect } from './support/arcade'
import { drawHouse, HOUSE } from './support/doodles'
import { openFirefox, openWebKit } from './support/other-browsers'
import { OtherGuest } from './support/other-guest'
import { paintsOf } from './support/pictures'

/** Loopback by a name that no browser takes for it, so that the page is insecure, as on real Wi-Fi. */
const INSECURE_LOOPBACK = '[::ffff:7f00:1]'
const ERASED = '#fffdf7'
const ZIGZAG = [0.2, 0.5, 0.8].map((x, index) => [x, index % 2 ? 0.7 : 0.2])

const test = base.extend({
  /** A WebKit and a Firefox guest in a room, which a third player leads from a bare socket. */
  party: async ({ newFolder, later }, use, info) => {
    const host = serve(newFolder(), '--party')
    later(() => host.stop())
    const url = await host.printed(PARTY_LINE)
    const leader = await joinAs(url, 'Leader')
    later(() => leader.close())
    await leader.send('create room')
    const guests = [
      new OtherGuest(await openWebKit(later), 'WebKit'),
      new OtherGuest(await openFirefox(later), 'Firefox'),
    ]
    const each = (action) => Promise.all(guests.map(action))
    await each(async (guest) => {
      await guest.browser.goto(`${url.replace('127.0.0.1', INSECURE_LOOPBACK)}/?room=${leader.room.code}`)
      await guest.enter('input', guest.name)
      expect(await guest.browser.evaluate(() => isSecureContext)).toBe(false)
    })
    /** The lobby is laid out again as the chosen game loads, which can move the button from under a press. */
    async function getReady(guest) {
      const isReady = () => leader.room.players.some(({ name, ready }) => name === guest.name && ready)
      await expect(async () => {
        if (!isReady()) await guest.press('I’m ready')
        await expect.poll(isReady, { message: `${guest.name} is ready`, timeout: 5000 }).toBe(true)
      }).toPass({ timeout: 30_000 })
    }
    async function start(settings) {
      if (leader.room.race) await leader.send('lobby')
      await leader.send('settings', settings)
      await each(getReady)
      await expect.poll(() => leader.room.startRefusal).toBeNull()
      await leader.send('start')
    }
    await use({ url, leader, guests, each, start })

    if (info.status !== 'passed')
      for (const { name, browser } of guests)
        await info.attach(name, { body: await browser.screenshot(), contentType: 'image/png' })
    // Whatever a page threw has reached the host.
    const { origin, searchParams } = new URL(await host.printed(ARCADE_LINE))
    const owner = io(origin, { auth: { key: searchParams.get('key') }, transports: ['websocket'], forceNew: true })
    later(() => owner.close())
    expect((await owner.emitWithAck('call', 'diagnostics.copy', null)).value.text).toContain('Recent errors: none')
  },
})

test.skip(process.platform !== 'linux', 'These are Debian’s builds of the two browsers.')

test('in Sketch & Guess each draws with every tool, the other sees it and guesses, and both save a picture', async ({
  party,
}) => {
  const { leader, guests, each, start } = party
  await start({ play: 'guess', guess: { rounds: 1, seconds: { choose: 60, draw: 180, reveal: 2 } } })
  const game = () => leader.room.guess
  for (let turns = 0, last; turns < 3; turns++) {
    await expect.poll(() => game()?.phase.name === 'choose' && game().turn !== last).toBe(true)
    last = game().turn
    const { drawerId, choices } = game().phase
    const drawer = guests.find(({ name }) =>
      leader.room.players.some((each) => each.id === drawerId && each.name === name),
    )
    await drawer?.settled('.word-choices button')
    const word = drawer ? await drawer.textOf('.word-choices button') : choices[0]
    await (drawer ? drawer.click('.word-choices button') : leader.send('choose', { turn: last, index: 0 }))
    await expect.poll(() => game().phase.name).toBe('draw')
    if (drawer) {
      await drawer.draw(...ZIGZAG)
      await drawer.take('Clear')
      await drawHouse(drawer)
      await drawer.take('Ellipse', 'Very thick', 'Blue')
      await drawer.draw([0.05, 0.2], [0.1, 0.3], [0.2, 0.4])
      await drawer.take('Eraser')
      await drawer.draw([0.6, 0.6], [0.6, 0.7], [0.6, 0.8])
      await drawer.take('Undo', 'Redo')
      const [points, paints] = [
        [...HOUSE.points, [0.05, 0.3], [0.6, 0.7]],
        [...HOUSE.paints, 'blue', ERASED],
      ]
      await each((guest) => expect.poll(() => guest.readCanvas(paintsOf, [points, PAINTS])).toEqual(paints))
      await leader.send('chat', { text: word })
    } else {
      // The layout shifts with each step, so both screens must have reached this one.
      await leader.send('draw', { turn: game().turn, seq: 0, op: 'start', colour: 'red', points: [400, 500, 600, 500] })
      await each((guest) => expect.poll(() => guest.readCanvas(paintsOf, [[[0.5, 0.5]], PAINTS])).toEqual(['red']))
    }
    await each((guest) => guest === drawer || guest.enter('.chat input', word))
    await expect.poll(() => game().phase, { message: `all guess “${word}”` }).not.toMatchObject({ name: 'draw' })
  }
  await each(async (guest) => {
    await guest.settled('.keepsake')
    const [png, gif] = [await guest.download('Save as PNG'), await guest.download('Save as GIF')]
    expect([png.file, gif.file]).toEqual([expect.stringMatching(/\.png$/), expect.stringMatching(/\.gif$/)])
    expect(PNG.sync.read(png.bytes).width).toBeGreaterThanOrEqual(1000)
    expect(gif.bytes.subarray(0, 6).toString()).toBe('GIF89a')
  })
})

async function drawAndFinish(guest) {
  await guest.draw(...ZIGZAG)
  await guest.press('Done')
}

async function writeAndFinish(guest) {
  await guest.click('.desk-answer input')
  await guest.browser.type(`a zigzag by ${guest.name}`)
  await guest.press('Done')
}

/** Each game's settings, and what a guest does on seeing each thing. */
const GAMES = {
  holymoly: [
    { days: 1, laps: 1, seconds: { role: 2, draw: 120, talk: 120, vote: 120, guess: 2, result: 2 } },
    {
      '.canvas-live': drawAndFinish,
      'button:Ready to vote': (guest) => guest.press('Ready to vote'),
      'button:Abstain': (guest) => guest.press('Abstain'),
    },
  ],
  relay: [
    { steps: 3, seconds: { write: 180, draw: 180, describe: 180 } },
    { '.desk-answer input': writeAndFinish, '.canvas-live': drawAndFinish },
  ],
  bluff: [
    { rounds: 1, seconds: { draw: 180, title: 180, choose: 180 } },
    {
      '.canvas-live': drawAndFinish,
      '.desk-answer input': writeAndFinish,
      '.bluff-choices button': (guest) => guest.click('.bluff-choices button'),
    },
  ],
}

for (const [game, [settings, moves]] of Object.entries(GAMES))
  test(`both play ${game} to its end`, async ({ party: { leader, each, start } }) => {
    const view = () => viewOf(leader, game)
    await start({ play: game, [game]: settings })
    await leader.until(view)
    const isOver = () => view().phase.name === 'over'
    async function follow(guest) {
      const made = new Map()
      while (!isOver())
        for (const [sight, move] of Object.entries(moves)) {
          const { turn } = view()
          if (made.get(sight) === turn || !(await guest.find(...sight.split(':')))) continue
          await move(guest)
          made.set(sight, turn)
          await leader.until(() => view().turn !== turn)
        }
      expect([...made.keys()]).toEqual(Object.keys(moves))
      await expect.poll(() => guest.textOf('main')).toContain('Rematch')
    }
    await Promise.all([playAlong(leader, game), each(follow)])
  })

const middleOf = (cell, size) => [((cell % size) + 0.5) / size, (Math.floor(cell / size) + 0.5) / size]
const BOARD = '[role=application]'

function swipe(guest, [x, y], to, length) {
  return guest.stroke(
    BOARD,
    [0, 0.3, 0.6, 1].map((way) => [x + STEPS[to].x * length * way, y + STEPS[to].y * length * way]),
  )
}

/** A move in each solo game. `copy` gives the host's copy of the guest's run. */
const RACES = {
  async friendspang(guest, copy) {
    await expect.poll(() => copy().state.phase).toBe('playing')
    const { swap, to } = [...movesOf(copy().state)].find((move) => 'swap' in move)
    await swipe(guest, middleOf(swap, 7), to, 1 / 7)
  },
  async 2048(guest) {
    for (const to of Array(2).fill(['left', 'down', 'right', 'up']).flat()) await swipe(guest, [0.5, 0.5], to, 0.3)
  },
  async 'tower-defense'(guest) {
    for (const cell of [at(3, 3), at(5, 3)]) {
      await guest.stroke(BOARD, [middleOf(cell, 15)])
      await guest.click('.td-draw')
    }
  },
}

test('both race each solo game to the score that the host computes', async ({
  party: { url, leader, each, start },
  later,
}) => {
  // A racer is not sent the others' runs.
  const eyes = await new Client(url).connect()
  later(() => eyes.close())
  await eyes.send('tv')
  await eyes.send('join room', { code: leader.room.code })
  for (const [game, move] of Object.entries(RACES)) {
    await start({ play: 'race', race: { game, seconds: game === 'tower-defense' ? 30 : 15 } })
    for (const client of [leader, eyes]) await client.until(() => client.room.race?.phase === 'racing')
    const racer = ({ name }, list) => leader.room.race[list].find((each) => each.name === name)
    await each(async (guest) => {
      await expect.poll(() => guest.textOf('.race-bar, .count-in')).not.toBe('')
      await move(guest, () => new Racer(eyes).replay(racer(guest, 'racers').id))
      const finalScore = () =>
        document.querySelector('.race-finish') &&
        document.querySelector('.score-card [role=img]').getAttribute('aria-label')
      let shown
      await expect
        .poll(async () => (shown = await guest.browser.evaluate(finalScore)), { timeout: 60_000, intervals: [100] })
        .toBeTruthy()
      await leader.until(() => leader.room.race.result)
      const { points } = racer(guest, 'result')
      expect([game, Number(shown.replace(/\D/g, '')), points > 0]).toEqual([game, points, true])
    })
  }
})
