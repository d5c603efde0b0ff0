import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { detailSchema } from '../../../shared/games/bluff/detail'
import type { BluffView, PhaseView } from '../../../shared/games/bluff/view'
import { useLanguage } from '../../i18n'
import { HideButton } from '../../match/HideButton'
import { Keepsake } from '../../match/Keepsake'
import { Outcome } from '../../match/Outcome'
import type { ResultProps, SummaryProps } from '../../party/contract'
import { Verdicts } from './Titles'

type Props = Omit<Extract<PhaseView, { name: 'over' }>, 'name'> &
  Pick<ResultProps, 'loadPicture'> &
  Partial<Pick<ResultProps, 'youId' | 'isLive' | 'awards' | 'onHide'>>

function Summary({ places, prompts, detail, loadPicture, onHide, ...live }: Props): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  return (
    <Outcome ending={detail.ending} places={places} {...live}>
      <ol className="bluff-results">
        {detail.drawings.map((drawing, index) => {
          const prompt = prompts[index]?.[language] ?? ''
          return (
            drawing && (
              <li key={drawing.id}>
                <div>
                  <div className="top-bar">
                    <h3 className="grow one-line">
                      {t('match.drawnBy', { name: places.find(({ id }) => id === drawing.artistId)?.name })}
                    </h3>
                    <HideButton workId={drawing.id} onHide={onHide} />
                  </div>
                  <Keepsake
                    index={index}
                    load={loadPicture}
                    artists={places}
                    label={t('match.pictureOf', { word: prompt })}
                    fileName={prompt}
                  />
                </div>
                <Verdicts {...drawing} players={places} revealed={prompts[index] ?? undefined} onHide={onHide} />
              </li>
            )
          )
        })}
      </ol>
    </Outcome>
  )
}

export function LiveResult({ view: { phase }, ...live }: ResultProps<BluffView>): ReactElement | null {
  return phase.name === 'over' ? <Summary {...phase} {...live} /> : null
}

export function StoredSummary({ result: { places, pictures, detail }, loadPicture }: SummaryProps): ReactElement {
  const { t } = useTranslation()
  const { data } = detailSchema.safeParse(detail)
  if (!data) return <p>{t('results.unreadable')}</p>
  return <Summary {...{ places, loadPicture }} detail={data} prompts={pictures.map(({ caption }) => caption)} />
}
