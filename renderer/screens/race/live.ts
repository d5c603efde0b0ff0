import { useState } from 'react'
import { useStore } from 'zustand'
import type { Placing } from '../../../shared/formats/matches'
import type { Run } from '../../../shared/formats/run'
import { bestFirst, placed } from '../../../shared/party/places'
import type { RoomView } from '../../../shared/protocol/events'
import { GRACE_MS, msOf, WAIT_MS } from '../../../shared/race/batch'
import type { Copy } from '../../../shared/race/copies'
import { TICKS_PER_SECOND } from '../../../shared/solo/rules'
import { useParty } from '../party/context'

export type Race = NonNullable<RoomView['race']>

/**
 * When the race's tick 0 is, by `performance.now`. Every view tells, a little late, so the earliest telling is the
 * truest. That also corrects a phone whose clock stood still while it slept.
 */
export function useStartsAt({ phase, course }: Race): number {
  const { at, remainingMs } = useStore(useParty().link.store, (state) => state.countdown)
  const phaseEndMs =
    phase === 'countdown' ? 0 : msOf(course.limitTicks) + GRACE_MS + (phase === 'waiting' ? WAIT_MS : 0)
  const told = at + remainingMs - phaseEndMs
  const [earliest, setEarliest] = useState(told)
  if (told < earliest && phase !== 'finishing') setEarliest(told)
  return earliest
}

export const tickSince = (startsAt: number): number => ((performance.now() - startsAt) * TICKS_PER_SECOND) / 1000

/** The copy itself, made a whole run, so that what is added to either is in both. */
export function asRun(copy: Copy, { course: { game, mode, rulesVersion, seed, limitTicks } }: Race): Run {
  return Object.assign(copy, { game, mode, rulesVersion, seed, limitTicks, origin: 'race' as const })
}

export type LivePlacing = Placing & { over?: boolean }

/** The host's latest word on everyone, best first. */
export function useStandings({ id, racers }: Race): LivePlacing[] {
  const latest = useStore(useParty().link.store, (state) => state.standings)
  const standings = new Map(latest?.raceId === id ? latest.standings.map((each) => [each.id, each]) : [])
  const players = placed(racers.map((racer) => ({ ...racer, points: standings.get(racer.id)?.score ?? 0 })))
  return bestFirst(players).map((player) => ({ ...player, over: standings.get(player.id)?.over }))
}
