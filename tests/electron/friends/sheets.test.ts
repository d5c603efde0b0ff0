import { expect, it } from 'vitest'
import { readFriendsFile } from '../../../electron/friends/read'
import { compoundFileOf, workbookOf } from '../../support/workbook'

const read = (content) => readFriendsFile(Buffer.from(content))
const people = async (content) => (await read(content)).cards.map(({ name, phones }) => [name, ...phones])

const BOTH = [
  ['Pat Doe', '555-0111', '555-0112'],
  ['전우치', '010-0000-0011'],
]

it.each([
  [
    'Google',
    'First Name,Last Name,Phonetic First Name,Organization Name,Phone 1 - Label,Phone 1 - Value\r\n' +
      'Pat,Doe,Patt,Acme,Mobile,555-0111 ::: 555-0112\r\n우치,전,,,Mobile,010-0000-0011\r\n',
  ],
  [
    'an older Google',
    'Name,Given Name,Family Name,Notes,Phone 1 - Type,Phone 1 - Value,Phone 2 - Type,Phone 2 - Value\n' +
      'Pat Doe,Pat,Doe,"a, b\nc",Line 1,555-0111,Home,555-0112\n,우치,전,,Mobile,010-0000-0011,,',
  ],
  [
    'Outlook',
    '"Title","First Name","Last Name","Business Fax","Home Phone","Mobile Phone"\n' +
      '"","Pat","Doe","555-0199","555-0111","555-0112"\n"","우치","전","","","010-0000-0011"',
  ],
  ['Naver', '\ufeff성,이름,휴대폰번호,집전화,그룹명\nDoe,Pat,555-0111,555-0112,\n전,우치,010-0000-0011,,친구'],
  ['a teacher', '3반 연락망;;\n;;\n번호;이름;전화번호\n1;Pat Doe;555-0111 / 555-0112\n2;전우치;="010-0000-0011"\n3;;'],
  ['someone who writes no header', 'Pat Doe\t555-0111, 555-0112\n전우치\t010-0000-0011\nPat\t555-0113', 3],
])('reads the CSV of %s', async (_, text, count = 2) => {
  const found = await people(text)
  expect([found.slice(0, 2), found.length]).toEqual([BOTH, count])
})

it('reads every sheet of contacts in a workbook, and gives a mobile back the zero that Excel took', async () => {
  const file = workbookOf({
    Notes: [['Call after six']],
    Staff: [
      ['name', 'phone'],
      ['Pat Doe', '555-0111'],
    ],
    Pupils: [
      ['이름', '전화번호'],
      ['전우치', 1000000011],
    ],
  })
  expect(await people(file)).toEqual([
    ['Pat Doe', '555-0111'],
    ['전우치', '01000000011'],
  ])
})

it('reports a row whose number a spreadsheet rounded, and keeps the rest', async () => {
  expect(await read('name,phone\nPat,8.21E+11\nKit,555-0112')).toMatchObject({
    cards: [{ name: 'Kit' }],
    skipped: [{ place: 1, name: 'Pat', cause: 'rounded' }],
  })
})

it.each([
  ['unclosedQuote', 'name,phone\n"Pat,555-0111\nKit,555-0112'],
  ['empty', 'name,phone\n'],
  ['locked', compoundFileOf('EncryptedPackage')],
  ['otherSheet', compoundFileOf('Workbook')],
  ['damaged', workbookOf({ Staff: [['name']] }).subarray(0, 300)],
  ['hugeSheet', workbookOf({ Staff: '<row r="999999999"/>' })],
])('refuses a sheet as %s', async (cause, content) => expect(await read(content)).toMatchObject({ ok: false, cause }))
