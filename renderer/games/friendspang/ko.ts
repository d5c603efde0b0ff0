import type { en } from './en'

export const ko: typeof en = {
  name: '프렌즈팡',
  pitch: '같은 친구 셋을 모으면 팡!',
  modes: {
    classic: { name: '클래식', text: '여덟 친구와 4분. 눈썰미로 승부해요.' },
    blitz: { name: '블리츠', text: '콤보, 폭탄, 피버가 쏟아지는 60초.' },
  },
  combo: '콤보',
  fever: '피버',
  theEnd: '끝',
  calls: { started: '시작!', redealt: '맞출 곳이 없어요!', fever: '피버!', timeUp: '시간 종료!' },
  friends: {
    gyul: '귤',
    bap: '밥',
    ddalgi: '딸기',
    byeol: '별',
    muk: '묵',
    bangul: '방울',
    podo: '포도',
    mandu: '만두',
  },
  powers: { burst: '펑펑', cross: '십자', rainbow: '무지개', bomb: '폭탄' },
  help: {
    line: '이웃한 두 친구를 바꿔서 같은 친구를 셋 이상 한 줄로 모아요.',
    drag: '방향만 대충 맞게 끌고 아무 데서나 놓으세요. 둘을 차례로 눌러도 돼요.',
    keys: '방향키로 움직이고 스페이스로 집은 뒤, 방향키로 바꿔요. Esc는 일시 정지.',
    burst: '넷을 한 줄로. 다시 맞추면 주변이 함께 터져요.',
    cross: 'ㄴ자나 ㅗ자로. 다시 맞추면 가로세로 줄이 터져요.',
    rainbow: '다섯을 한 줄로. 친구와 바꾸면 그 친구가 모두 터져요.',
    bomb: '게이지가 가득 차면 떨어져요. 눌러서 터뜨리세요!',
    classic: '제한 시간은 4분, 터진 친구 하나에 123점이에요. 맞출 곳이 없으면 새 판이 내려오고, 그동안 시간은 멈춰요.',
    blitz:
      '제한 시간은 60초. 빠르게 맞추면 콤보가 쌓이고, 열 번 이어지면 피버! 특수 블록끼리 바꾸면 합쳐져요. 떨어지는 동안에도 계속 맞추세요!',
  },
}
