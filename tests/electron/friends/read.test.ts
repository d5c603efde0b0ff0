import fc from 'fast-check'
import iconv from 'iconv-lite'
import { describe, expect, it } from 'vitest'
import { readFriendsFile } from '../../../electron/friends/read'
import { intoFiles, writeVCard } from '../../../electron/friends/vcard-write'
import { MAX_FRIENDS, MAX_FRIENDS_FILE_BYTES } from '../../../shared/formats/friends'
import { pngOf, vCard } from '../../support/collections'

const read = (content) => readFriendsFile(Buffer.from(content))
const people = async (content) => (await read(content)).cards.map(({ name, phones }) => [name, ...phones])
const quoted = (bytes) => bytes.toString('hex').toUpperCase().replace(/../g, '=$&')
const PHOTO = pngOf(1)
const BASE64 = PHOTO.toString('base64')
const wrapped = (text, separator) => text.match(/.{1,60}/g).join(separator)

describe('vCard', () => {
  it('joins quoted-printable lines wherever they were broken, before decoding', async () => {
    const codes = quoted(Buffer.from('전우치 도사'))
    for (let at = 3; at <= codes.length; at += 3) {
      const name = `FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:${codes.slice(0, at)}=${at % 2 ? ' ' : ''}\r\n${codes.slice(at)}`
      expect(await people(vCard(name, 'TEL;CELL:010-0000-0011'))).toEqual([['전우치 도사', '010-0000-0011']])
    }
  })

  it('joins a folded line that was broken inside a character', async () => {
    const bytes = Buffer.from(vCard('FN:콩쥐'))
    const at = bytes.indexOf('쥐') + 1
    expect(await people(Buffer.concat([bytes.subarray(0, at), Buffer.from('\r\n\t'), bytes.subarray(at)]))).toEqual([
      ['콩쥐'],
    ])
  })

  it.each([
    ['EUC-KR', '똠방각하'],
    ['ks_c_5601-1987', '장화'],
    ['Windows-1252', 'Zoë Ångström'],
  ])('reads the character set %s that a card names, quoted or raw', async (charset, name) => {
    const bytes = iconv.encode(name, charset)
    for (const line of [`;QUOTED-PRINTABLE:${quoted(bytes)}`, `:${bytes.toString('latin1')}`])
      expect(await people(Buffer.from(vCard(`FN;CHARSET=${charset}${line}`), 'latin1'))).toEqual([[name]])
  })

  it('reports text in a character set that it does not name, and never garbles it', async () => {
    const file = Buffer.concat([iconv.encode(vCard('FN:홍련'), 'cp949'), Buffer.from(vCard('FN:Fine'))])
    expect(await read(file)).toMatchObject({ cards: [{ name: 'Fine' }], skipped: [{ place: 1, cause: 'encoding' }] })
  })

  const CLEAN = vCard('FN:팥쥐', 'item1.TEL;type=CELL:555-0111', 'TEL;VALUE=uri;TYPE="work,x:y":tel:+1-555-0112')
  it.each([
    ['line feeds', CLEAN.replaceAll('\r', '')],
    ['carriage returns', CLEAN.replaceAll('\n', '')],
    ['two carriage returns', CLEAN.replaceAll('\r', '\r\r')],
    ['a byte order mark', `\ufeff${CLEAN}`],
    ['lower case', CLEAN.toLowerCase()],
    ['a title and empty lines', `My contacts\n\n${CLEAN.replaceAll('\r\n', ' \r\n\r\n')}`],
    ['decomposed Hangul', CLEAN.normalize('NFD')],
    ['no last line break', CLEAN.trim()],
  ])('reads the same with %s', async (_, text) => {
    expect((await read(text)).skipped).toEqual([])
    expect(await people(text)).toEqual([['팥쥐', '555-0111', '+1-555-0112']])
  })

  it.each([
    [['FN:Doe\\, Pat\\; Jr.'], 'Doe, Pat; Jr.'],
    [['FN:', 'N:전;우치;;;'], '전우치'],
    [['N:Example;Pat;Q.;Dr.;'], 'Dr. Pat Q. Example'],
    [['N:;;;;', 'ORG:Pizza Place;Deliveries'], 'Pizza Place'],
    [['EMAIL:pat@example.com', 'TEL:555-0113'], 'pat@example.com'],
    [['TEL:555-0113'], '555-0113'],
  ])('names the card %j "%s"', async (lines, name) => expect((await read(vCard(...lines))).cards[0].name).toBe(name))

  it.each([
    ['Android', `PHOTO;ENCODING=BASE64;JPEG:${wrapped(BASE64, '\r\n ')}\r\n`],
    ['Outlook', `PHOTO;TYPE=JPEG;ENCODING=BASE64:\r\n ${wrapped(BASE64, '\r\n ')}\r\n`],
    ['an older phone', `PHOTO;BASE64:${wrapped(BASE64, '\r\n')}`],
    ['iPhone', `PHOTO;ENCODING=b;TYPE=JPEG:${wrapped(BASE64, '\r\n ')}`],
    ['version 4.0', `PHOTO:data:image/png;base64,${wrapped(BASE64, '\r\n ')}`],
  ])('takes a photo as %s writes it', async (_, photo) => {
    const [card] = (await read(vCard('FN:Pat', photo, 'TEL:555-0114'))).cards
    expect([card.photo, card.phones]).toEqual([{ bytes: PHOTO, extension: 'png' }, ['555-0114']])
  })

  it.each(['PHOTO:https://example.com/pat.jpg', `PHOTO;ENCODING=b:${btoa('<svg onload="x()"/>')}`])(
    'keeps the friend and leaves out %s',
    async (photo) => expect((await read(vCard('FN:Pat', photo))).cards).toMatchObject([{ name: 'Pat', photo: null }]),
  )

  it('reports each bad card, and keeps those around it', async () => {
    const cutOff = 'BEGIN:VCARD\r\nFN:Half\r\n'
    const bad = [cutOff, vCard('FN:A'), vCard('NOTE:nobody'), vCard(`FN:${'x'.repeat(201)}`), vCard('FN:B'), cutOff]
    const { cards, skipped } = await read(bad.join(''))
    expect(cards.map(({ name }) => name)).toEqual(['A', 'B'])
    expect(skipped.map(({ place, cause }) => `${place} ${cause}`)).toEqual([
      '1 cutOff',
      '3 noName',
      '4 tooLong',
      '6 cutOff',
    ])
  })

  it('reads back whatever it writes, in lines of at most 75 bytes', async () => {
    const word = fc.string({ unit: fc.constantFrom(...'aN가힣😀é\\,;:="<&'), minLength: 1, maxLength: 90 })
    const cards = fc.record({
      name: word,
      nickname: fc.oneof(fc.constant(''), word),
      phones: fc.subarray(['+82 10-0000-0001', '555-0102,,3', '*611;9']),
      photo: fc.constantFrom(null, { bytes: PHOTO, extension: 'png' }),
      character: fc.constantFrom(null, 'podo'),
    })
    await fc.assert(
      fc.asyncProperty(cards, async (card) => {
        const file = writeVCard(card)
        expect(await read(file)).toEqual({ ok: true, cards: [card], skipped: [] })
        expect(file.toString('latin1')).not.toMatch(/[^\r\n]{76}/)
      }),
      { seed: 5, numRuns: 300 },
    )
  })

  it('splits an export between cards, rather than pass the limit on a file', () => {
    expect(intoFiles(['aaa', 'bb', 'c', 'dddd'].map(Buffer.from), 5).map(String)).toEqual(['aaabb', 'cdddd'])
  })
})

describe('JSON', () => {
  it.each([
    '[{"name":"놀부","number":"555-0115","photo":"default"}]',
    '\ufeff\r\n[{"Name":" 놀부 ","Phone Number":"555-0115","photo":null}]',
    '{"contacts":[{"이름":"놀부","전화번호":["555-0115","5550115"]}]}',
    '{"friends":[{"name":"놀부","phones":["555-0115"],"photo":false}],"skipped":[{"where":"","why":""}]}',
    '{"name":"놀부","number":"555-0115"}',
  ])('reads %s', async (text) => {
    expect(await read(text)).toMatchObject({
      cards: [{ name: '놀부', phones: ['555-0115'], photo: null }],
      skipped: [],
    })
  })

  it('takes a photo as a data URL or a character’s name, and never follows a path', async () => {
    const photos = [`data:image/png;base64,${BASE64}`, 'Mandu', import.meta.filename]
    const { cards } = await read(JSON.stringify(photos.map((photo) => ({ name: 'Pat', photo }))))
    expect(cards.map(({ photo, character }) => photo?.extension ?? character)).toEqual(['png', 'mandu', null])
  })

  it('reports each bad entry, and keeps the rest', async () => {
    const entries = [null, { nmae: 'Pat', number: '1' }, { name: 'Kit', number: 119 }, { name: 'Lee', number: {} }]
    expect(await people(JSON.stringify(entries))).toEqual([['Kit', '119']])
    expect((await read(JSON.stringify(entries))).skipped.map(({ cause }) => cause)).toEqual([
      'notAFriend',
      'noName',
      'notAFriend',
    ])
  })
})

it.each(
  [
    ['empty', ' \n'],
    ['empty', '[]'],
    ['badJson', '[{"name":"Pat",}]'],
    ['notContacts', 'Fruit,Price\npear,3'],
    ['notContacts', PHOTO],
    ['notUtf8', Buffer.from(`\ufeff${vCard('FN:Pat')}`, 'utf16le')],
    ['notUtf8', iconv.encode('[{"name":"놀부"}]', 'cp949')],
    ['tooMany', vCard('FN:Pat').repeat(MAX_FRIENDS + 1)],
    ['tooLarge', Buffer.alloc(MAX_FRIENDS_FILE_BYTES + 1)],
  ].map(([cause, content]) => ({ cause, content: () => content })),
)('refuses a file as $cause', async ({ cause, content }) => {
  expect(await read(content())).toMatchObject({ ok: false, cause })
})
