import type { ZZFX } from 'zzfx'
import { synthesise, TUNES, type Tune } from './tunes'

export type Sound = keyof typeof TUNES

/** Ten blasts at one moment would be ten times as loud. */
const SAME_MOMENT_MS = 15
/** Opening the device holds the page for several frames, so the first press is answered before that. */
const OPEN_AFTER_MS = 150

let synth: typeof ZZFX | null = null
let volume = 0

export function setVolume(fraction: number): void {
  volume = fraction
}

/** Importing zzfx opens the audio device, which start-up can do without. */
export async function openAudio(): Promise<AudioContext> {
  synth = (await import('zzfx')).ZZFX
  return synth.audioContext
}

/** Browsers allow sound only after a release or a key, and iOS takes that back whenever the phone locks. */
export function unlockSoundOnGesture(): void {
  function unlock(): void {
    if (!synth) setTimeout(() => void openAudio().catch(console.error), OPEN_AFTER_MS)
    else if (synth.audioContext.state !== 'running') synth.audioContext.resume().catch(console.error)
  }
  for (const event of ['pointerup', 'touchend', 'keydown']) addEventListener(event, unlock, { capture: true })
}

/** Synthesising takes milliseconds, which a busy frame does not have. */
const recordings = new Map<Sound, { samples: number[]; playedAt: number }>()

export function play(sound: Sound, semitonesUp = 0): void {
  if (synth?.audioContext.state !== 'running' || volume === 0) return
  const recording = recordings.get(sound) ?? { samples: synthesise(synth, TUNES[sound]), playedAt: -Infinity }
  recordings.set(sound, recording)
  const tune: Tune = TUNES[sound]
  if (performance.now() - recording.playedAt < (tune.restMs ?? SAME_MOMENT_MS)) return
  recording.playedAt = performance.now()
  synth.playSamples([recording.samples], volume, 2 ** (semitonesUp / 12))
}

/** A pentatonic scale, so that any run of pops is in tune. */
const RISING_SEMITONES = [0, 2, 4, 7, 9, 12, 14, 16, 19]

export function playRising(sound: Sound, step: number): void {
  play(sound, RISING_SEMITONES[step] ?? RISING_SEMITONES.at(-1))
}

/** A control's handler, with the sound of its press. */
export function withPress<Args extends unknown[]>(handle?: (...args: Args) => void): (...args: Args) => void {
  return (...args) => {
    play('press')
    handle?.(...args)
  }
}
