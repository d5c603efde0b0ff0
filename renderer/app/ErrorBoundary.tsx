import { t } from 'i18next'
import { Component, type ReactNode } from 'react'
import { forThisWindow } from '../platform/memory'
import { Button } from '../ui/Button'
import { Message } from '../ui/Message'

function reload(): void {
  // What broke may have come from a joined party, which a reload would return to.
  forThisWindow.clear()
  location.reload()
}

/** The host keeps the game, so a reload loses nothing. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true }
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children
    return (
      <Message mood="worried" title={t('crash.title')} text={t('crash.text')}>
        <Button look="go" onClick={reload}>
          {t('crash.reload')}
        </Button>
      </Message>
    )
  }
}
