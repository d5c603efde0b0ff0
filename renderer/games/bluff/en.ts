export const en = {
  name: 'Fake Titles',
  pitch: 'Everyone draws something odd. Make up a title for each picture, and spot the real one among the fakes.',
  cues: {
    draw: 'Draw your secret prompt on your phone',
    title: 'Make up a title on your phone',
    choose: 'Pick the real title on your phone',
    review: 'The teacher is taking a look',
    reveal: 'Who fooled whom?',
  },
  awards: {
    bestLiar: { title: 'Best liar', figure_one: 'fooled {{count}} player', figure_other: 'fooled {{count}} players' },
    truthFinder: {
      title: 'Lie detector',
      figure_one: 'found {{count}} real title',
      figure_other: 'found {{count}} real titles',
    },
    clearestArtist: {
      title: 'Clearest artist',
      figure_one: 'understood once',
      figure_other: 'understood {{count}} times',
    },
  },
  howTo: [
    'Everyone draws an odd, secret prompt.',
    'Make up a title for each other picture.',
    'Find the real one, and fool the rest.',
  ],
  cupNote: 'For 3 to 10 players, set up below.',
  computersNote: 'Computers draw only prompts that they have a picture for.',
  steps: { draw: 'Drawing', title: 'Titling', review: 'Checking', choose: 'Picking', reveal: 'Reveal' },
  titles: {
    draw: 'Draw in secret!',
    drawing: 'Fake Titles',
    title: 'Fake a title!',
    titling: 'Titles are being faked',
    yours: 'It’s yours. Keep quiet!',
    review: 'One moment',
    choose: 'Which is real?',
    choosing: 'Which is real?',
    reveal: 'Who fell for it?',
  },
  pictureBy: '{{picture}} of {{pictures}} · By {{name}}',
  everyoneDraws: 'Everyone is drawing',
  whatIsIt: 'What could this be called?',
  label: 'Your fake title',
  artist: 'The artist',
  yours: 'Yours',
  truth: 'The truth!',
  fakeBy: 'Fake by {{names}}',
  decoy: 'The game’s own fake',
  pickedBy: { truth: 'found by', fake: 'fooled' },
  pickedByNobody: { truth: 'Nobody found it.', fake: 'fooled nobody' },
  ofAudience: '{{count}} of the audience',
  inAudience: 'You are in the audience, and will vote on the titles.',
  roundsHint: 'In a round, everyone draws one picture.',
  help: {
    draw: { title: 'Draw', text: 'Everyone gets an odd prompt of their own. Draw it, and tell nobody.' },
    title: {
      title: 'Fake a title',
      text: 'For each other picture, write a title that sounds real. Capitals and punctuation are taken off them all.',
    },
    choose: { title: 'Pick the real one', text: 'It is hidden among the fakes. You cannot pick your own.' },
    score: {
      title: 'Score',
      text: '{{truth}} for finding the truth, and {{fooled}} for each player you fool. The artist gets {{artist}} for each who finds it.',
    },
    audience: 'After the first ten, everyone is in the audience. Its favourite title counts as one more pick.',
  },
  coach: {
    draw: 'Draw it, then press Done.',
    title: 'Write a title that the others might believe.',
    wait: 'Wait for the others.',
  },
  practise: { title: 'Play with three computers', text: 'One round. No network is needed.' },
  refusals: {
    isTheTruth: 'That is the real title! Keep it to yourself, and make up a fake.',
    noWordsInTitle: 'A title needs some letters.',
    ownTitle: 'That one is yours. Pick another.',
  },
}

declare module '../../i18n' {
  interface GameWording {
    bluff: typeof en
  }
}
