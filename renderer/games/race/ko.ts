import type { en } from './en'

export const ko: typeof en = {
  name: '레이스',
  rules: '모두 같은 운으로 동시에 시작해서, 점수가 가장 높은 사람이 이겨요. 일시정지, 되돌리기, 힌트는 없어요.',
  cues: {
    countdown: '휴대폰을 들고 준비하세요!',
    racing: '휴대폰으로 플레이! 최고 점수가 이겨요',
    finished: '그만! 손을 떼세요',
  },
  awards: {
    bestMoves: { title: '한 수 한 수 신중상', figure_one: '한 수에 {{count}}점', figure_other: '한 수에 {{count}}점' },
    mostMoves: { title: '바쁜 손가락상', figure_one: '{{count}}번 움직임', figure_other: '{{count}}번 움직임' },
  },
  howTo: ['모두 같은 1인 게임을 동시에 해요.', '운도 모두에게 똑같아요.', '시간이 끝나면 최고 점수가 이겨요.'],
  warmUp: { title: '몸풀기예요. 점수에 안 들어가요!', left: '시작까지 남은 시간', try: '해 보기' },
  length: '시간',
  timeLeft: '남은 시간',
  reconnecting: '다시 연결하는 중… 계속하세요. 결과는 내 점수를 몇 초 더 기다려 줘요.',
  waiting: '{{names}} 님을 기다리는 중… {{seconds}}',
  calledOff: '레이스가 시작하기 전에 취소됐어요.',
  stoppedAfter: '레이스가 {{length}} 만에 중단됐어요.',
  timeUp: '시간 끝!',
  finished: '끝났어요',
  computersNote: '컴퓨터는 이름표에 적힌 실력으로 레이스해요.',
  refusals: {
    raceGap: '게임 기록 일부가 전달되지 않았어요.',
    aheadOfClock: '게임이 호스트의 시계보다 앞서 있어요.',
    illegalAction: '호스트가 받지 않은 동작이 있어서 그 전으로 되돌렸어요.',
  },
}
