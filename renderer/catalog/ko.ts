export const ko = {
  friendspang: { name: '프렌즈팡' },
  'tower-defense': { name: '랜덤 타워 디펜스' },
  '2048': { name: '2048' },
}
