import { Moon, Sun } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Detail } from '../../../shared/games/guess/detail'
import './Teams.css'

type Teams = NonNullable<Detail['teams']>

export const teamKey = (team: number): 'guess.teams.sun' | 'guess.teams.moon' =>
  team === 0 ? 'guess.teams.sun' : 'guess.teams.moon'

export const teamOf = (teams: Teams, id: string): number => teams.findIndex(({ playerIds }) => playerIds.includes(id))

export function Emblem({ team }: { team: number }): ReactElement {
  const Icon = team === 0 ? Sun : Moon
  return <Icon className={`team-${team}`} role="img" aria-label={useTranslation().t(teamKey(team))} />
}

export function TeamScores({ teams, youId }: { teams: Teams; youId?: string }): ReactElement {
  const { t } = useTranslation()
  return (
    <ul className="team-scores display">
      {teams.map(({ points, playerIds }, team) => (
        <li key={team} className={`team-${team}`}>
          <Emblem team={team} />
          <span className="grow one-line">
            {t(playerIds.includes(youId ?? '') ? 'guess.teams.yours' : teamKey(team))}
          </span>
          {points}
        </li>
      ))}
    </ul>
  )
}
