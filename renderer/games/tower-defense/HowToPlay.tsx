import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { DECK_SIZE } from '../../../shared/games/tower-defense/choices'
import { CLASSIC_DECK, limitOf, MODES, TOWER_TYPES, TUNINGS } from '../../../shared/games/tower-defense/tuning'
import { Piece } from '../../ui/art/Paths'
import { Arrow, HowTo } from '../../ui/dialogs/HowTo'
import { COIN } from './art'
import { EnemyPiece, TowerPiece } from './pieces'

const DRAW = (
  <>
    <Piece at={[0.4, 0]} parts={COIN} />
    <Arrow d="M170 50h60l-16-16m16 16l-16 16" />
    <TowerPiece type="power" grade="C" at={[2.6, 0]} />
  </>
)

const MERGE = (
  <>
    {[0, 0.65, 1.3].map((column) => (
      <TowerPiece key={column} type="speed" grade="C" degrees={0} at={[column, 0]} />
    ))}
    <Arrow d="M245 50h40l-16-16m16 16l-16 16" />
    <TowerPiece type="range" grade="B" at={[3, 0]} />
  </>
)

const ENEMIES = (['plain', 'fast', 'heavy', 'boss'] as const).map((kind, column) => (
  <EnemyPiece key={kind} kind={kind} at={[column, 0]} />
))

export function HowToPlay({ mode }: { mode: string }): ReactElement {
  const { t } = useTranslation(undefined, { keyPrefix: 'tower-defense' })
  const [chosen, tuning] = [MODES[mode], TUNINGS.at(-1)]
  const { map = 'loop', isExpedition = false } = chosen ?? {}
  const limit = chosen && tuning && limitOf(tuning, chosen)
  return (
    <HowTo
      steps={[
        { art: DRAW, text: t('help.draw') },
        { art: MERGE, text: t('help.merge') },
        { art: ENEMIES, text: t(isExpedition ? 'help.expedition' : 'help.boss') },
      ]}
      pieces={(isExpedition ? TOWER_TYPES.slice(0, DECK_SIZE) : CLASSIC_DECK).map((type) => ({
        art: <TowerPiece type={type} />,
        name: t(`types.${type}`),
        text: t(`uses.${type}`),
      }))}
      notes={[t(`help.${map}`, { limit }), t('help.keys')]}
    />
  )
}
