import type { words as en } from '../en/words'

export const words: typeof en = {
  title: '내 단어장',
  empty: '아직 단어장이 없어요. 이번 주에 배운 낱말이나 우리 가족만 아는 말로 만들어 보세요.',
  howToUse: '방 설정의 주제에서 단어장을 고르면 그 단어로 게임해요.',
  add: '새 단어장',
  edit: '단어장 수정',
  deleteTitle: '이 단어장을 지울까요?',
  deleteText: '“{{name}}” 단어장이 사라지고 되돌릴 수 없어요.',
  name: '단어장 이름',
  words: '단어',
  example: '연\n눈사람, 등대',
  open: '파일에서 추가',
  preview: '미리 보기',
  howTo:
    '한 줄에 하나씩 적거나 쉼표로 나눠 적으세요.\n\n엑셀의 칸을 붙여 넣거나 .txt, .csv, .tsv 파일을 추가해도 돼요. 열은 단어, 분류, 별칭(정답으로 치는 다른 말)이에요.',
  tableNote: '한 줄을 단어, 주제, 다른 정답 순서로 읽어요. 주제는 인간에게 힌트로 보여요.',
  discard: { title: '저장하지 않고 닫을까요?', text: '여기서 바꾼 내용은 사라져요.', action: '버리기' },
  count_one: '단어 {{count, number}}개',
  count_other: '단어 {{count, number}}개',
  leftOut: '{{row}}행은 뺐어요:',
  skipped: {
    noWord: '단어가 비어 있어요.',
    tooLong: '단어, 분류, 별칭이 {{length}}자를 넘거나 별칭이 너무 많아요.',
    noLetters: '답으로 입력할 수 있는 글자가 없어요.',
  },
  faults: {
    tooLarge: '{{megabytes}}MB보다 커요. 단어 목록이 맞는지 확인해 주세요.',
    tooMany: '단어장 하나에 {{words, number}}개까지 담을 수 있어요. 둘로 나눠 주세요.',
    notUtf8:
      'UTF-8 인코딩이 아니에요(한글 엑셀은 CP949로 저장해요). 엑셀에서 “CSV UTF-8”로 다시 저장하거나, 칸을 복사해 여기에 붙여 넣으세요.',
    spreadsheet: '먼저 “CSV UTF-8”로 저장하거나, 칸을 복사해 여기에 붙여 넣으세요.',
    unclosedQuote: '{{row}}행에서 연 따옴표가 닫히지 않았어요.',
    empty: '단어가 하나도 없어요.',
    noName: '단어장 이름을 먼저 적어 주세요.',
    full: '단어장은 {{packs}}개까지예요. 먼저 하나를 지워 주세요.',
  },
}
