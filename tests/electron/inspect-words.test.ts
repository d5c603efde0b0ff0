import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { INSPECTORS } from '../../electron/arcade/inspect'
import { pngOf } from '../support/collections'
import { cellXml, compoundFileOf, workbookOf, zipOf } from '../support/workbook'

function inspect(name, content) {
  const dir = mkdtempSync(join(tmpdir(), 'oraksil-words-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  writeFileSync(join(dir, name), content)
  return INSPECTORS.words(join(dir, name))
}

const POND = [['Pond life'], [], ['번호', '영어', '뜻'], [1, 'otter', '수달'], [2, 'moat', '해자']]

it('names the pack by a list’s title, and says what it left out', async () => {
  expect(await inspect('a.txt', 'Pond life\n\n1. otter\n2. Otter')).toEqual({
    words: [{ word: 'otter', category: 'Pond life' }],
    skipped: [],
    repeats: [{ row: 4, text: 'Otter' }],
  })
})

it.each([
  ['otter\t수달\n해자\tmoat', ['otter', '해자']],
  ['korean,english\n수달,otter', ['수달']],
  ['english,korean\notter,수달', ['수달']],
])('prints the words of %j as %j', async (text, words) => {
  expect((await inspect('a.txt', text)).words.map(({ word }) => word)).toEqual(words)
})

it.each(['pond.xlsx', 'pond.csv'])('reads a workbook called %s, past its cover sheet', async (name) => {
  expect(await inspect(name, workbookOf({ Cover: [['Class 3']], Blank: [], Words: POND }))).toEqual({
    words: [
      { word: 'otter', category: 'pond', ko: '수달', en: 'otter' },
      { word: 'moat', category: 'pond', ko: '해자', en: 'moat' },
    ],
    skipped: [],
    otherSheets: ['Cover'],
  })
})

it('reads a list that starts as a picture’s signature does', async () => {
  expect((await inspect('cars.txt', 'BMW\nKia')).words).toHaveLength(2)
})

const FAR_CELLS = `<row r="1">${cellXml('A1', 'otter')}</row><row r="1048576">${cellXml('XFD1048576', 'x')}</row>`

it.each([
  ['a.txt', /rich text/, () => '{\\rtf1\\ansi otter\\par}'],
  ['a.docx', /Word document/, () => zipOf({ 'word/document.xml': '<w/>' })],
  ['a.xlsx', /Word document/, () => zipOf({ 'word/document.xml': '<w/>' })],
  ['a.doc', /Word document/, () => compoundFileOf('WordDocument')],
  ['a.hwp', /Hangul/, () => compoundFileOf('BodyText')],
  ['a.hwpx', /Hangul/, () => zipOf({ 'Contents/section0.xml': '<s/>' })],
  ['a.pdf', /PDF/, () => '%PDF-1.4\n1 0 obj'],
  ['a.txt', /picture/, () => pngOf(1)],
  ['a.xls', /web page/, () => '<html><table><tr><td>otter'],
  ['a.xls', /Save it as \.xlsx/, () => compoundFileOf('Workbook')],
  ['a.ods', /OpenDocument/, () => zipOf({ 'content.xml': '<c/>' })],
  ['a.zip', /Unpack it/, () => zipOf({ 'words.txt': 'otter' })],
  ['a.xlsx', /password/, () => compoundFileOf('EncryptedPackage')],
  ['a.xlsx', /damaged/, () => workbookOf({ Words: POND }).subarray(0, 700)],
  ['a.xlsx', /damaged/, () => zipOf({ 'xl/workbook.xml': 'otter' })],
  ['a.xlsx', /too large once unpacked/, () => workbookOf({ Words: ' '.repeat(31_000_000) })],
  ['a.xlsx', /far outside/, () => workbookOf({ Words: FAR_CELLS })],
  ['a.xlsx', /limit is 5 MB/, () => Buffer.alloc(5_000_001)],
  ['a.csv', /UTF-8/, () => Buffer.of(0xbc, 0xf6, 0xb4, 0xde)],
  ['a.txt', /UTF-8/, () => Buffer.from('kite', 'utf16le')],
  ['a.csv', /Row 2 opens a quotation mark/, () => 'kite,Toys\n"otter,Animals\nyak,Animals'],
  ['a.csv', /no words/, () => 'word,category\n,\n'],
])('refuses %s with %s', async (name, message, content) => {
  await expect(inspect(name, content())).rejects.toThrow(message)
})
