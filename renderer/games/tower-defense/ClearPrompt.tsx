import { Flag, Infinity as Endless } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../../ui/Button'
import { Confetti } from '../../ui/Confetti'
import { useJustMounted } from '../../ui/useJustChanged'
import type { DefenseFeed } from './feed'

/** The boss is dead, and the game waits: on without end, or stop here. */
export function ClearPrompt({ feed }: { feed: DefenseFeed }): ReactElement {
  const { t } = useTranslation(undefined, { keyPrefix: 'tower-defense' })
  const isNew = useJustMounted()
  return (
    <section className={`overlay td-clear ${isNew ? 'untouchable' : ''}`}>
      <div className="card stack">
        <h2>{t('clear')}</h2>
        <p>{t('clearText')}</p>
        <Button look="go" icon={Endless} autoFocus onClick={() => feed.act({ type: 'next' })}>
          {t('goOn')}
        </Button>
        <Button icon={Flag} onClick={() => feed.act({ type: 'retire' })}>
          {t('retire')}
        </Button>
      </div>
      <Confetti />
    </section>
  )
}
