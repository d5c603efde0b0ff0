import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Arrow, HowTo } from '../../ui/HowTo'
import { Tile } from './Tile'

const tiles = (values: (number | null)[]): ReactElement[] =>
  values.flatMap((value, column) => (value === null ? [] : <Tile key={column} value={value} at={[column, 0]} />))

const RIGHT = 'h56l-18-18m18 18l-18 18'

export function HowToPlay({ mode }: { mode: string }): ReactElement {
  const { t } = useTranslation(undefined, { keyPrefix: '2048.help' })
  const step = (values: (number | null)[], arrowX: number, text: string): { art: ReactElement; text: string } => ({
    art: (
      <>
        {tiles(values)}
        <Arrow d={`M${arrowX} 50${RIGHT}`} />
      </>
    ),
    text,
  })
  return (
    <HowTo
      steps={[
        step([2, null, 0, 8], 122, t('slide')),
        step([4, 4, null, 8], 222, t('merge')),
        step([1024, 1024, null, 2048], 222, t('goal')),
      ]}
      pieces={[]}
      notes={[t(mode.startsWith('twos') ? 'twos' : 'even'), t('assists')]}
    />
  )
}
