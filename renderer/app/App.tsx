import { lazy, Suspense, type ReactElement } from 'react'
import { isOwner } from '../platform/owner'
import { Toasts } from '../ui/Toasts'
import { ErrorBoundary } from './ErrorBoundary'
import { GuestApp } from './GuestApp'

const OwnerApp = lazy(() => import('./OwnerApp'))

export function App(): ReactElement {
  return (
    <ErrorBoundary>
      <Suspense>{isOwner ? <OwnerApp /> : <GuestApp />}</Suspense>
      <Toasts />
    </ErrorBoundary>
  )
}
