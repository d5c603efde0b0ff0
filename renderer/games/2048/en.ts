export const en = {
  pitch: 'Slide, merge and double!',
  deal: 'New tiles',
  deals: {
    even: { name: '50/50', text: 'A new tile is a 2 or a 4, equally often.' },
    twos: { name: '90/10', text: 'Nine new tiles in ten are a 2.' },
  },
  directions: { up: 'Up', down: 'Down', left: 'Left', right: 'Right' },
  tiles: 'Tiles',
  empty: 'empty',
  goal: 'Goal {{goal}}',
  moves_one: '{{count, number}} move',
  moves_other: '{{count, number}} moves',
  undo: 'Undo',
  hint: 'Hint',
  hinted: 'Hint: {{to}}',
  assistsNote: 'Using one moves this game to the Assisted rankings.',
  assisted: 'Assisted game',
  youWin: 'You win!',
  winText: 'You made {{goal}}! Play on for a higher score: the win is yours either way.',
  goOn: 'Keep going',
  retire: 'Finish here',
  retireTitle: 'Finish this game?',
  retireText: 'It is ranked as a win, on its score so far.',
  gameOver: 'Game Over',
  winStands: 'Your win stands.',
  review: {
    working: 'Going over your moves…',
    failed: 'This game could not be reviewed.',
    graph: 'How safe the board was, from move 1 to move {{moves, number}}',
    safe: 'Safe',
    stuck: 'Stuck',
    costliest: 'These moves cost you most. A game that you try again from one is ranked as assisted.',
    flawless: 'The hint would have made every move that you did.',
    move: '{{rank}}. Move {{move, number}}',
    yours: 'Yours',
    better: 'Better',
    try: 'Try from here',
  },
  endings: {
    stuck: 'No move is left. Best tile: {{tile}}.',
    retired: 'Best tile: {{tile}}.',
    limit: 'No game can last longer. Best tile: {{tile}}.',
  },
  help: {
    slide: 'Slide every tile at once with the arrow keys, WASD, the buttons or a drag.',
    merge: 'Two equal tiles merge into their sum, and you score it.',
    goal: 'Make 2048 to win, or 256 on the 3×3 board. You may play on after that.',
    even: 'Each move adds a 2 or a 4, equally often. The game is over when no move is left.',
    twos: 'Each move adds a 2, or one time in ten a 4. The game is over when no move is left.',
    assists: 'Stuck? U undoes a move and H gives a hint. A game that uses either is ranked with the assisted ones.',
  },
}

declare module '../../i18n' {
  interface GameWording {
    '2048': typeof en & { name: string }
  }
}
