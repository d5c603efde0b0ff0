import { ChevronLeft, ChevronRight } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { MatchRecord } from '../../../shared/formats/matches'
import { Summary } from '../../games/holymoly/Summary'
import { headline } from '../../games/holymoly/wording'
import { useLanguage } from '../../i18n/useLanguage'
import { useOwnerQuery } from '../../platform/query'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { Ghost } from '../../ui/Ghost'
import { StoredPicture } from '../StoredPicture'
import { FirstSteps } from './FirstSteps'
import '../tiles.css'

const GAMES_A_PAGE = 3
const PICTURES_A_TILE = 3

function GameTile({ match: { result, finishedAt, pictureIds } }: { match: MatchRecord }): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const [isOpen, setOpen] = useState(false)
  const date = new Date(finishedAt).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })
  return (
    <li>
      <button type="button" className="tile card" onClick={() => setOpen(true)}>
        <span className="tile-art tile-pictures" aria-hidden>
          {pictureIds.slice(0, PICTURES_A_TILE).map((id) => (
            <StoredPicture key={id} id={id} players={result.players} label="" />
          ))}
        </span>
        <span className="tile-text">
          <span className="tile-title display one-line">{headline(t, result)}</span>
          <span className="quiet one-line">{[date, ...result.days.map((day) => day.word[language])].join(' · ')}</span>
        </span>
      </button>
      {isOpen && (
        <Dialog isWide title={date} onClose={() => setOpen(false)}>
          <Summary result={result} picture={(day, props) => <StoredPicture id={pictureIds[day] ?? ''} {...props} />} />
        </Dialog>
      )}
    </li>
  )
}

export function RecentGames(): ReactElement | null {
  const { t } = useTranslation()
  const [offset, setOffset] = useState(0)
  const page = useOwnerQuery('matches.list', { offset, limit: GAMES_A_PAGE })
  if (!page) return null
  if (page.total === 0) return <FirstSteps />
  return (
    <section className="recent">
      <header className="top-bar">
        <h2 className="grow">{t('home.recent')}</h2>
        {page.total > GAMES_A_PAGE && (
          <>
            <Button
              look="bare"
              icon={ChevronLeft}
              label={t('home.newer')}
              disabled={offset === 0}
              onClick={() => setOffset(offset - GAMES_A_PAGE)}
            />
            <Button
              look="bare"
              icon={ChevronRight}
              label={t('home.older')}
              disabled={offset + GAMES_A_PAGE >= page.total}
              onClick={() => setOffset(offset + GAMES_A_PAGE)}
            />
          </>
        )}
      </header>
      <ul className="tiles">
        {page.matches.map((match) => (
          <GameTile key={match.id} match={match} />
        ))}
        {Array.from({ length: GAMES_A_PAGE - page.matches.length }, (_, index) => (
          <li key={index} className="tile-empty" aria-hidden>
            <Ghost mood="sleepy" tint="night-raised" />
          </li>
        ))}
      </ul>
    </section>
  )
}
