import { Eraser, Pencil } from 'lucide-react'
import { lazy, Suspense, use, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { COLOURS } from '../../../shared/colours'
import type { RoomView } from '../../../shared/protocol/events'
import { CHARACTERS, type Face } from '../../../shared/protocol/face'
import { withPress } from '../../stage/sound'
import { FacesContext } from '../../ui/art/Avatar'
import { Ghost } from '../../ui/art/Ghost'
import { Button } from '../../ui/controls/Button'
import { Dialog, DialogButton } from '../../ui/dialogs/Dialog'
import { useParty } from '../context'
import { NameForm } from '../hall/NameForm'

const FaceStudio = lazy(() => import('./FaceStudio'))

export default function ProfileDialog({ room, onClose }: { room: RoomView; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const { you, send, standing } = useParty()
  const face = use(FacesContext).get(you.id) ?? { character: 'ghost', lines: [] }
  const own = room.players.find(({ id }) => id === you.id)?.colour
  const change = (part: Partial<Face>): Promise<boolean> => send('face', { ...face, ...part })
  return (
    <Dialog title={t('room.profile')} onClose={onClose}>
      <div className="swatches" role="group" aria-label={t('face.character')}>
        {CHARACTERS.map((character) => (
          <button
            key={character}
            type="button"
            aria-label={t(`face.characters.${character}`)}
            aria-pressed={character === face.character}
            onClick={withPress(() => void change({ character }))}
          >
            <Ghost colour={own} face={{ ...face, character }} mood={character === face.character ? 'happy' : 'boo'} />
          </button>
        ))}
      </div>
      {room.number === null && !standing.muted && (
        <div className="row">
          <DialogButton
            className="grow"
            icon={Pencil}
            dialog={(close) => (
              <Suspense>
                <FaceStudio face={face} colour={own} onSave={(lines) => change({ lines })} onClose={close} />
              </Suspense>
            )}
          >
            {t('face.draw')}
          </DialogButton>
          {face.lines.length > 0 && (
            <Button icon={Eraser} label={t('face.wipe')} onClick={() => void change({ lines: [] })} />
          )}
        </div>
      )}
      <div className="swatches swatches-small" role="group" aria-label={t('room.colour')}>
        {COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            aria-label={t(`colours.${colour}`)}
            aria-pressed={colour === own}
            disabled={colour !== own && room.players.some((player) => player.colour === colour)}
            onClick={withPress(() => void send('colour', { colour }))}
          >
            <Ghost colour={colour} face={face} mood={colour === own ? 'happy' : 'boo'} />
          </button>
        ))}
      </div>
      <NameForm takesFocus={false} action={t('name.save')} onSaved={onClose} />
    </Dialog>
  )
}
