export const en = {
  name: 'HolyMoly',
  days: ['Day 1', 'Day 2', 'Day 3', 'Day 4', 'Day 5'],
  dayOf: '{{name}} of {{days}}',
  legend: 'Players. Pick one to see their lines.',
  presets: { shuffle: 'Shuffle', classic: 'Classic', kids: 'Kids' },
  steps: { role: 'Role card', draw: 'Drawing turn', talk: 'Talk', vote: 'Vote', guess: 'Guess', result: 'Result' },
  titles: {
    role: 'Check your card',
    roleWatching: 'Dealing cards',
    yourTurn: 'Your turn!',
    drawing: '{{name}} is drawing',
    talk: 'Who’s the human?',
    vote: 'Vote!',
    guess: 'Name the picture',
    result: 'The result',
  },
  card: {
    ghost: 'You are a ghost',
    human: 'You are the human',
    ghostAdvice: 'Show that you know it, but don’t give it away.',
    humanAdvice: 'Draw as if you know it, and work it out.',
    unknown: '? ? ?',
    category: 'Category: {{category}}',
    watching: 'One of them is human…',
    watchingAdvice: 'Everyone, check your own screen!',
    dealtAgain: 'The human left, so this day starts over.',
    newWord: 'A new word! This day starts over.',
    unplayed: 'Nobody was there, so this day starts over.',
    hold: 'Hold to peek',
    heldHuman: 'You’re the human',
  },
  draw: {
    ink: 'Ink left',
    undo: 'Undo',
    go: 'Add to the picture!',
    next: 'Tap a name to see their lines.',
    watching: 'Who doesn’t know the word?',
  },
  talk: {
    prompt: 'Talk it over. Whose lines look odd?',
    ready: 'Ready to vote',
    count: '{{count}} of {{total}} ready to vote',
  },
  vote: {
    prompt: 'Pick a name, then vote',
    confirm: 'Vote for {{name}}',
    done: 'Voted for {{name}}',
    abstain: 'Abstain',
    abstained: 'Abstained',
    count: '{{count}} of {{total}} voted',
    yours: 'Your vote',
    votes_one: '{{count}} vote',
    votes_other: '{{count}} votes',
  },
  guess: {
    tap: 'Human: tap the word. Ghosts: tap a title.',
    prompt: 'Human: guess the word. Ghosts: give it a title.',
    watching: 'The human guesses the word. The ghosts give it a title.',
    label: 'Your guess or title',
    count: '{{count}} of {{total}} sent',
  },
  result: {
    word: 'The word',
    accused: 'Accused: {{names}}',
    nobody: 'Nobody is accused',
    suspense: 'The human is…',
    human: 'Human',
    caught: 'Caught!',
    escaped: 'Escaped!',
    guessed: 'Guessed “{{guess}}”',
    noGuess: 'No guess',
    right: 'Right',
    wrong: 'Wrong',
    leading: { ghosts: 'The ghosts lead!', human: 'The human leads!', tie: 'The sides are level!' },
  },
  end: {
    sides: { ghosts: 'The ghosts win!', human: 'The human wins!', tie: 'Both sides share the win!' },
    sideScore: 'Ghosts {{ghosts}} : {{human}} Human',
    humanWas: '{{name}} was the human',
    noVotes: 'No votes',
    ghosts: 'Ghosts',
    noPoints: 'No points',
  },
  settings: {
    preset: 'Rules',
    presetHints: {
      kids: 'Shuffle with easy words and twice the time. Answers are tapped, not typed.',
      shuffle: '3 to 12 players. A new human every day, and points for each player.',
      classic: '4 to 6 players. One human all game long, against the ghosts.',
    },
    days: 'Days',
    dayCount_one: '{{count}} day',
    dayCount_other: '{{count}} days',
    laps: 'Turns each',
    auto: 'Auto',
    autoHint: 'Auto gives two turns each to four players or fewer, and one to more.',
    hint: 'Hint',
    hints: { easy: 'Easy', hard: 'Hard' },
    hintHints: { easy: 'The human sees the word’s category.', hard: 'The human sees nothing.' },
    role: 'Your role',
    roles: { any: 'Any', ghost: 'Ghost', human: 'Human' },
  },
  guides: {
    pick: 'Pick a picture and trace a missing part. A ghost can hold the word bar to see which.',
    one: 'Picture {{number}}',
  },
  story: {
    lost: 'Moly fell asleep at a horror film, and woke among the Holy, who are ghosts. The way home opens in three days.',
    hiding:
      'Until then Moly must pass for one of them. Each day the ghosts are told a secret word. Moly, the human, is not.',
    drawing:
      'Everyone takes turns adding to one picture of the word. Too clear, and the human guesses it. Too vague, and you look human.',
    voting:
      'Then all vote on who the human is, and the human guesses the word. Ghosts score for a catch; the human for escaping, and for the word.',
  },
  coach: {
    ghost: {
      role: 'Remember the word. Later, hold the word bar to see it again.',
      watch: 'Watch each colour. One computer doesn’t know the word.',
      draw: 'Your turn! Pick your word’s picture, trace one missing part, then press Done.',
      talk: 'Press a name to see only their lines. Whose don’t fit? Then press Ready to vote.',
      vote: 'Pick the name you suspect, then press the vote button.',
      guess: 'The human is guessing the word. Give the picture a title meanwhile.',
      result: 'You get a point for voting for the human, and another if they are caught.',
    },
    human: {
      role: 'You don’t get the word, only its category. Act as if you knew it!',
      watch: 'Watch closely. What are they drawing?',
      draw: 'Your turn! Add a little that could belong, then press Done.',
      talk: 'At a party you would talk your way out now. Press Ready to vote.',
      vote: 'Vote for someone else. It might save you.',
      guess: 'What was the word? Type your guess: it scores even if you are caught.',
      result: 'You get two points for escaping, and two for guessing the word.',
    },
  },
  help: {
    story:
      'Moly, a human, fell asleep at a horror film and woke among the Holy, who are ghosts. The way home opens in three days. Until then, Moly must pass for one of them.',
    steps: {
      role: {
        title: 'Get your card',
        text: 'The ghosts learn a secret word. The human doesn’t. Later, hold the word bar to see it again.',
      },
      draw: {
        title: 'Draw one picture',
        text: 'Take turns adding to it. Too clear, and the human guesses the word. Too vague, and you look human.',
      },
      vote: {
        title: 'Talk, then vote',
        text: 'Tap a name to see that player’s lines, and vote for the one you suspect.',
      },
      guess: {
        title: 'Guess the word',
        text: 'Caught or not, the human types a guess. The ghosts type a title meanwhile, so nobody stands out.',
      },
    },
    scoring: {
      shuffle:
        'A new human each day. The one player with the most votes is accused; a tie accuses nobody. A ghost gets 1 point for voting for the human, and 1 if the human is caught. The human gets 2 for escaping, and 2 for guessing the word.',
      classic:
        'One human throughout, unmasked at the end. Those with the most votes are accused, up to three; a lone leader brings the runners-up along if they fit. Day 1 is worth 1 point, day 2 is worth 2, and so on: to the ghosts for a catch, to the human for a right guess.',
    },
  },
  pitch: 'Everyone draws one picture. One of you is a human who doesn’t know the word. Friends join from their phones.',
  cues: {
    role: 'Peek at your phone, and keep it secret',
    draw: 'Take turns. Watch every line!',
    talk: 'Talk: who was only pretending?',
    vote: 'Vote on your phone',
    guess: 'Answer on your phone',
    result: 'The votes are in!',
  },
  awards: {
    bestLiar: { title: 'Best liar', figure_one: 'got away once', figure_other: 'got away {{count}} times' },
    detective: {
      title: 'Detective',
      figure_one: 'found the human once',
      figure_other: 'found the human {{count}} times',
    },
    mindReader: { title: 'Mind reader', figure_one: 'guessed {{count}} word', figure_other: 'guessed {{count}} words' },
    wronged: { title: 'Most wronged', figure_one: '{{count}} unfair vote', figure_other: '{{count}} unfair votes' },
  },
  howTo: [
    'Everyone is told the word, but for one.',
    'Take turns adding to one picture.',
    'Vote: who was only pretending?',
  ],
  cupNote: 'For 3 to 12 players, set up below. With more or fewer, this round is a FriendsPang race.',
  computersNote: 'With computers, only words that have a picture are used, and own packs are off.',
  rolesNote: 'In Shuffle, a win counts as the human’s if the winner was the human on any day.',
  record: {
    ghost: 'Wins as a ghost',
    human: 'Wins as the human',
  },
  roles: {
    ghost: 'As a ghost',
    human: 'As the human',
  },
  practise: {
    ghost: { title: 'Be a ghost', text: 'You know the word. Find the human.' },
    human: { title: 'Be the human', text: 'You don’t know it. Bluff, and work it out.' },
    any: { title: 'Surprise me', text: 'A role is dealt each day, as at a party.' },
    tutorial: 'Take the tutorial again',
    text: 'Play with three computers. No network is needed.',
  },
  endings: {
    humanLeft: 'The human left, so the ghosts win.',
    tooFew: 'Fewer than three players were left.',
    stopped: 'The game was ended early.',
  },
  refusals: {
    ownVote: 'Vote for someone else.',
  },
}

declare module '../../i18n' {
  interface GameWording {
    holymoly: typeof en
  }
}
