import type { Direction } from '../../../shared/grid'
import type { State2048 } from '../../../shared/games/2048/state'

/** Asks a worker for the best move, so that the board never waits for a search. */
export class Adviser {
  private worker: Worker | null = null
  /** A worker answers in the order it was asked. */
  private waiting: ((to: Direction | null) => void)[] = []

  advise = ({ board, tuning, deal }: State2048): Promise<Direction | null> => {
    this.worker ??= new Worker(new URL('./hint.worker.ts', import.meta.url), { type: 'module' })
    this.worker.onmessage = ({ data }: MessageEvent<Direction | null>) => this.waiting.shift()?.(data)
    this.worker.postMessage([board, tuning.foursInTen[deal]])
    return new Promise((resolve) => this.waiting.push(resolve))
  }

  close = (): void => {
    this.worker?.terminate()
    this.worker = null
    this.waiting = []
  }
}
