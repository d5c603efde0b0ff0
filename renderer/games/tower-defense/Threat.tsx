import { t as translate } from 'i18next'
import { Flag, SkipForward } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { bossOf, hasWon, whyNotNext } from '../../../shared/games/tower-defense/stages'
import type { TowerDefenseState } from '../../../shared/games/tower-defense/state'
import { comingWaves, waveOf } from '../../../shared/games/tower-defense/waves'
import { useReading, useSnapshot } from '../../stage/feed'
import { Gauge } from '../../stage/Gauge'
import { ConfirmButton } from '../../ui/dialogs/Dialog'
import { CommandButton, type PanelProps } from './CommandButton'
import { hintFor } from './Forecast'
import type { DefenseFeed } from './input'
import { EnemyPiece } from './pieces'

function bossShare(state: TowerDefenseState): number {
  const boss = bossOf(state)
  return boss ? boss.health / boss.fullHealth : 0
}

function BossHealth({ feed }: { feed: DefenseFeed }): ReactElement {
  const { t } = useTranslation(undefined, { keyPrefix: 'tower-defense' })
  const health = useReading(feed, () => bossOf(feed.state)?.health ?? 0)
  const trick = useSnapshot(feed, () => waveOf(feed.state, feed.state.stage).trick ?? null)
  return (
    <section className="td-next td-boss card">
      <div className="td-next-wave row">
        <EnemyPiece kind="boss" />
        <p>
          <span className="display">{t('kinds.boss')}</span>
          <span className="quiet">{t('health', { health })}</span>
        </p>
      </div>
      <Gauge feed={feed} read={bossShare} />
      {trick && <p className="quiet td-extra td-hint">{t(`tricks.${trick}.text`)}</p>}
    </section>
  )
}

function NextWave(panel: PanelProps): ReactElement | null {
  const { feed } = panel
  const { t } = useTranslation(undefined, { keyPrefix: 'tower-defense' })
  const wave = useSnapshot(feed, () => comingWaves(feed.state, 1)[0] ?? null)
  const isExpedition = feed.state.plan !== null
  const canCall = useReading(feed, () => whyNotNext(feed.state) === null)
  const canRetire = useReading(feed, () => hasWon(feed.state)) && panel.takesInput
  const isOpening = useReading(feed, () => feed.state.phase === 'opening')
  if (!wave) return null
  const call = t(isOpening ? 'skip' : 'call')
  const question = { title: t('retireTitle'), text: t('retireText'), action: t('retire') }
  return (
    <section className="td-next card">
      <div className="td-next-wave row">
        <EnemyPiece kind={wave.kind} />
        <p>
          <span className="display">{t('nextWave', { kind: t(`kinds.${wave.kind}`), size: wave.count })}</span>
          <span className="quiet">{t('health', { health: wave.health })}</span>
        </p>
      </div>
      {isExpedition && <p className="quiet td-extra td-hint">{hintFor(translate, wave)}</p>}
      <div className="td-next-buttons">
        <CommandButton panel={panel} command="next" icon={SkipForward} label={call} isPossible={canCall}>
          {call}
        </CommandButton>
        {canRetire && (
          <ConfirmButton icon={Flag} label={t('retire')} {...question} onConfirm={() => feed.act({ type: 'retire' })} />
        )}
      </div>
    </section>
  )
}

/** What the player must think of next: the boss while there is one, or else the coming wave. */
export function Threat(panel: PanelProps): ReactElement {
  const hasBoss = useReading(panel.feed, () => bossOf(panel.feed.state) !== undefined)
  return hasBoss ? <BossHealth feed={panel.feed} /> : <NextWave {...panel} />
}
