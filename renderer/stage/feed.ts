import { useEffect, useEffectEvent, useMemo, useSyncExternalStore } from 'react'

export interface Frame {
  /** Time for decorations since the last frame: more in a fast replay, Infinity after a seek. */
  elapsedMs: number
  /** How far it is from the state's tick to the next, from 0 to 1. */
  betweenTicks: number
}

/** All that a game's screen gets of the run it shows. */
export interface Feed<State = unknown, Action = unknown, Event = unknown> {
  /** Read it afresh each time: a seek replaces it. */
  readonly state: State
  /** False where undo and hints are refused. */
  readonly allowsAssists: boolean
  act: (action: Action) => string | null
  onEvent: (listener: (event: Event) => void) => () => void
  onFrame: (listener: (frame: Frame) => void) => () => void
}

/** Something read off a running game. It renders again only when that reading changes. */
export function useReading<Reading extends string | number | boolean>(
  { onFrame }: Pick<Feed, 'onFrame'>,
  read: () => Reading,
): Reading {
  return useSyncExternalStore(onFrame, read)
}

/** The same for plain data, compared by value. */
export function useSnapshot<Data>(feed: Pick<Feed, 'onFrame'>, read: () => Data): Data {
  const json = useReading(feed, () => JSON.stringify(read()))
  return useMemo(() => JSON.parse(json) as Data, [json])
}

/** Hears a running game's events, for as long as it is mounted. */
export function useFeedEvents<Event>(
  feed: Pick<Feed<unknown, never, Event>, 'onEvent'>,
  listener: (event: Event) => void,
): void {
  const hear = useEffectEvent(listener)
  useEffect(() => feed.onEvent((event) => hear(event)), [feed])
}
