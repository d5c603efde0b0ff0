import type { en as english } from '../en/owner'
import { daily } from './daily'
import { deleted } from './deleted'
import { friends } from './friends'
import { gallery } from './gallery'
import { words } from './words'

/** What no guest's page shows. */
export const ko: typeof english = {
  ...daily,
  ...{ deleted, friends, gallery, words },
  data: {
    title: '내 데이터',
    text: '설정, 하던 게임, 랭킹, 친구, 그림, 단어장을 파일 하나에 담아요.',
    backUp: '백업 저장하기',
    restore: '백업에서 복원하기',
    folder: '데이터 폴더 열기',
    onlyAtHome: '복원하려면 먼저 처음 화면으로 나가 주세요.',
    packing: '백업을 만드는 중…',
    checking: '백업을 확인하는 중…',
    restoring: '복원하는 중…',
    saved: '백업을 저장했어요.',
    restored: '백업을 복원했어요.',
    failed: '잘 안 됐어요. 데이터 폴더를 확인하고 다시 해 보세요. ({{cause}})',
    unchanged: '바뀐 것은 없어요.',
    confirm: {
      title: '데이터를 모두 바꿀까요?',
      text: '모든 것이 {{madeAt}} 상태로 돌아가요. 지금 데이터는 데이터 폴더의 “before-restore”로 옮겨 둬요.',
      action: '복원',
    },
    faults: {
      notBackup: '오락실 백업 파일이 아니에요.',
      damaged: '백업이 손상됐거나 중간에 잘렸어요. 다시 복사하거나 다른 백업을 골라 주세요.',
      newer: '더 새로운 오락실에서 만든 백업이에요. 앱을 먼저 업데이트해 주세요.',
      tooLarge: '파일이 너무 커요. 백업은 {{gigabytes}} GB까지예요.',
      cannotUnpack: '백업을 풀지 못했어요. 디스크에 빈 공간이 있는지 확인해 주세요.',
    },
  },
  diagnostics: {
    title: '진단 정보',
    copy: '진단 정보 복사',
    copied: '복사했어요. 문의 글에 붙여 넣어 주세요.',
    select: '아래 글을 선택해서 문의 글에 복사해 주세요.',
    text: '이름, 제시어, 접속 정보는 들어 있지 않고, 직접 보내지 않으면 어디로도 가지 않아요.',
  },
  about: {
    title: '정보',
    version: '버전 {{version}}',
    text: '우리 집 와이파이로 노는 오락실. 계정이 필요 없고, 인터넷으로 아무것도 보내지 않아요.',
    notices: '라이선스와 오픈 소스 고지',
  },
  home: {
    play: '플레이',
    host: '파티 열기',
    join: '참가하기',
    steps: {
      host: { title: '열고', text: '이 컴퓨터에서 파티가 열려요. 인터넷은 없어도 돼요.' },
      scan: { title: '찍고', text: '같은 와이파이에서 QR 코드만 찍으면 끝. 설치는 필요 없어요.' },
      draw: { title: '그리기', text: '인간을 찾아내세요! 끝난 게임은 여기에 모여요.' },
    },
    recent: '최근 게임',
    newer: '최근 게임 보기',
    older: '이전 게임 보기',
  },
  join: {
    title: '파티 참가',
    text: '호스트 화면에 나온 주소를 입력하세요. 같은 와이파이에 연결되어 있어야 해요.',
    address: '주소',
    nearby: '근처의 파티',
    looking:
      '이 와이파이에서 파티를 찾고 있어요… 컴퓨터가 네트워크 사용을 물으면 허용해 주세요. macOS 15부터는 시스템 설정 > 개인정보 보호 및 보안 > 로컬 네트워크에서 Oraksil을 켜야 해요.',
    party: '근처의 파티',
    partyOf: '{{name}} 님의 파티',
    otherVersion: '오락실 버전이 달라요. 대신 브라우저에서 {{address}} 주소를 열어 주세요.',
    badAddress: '주소가 올바르지 않아요. 192.168.0.12:7420처럼 입력해 주세요.',
  },
  problems: {
    partyDamaged: '저장해 둔 내용이 손상돼서 지난 파티를 이어 할 수 없어요. 결과는 그대로 있어요.',
    partyOtherVersion: '다른 버전의 오락실에서 연 파티라서 이어 할 수 없어요. 결과는 그대로 있어요.',
    restored: '{{file}} 파일이 손상되어 마지막 정상 사본을 불러왔어요. 손상된 파일은 남겨 두었어요: {{detail}}',
    reset: '{{file}} 파일이 손상되었고 정상 사본이 없어요. 손상된 파일은 남겨 두었어요: {{detail}}',
    badRows_one:
      '{{file}} 파일에서 {{count, number}}개 항목을 읽지 못했어요. 나머지는 그대로이고, 읽지 못한 항목은 따로 보관했어요: {{detail}}',
    badRows_other:
      '{{file}} 파일에서 {{count, number}}개 항목을 읽지 못했어요. 나머지는 그대로이고, 읽지 못한 항목은 따로 보관했어요: {{detail}}',
    newer:
      '{{file}} 파일은 더 새로운 오락실에서 만든 것이라 그대로 두었어요. 앱을 업데이트하기 전까지는 바뀐 내용이 저장되지 않아요.',
    unreadable:
      '{{file}} 파일을 읽지 못해({{detail}}) 그대로 두었어요. 바뀐 내용은 저장되지 않아요. 데이터 폴더를 확인하고 다시 시작해 주세요.',
    writeFailed:
      '{{file}} 파일을 저장하지 못했어요({{detail}}). 디스크 공간을 확인해 주세요. 오락실을 켜 두면 계속 다시 시도해요.',
  },
}
