import { Check, Users } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { TitleView, Verdict } from '../../../shared/games/bluff/detail'
import { titleId } from '../../../shared/games/bluff/state'
import type { ChooseView } from '../../../shared/games/bluff/view'
import type { Seat } from '../../../shared/party/contract'
import { fold } from '../../../shared/text'
import type { ShownWord } from '../../../shared/language'
import { HideButton } from '../../match/HideButton'
import { Meaning, useSpellings } from '../../match/Word'
import type { ResultProps } from '../../party/contract'
import { Avatar } from '../../ui/art/Avatar'
import { Button } from '../../ui/controls/Button'
import './Titles.css'

/** So many fit a TV in large letters. */
const FEW = 6

type Hiding = Pick<ResultProps, 'onHide'>

export function Choices({
  phase,
  onChoose,
  onHide,
}: { phase: ChooseView; onChoose: (index: number) => void } & Hiding): ReactElement {
  const { t } = useTranslation()
  const { choices, choosing, own, picked, drawingId } = phase
  return (
    <ul
      className={choices.length > FEW ? 'bluff-choices bluff-many' : 'bluff-choices bluff-few'}
      aria-label={t('drawing.titles')}
      tabIndex={0}
    >
      {choices.map(
        (text, index) =>
          text !== '' && (
            <li key={index}>
              {choosing && index !== own ? (
                <Button
                  look={index === picked ? 'go' : 'plain'}
                  icon={index === picked ? Check : undefined}
                  aria-pressed={index === picked}
                  onClick={() => onChoose(index)}
                >
                  <bdi>{text}</bdi>
                </Button>
              ) : (
                <p className={index === own ? 'bluff-own display' : 'display'}>
                  <bdi>{text}</bdi> {index === own && <span className="tag">{t('bluff.yours')}</span>}
                </p>
              )}
              <HideButton workId={titleId({ id: drawingId }, index)} {...{ text, onHide }} />
            </li>
          ),
      )}
    </ul>
  )
}

interface VerdictsProps extends Pick<Verdict, 'fakes' | 'truth'>, Hiding {
  /** The truth in every language. */
  revealed: ShownWord | undefined
  players: readonly Seat[]
  /** How many titles are out so far. The truth is the last. */
  shownCount?: number
}

export function Verdicts({
  fakes,
  truth,
  revealed,
  players,
  shownCount = Infinity,
  onHide,
}: VerdictsProps): ReactElement {
  const { t } = useTranslation()
  const others = useSpellings(revealed).filter((spelling) => !fold(spelling).includes(fold(truth.text)))
  const seatsOf = (ids: string[]): Seat[] => players.filter(({ id }) => ids.includes(id))
  function card(title: TitleView): ReactElement {
    const { id, text, by, pickedBy, audience } = title
    const isTruth = title === truth
    const names = seatsOf(by).map(({ name }) => name)
    const kind = isTruth ? 'truth' : 'fake'
    return (
      <li key={id} className={`verdict-card verdict-${kind}`}>
        <div>
          <h3>
            <bdi>{text}</bdi>
          </h3>
          {isTruth && others.length > 0 && <bdi>{others.join(' · ')}</bdi>}
          {isTruth && <Meaning text={revealed?.meaning} />}
          <p>
            <b>
              {isTruth
                ? t('bluff.truth')
                : by.length > 0
                  ? t('bluff.fakeBy', { names: names.join(', ') })
                  : t('bluff.decoy')}
            </b>
            {t(`bluff.${pickedBy.length + audience > 0 ? 'pickedBy' : 'pickedByNobody'}.${kind}`)}
            {seatsOf(pickedBy).map((seat) => (
              <span key={seat.id}>
                <Avatar of={seat} mood={isTruth ? 'happy' : 'worried'} />
                <bdi>{seat.name}</bdi>
              </span>
            ))}
            {audience > 0 && (
              <span>
                <Users aria-hidden />
                {t('bluff.ofAudience', { count: audience })}
              </span>
            )}
          </p>
        </div>
        {!isTruth && <HideButton workId={id} {...{ text, onHide }} />}
      </li>
    )
  }
  return (
    <div className="verdicts" role="log" aria-label={t('drawing.titles')} tabIndex={0}>
      <ol>{[...fakes, truth].slice(0, shownCount).map(card)}</ol>
    </div>
  )
}
