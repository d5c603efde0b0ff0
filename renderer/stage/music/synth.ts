import { seededRandom, below } from '../../../shared/random'
import { notesOf, SAMPLE_RATE, STEPS_A_BAR, type Drum, type Note, type Piece, type Pitched } from './score'

/** Every piece is brought to these RMS levels, so that none needs the volume changed. A tune's is 27 dB below full scale. */
const LEVELS = { tune: 0.045, drive: 0.027 }
const RELEASE_SECONDS = 0.09
const ECHO = { steps: 3, loudness: 0.16 }

interface Timbre {
  /** Multiples of the pitch, with their loudness. The higher ones fade sooner. */
  partials: [number, number][]
  attackSeconds: number
  /** How fast it fades, per second. */
  decay: number
  /** A struck note rings on for this long, however short it is written. */
  ringSeconds?: number
  vibrato?: number
}

// prettier-ignore
const TIMBRES: Record<Pitched, Timbre> = {
  marimba: { partials: [[1, 1], [4, 0.3], [9.2, 0.04]], attackSeconds: 0.003, decay: 6, ringSeconds: 0.5 },
  bell: { partials: [[1, 0.8], [2, 0.25], [3, 0.1], [5.4, 0.05]], attackSeconds: 0.003, decay: 3.5, ringSeconds: 0.9 },
  pluck: { partials: [[1, 0.8], [2, 0.45], [3, 0.25], [4, 0.12], [5, 0.06]], attackSeconds: 0.004, decay: 6 },
  flute: { partials: [[1, 0.6], [2, 0.12], [3, 0.04]], attackSeconds: 0.03, decay: 0.6, vibrato: 0.005 },
  reed: { partials: [[1, 0.55], [3, 0.26], [5, 0.1], [7, 0.03]], attackSeconds: 0.02, decay: 0.8, vibrato: 0.004 },
  chip: { partials: [[1, 0.55], [3, 0.18], [5, 0.11], [7, 0.07]], attackSeconds: 0.004, decay: 2.5 },
  // Small speakers give only its overtones.
  bass: { partials: [[1, 0.8], [2, 0.4], [3, 0.18]], attackSeconds: 0.006, decay: 2.5 },
}

const wave = (turns: number): number => Math.sin(2 * Math.PI * turns)

/** It rises from silence and returns to it, so that it never clicks. */
function sound(seconds: number, attackSeconds: number, sample: (time: number) => number): Float32Array {
  return Float32Array.from({ length: Math.round(seconds * SAMPLE_RATE) }, (_, index) => {
    const time = index / SAMPLE_RATE
    return sample(time) * Math.min(1, time / attackSeconds, (seconds - time) / Math.min(RELEASE_SECONDS, seconds / 2))
  })
}

function pitched(voice: Pitched, midi: number, heldSeconds: number): Float32Array {
  const { partials, attackSeconds, decay, ringSeconds = 0, vibrato = 0 } = TIMBRES[voice]
  const hertz = 440 * 2 ** ((midi - 69) / 12)
  const audible = partials.filter(([multiple]) => multiple * hertz < SAMPLE_RATE / 2)
  return sound(Math.max(ringSeconds, 0.85 * heldSeconds + RELEASE_SECONDS), attackSeconds, (time) => {
    const turns = hertz * (time + (vibrato * wave(5.5 * time)) / (2 * Math.PI * 5.5))
    let sum = 0
    for (const [multiple, loudness] of audible)
      sum += loudness * wave(multiple * turns) * Math.exp(-decay * Math.sqrt(multiple) * time)
    return sum
  })
}

function drum(voice: Drum): Float32Array {
  const random = seededRandom(voice)
  const noise = (): number => below(random, 2001) / 1000 - 1
  if (voice === 'kick')
    return sound(0.2, 0.002, (time) => wave(52 * time + 3 * (1 - Math.exp(-35 * time))) * Math.exp(-16 * time))
  if (voice === 'snare') return sound(0.15, 0.001, (time) => 0.35 * (noise() + wave(190 * time)) * Math.exp(-28 * time))
  // Noise on a high carrier keeps only its hiss.
  let slow = 0
  return sound(
    0.05,
    0.001,
    (time) => 0.5 * (slow += 0.35 * (noise() - slow)) * wave(9000 * time) * Math.exp(-70 * time),
  )
}

/** What rings past the end goes on at the start, so the loop has no seam. */
function mixInto(loop: Float32Array, samples: Float32Array, from: number, loudness: number): void {
  for (let index = 0; index < samples.length; index++) {
    const at = (from + index) % loop.length
    loop[at] = (loop[at] ?? 0) + (samples[index] ?? 0) * loudness
  }
}

export type Stems = Record<'tune' | 'drive', Float32Array<ArrayBuffer>>

/** Two loops of one length, to be played together. */
export function synthesise(piece: Piece): Stems {
  const stepSeconds = 30 / piece.bpm
  const samplesIn = (steps: number): number => Math.round(steps * stepSeconds * SAMPLE_RATE)
  const made = new Map<string, Float32Array>()
  function stem(notes: Note[], level: number): Float32Array<ArrayBuffer> {
    const loop = new Float32Array(samplesIn(piece.bars.length * STEPS_A_BAR))
    for (const { voice, at, steps, midi, loudness } of notes) {
      const key = `${voice} ${midi} ${steps}`
      const isDrum = voice === 'kick' || voice === 'snare' || voice === 'hat'
      const samples = made.get(key) ?? (isDrum ? drum(voice) : pitched(voice, midi, steps * stepSeconds))
      made.set(key, samples)
      mixInto(loop, samples, samplesIn(at), loudness)
      if (voice === piece.voices.lead) mixInto(loop, samples, samplesIn(at + ECHO.steps), loudness * ECHO.loudness)
    }
    const gain = level / Math.sqrt(loop.reduce((sum, sample) => sum + sample * sample, 0) / loop.length)
    return loop.map((sample) => sample * gain)
  }
  const { tune, drive } = notesOf(piece)
  return { tune: stem(tune, LEVELS.tune), drive: stem(drive, LEVELS.drive) }
}
