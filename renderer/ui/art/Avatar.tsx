import { createContext, use, type ReactElement } from 'react'
import type { Colour } from '../../../shared/colours'
import type { Face } from '../../../shared/protocol/face'
import { Ghost, type Mood } from './Ghost'

/** By player id. Outside a party there are none, and everyone is a ghost. */
export const FacesContext = createContext<ReadonlyMap<string, Face>>(new Map())

interface AvatarProps {
  of: { id: string; colour: Colour } | undefined
  mood?: Mood
  className?: string
}

/** A player, as they chose to look. It moves with each mood, since a drawn face cannot change. */
export function Avatar({ of: player, mood = 'boo', className = '' }: AvatarProps): ReactElement {
  const face = use(FacesContext).get(player?.id ?? '')
  return <Ghost colour={player?.colour} className={`avatar-${mood} ${className}`} {...{ face, mood }} />
}
