import type { daily as en } from '../en/daily'

export const daily: typeof en = {
  daily: {
    name: '오늘의 판',
    today: '오늘',
    rules: '하루 동안 모두에게 같은 판이에요. 게임마다 첫 도전만 기록돼요.',
    earlierRules: '첫 도전은 기록되지만, 연속 기록에는 들어가지 않아요.',
    played: '{{boards}}판 중 {{played}}판 도전',
    streak_zero: '오늘부터 연속 도전!',
    streak_one: '{{count}}일 연속',
    streak_other: '{{count}}일 연속',
    play: '도전',
    again: '연습',
    noScore: '기록 지움',
    continue: { daily: '다른 날 판 이어 하기', challenge: '도전장 이어 하기' },
    earlier: '이전 달',
    later: '다음 달',
  },
  challenge: {
    title: '친구의 도전장',
    code: '도전 코드',
    text: '코드를 넣으면 같은 운으로 겨뤄요. 코드는 게임 메뉴와 결과 화면에 나와요.',
    share: '친구가 오늘의 판에서 이 코드를 넣으면 같은 운으로 할 수 있어요.',
    isDaily: '{{day}} 오늘의 판 코드예요. 이번 판이 첫 도전으로 기록돼요.',
    faults: {
      tooShort: '코드는 12글자 이상이에요. 빠진 글자가 있어요.',
      mistyped: '코드에 오타가 있어요. 한 글자씩 확인해 주세요.',
      newer: '더 새로운 오락실의 코드예요. 앱을 업데이트해 주세요.',
    },
  },
}
