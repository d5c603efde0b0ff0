export const app = {
  appName: 'Oraksil',
  close: 'Close',
  cancel: 'Cancel',
  back: 'Back',
  ok: 'OK',
  dismiss: 'Dismiss',
  delete: 'Delete',
  deleted: '“{{name}}” was deleted.',
  undo: 'Undo',
  andMore: 'And {{more, number}} more.',
  send: 'Send',
  seconds: '{{seconds}} s',
  crash: {
    title: 'Something broke',
    text: 'Your seat and your results are safe. Reload to carry on.',
    reload: 'Reload',
  },
  settings: {
    title: 'Settings',
    language: 'Language',
    system: 'System',
    sound: 'Sound',
    volume: 'Volume',
    mute: 'Mute',
    unmute: 'Turn sound on',
    reduceMotion: 'Reduce motion',
    reduceMotionHint: 'Things fade instead of moving. Always on if your system asks for it.',
  },
  home: {
    play: 'Play',
    pitch:
      'Everyone draws one picture. One of you is a human who doesn’t know the word. Friends join from their phones.',
    host: 'Host a party',
    join: 'Join',
    steps: {
      host: { title: 'Host', text: 'This computer runs the party. No internet needed.' },
      scan: { title: 'Scan', text: 'Friends on your Wi-Fi scan a code. Nothing to install.' },
      draw: { title: 'Draw', text: 'Find the human! Finished games are kept right here.' },
    },
    recent: 'Recent games',
    newer: 'Newer games',
    older: 'Older games',
  },
  host: {
    question: 'How will you use this screen?',
    player: {
      title: 'Play on this screen',
      text: 'You take a seat and draw here. Keep it turned away from the others.',
    },
    tv: { title: 'Use it as the TV', text: 'Everyone watches here and plays on a phone. It shows no secrets.' },
    defaultName: 'Host',
    failed: 'The party could not start. Check this computer’s network, then try again. ({{cause}})',
  },
  join: {
    title: 'Join a party',
    text: 'Type the address shown on the host’s screen. You must be on the same Wi-Fi.',
    address: 'Address',
    badAddress: 'That is not an address. It looks like 192.168.0.12:7420.',
  },
  problems: {
    restored: '{{file}} was damaged, so its last good copy was loaded. The damaged file is kept as {{detail}}.',
    reset: '{{file}} was damaged and there is no good copy. The damaged file is kept as {{detail}}.',
    newer:
      '{{file}} comes from a newer Oraksil and is left as it is. Update the app to use it; until then, changes to it are not saved.',
    unreadable:
      '{{file}} could not be read ({{detail}}) and is left as it is. Changes to it are not saved. Check the data folder, then restart.',
    writeFailed:
      'Could not save {{file}} ({{detail}}). Check that the disk has space, and keep Oraksil open: it keeps trying.',
  },
}
