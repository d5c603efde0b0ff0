import { ChevronsUp, Crosshair, Dices } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { TICKS_PER_SECOND } from '../../../shared/formats/run'
import { partnersOf } from '../../../shared/games/tower-defense/building'
import { CELL_WIDTH, columnOf, rowOf } from '../../../shared/games/tower-defense/grid'
import { towerAt, type Tower, type TowerDefenseState } from '../../../shared/games/tower-defense/state'
import {
  drawCostOf,
  incomeOf,
  oddsOf,
  refundOf,
  stagesToGrow,
  statsOf,
  twinsOf,
} from '../../../shared/games/tower-defense/towers'
import { GRADES, type TowerStats } from '../../../shared/games/tower-defense/tuning'
import { useReading, useSnapshot } from '../../stage/feed'
import { GRADE_COLOURS } from './art'
import { CommandButton, type PanelProps } from './CommandButton'
import { Gold, TowerPiece } from './pieces'

interface TowerFacts extends TowerStats, Pick<Tower, 'type' | 'grade' | 'aim' | 'damageDealt'> {
  alike: number
  canMerge: boolean
  refund: number
  trait: Trait | null
}

type Trait = [name: 'pays' | 'boosts' | 'growsIn' | 'boosted', count: number]

/** What a tower is doing beside shooting, or else what its place gives it. */
function traitOf(state: TowerDefenseState, tower: Tower): Trait | null {
  const stages = stagesToGrow(state, tower)
  if (stages !== null) return ['growsIn', Math.max(1, stages)]
  if (tower.type === 'gold') return ['pays', incomeOf(state, tower)]
  if (tower.type === 'banner') return ['boosts', state.tuning.bannerPercent[tower.grade]]
  return tower.bonusPercent > 0 ? ['boosted', tower.bonusPercent] : null
}

function factsOf(state: TowerDefenseState, cell: number | null): TowerFacts | null {
  const tower = cell === null ? undefined : towerAt(state, cell)
  if (!tower) return null
  const { type, grade, aim, damageDealt } = tower
  const [alike, canMerge] = [twinsOf(state, tower).length + 1, typeof partnersOf(state, tower) !== 'string']
  const [refund, trait] = [refundOf(state, tower), traitOf(state, tower)]
  return { type, grade, aim, damageDealt, ...statsOf(state, tower), alike, canMerge, refund, trait }
}

function TowerDetails({ panel, tower }: { panel: PanelProps; tower: TowerFacts }): ReactElement {
  const { t } = useTranslation(undefined, { keyPrefix: 'tower-defense' })
  const { type, grade, trait } = tower
  const figures = {
    damage: tower.damage,
    rate: Math.round((10 * TICKS_PER_SECOND) / tower.cooldownTicks) / 10,
    reach: tower.range / CELL_WIDTH,
    dealt: tower.damageDealt,
  }
  return (
    <>
      <header className="td-tower row">
        <TowerPiece type={type} grade={grade} />
        <div>
          <h2>{t('tower', { type: t(`types.${type}`), grade })}</h2>
          {trait ? (
            <p className="quiet">{t(`traits.${trait[0]}`, { count: trait[1] })}</p>
          ) : (
            <p className="quiet td-extra">{t(`uses.${type}`)}</p>
          )}
        </div>
      </header>
      <dl className="td-figures">
        {(['damage', 'rate', 'reach', 'dealt'] as const).map((name) => (
          <div key={name} className={name === 'dealt' ? '' : 'td-extra'}>
            <dt>{t(`figures.${name}`)}</dt>
            <dd>{t('number', { value: figures[name] })}</dd>
          </div>
        ))}
      </dl>
      <div className="td-actions">
        <CommandButton panel={panel} command="merge" look="go" icon={ChevronsUp} isPossible={tower.canMerge}>
          {t('merge')} {grade !== 'S' && <small>{Math.min(3, tower.alike)}/3</small>}
        </CommandButton>
        <CommandButton panel={panel} command="aim" icon={Crosshair} label={t('aimAt', { aim: t(`aims.${tower.aim}`) })}>
          <span className="td-extra">{t('target')}</span> {t(`aims.${tower.aim}`)}
        </CommandButton>
        <CommandButton panel={panel} command="sell">
          {t('sell')} <Gold>{tower.refund}</Gold>
        </CommandButton>
      </div>
    </>
  )
}

function EmptyCell({ panel, isChosen }: { panel: PanelProps; isChosen: boolean }): ReactElement {
  const { feed } = panel
  const { t } = useTranslation(undefined, { keyPrefix: 'tower-defense' })
  const drawCost = useReading(feed, () => drawCostOf(feed.state))
  const deck = useSnapshot(feed, () => feed.state.deck)
  const odds = useSnapshot(feed, () => oddsOf(feed.state))
  const canDraw = useReading(feed, () => feed.state.gold >= drawCost) && isChosen
  return (
    <>
      <header className="td-extra">
        <h2>{t('newTower')}</h2>
        {panel.takesInput && <p className="quiet">{t(isChosen ? 'drawHere' : 'chooseCell')}</p>}
      </header>
      <ul className="td-types td-extra display">
        {deck.map((type) => (
          <li key={type} title={t(`uses.${type}`)}>
            <TowerPiece type={type} />
            <span>{t(`types.${type}`)}</span>
          </li>
        ))}
      </ul>
      <ul className="td-odds display" aria-label={t('odds')}>
        {GRADES.map((grade) => (
          <li key={grade}>
            <b style={{ background: `var(--${GRADE_COLOURS[grade]})` }}>{grade}</b>
            {odds[grade]}%
          </li>
        ))}
      </ul>
      <CommandButton panel={panel} command="draw" look="go" className="td-draw" icon={Dices} isPossible={canDraw}>
        {!isChosen && <span className="td-prompt">{t('tapCell')}</span>}
        <span className={isChosen ? '' : 'td-extra'}>{t('draw')}</span> <Gold>{drawCost}</Gold>
      </CommandButton>
    </>
  )
}

/** The chosen cell: its tower, or the offer of one. */
export function CellPanel(panel: PanelProps): ReactElement {
  const { feed, input } = panel
  const { t } = useTranslation()
  const cell = useSnapshot(feed, () => input.selected)
  const tower = useSnapshot(feed, () => factsOf(feed.state, input.selected))
  const what = tower ? `${t(`tower-defense.types.${tower.type}`)} ${tower.grade}` : t('tower-defense.empty')
  return (
    <section className="td-cell card">
      {tower ? <TowerDetails panel={panel} tower={tower} /> : <EmptyCell panel={panel} isChosen={cell !== null} />}
      <p className="unseen" aria-live="polite">
        {cell !== null && t('solo.cursor', { what, row: rowOf(cell) + 1, column: columnOf(cell) + 1 })}
      </p>
    </section>
  )
}
