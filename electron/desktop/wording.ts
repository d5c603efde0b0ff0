import { app } from 'electron'
import type { Settings } from '../../shared/settings'
import { preferredLanguage, type Language } from '../../shared/language'

const en = {
  cannotStart: 'Oraksil cannot start',
  folderInUse: 'Another Oraksil is using the same data folder. Close it, then try again.',
  endParty: {
    message: 'End the party and close Oraksil?',
    detail: 'Your guests are told that it is over. Days already played are kept.',
    buttons: ['Keep playing', 'End party'],
  },
  keepsCrashing: {
    message: 'Oraksil’s window keeps crashing.',
    detail: 'Your games are saved, and a party goes on until you close the app.',
    buttons: ['Try again', 'Close Oraksil'],
  },
  menu: {
    file: 'File',
    settings: 'Settings…',
    data: 'Back up or restore…',
    deleted: 'Recently deleted…',
    folder: 'Open data folder',
    hide: 'Hide Oraksil',
    quit: 'Quit Oraksil',
    edit: 'Edit',
    undo: 'Undo',
    redo: 'Redo',
    cut: 'Cut',
    copy: 'Copy',
    paste: 'Paste',
    selectAll: 'Select all',
    window: 'Window',
    togglefullscreen: 'Full screen',
    minimize: 'Minimise',
    help: 'Help',
    diagnostics: 'Copy diagnostics',
    log: 'Show the log file',
    about: 'About Oraksil',
  },
}

const ko: Words = {
  cannotStart: '오락실을 열 수 없어요',
  folderInUse: '다른 오락실이 같은 데이터 폴더를 쓰고 있어요. 그쪽을 닫고 다시 열어 주세요.',
  endParty: {
    message: '파티를 끝내고 오락실을 닫을까요?',
    detail: '손님들에게 파티가 끝났다고 알려요. 이미 끝난 날의 기록은 남아요.',
    buttons: ['계속하기', '파티 끝내기'],
  },
  keepsCrashing: {
    message: '오락실 창이 자꾸 꺼져요.',
    detail: '게임은 저장돼 있고, 파티는 앱을 닫을 때까지 계속돼요.',
    buttons: ['다시 시도', '오락실 닫기'],
  },
  menu: {
    file: '파일',
    settings: '설정…',
    data: '백업 및 복원…',
    deleted: '최근 삭제한 항목…',
    folder: '데이터 폴더 열기',
    hide: '오락실 가리기',
    quit: '오락실 종료',
    edit: '편집',
    undo: '실행 취소',
    redo: '다시 실행',
    cut: '잘라내기',
    copy: '복사',
    paste: '붙여넣기',
    selectAll: '모두 선택',
    window: '창',
    togglefullscreen: '전체 화면',
    minimize: '최소화',
    help: '도움말',
    diagnostics: '진단 정보 복사',
    log: '로그 파일 보기',
    about: '오락실 정보',
  },
}

/** What the main process says itself, in the system's own menus and boxes. */
export type Words = typeof en

type Chosen = Partial<Pick<Settings, 'language'>>

export const languageOf = ({ language = 'system' }: Chosen): Language =>
  preferredLanguage([language === 'system' ? app.getLocale() : language])

export const wordsFor = (settings: Chosen): Words => ({ en, ko })[languageOf(settings)]
