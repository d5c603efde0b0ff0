import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Avatar } from '../../ui/art/Avatar'
import type { Cue } from '../contract'
import './show.css'

const MOST_NAMED = 3
const MOST_PICTURED = 8

/** Along the foot of the TV: what to do now, and who has not done it yet. */
export function CueBar({ text, waitingFor = [] }: Cue): ReactElement {
  const { t } = useTranslation()
  return (
    <footer key={text} className="cue-bar display">
      <p className="one-line grow" role="status">
        {text}
      </p>
      {waitingFor.length > 0 && (
        <div className="cue-waiting">
          <small>{t('show.waitingFor')}</small>
          {waitingFor.slice(0, MOST_PICTURED).map((player) => (
            <span key={player.id}>
              <Avatar of={player} />
              <bdi className={waitingFor.length > MOST_NAMED ? 'unseen' : 'one-line'}>{player.name}</bdi>
            </span>
          ))}
          {waitingFor.length > MOST_PICTURED && `+${waitingFor.length - MOST_PICTURED}`}
        </div>
      )}
    </footer>
  )
}
