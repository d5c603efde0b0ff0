import { Megaphone, Pause } from 'lucide-react'
import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { play } from '../../stage/sound'
import { Button } from '../../ui/controls/Button'
import { Banner } from '../../ui/notices/Banner'
import { useParty } from '../context'

/** The teacher's message, until it is read or taken down, and their pause where no game is there to show it. */
export function FromTeacher({ isPlaying }: { isPlaying: boolean }): ReactElement | null {
  const { t } = useTranslation()
  const { teacher, overview, you } = useParty()
  const [readId, setReadId] = useState(0)
  const message = !overview && teacher?.message?.id !== readId ? teacher?.message : null
  const id = message?.id
  // One from the lobby would cover a game's tools.
  const [wasPlaying, setWasPlaying] = useState(isPlaying)
  if (wasPlaying !== isPlaying) {
    setWasPlaying(isPlaying)
    if (isPlaying && id !== undefined && !you.tv) setReadId(id)
  }
  useEffect(() => {
    if (id !== undefined) play('arrive')
  }, [id])
  if (message)
    return (
      <Banner icon={Megaphone} text={t('teacher.says', { text: message.text })} isFloating isNews>
        {!you.tv && <Button onClick={() => setReadId(message.id)}>{t('ok')}</Button>}
      </Banner>
    )
  return teacher?.paused && !isPlaying && !overview ? (
    <Banner icon={Pause} text={t('teacher.paused')} isFloating isNews />
  ) : null
}
