import { t } from 'i18next'
import { Component, type ReactNode } from 'react'
import { forThisWindow } from '../../platform/memory'
import { Button } from '../../ui/controls/Button'
import { Empty, Message } from '../../ui/notices/Message'

function reload(): void {
  // What broke may have come from a joined party or a saved game, which a reload would return to.
  forThisWindow.clear()
  location.reload()
}

interface ErrorBoundaryProps {
  /** Inside a screen, whose other parts go on working. */
  isPart?: boolean
  onHome?: () => void
  children: ReactNode
}

/** The host keeps a party's game and the store a solo one, so a reload loses nothing. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { hasFailed: boolean }> {
  override state = { hasFailed: false }

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true }
  }

  /** As though it had not been caught, so that it reaches the host's diagnostics. */
  override componentDidCatch(error: unknown): void {
    reportError(error)
  }

  override render(): ReactNode {
    const { isPart, onHome, children } = this.props
    if (!this.state.hasFailed) return children
    const reloadButton = (
      <Button look="go" onClick={reload}>
        {t('crash.reload')}
      </Button>
    )
    if (isPart) return <Empty text={t('crash.part')}>{reloadButton}</Empty>
    return (
      <Message mood="worried" title={t('crash.title')} text={t('crash.text')}>
        {reloadButton}
        {onHome && <Button onClick={onHome}>{t('crash.home')}</Button>}
      </Message>
    )
  }
}
