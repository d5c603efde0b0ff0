import { useEffect, type ReactElement, type ReactNode } from 'react'
import type { Pen } from '../../shared/drawing/pen'
import { Toolbar } from '../drawing/Toolbar'
import { play, type Sound } from '../stage/sound'
import { Ghost } from '../ui/art/Ghost'
import { useJustChanged } from '../ui/controls/useJustChanged'
import { closeDialogs } from '../ui/dialogs/Dialog'
import './Studio.css'

export function PauseCover({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="cover" role="status">
      <Ghost mood="sleepy" />
      {children}
    </div>
  )
}

interface Cue {
  sound: Sound | null
  /** What the step wants of this player. Dialogs make way for either, and the keyboard for the whole screen. */
  needs?: 'keyboard' | 'screen' | false
}

interface StudioProps {
  className?: string
  turn: number
  cue: Cue
  /** Set while this player is drawing. */
  pen?: Pen | null
  isPaused: boolean
  /** The step's own controls. */
  step?: ReactNode
  side: ReactNode
  /** A header, a board and a legend. */
  children: ReactNode
}

/** The screen of a game with the whole kit. One layout serves every step, so the picture stays put. */
export function Studio({ className = '', turn, cue, pen, isPaused, step, side, children }: StudioProps): ReactElement {
  const { sound, needs } = cue
  const isNewStep = useJustChanged(turn)

  useEffect(() => {
    if (sound) play(sound)
  }, [sound, turn])

  useEffect(() => {
    if (needs) closeDialogs()
    if (needs === 'screen' && document.activeElement instanceof HTMLInputElement) document.activeElement.blur()
  }, [needs, turn])

  return (
    <main className={`screen studio ${pen ? 'match-yours' : ''} ${isNewStep ? 'untouchable' : ''} ${className}`}>
      {children}
      {pen && <Toolbar pen={pen} disabled={isPaused} />}
      {step && <div className="studio-step">{step}</div>}
      <div className="studio-side">{side}</div>
    </main>
  )
}
