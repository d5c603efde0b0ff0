import type { TFunction } from 'i18next'
import { Download } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Sketch } from '../../../shared/drawing/sketch'
import type { StoredResult } from '../../../shared/formats/results'
import { detailSchema, type MatchResult } from '../../../shared/games/holymoly/result'
import type { HolyMolyView } from '../../../shared/games/holymoly/view'
import { Picture, savePng } from '../../drawing/Picture'
import { useLanguage } from '../../i18n'
import type { ResultProps, SummaryProps } from '../../party/contract'
import { Button } from '../../ui/controls/Button'
import { Summary } from './Summary'
import { headline } from './wording'

/** The game just played, with its pictures to keep. */
export function LiveResult({
  view,
  streams: sketch,
  isLive,
}: ResultProps<{ game: HolyMolyView }, Sketch>): ReactElement | null {
  const { t } = useTranslation()
  const language = useLanguage()
  const { phase } = view.game
  if (phase.name !== 'over') return null
  const { players, days } = phase.result
  return (
    <Summary
      isLive={isLive}
      result={phase.result}
      picture={(day, highlightId, label) => (
        <div className="keepsake">
          <Picture strokes={sketch.days[day] ?? []} artists={players} {...{ highlightId, label }} />
          <Button
            icon={Download}
            label={t('gallery.savePng')}
            onClick={() => savePng(sketch.days[day] ?? [], players, days[day]?.word[language] ?? '')}
          />
        </div>
      )}
    />
  )
}

function matchResultOf({ detail, places }: StoredResult): MatchResult | null {
  const { data } = detailSchema.safeParse(detail)
  return data ? { ...data, players: places } : null
}

export function storedHeadline(t: TFunction, stored: StoredResult): string {
  const result = matchResultOf(stored)
  if (!result) return t('results.unreadable')
  return result.ending === 'played' ? headline(t, result) : `${t('results.endedEarly')} · ${headline(t, result)}`
}

export function StoredSummary({ result: stored, picture }: SummaryProps): ReactElement {
  const { t } = useTranslation()
  const result = matchResultOf(stored)
  if (!result) return <p>{t('results.unreadable')}</p>
  return <Summary result={result} picture={(day, ...look) => picture(stored.pictures[day]?.id ?? 'none', ...look)} />
}
