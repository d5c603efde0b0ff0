import { describe, expect, it } from 'vitest'
import { readWords, writeWords } from '../../../shared/packs/read'

const brief = (text, file) =>
  readWords(text, file).words.map(({ ko, en, category, aliases, meaning }) =>
    [
      ko === en ? ko : `${en}=${ko}`,
      category && `#${category}`,
      ...aliases.map((alias) => `+${alias}`),
      meaning && `(${meaning})`,
    ]
      .filter(Boolean)
      .join(' '),
  )

describe('what stands around a list', () => {
  it.each([
    'Pond life\n\n1. otter\n2. moat',
    'Pond life\n- otter\n- moat',
    'Pond life\nName: ______\n\n1. otter\n2. moat',
    'Week 4 spelling words\notter\nmoat',
    '3단원 낱말\n\notter, moat',
    '# Pond life\notter\nmoat',
    '[Pond life]\notter\nmoat',
    'Pond life\n=========\notter\nmoat',
    'Things to draw on Friday\n\notter\nmoat',
    'Animals\n1. otter\n\nPlaces\n1. moat',
    'My favourite animals\n\notter\nmoat',
    '1. otter  2. moat',
    '1. otter\t2. moat',
    '"otter", "moat"',
    'Unit 1\notter\nUnit 2\nmoat',
    '1)\totter\r\n\r\n2)\tmoat',
    '•\totter\n\to\tmoat',
    '\uf0b7\totter\n\uf0a7\tmoat',
    'a.\totter\nii.\tmoat',
    '가.\totter\n①\tmoat',
    'Pond life\n1.\totter\n1.1.\tmoat',
    '#separator:tab\n#html:false\notter\nmoat',
    '1）\totter\n2）\tmoat',
    '```text\n1. **otter**\n2. **moat**\n```',
  ])('is no word in %j', (text) => expect(brief(text)).toEqual(['otter', 'moat']))

  it.each([
    ['otter\n\nmoat\nkite', ['otter', 'moat', 'kite']],
    ['hot air balloon\n\nmoat', ['hot air balloon', 'moat']],
    ['otter, kite\n1. moat\n2. yak', ['otter', 'kite', 'moat', 'yak']],
    ['T-shirt\nyo-yo\n10:30\nX-ray\nT셔츠\nUSB 메모리', ['T-shirt', 'yo-yo', '10:30', 'X-ray', 'T셔츠', 'USB 메모리']],
    ['otter\nkite\n1. moat\n2. yak\n3. fig', ['otter', 'kite', 'moat', 'yak', 'fig']],
    ['otter, kite\nmoat, yak', ['otter', 'kite', 'moat', 'yak']],
    ['1 otter\n2 moat\n3 yak', ['otter', 'moat', 'yak']],
    ['3 little pigs\n7 dwarfs\n101 dalmatians', ['3 little pigs', '7 dwarfs', '101 dalmatians']],
    ['front, back\nleft, right', ['front', 'back', 'left', 'right']],
  ])('leaves every word of %j', (text, words) => expect(brief(text)).toEqual(words))
})

describe('a word beside its translation', () => {
  it.each([
    'otter - 수달\nyo-yo - 요요',
    'otter : 수달\nyo-yo: 요요',
    'otter = 수달\nyo-yo → 요요',
    'otter (수달)\nyo-yo(요요)',
    'otter (수달), yo-yo (요요)',
    'otter - 수달, yo-yo – 요요',
    'Pond life\notter - 수달\nyo-yo - 요요',
    'English - Korean\notter - 수달\nyo-yo - 요요',
    '영어,뜻1,뜻2\notter,수달,\nyo-yo,요요,',
    'otter-수달\nyo-yo/요요',
    'otter 수달\nyo-yo 요요',
    '수달 - otter\nyo-yo - 요요',
    '수달(otter)\n요요(yo-yo)',
    'otter\t수달\nyo-yo\t요요',
    'otter\t\t수달\nyo-yo\t요요',
    '수달\totter\n요요\tyo-yo',
    'otter,수달\nyo-yo,요요',
    'otter;수달\nyo-yo;요요',
    '1,otter,수달\n2,yo-yo,요요',
    '1.\totter\t수달\n2.\tyo-yo\t요요',
    'Pond life\n\n1. otter (n.) - 수달\n2. yo-yo - n. 요요',
    'otter\t[ˈɒtə]\t수달\nyo-yo\t[ˈjəʊjəʊ]\t요요',
    '번호,영어,뜻\n1,otter,수달\n2,yo-yo,요요\n3,,',
    'No.\t단어\t품사\t의미\n1\totter\t명사\t수달\n2\tyo-yo\t명사\t요요',
    '번호,단어,뜻,번호,단어,뜻\n1,otter,수달,2,yo-yo,요요',
    '| English | Korean |\n|---|---|\n| otter | 수달 |\n| yo-yo | 요요 |',
    'Front\tBack\notter\t수달\nyo-yo\t요요',
    '#separator:tab\n#html:true\n#guid column:1\n#tags column:4\nx1\t<b>otter</b>\t수달[sound:a.mp3]\tpond\nx2\tyo-yo\t요요&nbsp;\t',
    '[{"english":"otter","korean":"수달"},{"english":"yo-yo","korean":"요요"}]',
    '{"otter":"수달","yo-yo":"요요"}',
  ])('is one word in both languages in %j', (text) => expect(brief(text)).toEqual(['otter=수달', 'yo-yo=요요']))

  it('takes further translations as right guesses', () => {
    expect(brief('bank: 은행, (강의) 둑')).toEqual(['bank=은행 +둑'])
  })

  it('keeps two words that share a translation, and cards that look like a header', () => {
    expect(brief('ship\t배\npear\t배\nword\t단어')).toEqual(['ship=배', 'pear=배', 'word=단어'])
    expect(brief('word\t단어\nEnglish\t영어\notter\t수달')).toHaveLength(3)
    expect(brief('otter\t수달\nmoat\t해자\nterm\t의미')).toHaveLength(3)
  })

  it.each([
    ['otter,물가\nheron,물가', ['otter #물가', 'heron #물가']],
    ['fig\t과일\nplum\t과일\nyak\t동물', ['fig #과일', 'plum #과일', 'yak #동물']],
    ['fig (과일)\nplum (과일)', ['fig #과일', 'plum #과일']],
    ['#separator:tab\nloutre\totter', ['loutre (otter)']],
    ['pen,Desk\nruler,Desk', ['pen #Desk', 'ruler #Desk']],
    ['Desk\tpen\nDesk\truler', ['pen #Desk', 'ruler #Desk']],
    ['fig,무화과,과일\nplum,자두,과일', ['fig=무화과 #과일', 'plum=자두 #과일']],
    [
      'Fruit: fig, plum\nDesk: pen, ruler, glue',
      ['fig #Fruit', 'plum #Fruit', 'pen #Desk', 'ruler #Desk', 'glue #Desk'],
    ],
  ])('tells a category from a translation in %j', (text, words) => expect(brief(text)).toEqual(words))
})

describe('a definition', () => {
  const MOAT = 'a ditch around a castle, usually filled with water'

  it.each([`moat - ${MOAT}`, `moat: ${MOAT}`, `moat\t${MOAT}`, `word;definition\nmoat;${MOAT}`])(
    'is the meaning of its word in %j',
    (text) => expect(brief(text)).toEqual([`moat (${MOAT})`]),
  )

  it('is told from a translation on the next line', () => {
    expect(brief('moat - 성을 둘러싼 깊은 도랑\notter - 수달')).toEqual(['moat (성을 둘러싼 깊은 도랑)', 'otter=수달'])
  })

  it.each([MOAT, '해자'])('outlives editing as %j', (meaning) => {
    const words = [{ ko: 'moat', en: 'moat', category: '', aliases: [], meaning }]
    expect(readWords(writeWords(words)).words).toEqual(words)
  })
})

it('keeps words that differ in punctuation, and reports a true repeat', () => {
  const { words, repeats } = readWords("well\nwe'll\nWell\nwe’ll")
  expect(words.map(({ en }) => en)).toEqual(['well', "we'll"])
  expect(repeats).toEqual([
    { row: 3, text: 'Well' },
    { row: 4, text: 'we’ll' },
  ])
})

describe('JSON', () => {
  it.each([
    ['[\n "otter",\n "ice lolly"\n]', ['otter', 'ice lolly']],
    ['{"title":"Pond","words":["otter"]}', ['otter']],
    ['[{"Word":"otter","category":"Pond","aliases":["sea otter"]},"moat"]', ['otter #Pond +sea otter', 'moat']],
    ['{"Pond":["otter"],"Castle":["moat"]}', ['otter #Pond', 'moat #Castle']],
  ])('gives the words of %j', (text, words) => expect(brief(text)).toEqual(words))

  it.each([
    ['["otter", "moat"', 'badJson'],
    ['[otter, moat]', 'badJson'],
    ['// pond\n["otter"]', 'badJson'],
    ['[{"price":3}]', 'otherJson'],
    ['[]', 'empty'],
  ])('refuses %j as %s', (text, cause) => expect(readWords(text)).toMatchObject({ ok: false, cause }))
})
