import type { app as en } from '../en/app'

export const app: typeof en = {
  appName: '오락실',
  close: '닫기',
  cancel: '취소',
  back: '뒤로',
  ok: '확인',
  dismiss: '알림 닫기',
  delete: '삭제',
  deleted: '“{{name}}” 삭제했어요.',
  undo: '되돌리기',
  andMore: '그 밖에 {{more, number}}개가 더 있어요.',
  send: '보내기',
  seconds: '{{seconds}}초',
  crash: {
    title: '문제가 생겼어요',
    text: '자리와 기록은 그대로 있어요. 새로 고치면 이어서 할 수 있어요.',
    reload: '새로 고침',
  },
  settings: {
    title: '설정',
    language: '언어',
    system: '시스템',
    sound: '소리',
    volume: '음량',
    mute: '소리 끄기',
    unmute: '소리 켜기',
    reduceMotion: '움직임 줄이기',
    reduceMotionHint: '움직이는 대신 서서히 나타나요. 시스템에서 켜 두었다면 항상 적용돼요.',
  },
  home: {
    play: '플레이',
    pitch: '다 함께 그림 하나를 그려요. 그런데 한 명은 제시어를 모르는 인간! 친구들은 휴대폰으로 참여해요.',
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
  host: {
    question: '이 화면을 어떻게 쓸까요?',
    player: { title: '이 화면으로 플레이', text: '나도 여기서 그려요. 다른 사람에게 화면이 보이지 않게 해 주세요.' },
    tv: { title: 'TV로 쓰기', text: '다 같이 이 화면을 보면서 휴대폰으로 플레이해요. 비밀은 나오지 않아요.' },
    class: {
      title: '수업하기',
      text: 'QR 코드 하나로 모두를 모둠에 나눠요. 한꺼번에 시작하고, 모든 그림을 볼 수 있어요.',
    },
    firewall:
      '컴퓨터가 오락실의 네트워크 사용을 허용할지 물을 수 있어요. 개인 네트워크에서 허용해야 휴대폰이 들어올 수 있어요.',
    defaultName: '호스트',
    failed: '파티를 열지 못했어요. 이 컴퓨터의 네트워크를 확인하고 다시 해 보세요. ({{cause}})',
  },
  join: {
    title: '파티 참가',
    text: '호스트 화면에 나온 주소를 입력하세요. 같은 와이파이에 연결되어 있어야 해요.',
    address: '주소',
    nearby: '근처의 파티',
    looking: '이 와이파이에서 파티를 찾고 있어요… 컴퓨터가 네트워크 사용을 물으면 허용해 주세요.',
    party: '근처의 파티',
    partyOf: '{{name}} 님의 파티',
    otherVersion: '오락실 버전이 달라요. 대신 브라우저에서 {{address}} 주소를 열어 주세요.',
    badAddress: '주소가 올바르지 않아요. 192.168.0.12:7420처럼 입력해 주세요.',
  },
  practise: {
    title: '연습하기',
    text: '컴퓨터 셋과 함께해요. 네트워크는 없어도 돼요.',
    ghost: { title: '유령으로', text: '제시어를 알아요. 인간을 찾아내세요.' },
    human: { title: '인간으로', text: '제시어를 몰라요. 아는 척하면서 알아내세요.' },
    any: { title: '아무거나', text: '파티에서처럼 날마다 역할을 새로 받아요.' },
    tutorial: '튜토리얼 다시 하기',
    end: '연습 끝내기',
  },
  problems: {
    restored: '{{file}} 파일이 손상되어 마지막 정상 사본을 불러왔어요. 손상된 파일은 남겨 두었어요: {{detail}}',
    reset: '{{file}} 파일이 손상되었고 정상 사본이 없어요. 손상된 파일은 남겨 두었어요: {{detail}}',
    newer:
      '{{file}} 파일은 더 새로운 오락실에서 만든 것이라 그대로 두었어요. 앱을 업데이트하기 전까지는 바뀐 내용이 저장되지 않아요.',
    unreadable:
      '{{file}} 파일을 읽지 못해({{detail}}) 그대로 두었어요. 바뀐 내용은 저장되지 않아요. 데이터 폴더를 확인하고 다시 시작해 주세요.',
    writeFailed:
      '{{file}} 파일을 저장하지 못했어요({{detail}}). 디스크 공간을 확인해 주세요. 오락실을 켜 두면 계속 다시 시도해요.',
  },
}
