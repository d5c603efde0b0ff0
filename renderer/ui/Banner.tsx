import type { LucideIcon } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import './notices.css'

interface BannerProps {
  icon: LucideIcon
  text: string
  /** Lies over the screen, where moving it would move a canvas from under a finger. */
  isFloating?: boolean
  children?: ReactNode
}

/** Trouble that lasts, across the screen. */
export function Banner({ icon: Icon, text, isFloating = false, children }: BannerProps): ReactElement {
  return (
    <div className={`banner row ${isFloating ? 'banner-floating passing' : ''}`} role="alert">
      <Icon aria-hidden />
      <p className="grow">{text}</p>
      {children}
    </div>
  )
}
