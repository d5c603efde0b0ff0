import { useState } from 'react'
import { useStore, type StoreApi } from 'zustand'
import { TICKS_PER_SECOND, type Run } from '../../../shared/formats/run'
import { GRACE_MS, msOf, WAIT_MS, type Standing } from '../../../shared/games/race/batch'
import type { LiveRun, LiveRuns } from '../../../shared/games/race/live-runs'
import type { RaceView } from '../../../shared/games/race/state'
import { bestFirst, placed } from '../../../shared/party/places'
import type { MatchView } from '../../../shared/protocol/events'
import type { MatchScreenProps } from '../../party/contract'
import type { Countdown } from '../../stage/countdown'
import type { LivePlace } from '../../ui/scores/Standings'

export interface RaceNews {
  latest: { raceId: string; standings: Standing[] } | null
  /** How often the host has put this racer's run back to its own copy. */
  rollbacks: number
}

export interface RaceStreams {
  store: StoreApi<RaceNews>
  /** They outlast a drop, with whatever was played during it. */
  runsOf: (raceId: string) => LiveRuns
}

/** What the screen hands to its parts. `startsAt` is when tick 0 is. */
export interface RaceProps extends Pick<
  MatchScreenProps<RaceView, RaceStreams>,
  'streams' | 'youId' | 'countdown' | 'frame'
> {
  race: RaceView & MatchView
  startsAt: number
}

/**
 * When the race's tick 0 is, by `performance.now`. Every view tells, a little late, so the earliest telling is the
 * truest. That also corrects a phone whose clock stood still while it slept.
 */
export function useStartsAt({ phase, course }: RaceView, { at, remainingMs }: Countdown): number {
  const phaseEndMs =
    phase === 'countdown' ? 0 : msOf(course.limitTicks) + GRACE_MS + (phase === 'waiting' ? WAIT_MS : 0)
  const told = at + remainingMs - phaseEndMs
  const [earliest, setEarliest] = useState(told)
  if (told < earliest && phase !== 'finishing') setEarliest(told)
  return earliest
}

export const tickSince = (startsAt: number): number => ((performance.now() - startsAt) * TICKS_PER_SECOND) / 1000

/** The copy itself, made a whole run, so that what is added to either is in both. */
export function asRun(copy: LiveRun, { course: { game, mode, rulesVersion, seed, limitTicks } }: RaceView): Run {
  return Object.assign(copy, { game, mode, rulesVersion, seed, limitTicks, origin: 'race' as const })
}

/** The host's latest word on everyone, best first. */
export function useStandings({ race: { id, racers }, streams }: RaceProps): LivePlace[] {
  const latest = useStore(streams.store, (state) => state.latest)
  const standings = new Map(latest?.raceId === id ? latest.standings.map((each) => [each.id, each]) : [])
  const players = placed(racers.map((racer) => ({ ...racer, points: standings.get(racer.id)?.score ?? 0 })))
  return bestFirst(players).map((player) => ({ ...player, over: standings.get(player.id)?.over }))
}
