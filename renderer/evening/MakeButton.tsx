import { Hourglass } from 'lucide-react'
import { useState, type ComponentProps, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../ui/controls/Button'
import { showToast } from '../ui/notices/Toasts'

/** For a file that takes a while to make. */
export function MakeButton({
  make,
  icon,
  ...button
}: ComponentProps<typeof Button> & { make: () => Promise<void> }): ReactElement {
  const { t } = useTranslation()
  const [isMaking, setMaking] = useState(false)
  function start(): void {
    setMaking(true)
    void make()
      .catch((error: unknown) => {
        console.error(error)
        showToast(t('kit.notSaved'))
      })
      .finally(() => setMaking(false))
  }
  return (
    <Button
      icon={isMaking ? Hourglass : icon}
      aria-disabled={isMaking}
      onClick={isMaking ? undefined : start}
      {...button}
    />
  )
}
