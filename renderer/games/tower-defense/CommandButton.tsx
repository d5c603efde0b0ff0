import type { ComponentProps, ReactElement } from 'react'
import { Button } from '../../ui/controls/Button'
import { keysOf, type BoardInput, type Command, type DefenseFeed } from './input'

/** What the panels beside the board are given. */
export interface PanelProps {
  feed: DefenseFeed
  input: BoardInput
  takesInput: boolean
}

interface CommandButtonProps extends ComponentProps<typeof Button> {
  panel: PanelProps
  command: Command
  /** If not, it looks off, and says why when pressed. */
  isPossible?: boolean
}

export function CommandButton(props: CommandButtonProps): ReactElement {
  const { panel, command, isPossible = true, className = '', ...button } = props
  const key = keysOf(panel.feed.state)[command]
  return (
    <Button
      className={`td-command ${className}`}
      data-key={key}
      aria-keyshortcuts={key}
      aria-disabled={!isPossible}
      disabled={!panel.takesInput}
      // Draw and Sell take each other's place, so a double click would undo itself at a loss.
      onClick={({ detail }) => (detail > 1 && ['draw', 'sell'].includes(command)) || panel.input.command(command)}
      {...button}
    />
  )
}
