import type { contests as en } from '../en/contests'

export const contests: typeof en = {
  race: {
    name: '레이스',
    rules: '모두 같은 운으로 동시에 시작해서, 점수가 가장 높은 사람이 이겨요. 일시정지, 되돌리기, 힌트는 없어요.',
    length: '시간',
    timeLeft: '남은 시간',
    reconnecting: '다시 연결하는 중… 시간 안에 연결돼야 새 점수가 인정돼요.',
    timeUp: '시간 끝!',
    finished: '끝났어요',
    computersNote: '컴퓨터는 홀리몰리만 하고, 레이스는 쉬어요.',
    manyWinners: '{{winners}}명 공동 우승!',
  },
  cup: {
    name: '오락실 컵',
    rules: '라운드마다 1점, 그리고 이긴 사람 수만큼 더 받아요.',
    holyMolyNote: '3~12명일 때 아래 설정으로 해요. 더 많거나 적으면 프렌즈팡 레이스로 바뀌어요.',
    suggested: '추천 구성',
    suggestions: { quick: '가볍게', allFour: '네 게임', marathon: '마라톤' },
    rounds_one: '{{count}}라운드',
    rounds_other: '{{count}}라운드',
    round: '{{round}}라운드',
    roundOf: '{{round}}/{{rounds}} 라운드',
    addRound: '라운드 추가',
    removeRound: '{{round}}라운드 빼기',
    table: '컵 순위',
    next: '다음: {{game}}',
    startNow: '바로 시작',
    stopText: '지금까지의 점수로 컵 전체가 끝나요.',
    number: '회차',
    none: '아직 컵 기록이 없어요. 파티를 열고 방에서 오락실 컵을 골라 보세요.',
  },
}
