import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import * as z from 'zod'
import type { PhaseView, RelayView } from '../../../shared/games/relay/view'
import { Outcome } from '../../match/Outcome'
import { StripPages, StripSaveButtons } from '../../match/Strip'
import type { ResultProps, SummaryProps } from '../../party/contract'
import './Screen.css'

const detailSchema = z.object({ ending: z.enum(['played', 'tooFew', 'stopped']) })

type Props = Omit<Extract<PhaseView, { name: 'over' }>, 'name'> &
  Pick<ResultProps, 'loadPicture'> &
  Partial<Pick<ResultProps, 'youId' | 'isLive' | 'awards' | 'onHide'>>

function Summary({ places, ending, strips, withheld, loadPicture: load, onHide, ...live }: Props): ReactElement {
  const { t } = useTranslation()
  return (
    <Outcome {...{ places, ending }} {...live}>
      <p className="quiet">{t(withheld ? 'relay.withheld' : 'relay.heartsArePoints')}</p>
      <ol className="relay-chains">
        {strips.map((strip, index) => (
          <li key={index}>
            <header className="top-bar">
              <h3 className="grow">{t('relay.chainOf', { chain: index + 1, chains: strips.length })}</h3>
              <StripSaveButtons isBrief artists={places} {...{ strip, load }} />
            </header>
            <StripPages artists={places} {...{ strip, load, onHide }} />
          </li>
        ))}
      </ol>
    </Outcome>
  )
}

export function LiveResult({ view: { phase }, ...live }: ResultProps<RelayView>): ReactElement | null {
  return phase.name === 'over' ? <Summary {...phase} {...live} /> : null
}

export function StoredSummary({ result: { places, strips = [], detail }, loadPicture }: SummaryProps): ReactElement {
  const { t } = useTranslation()
  const { data } = detailSchema.safeParse(detail)
  if (!data) return <p>{t('results.unreadable')}</p>
  return (
    <Summary
      {...{ places, loadPicture }}
      {...data}
      strips={strips.filter(({ pages }) => pages.length > 0)}
      withheld={false}
    />
  )
}
