import { ArrowLeft, Lock, Star } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { isOpen, nextStage, stagesOf, starsIn } from '../../../shared/solo/progress'
import { useOwnerQuery } from '../../platform/query'
import type { SoloGame } from '../../play/contract'
import { useGameKeys } from '../../stage/keys'
import { withPress } from '../../stage/sound'
import { Button } from '../../ui/controls/Button'
import { useBackGuard } from '../../ui/dialogs/useBackGuard'
import { Stars } from '../../ui/scores/Stars'
import './StageMap.css'

interface StageMapProps {
  game: SoloGame
  onPlay: (stage: string) => void
  onBack: () => void
}

function bringIntoView(button: HTMLElement | null): void {
  button?.scrollIntoView({ block: 'center' })
  button?.focus({ preventScroll: true })
}

/** A game's stages along a road through its worlds. It opens on the next to be won. */
export function StageMap({ game: { rules, campaign }, onPlay, onBack }: StageMapProps): ReactElement | null {
  const { t } = useTranslation()
  const progress = useOwnerQuery('progress.get', { game: rules.id })
  useBackGuard(onBack)
  useGameKeys(({ code }) => {
    if (code === 'Escape') onBack()
    return code === 'Escape'
  })
  if (!progress || !campaign) return null
  const [{ name, worlds }, stages, next] = [campaign(t), stagesOf(rules), nextStage(rules, progress)]
  const perWorld = stages.length / worlds.length

  const stop = (stage: string): ReactElement => {
    const [number, best, isReached] = [stages.indexOf(stage) + 1, progress[stage], isOpen(rules, progress, stage)]
    return (
      <li key={stage}>
        <button
          ref={stage === next ? bringIntoView : undefined}
          type="button"
          className={`stop display ${stage === next ? 'stop-next' : ''}`}
          aria-label={t('solo.stage', { number })}
          title={best && t('solo.best', best)}
          disabled={!isReached}
          onClick={withPress(() => onPlay(stage))}
        >
          {isReached ? number : <Lock aria-hidden />}
        </button>
        {best && <Stars count={best.stars} />}
      </li>
    )
  }
  return (
    <main className="screen stage-map stack">
      <header className="top-bar">
        <Button look="bare" icon={ArrowLeft} onClick={onBack}>
          {t('solo.menu')}
        </Button>
        <h1 className="grow one-line">{name}</h1>
        <p className="tag" role="img" aria-label={t('solo.stars', { count: starsIn(progress) })}>
          <Star aria-hidden /> {starsIn(progress)} / {3 * stages.length}
        </p>
      </header>
      <div className="worlds stack">
        {worlds.map(({ name: title, tint, Emblem }, world) => (
          <section key={title} className="world card" style={{ background: `var(--${tint})` }}>
            <h2>
              <Emblem />
              {title}
            </h2>
            <ol>{stages.slice(world * perWorld, (world + 1) * perWorld).map(stop)}</ol>
          </section>
        ))}
      </div>
    </main>
  )
}
