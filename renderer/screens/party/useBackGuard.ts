import { t } from 'i18next'
import { useEffect } from 'react'
import { closeDialogs } from '../../ui/Dialog'
import { showToast } from '../../ui/toast'

const GUARD = 'in a game'

/** A stroke from the screen's edge is also a phone's Back gesture. While this is mounted, Back stays on the page. */
export function useBackGuard(): void {
  useEffect(() => {
    function stay(): void {
      history.pushState(GUARD, '')
      if (closeDialogs() === 0) showToast(t('room.leaveByMenu'))
    }
    if (history.state !== GUARD) history.pushState(GUARD, '')
    addEventListener('popstate', stay)
    return () => removeEventListener('popstate', stay)
  }, [])
}
