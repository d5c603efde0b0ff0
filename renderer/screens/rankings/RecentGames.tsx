import { ChevronLeft, ChevronRight } from 'lucide-react'
import { Suspense, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { StoredResult } from '../../../shared/formats/results'
import { PlayedOn } from '../../drawing/SaveButtons'
import { useLanguage } from '../../i18n'
import type { PartyFace } from '../../party/contract'
import { useOwnerQuery } from '../../platform/query'
import { Ghost } from '../../ui/art/Ghost'
import { Button } from '../../ui/controls/Button'
import { Dialog } from '../../ui/dialogs/Dialog'
import { StoredDrawing } from '../gallery/Art'
import { FirstSteps } from './FirstSteps'
import '../../ui/controls/tiles.css'
import { callOwner } from '../../platform/owner'
import { winnersLine } from '../../ui/scores/Standings'

const GAMES_A_PAGE = 3
const PICTURES_A_TILE = 3

export interface HistoryProps {
  game: string
  party: string | undefined
  history: NonNullable<PartyFace['history']>
}

function GameTile({ result, history }: Pick<HistoryProps, 'history'> & { result: StoredResult }): ReactElement {
  const { finishedAt, pictures } = result
  const { t } = useTranslation()
  const language = useLanguage()
  const [isOpen, setOpen] = useState(false)
  const date = new Date(finishedAt).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })
  const shown = pictures.filter(({ hidden }) => !hidden)
  return (
    <li>
      <button type="button" className="tile card" onClick={() => setOpen(true)}>
        <span className="tile-art tile-pictures" aria-hidden>
          {shown.slice(0, PICTURES_A_TILE).map(({ id }) => (
            <StoredDrawing key={id} id={id} label="" />
          ))}
        </span>
        <span className="tile-text">
          <span className="tile-title display one-line">
            <Suspense>
              {history.Headline ? <history.Headline result={result} /> : winnersLine(t, result.places)}
            </Suspense>
          </span>
          <span className="quiet one-line">
            {[date, ...new Set(shown.map(({ caption }) => caption[language]))].join(' · ')}
          </span>
        </span>
      </button>
      {isOpen && (
        <Dialog isWide title={date} onClose={() => setOpen(false)}>
          <Suspense>
            <PlayedOn value={finishedAt}>
              <history.Summary
                result={result}
                loadPicture={async (index) =>
                  (await callOwner('pictures.get', { id: pictures[index]?.id ?? 'none' }))?.strokes ?? null
                }
              />
            </PlayedOn>
          </Suspense>
        </Dialog>
      )}
    </li>
  )
}

export function RecentGames({ game, party, history }: HistoryProps): ReactElement | null {
  const { t } = useTranslation()
  const [offset, setOffset] = useState(0)
  const page = useOwnerQuery('results.list', { game, party, offset, limit: GAMES_A_PAGE })
  if (!page) return null
  if (offset > 0 && offset >= page.total) setOffset(0)
  if (page.total === 0) return party === undefined ? <FirstSteps /> : null
  const turn = (icon: typeof ChevronLeft, label: string, to: number): ReactElement => (
    <Button look="bare" icon={icon} label={label} disabled={to < 0 || to >= page.total} onClick={() => setOffset(to)} />
  )
  return (
    <section className="recent">
      <header className="top-bar">
        <h2 className="grow">{t('home.recent')}</h2>
        {page.total > GAMES_A_PAGE && (
          <>
            {turn(ChevronLeft, t('home.newer'), offset - GAMES_A_PAGE)}
            {turn(ChevronRight, t('home.older'), offset + GAMES_A_PAGE)}
          </>
        )}
      </header>
      <ul className="tiles">
        {page.results.map((result) => (
          <GameTile key={result.id} {...{ result, history }} />
        ))}
        {Array.from({ length: GAMES_A_PAGE - page.results.length }, (_, index) => (
          <li key={index} className="tile-empty" aria-hidden>
            <Ghost mood="sleepy" tint="night-raised" />
          </li>
        ))}
      </ul>
    </section>
  )
}
