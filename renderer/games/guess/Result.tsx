import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { detailSchema } from '../../../shared/games/guess/detail'
import type { GuessView, PhaseView } from '../../../shared/games/guess/view'
import { useLanguage } from '../../i18n'
import { HideButton } from '../../match/HideButton'
import { Keepsake } from '../../match/Keepsake'
import { Outcome } from '../../match/Outcome'
import type { ResultProps, SummaryProps } from '../../party/contract'
import { teamKey, teamOf } from './Teams'

type Props = Omit<Extract<PhaseView, { name: 'over' }>, 'name'> &
  Pick<ResultProps, 'loadPicture'> &
  Partial<Pick<ResultProps, 'youId' | 'isLive' | 'awards' | 'onHide'>>

function Summary({
  places,
  words,
  detail: { ending, drawings, teams },
  loadPicture,
  onHide,
  ...live
}: Props): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const [first] = places
  const isTeamWin = teams && first && teams[0]?.points !== teams[1]?.points
  const headline = isTeamWin ? t('guess.teams.wins', { team: t(teamKey(teamOf(teams, first.id))) }) : undefined
  return (
    <Outcome {...{ places, ending, headline }} {...live}>
      <ol className="keepsakes">
        {drawings.map(({ drawerId, solvedIds, hidden }, index) => {
          if (hidden) return null
          const word = words[index]?.[language] ?? ''
          return (
            <li key={index}>
              <div>
                <div className="top-bar">
                  <h3 className="grow">{word}</h3>
                  <HideButton workId={String(index + 1)} onHide={onHide} />
                </div>
                <p className="quiet">
                  {t('match.drawnBy', { name: places.find(({ id }) => id === drawerId)?.name })} ·{' '}
                  {t('guess.solvedCount', { count: solvedIds.length })}
                </p>
              </div>
              <Keepsake
                index={index}
                load={loadPicture}
                artists={places}
                label={t('match.pictureOf', { word })}
                fileName={word}
              />
            </li>
          )
        })}
      </ol>
    </Outcome>
  )
}

export function LiveResult({ view: { phase }, ...live }: ResultProps<GuessView>): ReactElement | null {
  return phase.name === 'over' ? <Summary {...phase} {...live} /> : null
}

export function StoredSummary({ result: { places, pictures, detail }, loadPicture }: SummaryProps): ReactElement {
  const { t } = useTranslation()
  const { data } = detailSchema.safeParse(detail)
  if (!data) return <p>{t('results.unreadable')}</p>
  return <Summary {...{ places, loadPicture }} detail={data} words={pictures.map(({ caption }) => caption)} />
}
