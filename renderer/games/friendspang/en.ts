export const en = {
  pitch: 'Line up three friends, and pop!',
  modes: {
    classic: { name: 'Classic', text: 'Four minutes, eight friends and a sharp eye.' },
    blitz: { name: 'Blitz', text: 'Sixty seconds of combos, bombs and fever.' },
  },
  combo: 'Combo',
  fever: 'Fever',
  theEnd: 'The End',
  calls: { started: 'Go!', redealt: 'No moves left!', fever: 'Fever!', timeUp: 'Time’s up!', goalMet: 'Goal!' },
  things: { hole: 'Hole', ice: 'Ice', crate: 'Crate', strongCrate: 'Strong crate', ink: 'Ink', lunchbox: 'Lunchbox' },
  journey: {
    name: 'Journey',
    worlds: ['Strawberry Fields', 'Frozen Pond', 'Harbour Market', 'Picnic Hill', 'Inky Caves', 'Iron Peak'],
    moves_one: 'move',
    moves_other: 'moves',
    goal: 'Goal',
    goals: {
      friend: 'Collect {{name}}',
      ice: 'Melt the ice',
      crate: 'Break crates',
      ink: 'Wash off the ink',
      lunchbox: 'Bring it down',
    },
    won: 'Clear!',
    lost: 'Not yet',
    outOfMoves: 'You are out of moves.',
    noRoom: 'There is no room left to move.',
    tips: {
      1: 'Swap two friends to line up three. Collect the one shown here!',
      2: 'Line up four or five, or an L, to make a special.',
      3: 'Match a glowing friend to set it off.',
      6: 'Swap two specials with each other!',
      8: 'Tap a bomb to set it off.',
      11: 'Pop a friend on the ice to melt it.',
      21: 'Match next to a crate to break it.',
      31: 'Clear the friends under the lunchbox, until it reaches the bottom.',
      41: 'Match next to the ink. Any move that washes none off lets it spread.',
      51: 'Thick ice and iron crates take two hits.',
    },
  },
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
    journey:
      'There is no clock. Reach the goal before your moves run out. A swap that makes no line is free, and moves left over go off for points and stars.',
    classic:
      'You have four minutes, and every friend who pops is 123 points. When no move is left, a new board drops in and the clock waits.',
    blitz:
      'You have 60 seconds. Match quickly for a combo: ten in a row starts fever. Swap two specials to join them, and never wait for the falling to stop!',
  },
}

declare module '../../i18n' {
  interface GameWording {
    friendspang: typeof en & { name: string }
  }
}
