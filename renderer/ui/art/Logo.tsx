import type { ReactElement } from 'react'
import './Logo.css'

export function Logo(): ReactElement {
  return (
    <p className="logo display">
      <span lang="en">Oraksil</span> <small lang="ko">오락실</small>
    </p>
  )
}
