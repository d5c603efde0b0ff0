import fc from 'fast-check'
import { expect, it } from 'vitest'
import { changeRow, encodeInSlices } from '../../../electron/store/slices'

const CHANGES = {
  add: (rows, at, row) => rows.splice(at, 0, row),
  remove: (rows, at) => rows.splice(at, 1),
  change: (rows, at, row) => changeRow(rows, rows[at], row),
}

it('gives what JSON.stringify gives, after any changes', async () => {
  const change = fc.tuple(fc.constantFrom(...Object.values(CHANGES)), fc.nat(350), fc.string({ unit: 'binary' }))
  const property = fc.asyncProperty(fc.constantFrom(0, 1, 100, 301), fc.array(change), async (length, changes) => {
    const rows = Array.from({ length }, (_, id) => ({ id }))
    const document = { version: 1, data: { before: '$&', rows, after: [] } }
    for (const [apply, at, name] of changes) {
      apply(rows, at, { name })
      expect(String(await encodeInSlices(document, rows))).toBe(JSON.stringify(document))
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 40 })
})

it('refuses a change within a row, which a later write would miss', async () => {
  const rows = [{ name: 'Ada' }]
  await encodeInSlices({ rows }, rows)
  expect(() => (rows[0].name = 'Bo')).toThrow(TypeError)
})
