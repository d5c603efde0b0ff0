import { Clover } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Upgrade } from '../../../shared/games/tower-defense/state'
import { costOf } from '../../../shared/games/tower-defense/towers'
import { useSnapshot } from '../../stage/feed'
import { CommandButton, type PanelProps } from './CommandButton'
import { Gold, TowerPiece } from './pieces'

function UpgradeButton({ panel, upgrade }: { panel: PanelProps; upgrade: Upgrade }): ReactElement {
  const { feed } = panel
  const { t } = useTranslation(undefined, { keyPrefix: 'tower-defense' })
  const { percent } = feed.state.tuning.upgrades
  const { level, cost, canPay } = useSnapshot(feed, () => {
    const price = costOf(feed.state, upgrade)
    return { level: feed.state.levels[upgrade], cost: price, canPay: price !== null && feed.state.gold >= price }
  })
  const name = upgrade === 'luck' ? t('luck') : t(`types.${upgrade}`)
  const effect = upgrade === 'luck' ? t('betterOdds') : t('moreDamage', { percent })
  // Five icons are too many to know by sight, so where there is room the note above them says what they add.
  const isOneOfFive = feed.state.plan !== null
  const label = t(cost === null ? 'upgradeDone' : 'upgradeFor', { name, level: level + 1, effect, cost })
  return (
    <CommandButton panel={panel} command={upgrade} className="td-upgrade" label={label} isPossible={canPay}>
      {upgrade === 'luck' ? <Clover aria-hidden /> : <TowerPiece type={upgrade} />}
      <span>
        {isOneOfFive && <span className="td-extra">{name}</span>}
        <span className={isOneOfFive ? 'td-narrow' : ''}>{upgrade === 'luck' ? name : t('damageUp')}</span>
      </span>
      <small>Lv{level + 1}</small>
      {cost === null ? <span className="td-gold">{t('max')}</span> : <Gold>{cost}</Gold>}
    </CommandButton>
  )
}

export function Upgrades(panel: PanelProps): ReactElement {
  const { t } = useTranslation(undefined, { keyPrefix: 'tower-defense' })
  const deck = useSnapshot(panel.feed, () => panel.feed.state.deck)
  return (
    <section className="td-upgrades">
      <header className="td-extra">
        <h2>{t('upgrades')}</h2>
        <p className="quiet">{t('upgradesNote', panel.feed.state.tuning.upgrades)}</p>
      </header>
      {[...deck, 'luck' as const].map((upgrade) => (
        <UpgradeButton key={upgrade} panel={panel} upgrade={upgrade} />
      ))}
    </section>
  )
}
