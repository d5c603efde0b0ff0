import type { ZZFX } from 'zzfx'

interface Tune {
  /** Pitches in hertz, played one after another. */
  notes: number[]
  noteMs: number
  loudness: number
}

const TUNES = {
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
} satisfies Record<string, Tune>

export type Sound = keyof typeof TUNES

const TRIANGLE_WAVE = 1

let synth: typeof ZZFX | null = null
let volume = 0

export function setVolume(fraction: number): void {
  volume = fraction
}

/** Browsers allow sound only after a release or a key, and iOS takes that back whenever the phone locks. */
export function unlockSoundOnGesture(): void {
  function unlock(): void {
    // Importing zzfx opens the audio device, which start-up can do without.
    if (!synth) void import('zzfx').then((module) => (synth = module.ZZFX))
    else if (synth.audioContext.state !== 'running') void synth.audioContext.resume()
  }
  for (const event of ['pointerup', 'touchend', 'keydown']) addEventListener(event, unlock, { capture: true })
}

export function play(sound: Sound): void {
  const zzfx = synth
  if (zzfx?.audioContext.state !== 'running' || volume === 0) return
  const { notes, noteMs, loudness } = TUNES[sound]
  const seconds = noteMs / 1000
  const samples = notes.flatMap((hertz, index) => {
    const release = seconds * (index === notes.length - 1 ? 2 : 0.6)
    return zzfx.buildSamples(loudness, 0, hertz, 0.004, seconds * 0.4, release, TRIANGLE_WAVE)
  })
  zzfx.playSamples([samples], volume)
}
