import type { Localised } from '../../language'

/** For a ghost who taps a title or is a computer. They suit any picture, and are model-written for this project. */
export const TITLES: readonly Localised[] = [
  { ko: '세기의 걸작', en: 'A masterpiece' },
  { ko: '어젯밤 꿈', en: 'Last night’s dream' },
  { ko: '오늘의 점심', en: 'Today’s lunch' },
  { ko: '내 단짝', en: 'My best friend' },
  { ko: '월요일 아침', en: 'Monday morning' },
  { ko: '우주에서 온 손님', en: 'A visitor from space' },
  { ko: '거꾸로 보세요', en: 'Try it upside down' },
  { ko: '눈 감고 그렸어요', en: 'Drawn with our eyes shut' },
  { ko: '생일 선물', en: 'A birthday present' },
  { ko: '침대 밑의 그것', en: 'The thing under the bed' },
  { ko: '보물 지도', en: 'A treasure map' },
  { ko: '엉킨 국수', en: 'Tangled noodles' },
  { ko: '낮잠 자는 중', en: 'Having a nap' },
  { ko: '미술관으로!', en: 'Off to the museum!' },
  { ko: '유령의 자화상', en: 'A ghost’s self-portrait' },
  { ko: '거의 다 됐어요', en: 'Nearly finished' },
  { ko: '바람 부는 날', en: 'A windy day' },
  { ko: '깜짝이야!', en: 'Surprise!' },
  { ko: '나의 숙제', en: 'My homework' },
  { ko: '춤추는 선', en: 'Dancing lines' },
]
