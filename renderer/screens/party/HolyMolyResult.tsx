import { Download } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { MatchResult } from '../../../shared/formats/matches'
import { Picture } from '../../games/holymoly/Picture'
import { savePng } from '../../games/holymoly/png'
import { Summary } from '../../games/holymoly/Summary'
import { useLanguage } from '../../i18n/useLanguage'
import { Button } from '../../ui/Button'
import { useParty } from './context'

/** The game just played, with its pictures to keep. */
export function HolyMolyResult({ result, isLive }: { result: MatchResult; isLive: boolean }): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const { sketch } = useParty().link
  return (
    <Summary
      isLive={isLive}
      result={result}
      picture={(day, props) => (
        <div className="keepsake">
          <Picture strokes={sketch.days[day] ?? []} {...props} />
          <Button
            icon={Download}
            label={t('gallery.savePng')}
            onClick={() => savePng(sketch.days[day] ?? [], result.players, result.days[day]?.word[language] ?? '')}
          />
        </div>
      )}
    />
  )
}
