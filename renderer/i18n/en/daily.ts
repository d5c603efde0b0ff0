export const daily = {
  daily: {
    name: 'Daily board',
    today: 'Today',
    rules: 'The same boards for everyone, all day. Your first try at each one counts.',
    earlierRules: 'Your first try still counts, but not towards your streak.',
    played: '{{played}} of {{boards}} played',
    streak_zero: 'Play today to start a streak',
    streak_one: '{{count}}-day streak',
    streak_other: '{{count}}-day streak',
    play: 'Play',
    again: 'Practise',
    continue: { daily: 'Finish another day’s', challenge: 'Continue a challenge' },
    earlier: 'The month before',
    later: 'The month after',
  },
  challenge: {
    title: 'A friend’s challenge',
    code: 'Challenge code',
    text: 'Type their code to get the same luck. A game shows its code in its menu and with its result.',
    share: 'A friend can type this under Daily board to get the same luck.',
    faults: {
      tooShort: 'A code has at least 12 letters and digits. Some are missing.',
      mistyped: 'That code is mistyped. Check each letter and digit.',
      newer: 'That code is from a newer Oraksil. Update the app to play it.',
    },
  },
}
