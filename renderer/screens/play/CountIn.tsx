import { useEffect, useEffectEvent, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Run } from '../../../shared/formats/run'
import { play } from '../../stage/sound'
import { isLookDue, noteLook } from './remembered'

const COUNT_FROM = 3
const BEAT_MS = 700

/** Three, two, one, before a continued game's clock runs. The board shows unless it has just been looked over. */
export function CountIn({ run, onDone }: { run: Run; onDone: () => void }): ReactElement {
  const { t } = useTranslation()
  const [count, setCount] = useState(COUNT_FROM)
  const [showsBoard] = useState(() => isLookDue(run, Date.now()))
  const beat = useEffectEvent(() => (count > 1 ? setCount(count - 1) : onDone()))

  useEffect(() => {
    if (showsBoard) noteLook(run, Date.now())
  }, [run, showsBoard])

  useEffect(() => {
    play('tick')
    const timer = setTimeout(() => beat(), BEAT_MS)
    return () => clearTimeout(timer)
  }, [count])

  return (
    <section className={`overlay count-in ${showsBoard ? '' : 'pause-cover'}`} aria-label={t('solo.getReady')}>
      <p className="display" role="status">
        {t('solo.getReady')} <b>{count}</b>
      </p>
    </section>
  )
}
