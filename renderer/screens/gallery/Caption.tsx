import { Download, Palette, Play } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { OwnImage } from '../../../shared/formats/gallery'
import type { Exhibit } from '../../../shared/protocol/gallery'
import { Titles } from '../../drawing/Picture'
import { callOwner } from '../../platform/owner'
import { useOwnerQuery } from '../../platform/query'
import { Ghost } from '../../ui/art/Ghost'
import { Button } from '../../ui/controls/Button'
import { download } from '../../ui/controls/download'
import { SaveButtons, usePictureSaver } from '../../drawing/SaveButtons'
import { DialogButton } from '../../ui/dialogs/Dialog'
import { Sketchbook } from './Sketchbook'

interface DrawingCaptionProps {
  drawing: Extract<Exhibit, { kind: 'drawing' | 'sketch' }>
  title: string
  onReplay: () => void
}

export function DrawingCaption({ drawing, title, onReplay }: DrawingCaptionProps): ReactElement {
  const { t } = useTranslation()
  const { strokes = [], artists: players = [], titles = [] } = useOwnerQuery('pictures.get', { id: drawing.id }) ?? {}
  const savePicture = usePictureSaver()
  const artists = players.filter(({ id }) => strokes.some(({ by }) => by === id))
  return (
    <>
      <Titles titles={titles} />
      {drawing.kind === 'sketch' && (
        <DialogButton icon={Palette} dialog={(close) => <Sketchbook id={drawing.id} onClose={close} />}>
          {t('gallery.goOn')}
        </DialogButton>
      )}
      {artists.length > 0 && (
        <ul className="artists" aria-label={t('gallery.artists')}>
          {artists.map(({ id, name, colour }) => (
            <li key={id} className="display">
              <Ghost colour={colour} />
              <bdi className="one-line">{name}</bdi>
            </li>
          ))}
        </ul>
      )}
      <Button look="go" icon={Play} onClick={onReplay}>
        {t('gallery.replay')}
      </Button>
      <SaveButtons save={(kind) => savePicture(kind, strokes, players, title)} />
    </>
  )
}

export function ImageCaption({ image: { file, name } }: { image: OwnImage }): ReactElement {
  const { t } = useTranslation()
  async function save(): Promise<void> {
    const bytes = await callOwner('images.get', { file })
    if (bytes) download(bytes, name || file, 'application/octet-stream')
  }
  return (
    <Button icon={Download} onClick={() => void save()}>
      {t('gallery.saveCopy')}
    </Button>
  )
}
