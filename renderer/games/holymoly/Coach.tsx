import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { HolyMolyView } from '../../../shared/games/holymoly/view'
import { Ghost } from '../../ui/art/Ghost'
import './Coach.css'

/** Tells someone who is practising what to do now. It knows their role, so it is for a screen that nobody else sees. */
export function Coach({ game: { phase, card }, youId }: { game: HolyMolyView; youId: string }): ReactElement | null {
  const { t } = useTranslation()
  if (!card || phase.name === 'over') return null
  const isWatching = phase.name === 'handshake' || (phase.name === 'draw' && phase.drawerId !== youId)
  const step = isWatching ? 'watch' : phase.name
  return (
    <aside key={step} className="coach card row" role="status">
      <Ghost mood="happy" tint="lilac" />
      <p>{t(`holymoly.coach.${card.role}.${step}`)}</p>
    </aside>
  )
}
