import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { HolyMolyView, PhaseView, ResultView } from '../../../shared/games/holymoly/view'
import { useLanguage } from '../../i18n'
import { Meaning } from '../../match/Word'
import { Confetti } from '../../ui/art/Confetti'
import { Ghost } from '../../ui/art/Ghost'
import { Cast, Moly, Unmasking } from './art'
import type { Reveal } from './useCues'
import { accusation } from './wording'
import './covers.css'

/** Both roles get the same card, down to the ghost on it: only the words differ. */
export function RoleCover({
  game: { card, category },
  phase: { dealtAgain, wasUnplayed, isNewWord },
}: {
  game: HolyMolyView
  phase: Extract<PhaseView, { name: 'role' }>
}): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  return (
    <div className="cover" role="status">
      {dealtAgain && (
        <p className="tag warn">
          {t(`holymoly.card.${isNewWord ? 'newWord' : wasUnplayed ? 'unplayed' : 'dealtAgain'}`)}
        </p>
      )}
      {card ? <Ghost /> : <Cast />}
      <h2>{t(`holymoly.card.${card?.role ?? 'watching'}`)}</h2>
      {card && (
        <p className="role-word display">{card.role === 'ghost' ? card.word[language] : t('holymoly.card.unknown')}</p>
      )}
      {card?.role === 'ghost' && <Meaning text={card.word.meaning} />}
      {category && (
        <p>
          <b>{t('holymoly.card.category', { category: category[language] })}</b>
        </p>
      )}
      <p>{t(`holymoly.card.${card?.role ?? 'watching'}Advice`)}</p>
    </div>
  )
}

export function RevealCover({
  game,
  result,
  reveal,
}: {
  game: HolyMolyView
  result: ResultView
  reveal: Reveal
}): ReactElement | null {
  const { t } = useTranslation()
  const { unmasking, accusedIds } = result
  const human = game.players.find((player) => player.id === unmasking?.humanId)
  if (!unmasking || !human || reveal === 'done') return null
  return (
    <div className="cover cover-reveal" role="status">
      {reveal === 'suspense' ? (
        <>
          <p>
            <b>{accusation(t, game.players, accusedIds)}</b>
          </p>
          <Moly />
          <h2>{t('holymoly.result.suspense')}</h2>
        </>
      ) : (
        <>
          <Confetti />
          <Unmasking colour={human.colour} isCaught={unmasking.caught} />
          <h2 className="one-line">{human.name}</h2>
          <p className="stamp display">{t(unmasking.caught ? 'holymoly.result.caught' : 'holymoly.result.escaped')}</p>
        </>
      )}
    </div>
  )
}
