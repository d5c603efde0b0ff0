export const en = {
  name: 'Sketch & Guess',
  pitch: 'One of you draws a word, and the rest race to guess it. Friends join from their phones.',
  poster: 'Fish!',
  cues: {
    choose: '{{name}}, pick a word on your phone',
    draw: 'Guess on your phone!',
    reveal: 'So that’s what it was!',
  },
  awards: {
    fastestGuess: { title: 'Fastest guess', figure_one: 'in {{count}} second', figure_other: 'in {{count}} seconds' },
    clearestArtist: { title: 'Clearest artist', figure_one: 'guessed once', figure_other: 'guessed {{count}} times' },
    mostRight: { title: 'Sharpest eye', figure_one: '{{count}} word right', figure_other: '{{count}} words right' },
  },
  howTo: [
    'On your turn, pick a word and draw it.',
    'Everyone else types guesses.',
    'The quicker you get it, the more you score.',
  ],
  cupNote: 'For 2 to 20 players, set up below. With more, this round is a FriendsPang race.',
  computersNote: 'Computers draw only the words that they have a picture of.',
  steps: { choose: 'Choosing', draw: 'Drawing', reveal: 'Answer' },
  titles: {
    choose: 'Pick a word!',
    choosing: '{{name}} is choosing',
    draw: 'Draw this!',
    guess: '{{name}} is drawing',
    tap: '{{name}} is drawing',
    drawing: '{{name}} is drawing',
    solved: 'You got it!',
    reveal: 'The word was…',
  },
  levels: ['Easy', 'Medium', 'Hard'],
  stars: 'More stars, more points for you.',
  what: 'What is it?',
  prompt: 'Type your guess…',
  letters: 'Letters: {{lengths}}.',
  blank: 'blank',
  gotIt: 'Got it',
  solved: '{{name}} got it!',
  solvedCount: '{{count}} got it',
  nobody: 'Nobody got it',
  skipped: 'This turn is skipped',
  late: 'You join in at the next turn.',
  teams: { sun: 'Team Sun', moon: 'Team Moon', yours: 'Your team', wins: '{{team}} wins!' },
  settings: {
    hints: 'Hints',
    hintsHint: 'How many times letters open. Half of the word always stays hidden.',
    teams: 'Two teams',
    teamsHint: 'For 4 or more. The teams take turns to draw.',
    kids: 'Kids',
    kidsHint: 'Easy words. Answers are tapped, not typed.',
  },
  help: {
    choose: { title: 'Pick a word', text: 'On your turn you are offered three. Everyone draws once in a round.' },
    draw: { title: 'Draw it', text: 'Use any colour and any tool, but no letters. Two fingers zoom in.' },
    guess: {
      title: 'Guess the others’',
      text: 'Type as many guesses as you like, in English or Korean. Letters open as time passes. Only you are told when you are close.',
    },
    score: {
      title: 'Be quick',
      text: 'A right guess earns 150 to 500 points, by the time left. The drawer earns about half of each, and more for a hard word.',
    },
    teams:
      'A team scores the average of its guessers’ points. You can guess the other team’s picture too, for half the points.',
    kids: 'Tap one of six answers. You have two tries, and the second earns half.',
  },
  coach: {
    choose: 'Your turn! Pick the word that you would most like to draw.',
    choosing: 'Get ready to guess.',
    draw: 'Draw it big and simple. The computers guess from your lines.',
    guess: 'What is it? Type a guess and press Enter. Wrong guesses cost nothing.',
    tap: 'What is it? Tap your answer. You have two tries.',
    solved: 'Well done! The turn ends when everyone has it.',
    drawing: 'Wait for the answer.',
    reveal: 'Quick guesses earn more, and the drawer earns for each one.',
  },
  practise: {
    text: 'Play with two computers. No network is needed.',
    typed: { title: 'Type your guesses', text: 'The usual game, with hints.' },
    tapped: { title: 'Tap your answers', text: 'Kids: easy words, and six choices.' },
  },
}

declare module '../../i18n' {
  interface GameWording {
    guess: typeof en
  }
}
