import { use, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { cupTable, payFor } from '../../../shared/cup/table'
import type { PlayedRound } from '../../../shared/formats/contests'
import { PartyContext } from '../party/context'
import { Podium } from '../race/Podium'
import { Standings } from '../race/Standings'
import { gameName } from './wording'
import './cup.css'

/** The podium, and what each round paid. */
export default function CupResult({
  rounds,
  isLive = false,
}: {
  rounds: PlayedRound[]
  isLive?: boolean
}): ReactElement {
  const { t } = useTranslation()
  const players = cupTable(rounds)
  return (
    <div className="cup-result stack">
      <Podium players={players} isLive={isLive} />
      <Standings
        players={players}
        youId={use(PartyContext)?.you.id}
        detail={({ id }) => <span className="quiet">{rounds.map((round) => payFor(round, id)).join(' + ')} =</span>}
      />
      <p className="quiet">{rounds.map(({ game }) => gameName(t, game)).join(' + ')}</p>
    </div>
  )
}
