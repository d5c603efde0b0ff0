import {
  BadgePercent,
  Bomb,
  ChevronsUp,
  Clover,
  Coins,
  Crosshair,
  Crown,
  Dumbbell,
  EyeOff,
  Footprints,
  Gauge,
  Gem,
  GraduationCap,
  Hammer,
  HandCoins,
  Heart,
  PiggyBank,
  Plane,
  Receipt,
  Skull,
  Sword,
  Telescope,
  Users,
  type LucideIcon,
} from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { perksTaken } from '../../../shared/games/tower-defense/choices'
import type { ExpeditionTuning } from '../../../shared/games/tower-defense/expedition-tuning'
import { TOWER_PERKS, type Perk } from '../../../shared/games/tower-defense/perks'
import { TOWER_TYPES } from '../../../shared/games/tower-defense/tuning'
import { useSnapshot } from '../../stage/feed'
import type { DefenseFeed } from './input'
import { TowerPiece } from './pieces'

const ICONS: Partial<Record<Perk, LucideIcon>> = {
  sharp: Sword,
  rapid: Gauge,
  spyglass: Telescope,
  bargain: BadgePercent,
  scholar: GraduationCap,
  bounty: HandCoins,
  windfall: Coins,
  interest: PiggyBank,
  clover: Clover,
  training: Dumbbell,
  leap: ChevronsUp,
  heirloom: Gem,
  receipt: Receipt,
  hearts: Heart,
  glass: Bomb,
  giantSlayer: Crosshair,
  flak: Plane,
  hammer: Hammer,
  ambush: EyeOff,
  finisher: Skull,
  mud: Footprints,
  elite: Crown,
  militia: Users,
}

/** A type's own perk wears that tower. */
export function PerkIcon({ perk }: { perk: Perk }): ReactElement {
  const Icon = ICONS[perk]
  const type = TOWER_TYPES.find((each) => TOWER_PERKS[each] === perk)
  return <i className="td-perk-icon">{type ? <TowerPiece type={type} /> : Icon && <Icon aria-hidden />}</i>
}

export function PerkWords({ perk, tuning }: { perk: Perk; tuning: ExpeditionTuning }): ReactElement {
  const { t } = useTranslation(undefined, { keyPrefix: 'tower-defense.perks' })
  return (
    <span className="td-words">
      <span className="display">{t(`${perk}.name`)}</span>
      <span className="quiet">{t(`${perk}.text`, { value: tuning.perks[perk], most: tuning.mostInterest })}</span>
    </span>
  )
}

/** The perks that are in force. */
export function PerksTaken({ feed }: { feed: DefenseFeed }): ReactElement {
  const { t } = useTranslation(undefined, { keyPrefix: 'tower-defense' })
  const { perks, mostInterest: most } = feed.state.tuning.expedition
  return (
    <ul className="td-perks" aria-label={t('guide.perks')}>
      {useSnapshot(feed, () => perksTaken(feed.state)).map((perk) => {
        const words = `${t(`perks.${perk}.name`)}: ${t(`perks.${perk}.text`, { value: perks[perk], most })}`
        return (
          <li key={perk} title={words} aria-label={words}>
            <PerkIcon perk={perk} />
          </li>
        )
      })}
    </ul>
  )
}
