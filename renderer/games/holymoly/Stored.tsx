import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { StoredResult } from '../../../shared/formats/results'
import { detailSchema } from '../../../shared/games/holymoly/detail'
import type { MatchResult } from '../../../shared/games/holymoly/result'
import type { SummaryProps } from '../../party/contract'
import { Summary } from './Summary'
import { headline } from './wording'

function matchResultOf({ detail, places }: StoredResult): MatchResult | null {
  const { data } = detailSchema.safeParse(detail)
  return data ? { ...data, players: places } : null
}

export function StoredHeadline({ result: stored }: Pick<SummaryProps, 'result'>): string {
  const { t } = useTranslation()
  const result = matchResultOf(stored)
  if (!result) return t('results.unreadable')
  return result.ending === 'played' ? headline(t, result) : `${t('results.endedEarly')} · ${headline(t, result)}`
}

export function StoredSummary({ result: stored, loadPicture }: SummaryProps): ReactElement {
  const { t } = useTranslation()
  const result = matchResultOf(stored)
  if (!result) return <p>{t('results.unreadable')}</p>
  return <Summary result={result} loadPicture={loadPicture} />
}
