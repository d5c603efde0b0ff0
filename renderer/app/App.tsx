import { StrictMode, Suspense, type ReactElement } from 'react'
import { createRoot } from 'react-dom/client'
import { unlockSoundOnGesture } from '../stage/sound'
import { Toasts } from '../ui/notices/Toasts'
import { ErrorBoundary } from '../screens/home/ErrorBoundary'
import { keepFocus } from './focus'
import { loadSettings } from '../settings/settings'
import { trackViewport } from './viewport'

export async function showApp(screens: ReactElement | Promise<ReactElement>): Promise<void> {
  // supported.js takes the root away from a browser that is too old.
  const root = document.getElementById('root')
  if (!root) return
  trackViewport()
  keepFocus(root)
  unlockSoundOnGesture()
  const [loaded] = await Promise.all([screens, loadSettings()])
  createRoot(root).render(
    <StrictMode>
      <ErrorBoundary>
        <Suspense>{loaded}</Suspense>
        <Toasts />
      </ErrorBoundary>
    </StrictMode>,
  )
}
