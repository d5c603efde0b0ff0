import type { deleted as en } from '../en/deleted'

export const deleted: typeof en = {
  title: '최근 삭제한 항목',
  text: '삭제한 친구, 그림, 단어장, 점수는 {{days}}일 동안 여기에 남아 있어요.',
  empty: '비어 있어요. 삭제한 것은 {{days}}일 동안 여기에 남아요.',
  moved: '“{{name}}” 삭제했어요.',
  kinds: { friend: '친구', picture: '그림', pack: '단어장', score: '점수', wins: '승리 기록' },
  daysLeft_one: '{{count}}일 남음',
  daysLeft_other: '{{count}}일 남음',
  restore: '복원',
  restoreNamed: '{{name}} 복원',
  erase: '완전히 삭제',
  eraseNamed: '{{name}} 완전히 삭제',
  eraseAll: '모두 완전히 삭제',
  eraseTitle: '완전히 삭제할까요?',
  eraseOne: '“{{name}}” 항목은 다시 복원할 수 없어요.',
  eraseEvery: '최근 삭제한 항목을 모두 지우면 다시 복원할 수 없어요.',
  outcomes: {
    restored: '“{{name}}” 복원했어요.',
    merged: '“{{name}}” 님은 그사이 다시 추가돼서, 하나로 합쳤어요.',
    renamed: '“{{name}}” 복원했어요. 같은 이름의 단어장이 있어서 뒤에 번호를 붙였어요.',
    full: '“{{name}}” 복원할 자리가 없어요. 먼저 다른 것을 삭제해 주세요.',
    notStored: '“{{name}}” 저장하지 못했어요. 데이터 폴더를 확인하고 다시 해 보세요.',
  },
}
