import { expect, it } from 'vitest'
import { openOwner } from '../../support/arcade'
import { newFolder } from '../../support/folders'

const line = (x) => ({ by: '', turn: 0, points: [x, x], colour: 'red' })

async function openSketchbook(dataDir = newFolder()) {
  const owner = await openOwner(dataDir)
  const ids = async () =>
    (await owner.ask('gallery.list', { limit: 100 })).exhibits.flatMap(({ kind, id }) => (kind === 'sketch' ? id : []))
  const marksOf = async (id) => (await owner.ask('pictures.get', { id })).strokes
  const save = (sitting, ...strokes) => owner.ask('sketches.save', { sitting, strokes })
  return { ...owner, dataDir, ids, save, all: async () => Promise.all((await ids()).map(marksOf)) }
}

it('keeps one sketch for a sitting, however fast its saves come, and has it after a restart', async () => {
  const book = await openSketchbook()
  await Promise.all([book.save('a', line(1)), book.save('a', line(1), line(2))])
  await book.close()
  expect(await (await openSketchbook(book.dataDir)).all()).toEqual([[line(1), line(2)]])
})

it('goes on with a sketch, and gives a copy to a tab that was left open on it', async () => {
  const book = await openSketchbook()
  await book.save('old', line(1))
  const [id] = await book.ids()
  expect(await book.ask('sketches.open', { sitting: 'new', id })).toEqual([line(1)])
  await book.save('new', line(1), line(2))
  await book.save('old', line(1), line(3))
  expect(await book.all()).toEqual([
    [line(1), line(3)],
    [line(1), line(2)],
  ])
})

it('deletes a sketch to Recently deleted, and restores it', async () => {
  const book = await openSketchbook()
  await book.save('a', line(1))
  await book.ask('gallery.delete', { id: (await book.ids())[0] })
  const [deleted] = await book.ask('deleted.list')
  expect([await book.ids(), deleted.summary.exhibit.kind]).toEqual([[], 'sketch'])
  await book.ask('deleted.restore', { id: deleted.id })
  expect(await book.all()).toEqual([[line(1)]])
})

it('refuses more than a sketch can hold, and keeps what it had', async () => {
  const book = await openSketchbook()
  await book.save('a', line(1))
  await book.save('a', { ...line(1), points: Array(400_002).fill(1) })
  expect(await book.all()).toEqual([[line(1)]])
})
