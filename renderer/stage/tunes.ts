import type { ZZFX } from 'zzfx'

export interface Tune {
  /** Pitches in hertz, played one after another. */
  notes: number[]
  noteMs: number
  loudness: number
  /** How much of a rumble it is, from 0. */
  noise?: number
  /** It is not played again within this time. */
  restMs?: number
}

export const TUNES = {
  press: { notes: [520], noteMs: 30, loudness: 0.3 },
  refused: { notes: [233, 196], noteMs: 80, loudness: 0.6 },
  arrive: { notes: [523, 784], noteMs: 70, loudness: 0.6 },
  chat: { notes: [988], noteMs: 35, loudness: 0.25 },
  day: { notes: [392, 466, 587, 784], noteMs: 120, loudness: 0.7 },
  yourTurn: { notes: [659, 784, 1047], noteMs: 80, loudness: 0.9 },
  step: { notes: [587, 740], noteMs: 70, loudness: 0.5 },
  tick: { notes: [880], noteMs: 25, loudness: 0.4 },
  drumroll: { notes: [147, 156, 147, 156, 165, 175, 165, 175, 185, 196, 208, 220], noteMs: 110, loudness: 0.8 },
  caught: { notes: [523, 659, 784, 1047], noteMs: 90, loudness: 1 },
  escaped: { notes: [494, 466, 440, 330], noteMs: 150, loudness: 1 },
  fanfare: { notes: [523, 523, 659, 784, 659, 1047], noteMs: 120, loudness: 0.9 },
  go: { notes: [523, 1047], noteMs: 90, loudness: 0.8 },
  swish: { notes: [392, 494], noteMs: 25, loudness: 0.35 },
  pop: { notes: [440, 659], noteMs: 40, loudness: 0.7 },
  sparkle: { notes: [1047, 1319, 1568], noteMs: 40, loudness: 0.45 },
  boom: { notes: [110, 73], noteMs: 90, loudness: 0.8, noise: 1.5 },
  fever: { notes: [523, 659, 784, 1047, 784, 1047, 1319], noteMs: 55, loudness: 0.9 },
  shuffle: { notes: [784, 659, 523, 659, 784], noteMs: 45, loudness: 0.5 },
  timeUp: { notes: [1175, 1175, 880], noteMs: 110, loudness: 0.7 },
  shot: { notes: [330], noteMs: 16, loudness: 0.14, restMs: 110 },
  coin: { notes: [988, 1319], noteMs: 28, loudness: 0.25, restMs: 90 },
  leak: { notes: [262, 196, 147], noteMs: 60, loudness: 0.7, restMs: 200 },
} satisfies Record<string, Tune>

/** Keeps effects above the music, at the usual volumes. */
const GAIN = 2.2
const TRIANGLE_WAVE = 1

export function synthesise(zzfx: typeof ZZFX, { notes, noteMs, loudness, noise = 0 }: Tune): number[] {
  const seconds = noteMs / 1000
  const plainTone = [TRIANGLE_WAVE, 1, 0, 0, 0, 0, 0]
  return notes.flatMap((hertz, index) => {
    const release = seconds * (index === notes.length - 1 ? 2 : 0.6)
    return zzfx.buildSamples(loudness * GAIN, 0, hertz, 0.004, seconds * 0.4, release, ...plainTone, noise)
  })
}
