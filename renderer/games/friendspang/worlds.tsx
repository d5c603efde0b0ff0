import type { TFunction } from 'i18next'
import type { SoloGame } from '../../play/contract'
import { Piece } from '../../ui/art/Paths'
import { Friend } from './Friend'
import { ICE, THINGS } from './things'

const SNOWFLAKE = { d: 'M50 20v60M24 35l52 30M76 35L24 65', stroke: 'ink-navy', width: 8 }

const LOOKS = [
  { tint: 'grass', Emblem: () => <Friend kind={2} mood="delighted" /> },
  { tint: 'paint-sky', Emblem: () => <Piece parts={[...(ICE[1] ?? []), SNOWFLAKE]} /> },
  { tint: 'sand', Emblem: () => <Piece parts={THINGS.crate} /> },
  { tint: 'rose', Emblem: () => <Piece parts={THINGS.lunchbox} /> },
  { tint: 'lilac', Emblem: () => <Piece parts={THINGS.ink} /> },
  { tint: 'paint-silver', Emblem: () => <Piece parts={THINGS.strongCrate} /> },
]

export function campaign(t: TFunction): ReturnType<NonNullable<SoloGame['campaign']>> {
  const names = t('friendspang.journey.worlds', { returnObjects: true })
  return {
    name: t('friendspang.journey.name'),
    worlds: LOOKS.map((look, index) => ({ ...look, name: names[index] ?? '' })),
  }
}
