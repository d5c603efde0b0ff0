import { setTimeout as sleep } from 'node:timers/promises'
import { joinAs } from '../support/client'
import { playDefense } from '../support/defender'
import { Racer } from '../support/racer'
import { startRun } from '../support/solo'
import { figuresOf, ink, measurePair, startServers } from './ink'
import { inScratchFolder, withCleanUp } from './measure'

const RACERS = 12
const SEND_EVERY_MS = 250
/** Until the boards are full of towers and enemies. */
const LEAD_IN_MS = 120_000

/** The bot's game is worked out once and then only sent, so that this process stays free to time the ink. */
async function startRace(url, later) {
  const leader = await joinAs(url, 'racer 0')
  await leader.send('create room')
  await leader.send('settings', { play: 'race', race: { game: 'tower-defense', mode: 'loop-easy', seconds: 600 } })
  const seats = [leader]
  while (seats.length < RACERS) seats.push(await joinAs(url, `racer ${seats.length}`, leader.room.code))
  const tv = await joinAs(url, 'TV')
  // Closing would reject a batch that is still on its way.
  for (const client of [...seats, tv]) later(() => client.flush().then(() => client.close()))
  await tv.send('tv')
  await tv.send('join room', { code: leader.room.code })
  for (const seat of seats.slice(1)) await seat.send('ready', { ready: true })
  await leader.send('start')
  await Promise.all(seats.map((seat) => seat.until(() => seat.room.race?.phase === 'racing')))

  const startedAt = performance.now()
  const { game, mode, seed } = leader.room.race.course
  const { run } = playDefense(startRun(game, mode, seed))
  const racers = seats.map((seat) => new Racer(seat))
  for (const { copies, client } of racers) {
    const copy = copies.claim(client.id)
    const timer = setInterval(() => {
      copy.ticks = Math.min(run.ticks, Math.floor(((performance.now() - startedAt) * 30) / 1000))
      copy.actions = run.actions.filter(([tick]) => tick <= copy.ticks)
      void copies.send()
    }, SEND_EVERY_MS)
    later(() => clearInterval(timer))
    await sleep(SEND_EVERY_MS / RACERS)
  }
  return racers
}

const measure = () =>
  inScratchFolder((dataDir) =>
    withCleanUp(async (later) => {
      const servers = await startServers(dataDir, later)
      const racers = await startRace(servers[0].url, later)
      await sleep(LEAD_IN_MS)
      const figures = await figuresOf(() => measurePair(servers))
      return {
        ...figures,
        stillRacing: racers[0].standings.filter(({ over }) => !over).length,
        refused: racers.flatMap(({ refusals }) => refusals).length,
      }
    }),
  )

export const race = { measure, atMost: { ...ink.atMost, refused: 0 }, atLeast: { stillRacing: RACERS } }
