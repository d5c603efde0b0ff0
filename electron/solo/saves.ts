import type { Attempt } from '../../shared/formats/daily'
import type { Run } from '../../shared/formats/run'
import { dailyRun, dailySeed } from '../../shared/solo/daily'
import { SOLO_RULES } from '../../shared/catalog/solo'
import { GAME_IDS, type GameId } from '../../shared/solo/rules'
import { continues, goOf, saveNameOf, type SaveName } from '../../shared/solo/saves'
import type { Store } from '../store/store'

export type GameRun = Run & { game: GameId }

/** The place of one unfinished run. */
export interface Slot {
  read: () => Run | null
  write: (run: Run | null) => Promise<boolean>
  /** The try that it belongs to, if it is a daily board's. */
  attempt?: Attempt
}

/** A try that has neither a score nor a save was never played, so it is still at its start. */
export function unfinishedRunOf(game: GameId, { day, score, run }: Attempt): Run | null {
  return run ?? (score === null ? dailyRun(game, day) : null)
}

/** Where unfinished runs are kept, and which of them a screen may still write: several tabs can have one open. */
export class Saves {
  /** Goes that were finished or given up. No screen outlives this process, so memory is enough. */
  private readonly ended = new Set<string>()

  constructor(private readonly store: Store) {
    for (const game of GAME_IDS) void store.track(this.moveDailySave(game))
  }

  slot({ game, known, dailySeed: seed }: SaveName): Slot {
    const { daily, knownSaves, saves } = this.store
    const attempt = seed && daily.data.find((each) => each.game === game && dailySeed(game, each.day) === seed)
    if (attempt) {
      return {
        attempt,
        read: () => unfinishedRunOf(game, attempt),
        write: (run) => daily.update(() => (attempt.run = run ?? undefined)),
      }
    }
    const save = (known ? knownSaves : saves)[game]
    return { read: () => save.data.run, write: (run) => save.update((data) => (data.run = run)) }
  }

  slotOf(run: GameRun): Slot {
    return this.slot(saveNameOf(run.game, run))
  }

  /** Whether the save is of this go, at whatever moment. */
  holds(run: GameRun): boolean {
    const saved = this.slotOf(run).read()
    return saved !== null && goOf(saved) === goOf(run)
  }

  /** Whether this go has been played further, finished or given up by another screen. */
  isStale(run: GameRun): boolean {
    const slot = this.slotOf(run)
    const saved = slot.read()
    if (saved && goOf(saved) === goOf(run)) return !continues(SOLO_RULES[run.game], run, saved)
    return slot.attempt !== undefined || this.ended.has(goOf(run))
  }

  end(run: Run): void {
    this.ended.add(goOf(run))
  }

  /** Version 1.0 kept a daily board in the save that challenges use, where the next one would replace it. */
  private async moveDailySave(game: GameId): Promise<void> {
    const shared = this.slot({ game, known: true })
    const run = shared.read()
    const own = run && this.slotOf({ ...run, game })
    if (own?.attempt?.score !== null) return
    if ((await own.write(own.attempt.run ?? run)) && shared.read() === run) await shared.write(null)
  }
}
