export const en = {
  name: 'FriendsPang',
  pitch: 'Line up three friends, and pop!',
  modes: {
    classic: { name: 'Classic', text: 'Four minutes, eight friends and a sharp eye.' },
    blitz: { name: 'Blitz', text: 'Sixty seconds of combos, bombs and fever.' },
  },
  combo: 'Combo',
  fever: 'Fever',
  theEnd: 'The End',
  calls: { started: 'Go!', redealt: 'No moves left!', fever: 'Fever!', timeUp: 'Time’s up!' },
  friends: {
    gyul: 'Gyul',
    bap: 'Bap',
    ddalgi: 'Ddalgi',
    byeol: 'Byeol',
    muk: 'Muk',
    bangul: 'Bangul',
    podo: 'Podo',
    mandu: 'Mandu',
  },
  powers: { burst: 'Burst', cross: 'Cross', rainbow: 'Rainbow', bomb: 'Bomb' },
  help: {
    line: 'Swap two neighbours to line up three or more of a kind.',
    drag: 'Drag a friend roughly the right way and let go anywhere. Or click one, then the other.',
    keys: 'Arrows move, Space picks a friend up, and the next arrow swaps. Esc pauses.',
    burst: 'Four in a line. Match it to blow up the square around it.',
    cross: 'An L or a T. Match it to clear its row and column.',
    rainbow: 'Five in a line. Swap it with a friend to clear all of that kind.',
    bomb: 'Drops in when its gauge is full. Tap it!',
    classic:
      'You have four minutes, and every friend who pops is 123 points. When no move is left, a new board drops in and the clock waits.',
    blitz:
      'You have 60 seconds. Match quickly for a combo: ten in a row starts fever. Swap two specials to join them, and never wait for the falling to stop!',
  },
}

declare module '../../i18n' {
  interface GameWording {
    friendspang: typeof en
  }
}
