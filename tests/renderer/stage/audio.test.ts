import { mkdirSync, writeFileSync } from 'node:fs'
import { expect, it, vi } from 'vitest'
import { SAMPLE_RATE } from '../../../renderer/stage/music/score'
import { synthesise } from '../../../renderer/stage/music/synth'
import { synthesise as synthesiseEffect, TUNES } from '../../../renderer/stage/tunes'
import { PARTY_RULES } from '../../../shared/catalog/party'
import { GAME_IDS } from '../../../shared/solo/rules'

// zzfx opens the audio device as it loads.
vi.stubGlobal('AudioContext', class {})
const { ZZFX } = await import('zzfx')

const FOLDER = 'test-results/audio'
const PIECES = Object.entries(import.meta.glob('../../../renderer/**/music.ts', { eager: true })).map(
  ([path, { music }]) => [path.split('/').at(-2), music],
)

const decibels = (amplitude) => 20 * Math.log10(amplitude)
const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)
const rmsOf = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length)

function writeWav(name, samples, rate) {
  const header = Buffer.from('RIFF....WAVEfmt ....................data....')
  // Its size; 16 bytes of format; mono floats; the rates; 4 bytes and 32 bits a sample; the data's size.
  const fields = {
    4: 36 + 4 * samples.length,
    16: 16,
    20: 0x10003,
    24: rate,
    28: 4 * rate,
    32: 0x200004,
    40: 4 * samples.length,
  }
  for (const [at, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(at))
  mkdirSync(FOLDER, { recursive: true })
  writeFileSync(`${FOLDER}/${name}.wav`, Buffer.concat([header, Buffer.from(Float32Array.from(samples).buffer)]))
}

it('has a piece for the lobby and for every game', () => {
  const games = [...PARTY_RULES.games.map(({ spec }) => spec.id), ...GAME_IDS]
  expect(PIECES.map(([name]) => name).sort()).toEqual([...games, 'show'].sort())
})

it.each(PIECES)('the music of %s is even, never clips and loops with no seam, calm or tense', (name, piece) => {
  expect(piece.bars.map(([, melody]) => melody.split(' ').length)).toEqual(piece.bars.map(() => 8))
  const { tune, drive } = synthesise(piece)
  const tense = tune.map((sample, index) => sample + drive[index])
  for (const [form, loop] of Object.entries({ calm: tune, tense })) {
    writeWav(`music-${name}-${form}`, loop, SAMPLE_RATE)
    // Leaves room for an effect on top, with both volumes at full.
    expect(decibels(peakOf(loop))).toBeLessThan(-6)
    const barLength = loop.length / piece.bars.length
    for (const bar of piece.bars.keys())
      expect(Math.abs(decibels(rmsOf(loop.subarray(bar * barLength, (bar + 1) * barLength))) + 27)).toBeLessThan(5)
    const stepAt = (index) => Math.abs(loop.at(index) - loop.at(index - 1))
    const justBefore = Array.from({ length: 200 }, (_, index) => stepAt(-1 - index))
    expect(stepAt(0)).toBeLessThanOrEqual(1.5 * Math.max(...justBefore) + 1e-4)
  }
  expect(rmsOf(tense)).toBeGreaterThan(1.05 * rmsOf(tune))
})

it.each(Object.entries(TUNES))(
  'the effect %s can be heard, never clips, and starts and ends in silence',
  (name, tune) => {
    const samples = synthesiseEffect(ZZFX, tune).map((sample) => sample * ZZFX.volume)
    writeWav(`effect-${name}`, samples, ZZFX.sampleRate)
    expect(decibels(peakOf(samples))).toBeLessThan(-9)
    expect(decibels(rmsOf(samples))).toBeGreaterThan(-40)
    expect(peakOf([samples[0], samples.at(-1)])).toBeLessThan(0.002)
  },
)
