import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { oval } from '../../stage/art'
import { Arrow, HowTo } from '../../ui/dialogs/HowTo'
import { Paths } from '../../ui/art/Paths'
import { Friend } from './Friend'

const LINE = (
  <>
    <Friend kind={2} mood="delighted" at={[0, 0]} />
    <Friend kind={2} mood="delighted" at={[1, 0]} />
    <Friend kind={4} at={[2, 0]} />
    <Friend kind={2} mood="surprised" at={[3, 0]} />
    <Arrow d="M322 80h-44l14-14m-14 14l14 14" />
  </>
)

const DRAG = (
  <>
    <Paths parts={[{ d: 'M100 50l50-50h250v100H150z', fill: 'grape', width: 0, opacity: 0.35 }]} />
    <Paths parts={[{ d: 'M50 0l100 100M50 100L150 0', stroke: 'lilac', width: 2.5 }]} />
    <Friend kind={0} mood="surprised" at={[0.5, 0]} />
    <Friend kind={5} at={[1.5, 0]} />
    <Arrow d="M135 78q110 30 210-45l-22 1m22-1l-6 21" />
    <Paths parts={[{ d: oval(132, 77, 9), fill: 'go' }]} />
  </>
)

const KEY = 'h42v36h-42z'
const CAPS = `M85 10${KEY}M35 54${KEY}M85 54${KEY}M135 54${KEY}M205 54h160v36h-160z`
const SIGNS = 'M98 32l8-8l8 8M98 68l8 8l8-8M60 64l-8 8l8 8M152 64l8 8l-8 8M255 68v9h60v-9'
const KEYS = <Paths parts={[{ d: CAPS, fill: 'paper', stroke: 'paper', width: 3 }, { d: SIGNS }]} />

const SPECIALS = [
  ['burst', 5],
  ['cross', 2],
  ['rainbow', null],
  ['bomb', null],
] as const

export function HowToPlay({ mode }: { mode: string }): ReactElement {
  const { t } = useTranslation()
  const specials = SPECIALS.map(([power, kind]) => ({
    art: <Friend kind={kind} power={power} />,
    name: t(`friendspang.powers.${power}`),
    text: t(`friendspang.help.${power}`),
  }))
  return (
    <HowTo
      steps={[
        { art: LINE, text: t('friendspang.help.line') },
        { art: DRAG, text: t('friendspang.help.drag') },
        { art: KEYS, text: t('friendspang.help.keys') },
      ]}
      pieces={mode === 'classic' ? [] : specials}
      notes={[t(`friendspang.help.${mode === 'blitz' || mode === 'classic' ? mode : 'journey'}`)]}
    />
  )
}
