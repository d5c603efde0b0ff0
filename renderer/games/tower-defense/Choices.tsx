import { Lock } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { DECK_SIZE } from '../../../shared/games/tower-defense/choices'
import { TOWER_TYPES, type TowerType } from '../../../shared/games/tower-defense/tuning'
import { starsFor, unlockedBy } from '../../../shared/games/tower-defense/unlocks'
import type { Career } from '../../play/contract'
import { withPress } from '../../stage/sound'
import { Button } from '../../ui/controls/Button'
import { useJustMounted } from '../../ui/controls/useJustChanged'
import { Forecast } from './Forecast'
import type { DefenseFeed } from './input'
import { PerkIcon, PerkWords } from './Perks'
import { TowerPiece } from './pieces'

function lastDeck({ progress, loadout }: Career): TowerType[] {
  const last = unlockedBy(progress).filter((type) => loadout.includes(type))
  return last.length === DECK_SIZE ? last : TOWER_TYPES.slice(0, DECK_SIZE)
}

export function DeckChoice({ feed, career }: { feed: DefenseFeed; career: Career }): ReactElement {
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
    <section className="td-choice card stack">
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
      <Button look="go" autoFocus disabled={off !== 0} onClick={setOut}>
        {off === 0 ? t('deck.setOut') : t(off < 0 ? 'deck.more' : 'deck.fewer', { count: Math.abs(off) })}
      </Button>
    </section>
  )
}

export function PerkChoice({ feed }: { feed: DefenseFeed }): ReactElement {
  const { t } = useTranslation(undefined, { keyPrefix: 'tower-defense' })
  const { offer, tuning } = feed.state
  // It comes up under a hand that was building.
  const isNew = useJustMounted()
  return (
    <section className={`td-choice td-offer card stack ${isNew ? 'untouchable' : ''}`}>
      <h2>{t('pickPerk')}</h2>
      <ul className="td-cards td-choice-body">
        {offer.map((perk, index) => (
          <li key={perk}>
            <button type="button" autoFocus={index === 0} onClick={() => feed.act({ type: 'perk', perk })}>
              <PerkIcon perk={perk} />
              <PerkWords perk={perk} tuning={tuning.expedition} />
            </button>
          </li>
        ))}
      </ul>
    </section>
  )
}
