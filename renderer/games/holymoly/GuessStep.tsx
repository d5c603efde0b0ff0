import { useEffect, useRef, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Localised } from '../../../shared/language'
import { MAX_ANSWER_LENGTH } from '../../../shared/protocol/limits'
import { useLanguage } from '../../i18n'
import { Button } from '../../ui/controls/Button'
import { LineForm } from '../../ui/controls/LineForm'
import { Prompt, type StepProps } from './steps'
import { playerCount, type MatchProps } from './match'

/** One form with one wording for both roles: a glance at a neighbour's phone must not tell a guess from a title. */
function AnswerForm({ match: { game, send, isOnline, countdown }, phase }: StepProps<'guess'>): ReactElement {
  const { t } = useTranslation()
  const { turn } = game
  const [text, setText] = useState(phase.answer)
  const input = useRef<HTMLInputElement>(null)
  const canSend = isOnline && !countdown.isPaused

  // Unsent text counts, so the host always has it.
  useEffect(() => {
    if (canSend) void send('answer', { turn, text, send: false }, { quiet: true })
  }, [canSend, send, turn, text])

  useEffect(() => {
    const isMidSentence = document.activeElement instanceof HTMLInputElement && document.activeElement.value !== ''
    if (!isMidSentence) input.current?.focus({ preventScroll: true })
  }, [])

  return (
    <>
      <p className="step-caption quiet">{t('holymoly.guess.prompt')}</p>
      <LineForm
        ref={input}
        className="step-row"
        label={t('holymoly.guess.label')}
        placeholder={t('holymoly.guess.label')}
        maxLength={MAX_ANSWER_LENGTH}
        enterKeyHint="send"
        value={text}
        button={{ look: 'go', children: t('send') }}
        onChange={setText}
        onSubmit={() => void send('answer', { turn, text, send: true })}
      />
    </>
  )
}

function AnswerChoices({ match: { game, send }, choices }: { match: MatchProps; choices: Localised[] }): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  return (
    <>
      <p className="step-caption quiet">{t('holymoly.guess.tap')}</p>
      <div className="answer-choices">
        {choices.map(({ [language]: text }) => (
          <Button key={text} onClick={() => void send('answer', { turn: game.turn, text, send: true })}>
            {text}
          </Button>
        ))}
      </div>
    </>
  )
}

export function GuessStep({ match, phase }: StepProps<'guess'>): ReactElement {
  const { t } = useTranslation()
  if (match.game.card && !phase.sentIds.includes(match.youId))
    return phase.choices ? (
      <AnswerChoices match={match} choices={phase.choices} />
    ) : (
      <AnswerForm match={match} phase={phase} />
    )
  return (
    <Prompt
      text={t('holymoly.guess.watching')}
      count={t('holymoly.guess.count', { count: phase.sentIds.length, total: playerCount(match.game) })}
    />
  )
}
