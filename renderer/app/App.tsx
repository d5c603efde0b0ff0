import './no-eval'
import '../ui/tokens.css'
import '../ui/base.css'
import { StrictMode, Suspense, type ReactElement } from 'react'
import { createRoot } from 'react-dom/client'
import type { Settings } from '../../shared/settings'
import { unlockSoundOnGesture } from '../stage/sound'
import { Toasts } from '../ui/notices/Toasts'
import { ErrorBoundary } from '../screens/home/ErrorBoundary'
import { keepFocus } from './focus'
import { loadSettings } from '../settings/settings'
import { trackViewport } from './viewport'

export async function showApp(screens: ReactElement, handed?: Partial<Settings>): Promise<void> {
  // safety-net.js takes the root away from a browser that is too old.
  const root = document.getElementById('root')
  if (!root) return
  trackViewport()
  keepFocus(root)
  unlockSoundOnGesture()
  await loadSettings(handed)
  createRoot(root).render(
    <StrictMode>
      <ErrorBoundary>
        <Suspense>{screens}</Suspense>
        <Toasts />
      </ErrorBoundary>
    </StrictMode>,
  )
}
