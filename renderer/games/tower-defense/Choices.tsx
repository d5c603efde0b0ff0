import { Lock } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { DECK_SIZE } from '../../../shared/games/tower-defense/choices'
import type { Perk } from '../../../shared/games/tower-defense/perks'
import { GRADES, TOWER_TYPES, type TowerType } from '../../../shared/games/tower-defense/tuning'
import { starsFor, unlockedBy } from '../../../shared/games/tower-defense/unlocks'
import type { Career } from '../../play/contract'
import { DIRECTION_KEYS, useGameKeys } from '../../stage/keys'
import { withPress } from '../../stage/sound'
import { Button } from '../../ui/controls/Button'
import { Forecast } from './Forecast'
import type { DefenseFeed } from './input'
import { PerkIcon, PerksTaken, PerkWords } from './Perks'
import { TowerPiece } from './pieces'

function lastDeck({ progress, loadout }: Career): TowerType[] {
  const last = unlockedBy(progress).filter((type) => loadout.includes(type))
  return last.length === DECK_SIZE ? last : TOWER_TYPES.slice(0, DECK_SIZE)
}

export function DeckChoice(props: { feed: DefenseFeed; career: Career; isShown: boolean }): ReactElement {
  const { feed, career, isShown } = props
  const { t } = useTranslation(undefined, { keyPrefix: 'tower-defense' })
  const unlocked = unlockedBy(career.progress)
  const [deck, setDeck] = useState(() => lastDeck(career))
  const toggle = (type: TowerType): void =>
    setDeck(deck.includes(type) ? deck.filter((each) => each !== type) : [...deck, type])
  function setOut(): void {
    career.keepLoadout(deck)
    feed.act({ type: 'deck', towers: deck })
  }
  const off = deck.length - DECK_SIZE
  return (
    <section className="td-choice card stack" hidden={!isShown}>
      <h2>{t(unlocked.length > DECK_SIZE ? 'deck.title' : 'deck.first')}</h2>
      <div className="td-choice-body stack" tabIndex={0}>
        <ul className="td-cards td-deck">
          {TOWER_TYPES.map((type) => {
            const isLocked = !unlocked.includes(type)
            return (
              <li key={type}>
                <button
                  type="button"
                  aria-pressed={deck.includes(type)}
                  disabled={isLocked}
                  onClick={withPress(() => toggle(type))}
                >
                  <TowerPiece type={type} />
                  <span className="td-words">
                    <span className="display">{t(`types.${type}`)}</span>
                    <span className="quiet">
                      {isLocked && <Lock aria-hidden />}
                      {isLocked ? t('deck.needs', { count: starsFor(type) }) : t(`uses.${type}`)}
                    </span>
                  </span>
                </button>
              </li>
            )
          })}
        </ul>
        <Forecast feed={feed} count={Infinity} />
        <p className="quiet">{t('help.expedition')}</p>
      </div>
      <Button key={String(isShown)} look="go" autoFocus disabled={off !== 0} onClick={setOut}>
        {off === 0 ? t('deck.setOut') : t(off < 0 ? 'deck.more' : 'deck.fewer', { count: Math.abs(off) })}
      </Button>
    </section>
  )
}

/** It comes up under a hand that was building, so taking a perk needs a second press, in another place. */
export function PerkChoice({ feed }: { feed: DefenseFeed }): ReactElement {
  const { t } = useTranslation(undefined, { keyPrefix: 'tower-defense' })
  const { offer, tuning, towers } = feed.state
  const [chosen, choose] = useState<Perk>()
  useGameKeys(({ code }) => {
    const direction = DIRECTION_KEYS[code]
    const step = direction === 'up' || direction === 'left' ? -1 : 1
    if (direction) choose(offer.at(chosen ? (offer.indexOf(chosen) + step) % offer.length : 0))
    return direction !== undefined
  })
  return (
    <section className="td-choice td-offer card stack">
      <h2>{t('pickPerk')}</h2>
      <div className="td-holdings display">
        {GRADES.map((grade) => (
          <span key={grade}>
            {grade} ×{towers.filter((tower) => tower.grade === grade).length}
          </span>
        ))}
        <PerksTaken feed={feed} />
      </div>
      <ul className="td-cards td-choice-body">
        {offer.map((perk) => (
          <li key={perk}>
            <button type="button" aria-pressed={perk === chosen} onClick={withPress(() => choose(perk))}>
              <PerkIcon perk={perk} />
              <PerkWords perk={perk} tuning={tuning.expedition} />
            </button>
          </li>
        ))}
      </ul>
      <Button
        key={chosen}
        look="go"
        autoFocus
        disabled={!chosen}
        onClick={() => chosen && feed.act({ type: 'perk', perk: chosen })}
      >
        {chosen ? t('takePerk', { name: t(`perks.${chosen}.name`) }) : t('pickFirst')}
      </Button>
    </section>
  )
}
