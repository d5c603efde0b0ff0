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

it('reads one tabbed line among typed meanings as one more of them', () => {
  const typed = ['volcano - a mountain that erupts', 'glacier - a river of ice', 'desert - a very dry place']
  const [tabbed, clean] = ['\t', ' - '].map((gap) => brief([...typed, `river${gap}water that flows`].join('\n')))
  expect(tabbed).toEqual(clean)
  expect(clean).toHaveLength(4)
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

describe('a second column with no header', () => {
  const cards = (count) => Array.from({ length: count }, (_, at) => `front ${at}\tBack ${at}`).join('\n')

  it.each([
    ['Otter\tNutria\nMoat\tFoso\nKite\tCometa\nFig\tHigo', 'Otter (Nutria)'],
    ['otter\tnutria\nmoat\tfoso', 'otter (nutria)'],
    ['1\totter\tnutria\n2\tmoat\tfoso', 'otter (nutria)'],
    ['otter\tnutria\tPond\nheron\tgarza\tPond', 'otter #Pond (nutria)'],
    ['otter\tnutria\tsea otter\nmoat\tfoso\tditch', 'otter +sea otter (nutria)'],
    [`big\tgrande\nlarge\tgrande\n${cards(8)}`, 'big (grande)'],
  ])('is the back of a card in %j', (text, first) => expect(brief(text)[0]).toBe(first))

  it.each([
    'pen,Desk\nmoat,Castle',
    'pen,Desk\nruler,Desk\nmoat,Castle\notter,Pond',
    'pen,Desk\nfig,Fruit\nyak,Animals\nkite,Toys',
  ])('is a category in %j', (text) => expect(brief(text, 'a.csv')[0]).toBe('pen #Desk'))
})

describe('a label before a colon', () => {
  it.each([
    ['Pond: otter, newt\nCastle: moat, keep', ['otter #Pond', 'newt #Pond', 'moat #Castle', 'keep #Castle']],
    ['나무: 소나무, 참나무', ['소나무 #나무', '참나무 #나무']],
    ['fruit: fig, plum\npond: otter, newt', ['fig #fruit', 'plum #fruit', 'otter #pond', 'newt #pond']],
    ['Pond: otter, newt\nCastle: moat', ['otter #Pond', 'newt #Pond', 'moat #Castle']],
    ['Pond: otter, newt\nmoat: a deep, wide ditch', ['otter #Pond', 'newt #Pond', 'moat (a deep, wide ditch)']],
    ['Pond: otter, newt\nmoat: ditch', ['otter #Pond', 'newt #Pond', 'moat (ditch)']],
    ['Pond: otter, newt\nbank: 은행, 둑', ['otter #Pond', 'newt #Pond', 'bank=은행 +둑']],
  ])('is the category of the words in %j', (text, words) => expect(brief(text)).toEqual(words))

  it.each([
    ['moat: a deep, wide ditch', ['moat (a deep, wide ditch)']],
    ['Moat: A deep, wide, wet ditch', ['Moat (A deep, wide, wet ditch)']],
    ['해자: 깊고, 넓은 도랑', ['해자 (깊고, 넓은 도랑)']],
    ['glad: happy, joyful', ['glad (happy, joyful)']],
    ['기쁘다: 즐겁다, 반갑다', ['기쁘다 (즐겁다, 반갑다)']],
    ['Moat: deep, wide ditch\nKeep: a tower', ['Moat (deep, wide ditch)', 'Keep (a tower)']],
    ['Otter: nutria\nKite: cometa\nPen: pluma, boli', ['Otter (nutria)', 'Kite (cometa)', 'Pen (pluma, boli)']],
  ])('is the word that is explained in %j', (text, words) => expect(brief(text)).toEqual(words))
})

describe('marks along one line', () => {
  it.each([
    '① otter ② moat ③ yak',
    '①otter②moat③yak',
    '❶ otter, ❷ moat, ❸ yak',
    '⑳ otter\t㉑ moat\t㉒ yak',
    '㉠ otter ㉡ moat ㉢ yak',
    '(1) otter (2) moat (3) yak',
    '[1] otter [2] moat [3] yak',
    '1.otter 2.moat 3.yak',
    'a) otter b) moat c) yak',
    '가. otter 나. moat 다. yak',
    '• otter • moat • yak',
  ])('part the words of %j', (text) => expect(brief(text)).toEqual(['otter', 'moat', 'yak']))

  it.each(['bank: ① 은행 ② 둑', '1. bank: ① 은행 ② 둑', '① bank: ① 은행 ② 둑'])(
    'number the senses of one word in %j',
    (text) => expect(brief(text)).toEqual(['bank=은행 +둑']),
  )
})

describe('names of languages', () => {
  it.each([
    ['English,Spanish\notter,nutria', 'otter (nutria)'],
    ['Pond life\n\nEspañol\tEnglish\tLevel\nnutria\totter\t2', 'otter (nutria)'],
    ['French;Spanish\nloutre;nutria', 'loutre (nutria)'],
    ['한국어,일본어\n수달,カワウソ', '수달 (カワウソ)'],
    ['Spanish,Category\nnutria,Pond', 'nutria #Pond'],
    ['English,Spanish,뜻\notter,nutria,수달', 'otter=수달 (nutria)'],
    ['English - Spanish\notter - nutria', 'otter (nutria)'],
    ['[{"en":"otter","es":"nutria"}]', 'otter (nutria)'],
  ])('are a header in %j', (text, word) => expect(brief(text)).toEqual([word]))

  it.each([
    ['English, Spanish', 2],
    ['English, Spanish\nFrench, German', 4],
    ['English, French, maths\nart, music, history', 6],
    ['art, music\nEnglish, French\nmaths, history', 6],
    ['Spanish\t스페인어\notter\t수달', 2],
    ['Spanish - 스페인어\notter - 수달', 2],
    ['pizza\tItalian\nsoup\tWinter', 2],
    ['{"Italian":["pizza","pasta"],"Thai":["curry"]}', 3],
  ])('are no header in %j', (text, count) => expect(brief(text)).toHaveLength(count))
})

describe('headings that end in a colon', () => {
  it.each([
    'Pond:\notter\nnewt\n\nCastle:\nmoat',
    'Pond:\notter, newt\nCastle:\nmoat',
    'Friday:\n\nPond:\n1. otter\n2. newt\n\nCastle:\n1. moat',
    '1. **Pond:**\n- otter\n- newt\n2. **Castle:**\n- moat',
    '## Pond:\notter\nnewt\n## Castle:\nmoat',
  ])('are the categories in %j', (text) => expect(brief(text)).toEqual(['otter #Pond', 'newt #Pond', 'moat #Castle']))

  it.each([' - ', '\t', ','])('are the categories of cards parted by %j', (mark) =>
    expect(brief(`Pond:\notter${mark}수달\nnewt${mark}영원\n\nCastle:\nmoat${mark}해자`)).toEqual([
      'otter=수달 #Pond',
      'newt=영원 #Pond',
      'moat=해자 #Castle',
    ]),
  )

  it('reach only as far as the next heading', () => {
    expect(brief('Pond:\notter\nCastle:\nmoat\nWeek 2:\nyak')).toEqual(['otter #Pond', 'moat #Castle', 'yak'])
  })

  it.each([
    ['Week 3:', 'Unit 2:'],
    ['1과:', '제 2 과:'],
    ['Part One:', 'List B:'],
    ['Week 3 words:', 'Week 4 words:'],
    ['Pond:', 'Week 4:'],
    ['Pond:', 'Copy each of these into your book three times:'],
    ['# Pond', '# Castle'],
  ])('stay plain as %j and %j', (first, second) =>
    expect(brief(`${first}\notter\n\n${second}\nmoat`)).toEqual(['otter', 'moat']),
  )
})
