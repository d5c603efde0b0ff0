import { daily } from './daily'
import { deleted } from './deleted'
import { friends } from './friends'
import { gallery } from './gallery'
import { words } from './words'

/** What no guest's page shows. */
export const en = {
  ...daily,
  ...{ deleted, friends, gallery, words },
  data: {
    title: 'Your data',
    text: 'A backup is one file with your settings, saved games, rankings, friends, pictures and words.',
    backUp: 'Save a backup',
    restore: 'Restore a backup',
    folder: 'Open data folder',
    onlyAtHome: 'To restore one, go to the home screen first.',
    packing: 'Making the backup…',
    checking: 'Checking the backup…',
    restoring: 'Restoring…',
    saved: 'The backup is saved.',
    restored: 'Your backup is restored.',
    failed: 'That did not work. Check the data folder, then try again. ({{cause}})',
    unchanged: 'Nothing was changed.',
    confirm: {
      title: 'Replace all your data?',
      text: 'Everything goes back to {{madeAt}}. What you have now moves to “before-restore” in the data folder.',
      action: 'Restore',
    },
    faults: {
      notBackup: 'This file is not an Oraksil backup.',
      damaged: 'This backup is damaged or cut short. Copy it again, or choose another.',
      newer: 'This backup is from a newer Oraksil. Update the app first.',
      tooLarge: 'This file is too large: a backup is at most {{gigabytes}} GB.',
      cannotUnpack: 'The backup could not be unpacked. Check that the disk has space.',
    },
  },
  diagnostics: {
    title: 'Diagnostics',
    copy: 'Copy diagnostics',
    copied: 'Copied. Paste it into your report.',
    select: 'Select this text, and copy it into your report.',
    text: 'It has no players’ names, words or tokens, and goes nowhere unless you send it.',
  },
  about: {
    title: 'About',
    version: 'Version {{version}}',
    text: 'An arcade for your own Wi-Fi. It needs no account, and sends nothing to the internet.',
    notices: 'Licence and third-party notices',
  },
  home: {
    play: 'Play',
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
  join: {
    title: 'Join a party',
    text: 'Type the address shown on the host’s screen. You must be on the same Wi-Fi.',
    address: 'Address',
    nearby: 'Parties nearby',
    looking:
      'Looking for parties on this Wi-Fi… If your computer asks about the network, choose Allow. On macOS 15 or later, Oraksil must be on in System Settings, Privacy & Security, Local Network.',
    party: 'A party nearby',
    partyOf: '{{name}}’s party',
    otherVersion: 'Another version of Oraksil. Open {{address}} in a browser instead.',
    badAddress: 'That is not an address. It looks like 192.168.0.12:7420.',
  },
  problems: {
    partyDamaged: 'The last party cannot be resumed, because what was kept of it is damaged. Its results are safe.',
    partyOtherVersion:
      'The last party cannot be resumed, because another version of Oraksil hosted it. Its results are safe.',
    restored: '{{file}} was damaged, so its last good copy was loaded. The damaged file is kept as {{detail}}.',
    reset: '{{file}} was damaged and there is no good copy. The damaged file is kept as {{detail}}.',
    badRows_one:
      '{{count, number}} entry of {{file}} could not be read. It is set aside in {{detail}}, and all the others are kept.',
    badRows_other:
      '{{count, number}} entries of {{file}} could not be read. They are set aside in {{detail}}, and all the others are kept.',
    newer:
      '{{file}} comes from a newer Oraksil and is left as it is. Update the app to use it; until then, changes to it are not saved.',
    unreadable:
      '{{file}} could not be read ({{detail}}) and is left as it is. Changes to it are not saved. Check the data folder, then restart.',
    writeFailed:
      'Could not save {{file}} ({{detail}}). Check that the disk has space, and keep Oraksil open: it keeps trying.',
  },
}
