const SCALES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  minor: [0, 2, 3, 5, 7, 8, 10],
  harmonic: [0, 2, 3, 5, 7, 8, 11],
}

export type Pitched = 'marimba' | 'bell' | 'pluck' | 'flute' | 'reed' | 'chip' | 'bass'
export type Drum = 'kick' | 'snare' | 'hat'

/**
 * A loop, in bars of eight steps. A step is a degree of the scale, which `'` raises and `,` lowers by an octave, or `-` to
 * hold the note before, or `.` for a rest.
 */
export interface Piece {
  bpm: number
  /** The melody's tonic, as a MIDI note. */
  key: number
  scale: keyof typeof SCALES
  /** How late every second step comes, as a share of a step. */
  swing: number
  voices: { lead: Pitched; backing: Pitched }
  /** Each bar's chord, by the degree that it is built on, and its melody. */
  bars: [chord: number, melody: string][]
  /** One bar each, whose degrees count from the chord's root. A `+` joins notes that sound together. */
  backing: string
  bass: string
  /** `k` is the kick, `s` the snare and `h` the hat. */
  drums: string
}

export type LoadMusic = () => Promise<{ music: Piece }>

export interface Note {
  voice: Pitched | Drum
  /** In steps from the start of the piece. */
  at: number
  steps: number
  midi: number
  loudness: number
}

export const SAMPLE_RATE = 32_000
export const STEPS_A_BAR = 8
const DRUMS: Record<string, Drum> = { k: 'kick', s: 'snare', h: 'hat' }
/** In half steps. It joins in as time runs out. */
const DRIVE = { notes: "1 3 5 1' 5 3 5 1' 1 3 5 1' 3' 1' 5 3", drums: 'k h h h k+s h h h k h h h k+s h s s' }

function pitchOf({ key, scale }: Piece, written: string, root: number): number {
  const degree = parseInt(written) - 1 + root - 1
  const octaves = Math.floor(degree / 7) + Number(written.endsWith("'")) - Number(written.endsWith(','))
  return key + 12 * octaves + (SCALES[scale][(degree + 7) % 7] ?? NaN)
}

/** The tune, and the part that tightens it. */
export function notesOf(piece: Piece): { tune: Note[]; drive: Note[] } {
  function part(bar: number, line: string, voice: Pitched | null, loudness: number, root = 1, octave = 0): Note[] {
    const written = line.split(' ')
    const step = STEPS_A_BAR / written.length
    return written.flatMap((sounds, index) => {
      if (sounds === '.' || sounds === '-') return []
      const held = [...written.slice(index + 1), '.'].findIndex((next) => next !== '-')
      const at = bar * STEPS_A_BAR + index * step
      // Within each pair of steps, the first is stretched and the second squeezed.
      const timing = { at: at + piece.swing * (1 - Math.abs((at % 2) - 1)), steps: (1 + held) * step }
      return sounds.split('+').map((sound) => ({
        ...timing,
        voice: voice ?? DRUMS[sound] ?? 'hat',
        midi: voice ? pitchOf(piece, sound, root) + 12 * octave : 0,
        loudness: loudness * (index % 2 === 0 ? 1 : 0.8),
      }))
    })
  }
  const { bars, voices, backing, bass, drums } = piece
  // High chords drop an octave, so that the backing stays under the melody.
  const rootOf = (chord: number): number => (chord > 4 ? chord - 7 : chord)
  return {
    tune: bars.flatMap(([chord, melody], bar) => [
      ...part(bar, melody, voices.lead, 1),
      ...part(bar, backing, voices.backing, 0.3, rootOf(chord), -1),
      ...part(bar, bass, 'bass', 0.8, rootOf(chord), -2),
      ...part(bar, drums, null, 0.6),
    ]),
    drive: bars.flatMap(([chord], bar) => [
      ...part(bar, DRIVE.notes, 'chip', 0.4, rootOf(chord), -1),
      ...part(bar, DRIVE.drums, null, 0.55),
    ]),
  }
}
