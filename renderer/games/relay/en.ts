export const en = {
  name: 'Doodle Relay',
  pitch: 'Write a sentence, draw someone else’s, describe the next one’s drawing. Then see how far each has strayed.',
  cues: {
    write: 'Write a sentence on your phone',
    look: 'Look hard at your phone!',
    draw: 'Draw on your phone',
    describe: 'Say what you see on your phone',
    review: 'The teacher is taking a look',
    album: 'Love it? Send a heart from your phone',
  },
  awards: {
    bestPicture: { title: 'Best-loved picture', figure_one: '{{count}} heart', figure_other: '{{count}} hearts' },
    bestLine: { title: 'Best-loved line', figure_one: '{{count}} heart', figure_other: '{{count}} hearts' },
    biggestFan: { title: 'Biggest fan', figure_one: 'gave {{count}} heart', figure_other: 'gave {{count}} hearts' },
  },
  howTo: [
    'Everyone writes a sentence.',
    'The next draws it, and the next describes that.',
    'Open the album, and laugh.',
  ],
  cupNote: 'For 3 to 30 players, set up below. Hearts decide the places.',
  computersNote: 'Computers draw only the things that they have a picture of.',
  presets: {
    classic: { title: 'Classic', text: 'Write, draw, describe, and draw again.' },
    copy: {
      title: 'Copy',
      text: 'Take a short look, then draw it from memory, faster each time. Nobody has to write.',
    },
    flipbook: { title: 'Flipbook', text: 'Draw the next frame over a faint last one. The album plays them as a film.' },
    blind: { title: 'Blind', text: 'As Classic, but you cannot see your own ink.' },
  },
  steps: {
    write: 'Writing',
    look: 'Looking',
    draw: 'Drawing',
    describe: 'Describing',
    review: 'Checking',
    album: 'Album page',
  },
  stepOf: 'Step {{step}} of {{steps}}',
  titles: {
    write: 'Write a sentence',
    look: 'Look hard!',
    draw: 'Draw this!',
    copy: 'Draw it again!',
    flip: 'What happens next?',
    describe: 'Describe this!',
    review: 'Nearly there',
  },
  subjects: {
    look: 'Remember this picture',
    copy: 'Draw what you just saw',
    flip: 'Trace it, and move it a little',
    describe: 'What is going on here?',
  },
  watching: {
    write: 'Everyone is writing',
    look: 'Everyone is looking',
    draw: 'Everyone is drawing',
    describe: 'Everyone is describing',
  },
  labels: { write: 'Your sentence', describe: 'What you see' },
  useWord: 'Write a sentence with “{{word}}”',
  justTheWord: 'Just the word',
  invent: 'What should the next player draw?',
  suggest: 'Suggest one',
  lastFrame: 'The last frame',
  chain: 'This chain',
  chainOf: 'Chain {{chain}} of {{chains}}',
  begins: 'It all began with…',
  wrote: '{{name}} wrote',
  drew: '{{name}} drew',
  skip: 'Skip chain',
  heart: 'Give a heart',
  pickFrame: 'Tap a frame to give it a heart.',
  heartsArePoints: 'Each heart is a point.',
  withheld: 'The game ended before the album. The teacher has your pages.',
  settings: {
    preset: 'Rules',
    steps: 'Pages in a chain',
    auto: 'To suit the room',
    autoTurn: 'Pages turn themselves',
    autoTurnHint: 'Off, the album waits for the leader.',
  },
  help: {
    write: { title: 'Write', text: 'Any sentence that would be fun to draw, or take a suggestion.' },
    draw: {
      title: 'Draw',
      text: 'You get someone else’s sentence. When the time is up, what is on your screen counts.',
    },
    describe: { title: 'Describe', text: 'You get a drawing, and not what it was meant to be. Say what you see.' },
    album: {
      title: 'The album',
      text: 'Every chain is shown, page by page. Give hearts to the pages that you like, and save any chain.',
    },
  },
  coach: {
    write: 'Write anything, or press Suggest one.',
    look: 'It will vanish soon.',
    draw: 'Draw it, then press Done.',
    copy: 'Draw what you remember.',
    flip: 'Trace it with one small change.',
    describe: 'Say what you see, then press Done.',
    review: 'The album comes next.',
  },
  practise: 'Play with three computers. No network is needed.',
}

declare module '../../i18n' {
  interface GameWording {
    relay: typeof en
  }
}
