import type { LucideIcon } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { createPortal } from 'react-dom'
import { useTopDialog } from '../dialogs/Dialog'
import './notices.css'

interface BannerProps {
  icon: LucideIcon
  text: string
  /** Lies over the screen, or in the open dialog, so that it moves no canvas from under a finger. */
  isFloating?: boolean
  /** It is no trouble, and shows at once. */
  isNews?: boolean
  children?: ReactNode
}

/** Trouble that lasts, across the screen. */
export function Banner({ icon: Icon, text, isFloating = false, isNews = false, children }: BannerProps): ReactElement {
  const dialog = useTopDialog()
  const banner = (
    <div
      className={`banner row ${isFloating ? 'banner-floating' : ''} ${isNews ? 'banner-news' : isFloating ? 'passing' : ''}`}
      role="alert"
    >
      <Icon aria-hidden />
      <p className="grow">{text}</p>
      {children}
    </div>
  )
  return isFloating && dialog ? createPortal(banner, dialog) : banner
}
