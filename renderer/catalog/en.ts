export const en = {
  friendspang: { name: 'FriendsPang' },
  'tower-defense': { name: 'Random Tower Defense' },
  '2048': { name: '2048' },
}
