import { ArrowRight, ChartSpline, Map, RotateCcw, Undo2 } from 'lucide-react'
import { Suspense, useEffect, useState, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Run } from '../../../shared/formats/run'
import type { Ranked } from '../../../shared/protocol/owner'
import { callOwner } from '../../platform/owner'
import type { SoloGame } from '../../play/contract'
import { useSettings } from '../../settings/settings'
import { play } from '../../stage/sound'
import { Button } from '../../ui/controls/Button'
import { DialogButton } from '../../ui/dialogs/Dialog'
import { Stars } from '../../ui/scores/Stars'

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
  stars: number | undefined
  /** A stage leads on to the next or to the map, and asks for no name. */
  isOnMap: boolean
  tally: ReactNode
  Review: SoloGame['Review']
  onNext: (ranked: Ranked) => void
  onAgain: () => void
  onNextStage: (() => void) | undefined
  onTry: (run: Run) => void
  /** Given if the last move may be taken back. */
  onTakeBack?: () => void
  onStale: () => void
  onLeave: () => void
}

function WaysOn({
  ranked,
  ...props
}: Omit<EndingProps, 'word' | 'tally' | 'onStale'> & { ranked: Ranked }): ReactElement {
  const { run, stars = 0, isOnMap, Review, onNext, onAgain, onNextStage, onTry, onTakeBack, onLeave } = props
  const { t } = useTranslation()
  /** A way on that skips the name screen keeps the score under the last name used. */
  function named(goOn: () => void): void {
    const [{ id, name }, last] = [ranked.entry, useSettings.getState().name]
    if (name === '' && last !== '') callOwner('rankings.name', { id, name: last }).catch(console.error)
    goOn()
  }
  const again = { icon: RotateCcw, children: t('solo.again'), onClick: () => named(onAgain) }
  const onward = !isOnMap
    ? { children: t('solo.next'), onClick: () => onNext(ranked) }
    : stars > 0 && onNextStage && { children: t('solo.nextStage'), onClick: () => named(onNextStage) }
  return (
    <>
      {onTakeBack && (
        <Button className="take-back" icon={Undo2} onClick={onTakeBack}>
          {t('solo.takeBack')}
        </Button>
      )}
      {Review && (
        <DialogButton
          icon={ChartSpline}
          dialog={(close) => (
            <Suspense>
              <Review run={run} onTry={(from) => named(() => onTry(from))} onClose={close} />
            </Suspense>
          )}
        >
          {t('solo.review')}
        </DialogButton>
      )}
      {isOnMap && (
        <Button icon={Map} onClick={() => named(onLeave)}>
          {t('solo.map')}
        </Button>
      )}
      {onward && <Button {...again} />}
      <Button look="go" className="button-big" icon={ArrowRight} ref={focusWhenQuiet} {...(onward ? onward : again)} />
    </>
  )
}

/** The game's last word, which a click puts aside. The run is ranked at once, so its score is kept whatever follows. */
export function Ending({ run, word, why, tally, onStale, ...ways }: EndingProps): ReactElement {
  const { stars, onLeave } = ways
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
    <section
      className={`overlay game-over ${showsBoard ? 'game-over-aside' : ''} ${(tally ?? ways.Review) ? 'game-over-full' : ''}`}
    >
      <button
        type="button"
        className="game-over-shade quiet"
        aria-pressed={showsBoard}
        onClick={() => setShowsBoard(!showsBoard)}
      >
        <span>{t('solo.showBoard')}</span>
      </button>
      <h2 className={word.length > 1 ? 'last-word last-words' : 'last-word'}>{word}</h2>
      {stars !== undefined && stars > 0 && <Stars count={stars} />}
      {why && <p className="last-reason display">{why}</p>}
      {tally}
      <div className="game-over-next">
        {hasLanded && ranked && <WaysOn {...{ run, ranked }} {...ways} />}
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
