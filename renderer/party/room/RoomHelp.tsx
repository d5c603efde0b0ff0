import type { ReactElement } from 'react'
import { bookingsOf, bookRound, gameOf, type Booking } from '../../../shared/party/settings'
import type { RoomView } from '../../../shared/protocol/events'
import { useParty } from '../context'
import type { PartyFace } from '../contract'
import { HelpButton } from '../hall/HelpButton'

/** What the room is playing, or will play next. */
export function useComing({ settings, cup, playing, game }: RoomView): Booking<PartyFace> {
  const { catalog } = useParty()
  const round = playing && cup && (cup.next ?? settings.cup[cup.played.length])
  const booking = round ? bookRound(catalog, settings, round) : bookingsOf(catalog, settings)[0]
  // A stand-in is not in the line-up.
  const face = (playing && gameOf(catalog, game)) || (booking?.game ?? catalog.games[0])
  return booking?.game === face ? booking : { game: face, settings: face.spec.defaults }
}

export function RoomHelpButton({ room, isInBar }: { room: RoomView; isInBar?: boolean }): ReactElement {
  return <HelpButton {...useComing(room)} isInBar={isInBar} />
}
