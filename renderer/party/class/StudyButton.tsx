import { BookOpen } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { bookingsOf } from '../../../shared/party/settings'
import type { RoomView } from '../../../shared/protocol/events'
import { Dialog, DialogButton } from '../../ui/dialogs/Dialog'
import { useParty } from '../context'
import { useAnswer } from '../useAnswer'
import { Pager } from './Pager'
import { WordList } from './WordList'

function StudyDialog({ lists, onClose }: { lists: string; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const [offset, setOffset] = useState(0)
  const { study: { words = [], total = 0 } = {} } = useAnswer('study', { offset }, lists)
  return (
    <Dialog title={t('study.title')} onClose={onClose}>
      <Pager {...{ offset, total }} onOffset={setOffset} />
      <div tabIndex={0}>
        <WordList words={words} />
      </div>
    </Dialog>
  )
}

/** A pupil's way to the teacher's lists. It goes with the lobby, so the list is never open in a game. */
export function StudyButton({ room: { number, settings, packs } }: { room: RoomView }): ReactElement | null {
  const { t } = useTranslation()
  const ids = bookingsOf(useParty().catalog, settings).flatMap(
    (each) => each.game.spec.words?.(each.settings, false)?.packs ?? [],
  )
  const chosen = packs.filter(({ id }) => ids.includes(id))
  if (number === null || chosen.length === 0) return null
  return (
    <DialogButton
      look="go"
      icon={BookOpen}
      dialog={(close) => <StudyDialog lists={JSON.stringify(chosen)} onClose={close} />}
    >
      {t('study.button', { count: chosen.reduce((sum, { count }) => sum + count, 0) })}
    </DialogButton>
  )
}
