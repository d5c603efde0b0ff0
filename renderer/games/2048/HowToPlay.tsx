import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Arrow, HowTo } from '../../ui/dialogs/HowTo'
import { Tile } from './Tile'

const RIGHT = 'h56l-18-18m18 18l-18 18'
const LEFT = 'h-56l18-18m-18 18l18 18'

const SLIDING = (
  <>
    <Arrow d={`M78 50${LEFT}`} />
    <Tile value={2} at={[1, 0]} />
    <Tile value={16} at={[2, 0]} />
    <Arrow d={`M322 50${RIGHT}`} />
  </>
)

const merging = (value: number): ReactElement => (
  <>
    <Tile value={value} at={[0, 0]} />
    <Tile value={value} at={[1, 0]} />
    <Arrow d={`M222 50${RIGHT}`} />
    <Tile value={2 * value} at={[3, 0]} />
  </>
)

export function HowToPlay({ mode, allowsAssists }: { mode: string; allowsAssists: boolean }): ReactElement {
  const { t } = useTranslation(undefined, { keyPrefix: '2048.help' })
  return (
    <HowTo
      steps={[
        { art: SLIDING, text: t('slide') },
        { art: merging(4), text: t('merge') },
        { art: merging(1024), text: t('goal') },
      ]}
      pieces={[]}
      notes={[t(mode.startsWith('twos') ? 'twos' : 'even'), ...(allowsAssists ? [t('assists')] : [])]}
    />
  )
}
