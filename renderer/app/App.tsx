import './no-eval'
import '../ui/tokens.css'
import '../ui/base.css'
import { StrictMode, Suspense, type ReactElement, type ReactNode } from 'react'
import { createRoot } from 'react-dom/client'
import type { Settings } from '../../shared/settings'
import { unlockSoundOnGesture } from '../stage/sound'
import { Toasts } from '../ui/notices/Toasts'
import { ErrorBoundary } from '../screens/home/ErrorBoundary'
import { keepFocus } from './focus'
import { loadSettings } from '../settings/settings'
import { trackViewport } from './viewport'

export function App({ children }: { children: ReactNode }): ReactElement {
  return (
    <StrictMode>
      <ErrorBoundary>
        <Suspense>{children}</Suspense>
        <Toasts />
      </ErrorBoundary>
    </StrictMode>
  )
}

/** Settles once the wording is there. */
export function preparePage(root: HTMLElement, handed?: Partial<Settings>): Promise<void> {
  keepFocus(root)
  unlockSoundOnGesture()
  return loadSettings(handed)
}

export async function showApp(screens: ReactElement): Promise<void> {
  // safety-net.js takes the root away from a page that could not be played on.
  const root = document.getElementById('root')
  if (!root) return
  trackViewport()
  await preparePage(root)
  createRoot(root).render(<App>{screens}</App>)
}
