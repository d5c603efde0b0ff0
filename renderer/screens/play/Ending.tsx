import { ArrowRight, Undo2 } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Run } from '../../../shared/formats/run'
import type { Ranked } from '../../../shared/protocol/owner'
import { callOwner } from '../../platform/owner'
import { play } from '../../stage/sound'
import { Button } from '../../ui/controls/Button'

/** Also keeps a last hurried click from pressing Next. */
const DROP_MS = 900
const KEYS_QUIET_MS = 500

/** Focus waits for the keys to fall quiet, or a player still hammering them would skip the result. */
function focusWhenQuiet(button: HTMLElement | null): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  function wait(): void {
    clearTimeout(timer)
    timer = setTimeout(() => {
      stop()
      button?.focus()
    }, KEYS_QUIET_MS)
  }
  function stop(): void {
    clearTimeout(timer)
    removeEventListener('keydown', wait)
  }
  wait()
  addEventListener('keydown', wait)
  return stop
}

interface EndingProps {
  run: Run
  word: string
  why?: string
  onNext: (ranked: Ranked) => void
  /** Given if the last move may be taken back. */
  onTakeBack?: () => void
  onStale: () => void
  onLeave: () => void
}

/** The game's last word, which a click puts aside. The run is ranked at once, so its score is kept whatever follows. */
export function Ending({ run, word, why, onNext, onTakeBack, onStale, onLeave }: EndingProps): ReactElement {
  const { t } = useTranslation()
  const [hasLanded, setLanded] = useState(false)
  const [showsBoard, setShowsBoard] = useState(false)
  const [outcome, setOutcome] = useState<Ranked | Error>()

  useEffect(() => {
    play('fanfare')
    callOwner('runs.finish', run).then((ranked) => (ranked ? setOutcome(ranked) : onStale()), setOutcome)
    const timer = setTimeout(() => setLanded(true), DROP_MS)
    return () => clearTimeout(timer)
  }, [run, onStale])

  const ranked = outcome instanceof Error ? undefined : outcome
  return (
    <section className={`overlay game-over ${showsBoard ? 'game-over-aside' : ''}`}>
      <button
        type="button"
        className="game-over-shade quiet"
        aria-pressed={showsBoard}
        onClick={() => setShowsBoard(!showsBoard)}
      >
        <span>{t('solo.showBoard')}</span>
      </button>
      <h2 className={word.length > 1 ? 'last-word last-words' : 'last-word'}>{word}</h2>
      {why && <p className="last-reason display">{why}</p>}
      <div className="game-over-next">
        {hasLanded && ranked && onTakeBack && (
          <Button className="take-back" icon={Undo2} onClick={onTakeBack}>
            {t('solo.takeBack')}
          </Button>
        )}
        {hasLanded && ranked && (
          <Button
            look="go"
            className="button-big"
            icon={ArrowRight}
            ref={focusWhenQuiet}
            onClick={() => onNext(ranked)}
          >
            {t('solo.next')}
          </Button>
        )}
        {hasLanded && !ranked && (
          <div className="stack passing">
            <p role="status">
              {outcome instanceof Error ? t('solo.notRanked', { cause: outcome.message }) : t('solo.saving')}
            </p>
            <Button onClick={onLeave}>{t('solo.menu')}</Button>
          </div>
        )}
      </div>
    </section>
  )
}
