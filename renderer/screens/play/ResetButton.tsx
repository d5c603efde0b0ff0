import { RotateCcw } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../../ui/controls/Button'
import type { Loop } from '../../play/loop'
import { RestartConfirm } from './RestartConfirm'

/** Starts again, and asks first if that would cost anything. */
export function ResetButton({ loop, onRestart }: { loop: Loop; onRestart: () => void }): ReactElement {
  const { t } = useTranslation()
  const [isAsking, setAsking] = useState(false)
  function reset(): void {
    const { over, score } = loop.playback.summary
    if (over || (score === 0 && loop.run.origin !== 'daily')) onRestart()
    else setAsking(true)
  }
  return (
    <>
      <Button className="reset-button" icon={RotateCcw} aria-label={t('solo.reset')} onClick={reset}>
        {t('solo.reset')}
      </Button>
      {isAsking && (
        <RestartConfirm
          run={loop.run}
          isWon={loop.playback.summary.won}
          onConfirm={onRestart}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  )
}
