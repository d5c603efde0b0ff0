import { CircleQuestionMark } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { EXPEDITION_1, TRICKS } from '../../../shared/games/tower-defense/expedition-tuning'
import { PERKS } from '../../../shared/games/tower-defense/perks'
import { ENEMY_KINDS, TOWER_TYPES } from '../../../shared/games/tower-defense/tuning'
import { starsFor, unlockedBy } from '../../../shared/games/tower-defense/unlocks'
import type { GuideProps } from '../../play/contract'
import { Dialog } from '../../ui/dialogs/Dialog'
import { PerkIcon, PerkWords } from './Perks'
import { EnemyPiece, TowerPiece } from './pieces'
import './expedition.css'

function Entry({ name, text, children }: { name: string; text: string; children: ReactNode }): ReactElement {
  return (
    <li>
      {children}
      <span className="td-words">
        <span className="display">{name}</span>
        <span className="quiet">{text}</span>
      </span>
    </li>
  )
}

function Chapter(props: { title: string; known: number; all: number; children: ReactNode }): ReactElement {
  const { title, known, all, children } = props
  return (
    <section className="stack td-guide">
      <h3>
        {title}{' '}
        <small className="tag">
          {known} / {all}
        </small>
      </h3>
      <ul tabIndex={0}>{children}</ul>
    </section>
  )
}

/** The towers that a player has unlocked, and the enemies and perks that they have met. */
export default function Guide({ career: { progress, met }, onClose }: GuideProps): ReactElement {
  const { t } = useTranslation(undefined, { keyPrefix: 'tower-defense' })
  const known = <Name extends string>(names: readonly Name[]): Name[] => names.filter((name) => met.includes(name))
  const [towers, kinds, tricks, perks] = [unlockedBy(progress), known(ENEMY_KINDS), known(TRICKS), known(PERKS)]
  const unmet = (count: number): ReactNode =>
    count > 0 && (
      <Entry name={t('guide.unmet', { count })} text={t('guide.playOn')}>
        <CircleQuestionMark aria-hidden />
      </Entry>
    )
  const [enemiesMet, enemies] = [kinds.length + tricks.length, ENEMY_KINDS.length + TRICKS.length]
  return (
    <Dialog isWide title={t('guide.title')} onClose={onClose}>
      <Chapter title={t('guide.towers')} known={towers.length} all={TOWER_TYPES.length}>
        {TOWER_TYPES.map((type) => (
          <Entry
            key={type}
            name={t(`types.${type}`)}
            text={towers.includes(type) ? t(`uses.${type}`) : t('deck.needs', { count: starsFor(type) })}
          >
            <span className={towers.includes(type) ? '' : 'td-locked'}>
              <TowerPiece type={type} />
            </span>
          </Entry>
        ))}
      </Chapter>
      <Chapter title={t('guide.enemies')} known={enemiesMet} all={enemies}>
        {kinds.map((kind) => (
          <Entry key={kind} name={t(`kinds.${kind}`)} text={t(`hints.${kind}`)}>
            <EnemyPiece kind={kind} />
          </Entry>
        ))}
        {tricks.map((trick) => (
          <Entry key={trick} name={t(`tricks.${trick}.name`)} text={t(`tricks.${trick}.text`)}>
            <EnemyPiece kind="boss" />
          </Entry>
        ))}
        {unmet(enemies - enemiesMet)}
      </Chapter>
      <Chapter title={t('guide.perks')} known={perks.length} all={PERKS.length}>
        {perks.map((perk) => (
          <li key={perk}>
            <PerkIcon perk={perk} />
            <PerkWords perk={perk} tuning={EXPEDITION_1} />
          </li>
        ))}
        {unmet(PERKS.length - perks.length)}
      </Chapter>
    </Dialog>
  )
}
