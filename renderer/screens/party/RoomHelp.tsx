import { CircleQuestionMark } from 'lucide-react'
import { lazy, Suspense, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Round } from '../../../shared/cup/rounds'
import type { RoomView } from '../../../shared/protocol/events'
import { HowToPlay } from '../../games/holymoly/HowToPlay'
import { DialogButton } from '../../ui/DialogButton'
import { isPlaying } from './isPlaying'

const RaceHelp = lazy(() => import('../race/RaceHelp'))

/** What the room is playing, or will play next. */
export function comingRound(room: RoomView): Round {
  const { settings, race, cup } = room
  if (isPlaying(room)) return cup?.next ?? race?.course ?? { game: 'holymoly' }
  return { holymoly: undefined, race: settings.race, cup: settings.cup[0] }[settings.play] ?? { game: 'holymoly' }
}

/** In a top bar it has no sticker, and on a phone no words. */
export function RoomHelpButton({ room, isInBar = false }: { room: RoomView; isInBar?: boolean }): ReactElement {
  const title = useTranslation().t('solo.help')
  const round = comingRound(room)
  const dialog = (close: () => void): ReactElement =>
    round.game === 'holymoly' ? (
      <HowToPlay presets={[room.settings.holymoly.preset]} onClose={close} />
    ) : (
      <Suspense>
        <RaceHelp race={round} onClose={close} />
      </Suspense>
    )
  return (
    <DialogButton
      icon={CircleQuestionMark}
      dialog={dialog}
      {...(isInBar && { look: 'bare', className: 'help-in-bar', label: title })}
    >
      {title}
    </DialogButton>
  )
}
