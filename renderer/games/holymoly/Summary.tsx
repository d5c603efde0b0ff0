import { useState, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { DayResult } from '../../../shared/games/holymoly/detail'
import { isDecided, winnersOf, type MatchResult } from '../../../shared/games/holymoly/result'
import { countVotes } from '../../../shared/games/holymoly/votes'
import { Titles } from '../../drawing/Picture'
import { useLanguage } from '../../i18n'
import { Confetti } from '../../ui/art/Confetti'
import { Avatar } from '../../ui/art/Avatar'
import { Podium } from '../../ui/scores/Standings'
import { Unmasking } from './art'
import { Verdict } from './Verdict'
import { dayName, headline, namesOf } from './wording'
import './Summary.css'
import { type LoadPicture, Keepsake } from '../../match/Keepsake'

interface Props {
  result: MatchResult
  loadPicture: LoadPicture
  /** The game has just ended, so it is celebrated. */
  isLive?: boolean
  awards?: ReactNode
}

function Votes({ day, result }: { day: DayResult; result: MatchResult }): ReactElement {
  const { t } = useTranslation()
  const counts = countVotes(day.ballots.map((ballot) => ballot.playerId))
  return (
    <ul className="summary-votes">
      {counts.length === 0 && <li className="quiet">{t('holymoly.end.noVotes')}</li>}
      {counts.map(({ playerId, votes }) => {
        const voterIds = day.ballots.filter((ballot) => ballot.playerId === playerId).map((ballot) => ballot.by)
        return (
          <li key={playerId}>
            <b>{namesOf(result.players, [playerId])}</b> {t('holymoly.vote.votes', { count: votes })}{' '}
            <span className="quiet">({namesOf(result.players, voterIds)})</span>
          </li>
        )
      })}
    </ul>
  )
}

function Points({ day, number, result }: { day: DayResult; number: number; result: MatchResult }): ReactElement {
  const { t } = useTranslation()
  const bySide = [
    { name: t('holymoly.end.ghosts'), points: day.caught ? number : 0 },
    { name: t('holymoly.result.human'), points: day.guessed ? number : 0 },
  ]
  const byPlayer = result.players.map(({ id, name }) => ({ name, points: day.points[id] ?? 0 }))
  const scorers = (result.sides ? bySide : byPlayer).filter(({ points }) => points > 0)
  return (
    <p className="summary-points">
      {scorers.length === 0 && <span className="quiet">{t('holymoly.end.noPoints')}</span>}
      {scorers.map(({ name, points }) => (
        <span key={name} className="tag">
          {name} +{points}
        </span>
      ))}
    </p>
  )
}

/** A finished game: who won, and each day's picture, word, guess, votes and points. */
export function Summary({ result, loadPicture, isLive = false, awards }: Props): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const [highlightId, setHighlightId] = useState<string | null>(null)
  const winners = winnersOf(result)
  const { players, sides, ending } = result
  const human = players.find((player) => player.id === sides?.humanId)
  return (
    <div className="summary stack">
      {sides && human ? (
        <header className="summary-head">
          {isLive && winners.length > 0 && <Confetti />}
          <Unmasking colour={human.colour} isCaught={!winners.includes(human)} />
          <div>
            <h1>{headline(t, result)}</h1>
            <p>
              <b>{t('holymoly.end.humanWas', { name: human.name })}</b>
              <br />
              {t('holymoly.end.sideScore', sides)}
            </p>
          </div>
        </header>
      ) : (
        <Podium players={isDecided(result) ? players : []} headline={headline(t, result)} isLive={isLive} />
      )}
      {awards}
      {ending !== 'played' && <p>{t(`holymoly.endings.${ending}`)}</p>}
      {isDecided(result) && (
        <ol className="standings" aria-label={t('results.standings')}>
          {[...players]
            .sort((a, b) => a.place - b.place)
            .map((player) => (
              <li key={player.id}>
                <button
                  type="button"
                  className={winners.includes(player) ? 'standing standing-won' : 'standing'}
                  aria-pressed={player.id === highlightId}
                  onClick={() => setHighlightId(player.id === highlightId ? null : player.id)}
                >
                  <Avatar of={player} mood={player.left ? 'sleepy' : winners.includes(player) ? 'happy' : 'boo'} />
                  <span className="display one-line">{player.name}</span>
                  <small>{player.left ? t('results.left') : t('match.points', { count: player.points })}</small>
                </button>
              </li>
            ))}
        </ol>
      )}
      <ol className="summary-days">
        {result.days.map((day, index) => (
          <li key={index}>
            {!day.hidden && (
              <Keepsake
                {...{ index, highlightId }}
                load={loadPicture}
                artists={players}
                label={t('match.pictureOf', { word: day.word[language] })}
                fileName={day.word[language]}
              />
            )}
            <h2>
              <span className="quiet">{dayName(t, index + 1)}</span> {day.word[language]}
            </h2>
            <Verdict day={day} players={players} />
            <Votes day={day} result={result} />
            <Points day={day} number={index + 1} result={result} />
            <Titles titles={day.titles} />
          </li>
        ))}
      </ol>
    </div>
  )
}
