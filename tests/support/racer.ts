import { LiveRuns } from '../../shared/games/race/live-runs'
import { SOLO_RULES } from '../../shared/catalog/solo'
import { Playback } from '../../shared/solo/playback'
import { playOn } from './solo'

/** A client that races, or watches, as the app does: with its own copies of the runs. */
export class Racer {
  refusals = []

  constructor(client) {
    this.client = client
    this.race = client.room.race
    this.copies = new LiveRuns(this.race.id, async (batch) => {
      const refusal = client.socket.connected ? await client.try('race', batch) : 'offline'
      if (refusal) this.refusals.push(refusal)
      return refusal === null
    })
    const hear = ({ raceId, runs }) => raceId === this.race.id && runs.forEach((run) => this.copies.receive(run))
    client.payloads('runs').forEach(hear)
    client.socket.on('runs', hear)
  }

  /** A run as this client has it, played from its seed. */
  replay(by = this.client.id) {
    const { game, mode, seed, rulesVersion, limitTicks } = this.race.course
    const run = Object.assign(this.copies.of(by), { game, mode, seed, rulesVersion, limitTicks })
    const playback = new Playback(SOLO_RULES[game], run)
    playback.advance(run.ticks)
    return playback
  }

  /** Plays on to a tick, sends it, and gives the score. */
  async play(toTick, thinkTicks = 20) {
    this.copies.claim(this.client.id)
    const playback = playOn(this.replay(), { toTick, thinkTicks, wildOneIn: 1e9 })
    await this.copies.send()
    return playback.summary.score
  }

  batch(index, actions, throughTick) {
    return this.client.try('race', { raceId: this.race.id, index, actions, throughTick })
  }

  get standings() {
    return this.client.payloads('standings').at(-1).standings
  }
}
