import { Play, SkipForward } from 'lucide-react'
import { Suspense, useEffect, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import type { RoomView } from '../../../shared/protocol/events'
import { HOW_TO_MS } from '../../../shared/protocol/limits'
import { gameName, textOf } from '../../i18n'
import { useCountdown } from '../../stage/countdown'
import { playRising } from '../../stage/sound'
import { Button } from '../../ui/controls/Button'
import { useJustMounted } from '../../ui/controls/useJustChanged'
import { useParty } from '../context'
import { RoomHelpButton, useComing } from './RoomHelp'
import { RoomMenuButton } from './RoomMenu'
import './HowToScreen.css'

const STEPS = [0, 1, 2]
/** The last line is left up for twice as long. */
const STEP_MS = HOW_TO_MS / (STEPS.length + 1)

/** A game in three lines, which come by the host's clock, before its first play. */
export default function HowToScreen({
  room,
  howTo,
}: {
  room: RoomView
  howTo: RoomView['howTo'] & object
}): ReactElement {
  const { t } = useTranslation()
  const { link, send } = useParty()
  const { spec, Poster } = useComing(room).game
  const countdown = { ...useStore(link.store, (state) => state.countdown), isPaused: howTo.paused }
  const seconds = useCountdown(countdown, (ms) => Math.ceil(ms / 1000))
  const latest = Math.min(STEPS.length - 1, Math.floor((howTo.lengthMs - 1000 * seconds) / STEP_MS))
  const isNew = useJustMounted()
  useEffect(() => playRising('step', latest), [latest])
  return (
    <main className={isNew ? 'screen how-to untouchable' : 'screen how-to'}>
      <header>
        <h1>{gameName(t, howTo.game)}</h1>
        {howTo.game !== spec.id && <p>{textOf(t, `${howTo.game}.pitch`)}</p>}
      </header>
      <div className="how-to-art card" aria-hidden>
        <Suspense>{Poster && <Poster key={latest} />}</Suspense>
      </div>
      <ol className="display" aria-label={t('solo.help')}>
        {STEPS.map((step) => (
          <li key={step} className={step > latest ? 'how-to-later' : step === latest ? 'how-to-now' : ''}>
            <b aria-hidden>{step + 1}</b>
            {textOf(t, `${spec.id}.howTo.${step}`)}
          </li>
        ))}
      </ol>
      <footer className="row">
        <RoomMenuButton room={room} />
        <p className="display grow" role="timer">
          {spec.warmsUp && `${t('show.warmUp')} · `}
          {howTo.paused ? t(room.waiting ? 'room.waiting' : 'room.paused') : t('seconds', { seconds })}
        </p>
        {room.canLead ? (
          <Button look="go" icon={howTo.paused ? Play : SkipForward} onClick={() => void send('start', {})}>
            {t(howTo.paused ? 'cup.startNow' : 'show.skip')}
          </Button>
        ) : (
          <RoomHelpButton room={room} />
        )}
      </footer>
    </main>
  )
}
