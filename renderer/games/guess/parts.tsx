import { Check, Star } from 'lucide-react'
import type { CSSProperties, ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { BLANK } from '../../../shared/games/guess/blanks'
import type { DrawView, GuessView, PhaseView } from '../../../shared/games/guess/view'
import { graphemesOf } from '../../../shared/text'
import { Meaning } from '../../match/Word'
import { Avatar } from '../../ui/art/Avatar'
import { Button } from '../../ui/controls/Button'

type Phase<Name> = Extract<PhaseView, { name: Name }>
type Players = GuessView['players']

export function Blanks({ blanks }: { blanks: string }): ReactElement {
  const { t } = useTranslation()
  const words = blanks.split(' ').map(graphemesOf)
  const lengths = words.map(({ length }) => length).join(', ')
  const spoken = words.flat().map((letter) => (letter === BLANK ? t('guess.blank') : letter))
  return (
    <p
      className="blanks"
      style={{ '--letters': blanks.length + words.length } as CSSProperties}
      role="img"
      aria-label={`${t('guess.letters', { lengths })} ${spoken.join(' ')}`}
    >
      {words.map((letters, word) => (
        <span key={word}>
          {letters.map((letter, place) => (
            <i key={`${place}${letter}`}>{letter !== BLANK && <b>{letter}</b>}</i>
          ))}
        </span>
      ))}
      <small>{lengths}</small>
    </p>
  )
}

interface ChooseProps {
  phase: Phase<'choose'>
  drawer: Players[number] | undefined
  onChoose: (index: number) => void
}

export function ChooseCover({
  phase: { choices, levels = [], meanings },
  drawer,
  onChoose,
}: ChooseProps): ReactElement {
  const { t } = useTranslation()
  if (!choices)
    return (
      <div className="cover" role="status">
        <Avatar className="pondering" of={drawer} />
        <h2>{t('guess.titles.choosing', { name: drawer?.name })}</h2>
      </div>
    )
  return (
    <div className="cover word-choices" role="group" aria-label={t('guess.titles.choose')}>
      {choices.map((word, index) => (
        <Button key={word} onClick={() => onChoose(index)}>
          {word}
          <Meaning text={meanings?.[index]} />
          <small role="img" aria-label={t('guess.levels', { returnObjects: true })[(levels[index] ?? 1) - 1]}>
            {Array.from({ length: levels[index] ?? 1 }, (_, star) => (
              <Star key={star} />
            ))}
          </small>
        </Button>
      ))}
      <p>{t('guess.stars')}</p>
    </div>
  )
}

export function News({ phase, players }: { phase: Phase<'draw' | 'reveal'>; players: Players }): ReactElement {
  const { t } = useTranslation()
  const count = phase.solved.length
  const latest = players.find(({ id }) => id === phase.solved.at(-1))
  return (
    <div className="board-news" role="status">
      {phase.name === 'reveal' && (
        <p>{phase.skipped ? t('guess.skipped') : count > 0 ? t('guess.solvedCount', { count }) : t('guess.nobody')}</p>
      )}
      {phase.name === 'draw' && latest && (
        <p key={latest.id} className="solved-news">
          <Check aria-hidden /> {t('guess.solved', { name: latest.name })}
        </p>
      )}
    </div>
  )
}

export function Taps({ phase, onChoose }: { phase: DrawView; onChoose: (index: number) => void }): ReactElement {
  const { choices = [], missed = [], guessing } = phase
  return (
    <div className="answer-choices taps">
      {choices.map((word, index) => (
        <Button
          key={word}
          className={missed.includes(index) ? 'tap-missed' : ''}
          disabled={!guessing || missed.includes(index)}
          onClick={() => onChoose(index)}
        >
          {word}
        </Button>
      ))}
    </div>
  )
}

/** For the TV, which has no chat. */
export function Guesses({
  guesses,
  players,
}: {
  guesses: DrawView['guesses'] & object
  players: Players
}): ReactElement {
  return (
    <ul className="wrong-guesses">
      {guesses.map(({ by, text }, index) => (
        <li key={`${index} ${by} ${text}`}>
          <Avatar of={players.find(({ id }) => id === by)} />
          <bdi className="display one-line">{text}</bdi>
        </li>
      ))}
    </ul>
  )
}
