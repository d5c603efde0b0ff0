import { expect, it } from 'vitest'
import { TITLES } from '../../../shared/games/holymoly/titles'
import { WORDS } from '../../../shared/words/built-in'
import { isFoul } from '../../../shared/words/foul'
import { PROMPTS } from '../../../shared/words/prompts'

const list = (text) => text.trim().split(/\s*[|\n]\s*/)
const packOf = (...words) => ({
  id: 'p',
  name: 'P',
  words: words.map((en) => ({ ko: en, en, category: '', aliases: [] })),
})

const FOUL = list(`
  shithead | SHIT | sh1t | s h i t | you are a s h i t | s.h.i.t | sh it | sh*t | ｓｈｉｔ | shiiiit | sh\u200dit
  fuck you | f u c k you | f-u-c-k | fu ck | fuuuck | f*ck | phuck | fvck | b!tch | b i t c h! | a$$hole | you a s s
  dumbass | dickhead | Cassandra is a bitch | my pen is shit | kys | tlqkf | ssibal
  시발 | 씨발 | 시 발 | 씨 발 놈아 | 시1발 | 시.발 | 씨이이발 | ㅅㅂ | ㅅ ㅂ | ㅆㅣ발 | 시발 점수 | 야이시발놈아
  병신 | 병 신 | 병1신 | 너병신이냐 | 븅신 | ㅂㅅ | 개새끼 | 개 새 끼 | 개 새끼야 | 이 새끼야 | 돼지새끼 | 미친 놈 | 미친년
  지랄하네 | 좆까 | 존나 | 느금마 | 니애미 | 닥쳐 | 꺼져 | 찐따 | 시바견 병신 | 🖕
`)

const ORDINARY = list(`
  Cassandra | class | classic | grass | bass | assassin | assorted | Scunthorpe | Dickens | Dickinson | Hancock | peacock
  cockpit | cocktail | cucumber | cumin | shiitake | Matsushita | Essex | title | grape | analysis | therapist | pussycat
  my pen is blue | push it | he's ex | glass hole | as soon as | is it a cat? | it is a hit | 1 2 3 | a b c d | Titus
  시바견 | 시바 이누 | 새끼손가락 | 새끼발가락 | 새끼 고양이 | 고양이 새끼 | 새끼 돼지 | 새끼줄 | 시발점 | 하루 세 끼
  보지 마 | 자지 않아 | 피자지 | 코끼리발 | 까치발 | 오리발 | 다시 발표 | 아저씨 발 | 노른자위 | 번개소리 | 무지개같아
  개 색깔 | 게 같아 | 새까만 밤 | 불이 꺼져 | 뚝배기 | 앰뷸런스 | 마이애미 | 졸라맨 | 세 시 반 | 야스민 | 김시반 | ㅋㅋㅋ
`)

it('finds foul words in both languages, spaced or respelled too', () => {
  expect(FOUL.filter((text) => !isFoul(text))).toEqual([])
})

it('lets ordinary words and names pass, whatever they contain', () => {
  expect(ORDINARY.filter((text) => isFoul(text))).toEqual([])
})

it('lets every built-in word, prompt and title pass', () => {
  const all = [...WORDS, ...PROMPTS, ...TITLES].flatMap(({ ko, en, aliases = [] }) => [ko, en, ...aliases])
  expect(all.filter((text) => isFoul(text))).toEqual([])
})

it('lets the words of a pack pass, and nothing else with them', () => {
  const packs = [packOf('cock', 'Dick Whittington', 'wild ass', '새끼', '개', 'hit', 'Négro')]
  const passing = list('cock | is it a Cock? | two cocks | dick whittington | wildass | 새끼를 | 새끼야 | Négro')
  expect(passing.filter((text) => isFoul(text, packs))).toEqual([])
  expect(isFoul('cock')).toBe(true)
  const foul = list('cocksucker | dick | ass | 개새끼 | shit | a fucking cock')
  expect(foul.filter((text) => !isFoul(text, packs))).toEqual([])
})
