import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import './app/no-eval'
import './ui/tokens.css'
import './ui/base.css'
import { App } from './app/App'
import { loadSettings } from './app/settings'
import { trackViewport } from './app/viewport'
import './i18n'
import { unlockSoundOnGesture } from './stage/sound'

// supported.js takes the root away from a browser that is too old.
const root = document.getElementById('root')

if (root) {
  trackViewport()
  unlockSoundOnGesture()
  void loadSettings().then(() =>
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  )
}
