import { useEffect, useState } from 'react'
import { create } from 'zustand'
import { openAudio } from '../sound'
import { SAMPLE_RATE, type LoadMusic, type Piece } from './score'
import type { Stems } from './synth'

const FADE_SECONDS = 0.6
/** From this tension on, the piece runs a semitone higher, and that much faster. */
const PANIC = 0.75

/** From 0 to 1. */
export const useMusicVolume = create<number>(() => 0)

/** Synthesising would hold the screen up for many frames. */
function synthesiseApart(piece: Piece): Promise<Stems> {
  const worker = new Worker(new URL('./synth.worker.ts', import.meta.url), { type: 'module' })
  worker.postMessage(piece)
  return new Promise<Stems>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Stems>) => resolve(data)
    worker.onerror = () => reject(new Error('The music could not be made'))
  }).finally(() => worker.terminate())
}

class Band {
  private readonly master: GainNode
  private readonly drive: GainNode
  private readonly sources: AudioBufferSourceNode[]
  private isStopped = false

  constructor(
    private readonly context: AudioContext,
    stems: Stems,
  ) {
    this.master = new GainNode(context, { gain: 0 })
    this.drive = new GainNode(context, { gain: 0 })
    this.drive.connect(this.master).connect(context.destination)
    const startsAt = context.currentTime + 0.05
    this.sources = [stems.tune, stems.drive].map((samples) => {
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE })
      buffer.copyToChannel(samples, 0)
      const source = new AudioBufferSourceNode(context, { buffer, loop: true })
      source.connect(samples === stems.tune ? this.master : this.drive)
      source.start(startsAt)
      return source
    })
  }

  set(volume: number, tension: number): void {
    if (this.isStopped) return
    const now = this.context.currentTime
    this.master.gain.setTargetAtTime(volume, now, FADE_SECONDS / 5)
    this.drive.gain.setTargetAtTime(Math.min(1, tension / PANIC), now, FADE_SECONDS / 2)
    // A moment ahead, so that both loops change at the same sample and stay together.
    for (const { playbackRate } of this.sources)
      playbackRate.setValueAtTime(tension >= PANIC ? 2 ** (1 / 12) : 1, now + 0.1)
  }

  stop(): void {
    this.set(0, 0)
    this.isStopped = true
    for (const source of this.sources) source.stop(this.context.currentTime + FADE_SECONDS)
    setTimeout(() => this.master.disconnect(), FADE_SECONDS * 1000)
  }
}

/** From a share of danger or of time used, in few enough steps to render on. The first half is calm. */
export const tensionAt = (share: number): number => Math.max(0, Math.min(1, Math.floor((share - 0.5) * 8) / 4))

/** Plays a piece for as long as it is mounted. `tension` is from 0 to 1, and a pause is silent. */
export function useMusic(load: LoadMusic | null, tension: number, isPaused: boolean): void {
  const volume = useMusicVolume()
  const [band, setBand] = useState<Band | null>(null)
  const wanted = volume > 0 ? load : null

  useEffect(() => {
    if (!wanted) return
    let [isOver, playing] = [false, null as Band | null]
    Promise.all([openAudio(), wanted().then(({ music }) => synthesiseApart(music))])
      .then(([context, stems]) => isOver || setBand((playing = new Band(context, stems))))
      .catch(console.error)
    return () => {
      isOver = true
      playing?.stop()
      setBand(null)
    }
  }, [wanted])

  useEffect(() => band?.set(isPaused ? 0 : volume, tension), [band, volume, tension, isPaused])
}
