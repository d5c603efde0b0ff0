import { joinAs } from '../support/client'
import { playDefense } from '../support/defender'
import { startRun } from '../support/solo'
import { figuresOf, measurePair } from './ink'
import { openSides } from './ink-rooms'
import { inScratchWithCleanUp, sleepUntil, times } from './measure'
import { startHost, startRelay } from './servers'

const RACERS = 12
const TICKS_A_SECOND = 30
/** As often as a racer's screen sends. */
const BATCHES_A_SECOND = 4
/** Until the boards have towers and enemies. The host refuses a run that is ahead of its clock, so this takes as long. */
const LEAD_IN_SECONDS = 90
/** Opening the drawing rooms takes about this much of the lead-in. */
const OPENING_SECONDS = 12
const TURNS = 6

async function openRace(url, later) {
  const leader = await joinAs(url, 'racer 0')
  await leader.send('create room')
  await leader.send('settings', { play: 'race', race: { game: 'tower-defense', mode: 'loop-easy', seconds: 600 } })
  const seats = [leader]
  while (seats.length < RACERS) seats.push(await joinAs(url, `racer ${seats.length}`, leader.room.code))
  const tv = await joinAs(url, 'TV')
  for (const client of [...seats, tv]) later(() => client.close())
  await tv.send('tv')
  await tv.send('join room', { code: leader.room.code })
  for (const seat of seats.slice(1)) await seat.send('ready', { ready: true })
  await leader.send('start')
  await Promise.all(seats.map((seat) => seat.until(() => seat.room.race?.phase === 'racing')))
  return { seats, tv }
}

/**
 * Racers whose game moves only while they are told to play. The host follows batches and keeps no tick of its own, so
 * the race costs nothing in between, and has nothing to catch up on after. The bot's game is worked out once and then
 * only sent, so that this process stays free to time the ink.
 */
function racersAt(seats) {
  const { id: raceId, course } = seats[0].room.race
  const { actions } = playDefense(startRun(course.game, course.mode, course.seed)).run
  const tickAfter = (batches) => Math.floor((batches * TICKS_A_SECOND) / BATCHES_A_SECOND)
  const actionsAfter = (batches) =>
    batches === 0 ? 0 : actions.findLastIndex(([tick]) => tick <= tickAfter(batches)) + 1
  const refusals = []
  let playedSeconds = 0

  async function sendBatch(seat, number) {
    const [index, end] = [actionsAfter(number), actionsAfter(number + 1)]
    const batch = { raceId, index, actions: actions.slice(index, end), throughTick: tickAfter(number + 1) }
    const refusal = await seat.try('race', batch)
    if (refusal) refusals.push(refusal)
  }

  async function play(seconds) {
    const [startMs, first] = [performance.now(), playedSeconds * BATCHES_A_SECOND]
    playedSeconds += seconds
    await times(RACERS, async (racer) => {
      // A fixed beat would always meet the drawers' beat, or always miss it.
      const offset = Math.random()
      for (let batch = 0; batch < seconds * BATCHES_A_SECOND; batch++) {
        await sleepUntil(startMs + ((batch + offset) * 1000) / BATCHES_A_SECOND)
        await sendBatch(seats[racer], first + batch)
      }
    })
  }
  return { play, refusals }
}

async function measure(dataDir, later) {
  const [host, relay] = [await startHost(dataDir, later), await startRelay(later)]
  const { seats, tv } = await openRace(host.url, later)
  const racers = racersAt(seats)
  await racers.play(LEAD_IN_SECONDS - OPENING_SECONDS)
  const [sides] = await Promise.all([openSides(host, relay, later), racers.play(OPENING_SECONDS)])

  // The standings that reach the TV show, from the host's side, when the race was running.
  async function standingsSoFar() {
    await tv.flush()
    return tv.payloads('standings').length
  }
  const standingsIn = { host: 0, relay: 0 }
  const counting = (name) => ({
    ...sides[name],
    async drawSecond(alongside) {
      const before = await standingsSoFar()
      await sides[name].drawSecond(alongside)
      standingsIn[name] += (await standingsSoFar()) - before
    },
  })

  const counted = { host: counting('host'), relay: counting('relay') }
  const figures = await figuresOf(() => measurePair(counted, TURNS, () => racers.play(1)))
  const { standings } = tv.payloads('standings').at(-1)
  return {
    ...figures,
    stillRacing: standings.filter(({ over }) => !over).length,
    refused: racers.refusals.length,
    standingsInHostTurns: standingsIn.host,
    standingsInRelayTurns: standingsIn.relay,
  }
}

export const race = {
  measure: () => inScratchWithCleanUp(measure),
  atMost: { p50Ratio: 1.5, p99Ratio: 2, lost: 0, refused: 0, standingsInRelayTurns: 0 },
  // Standings go out twice a second, and the host has 30 turns.
  atLeast: { stillRacing: RACERS, standingsInHostTurns: 60 },
}
