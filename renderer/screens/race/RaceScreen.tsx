import { useEffect, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import type { RoomView } from '../../../shared/protocol/events'
import { closeDialogs } from '../../ui/Dialog'
import { showToast } from '../../ui/toast'
import { useParty } from '../party/context'
import { useStartsAt, type Race } from './live'
import { Racing } from './Racing'
import { Watching } from './Watching'
import '../../play/play.css'
import './RaceScreen.css'

export default function RaceScreen({ room, race }: { room: RoomView; race: Race }): ReactElement {
  const { t } = useTranslation()
  const { store } = useParty().link
  const startsAt = useStartsAt(race)
  const setbacks = useStore(store, (state) => state.setbacks)
  useEffect(() => void closeDialogs(), [])
  useEffect(
    () => store.subscribe((now, before) => now.setbacks > before.setbacks && showToast(t('refusals.illegalAction'))),
    [store, t],
  )
  const props = { room, race, startsAt }
  return race.isRacing ? <Racing key={setbacks} {...props} /> : <Watching {...props} />
}
