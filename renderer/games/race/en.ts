export const en = {
  name: 'Race',
  rules: 'Everyone gets the same luck at the same time, and the top score wins. No pause, undo or hints.',
  cues: {
    countdown: 'Get ready on your phone!',
    racing: 'Play on your phone. Top score wins!',
    finished: 'Hands off!',
  },
  awards: {
    bestMoves: {
      title: 'Made every move count',
      figure_one: '{{count}} point a move',
      figure_other: '{{count}} points a move',
    },
    mostMoves: { title: 'Busiest fingers', figure_one: '{{count}} move', figure_other: '{{count}} moves' },
  },
  howTo: [
    'Everyone plays the same solo game at once.',
    'You all get the same luck.',
    'The top score wins when time is up.',
  ],
  warmUp: { title: 'Warm-up. It doesn’t count!', left: 'Time until the race', try: 'Try it' },
  length: 'Length',
  timeLeft: 'Time left',
  reconnecting: 'Reconnecting… Keep playing. The result waits a few seconds for your points.',
  waiting: 'Waiting for {{names}}… {{seconds}}',
  calledOff: 'The race was called off before it started.',
  stoppedAfter: 'The race was ended after {{length}}.',
  timeUp: 'Time’s up!',
  finished: 'Finished',
  computersNote: 'Each computer races at the strength on its tag.',
  refusals: {
    raceGap: 'Part of your game was lost on the way.',
    aheadOfClock: 'Your game is ahead of the host’s clock.',
    illegalAction: 'The host refused a move, so your game went back to before it.',
  },
}

declare module '../../i18n' {
  interface GameWording {
    race: typeof en
  }
}
