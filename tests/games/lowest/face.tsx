import { Button } from '../../../renderer/ui/controls/Button'
import { Dialog } from '../../../renderer/ui/dialogs/Dialog'
import { Standings } from '../../../renderer/ui/scores/Standings'
import { lowestSpec } from './spec'

export const lowestFace = {
  spec: lowestSpec,
  wording: { en: async () => ({ en: { name: 'Lowest' } }), ko: async () => ({ ko: { name: '최저 숫자' } }) },
  connect: () => null,
  describe: (t, { seconds }) => [t('seconds', { seconds })],
  SettingsForm: () => null,
  HowToPlay: ({ onClose }) => (
    <Dialog title="Lowest" onClose={onClose}>
      The lowest number that nobody shares wins.
    </Dialog>
  ),
  Screen: ({ view, send, frame }) => (
    <main>
      {frame.controls}
      {[1, 2, 3].map((number) => (
        <Button key={number} disabled={view.picks.length > 0} onClick={() => send('pick', { number })}>
          Pick {number}
        </Button>
      ))}
    </main>
  ),
  Result: ({ view, youId }) => <Standings players={view.places} youId={youId} />,
}
