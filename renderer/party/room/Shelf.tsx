import { Clock, ThumbsUp, Trophy, Users } from 'lucide-react'
import { Suspense, useEffect, useId, useRef, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { bookingsOf, gameOf, seatsFor } from '../../../shared/party/settings'
import type { RoomView } from '../../../shared/protocol/events'
import { gameName, textOf } from '../../i18n'
import { withPress } from '../../stage/sound'
import { Ghost } from '../../ui/art/Ghost'
import { useParty } from '../context'
import { minutesOf } from '../minutes'
import './Shelf.css'

const HOW_TO_STEPS = [0, 1, 2]
const STEP_MS = 3200

function CupPoster(): ReactElement {
  return (
    <div className="cup-poster">
      <Ghost colour="red" mood="happy" />
      <Trophy aria-hidden />
      <Ghost colour="teal" mood="happy" />
    </div>
  )
}

function Art({ play }: { play: string }): ReactElement {
  const face = gameOf(useParty().catalog, play)
  return (
    <span className="shelf-art" aria-hidden>
      <Suspense>{face ? face.Poster && <face.Poster /> : <CupPoster />}</Suspense>
    </span>
  )
}

/** A game in three lines, one after another, beside a poster that plays again each time round. */
function HowTo({ play }: { play: string }): ReactElement {
  const { t } = useTranslation()
  const [count, setCount] = useState(0)
  useEffect(() => {
    const timer = setInterval(() => setCount((before) => before + 1), STEP_MS)
    return () => clearInterval(timer)
  }, [])
  return (
    <div className="shelf-how-to">
      <Art key={Math.floor(count / HOW_TO_STEPS.length)} play={play} />
      <ol aria-label={`${gameName(t, play)}: ${t('solo.help')}`}>
        {HOW_TO_STEPS.map((step) => (
          <li key={step} className={step === count % HOW_TO_STEPS.length ? 'shelf-step' : ''}>
            <b aria-hidden>{step + 1}</b>
            {textOf(t, `${play}.howTo.${step}`)}
          </li>
        ))}
      </ol>
    </div>
  )
}

/** Every game as a poster. The leader's press chooses one, and anyone else's is a vote. */
export function Shelf({ room }: { room: RoomView }): ReactElement {
  const { t } = useTranslation()
  const { you, send, catalog } = useParty()
  const id = useId()
  const list = useRef<HTMLDivElement>(null)
  const { canLead, settings, players } = room
  const plays = [...catalog.games.map(({ spec }) => spec.id), 'cup']
  const votesFor = (play: string): number => players.filter(({ wish }) => wish === play).length
  const mostVotes = Math.max(...plays.map(votesFor))
  const picked = canLead ? settings.play : players.find((player) => player.id === you.id)?.wish
  const pick = withPress((play: string) => void send(canLead ? 'settings' : 'wish', { play }))

  useEffect(() => {
    const games = list.current
    const chosen = games?.querySelector<HTMLElement>('.shelf-chosen')
    if (!games || !chosen) return
    const observer = new ResizeObserver(() =>
      games.scrollTo({ left: chosen.offsetLeft - (games.clientWidth - chosen.offsetWidth) / 2 }),
    )
    observer.observe(games)
    return () => observer.disconnect()
  }, [settings.play])

  return (
    <section className="shelf">
      <div ref={list} className="shelf-games" role="radiogroup" aria-label={t(canLead ? 'room.play' : 'shelf.vote')}>
        {plays.map((play) => {
          const votes = votesFor(play)
          const { least, most, audience } = seatsFor(catalog, { ...settings, play })
          return (
            <label key={play} className={`shelf-game card ${play === settings.play ? 'shelf-chosen' : ''}`}>
              <input
                type="radio"
                name={id}
                aria-label={gameName(t, play)}
                aria-describedby={id + play}
                checked={play === picked}
                disabled={you.tv && !canLead}
                onChange={() => pick(play)}
              />
              <Art play={play} />
              <span className="display one-line">{gameName(t, play)}</span>
              <small id={id + play}>
                <Users aria-label={t('room.players')} />
                {`${least}–${most}${audience ? '+' : ''}`}
                <Clock aria-hidden />
                {t('minutes', { minutes: minutesOf(bookingsOf(catalog, { ...settings, play }), players.length) })}
                {votes > 0 && (
                  <span key={votes} className={`tag ${votes === mostVotes ? 'good' : ''}`}>
                    <ThumbsUp aria-label={t('shelf.votes')} />
                    {votes}
                  </span>
                )}
              </small>
            </label>
          )
        })}
      </div>
      {!canLead && !you.tv && picked === undefined && <p className="shelf-hint quiet">{t('shelf.hint')}</p>}
      <HowTo key={picked ?? settings.play} play={picked ?? settings.play} />
    </section>
  )
}
