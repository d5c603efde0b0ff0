import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactElement } from 'react'
import { withPress } from '../../stage/sound'
import './Button.css'

interface ButtonProps extends ComponentProps<'button'> {
  /** `go` is a screen's one main action; `bare` has no sticker. */
  look?: 'go' | 'plain' | 'danger' | 'bare'
  icon?: LucideIcon
  /** The name of a button that shows only its icon. */
  label?: string
}

export function Button(props: ButtonProps): ReactElement {
  const { look = 'plain', icon: Icon, label, className = '', children, onClick, ...rest } = props
  return (
    <button
      type="button"
      className={`button button-${look} ${children ? '' : 'button-icon'} ${className}`}
      aria-label={label}
      title={label}
      onClick={withPress(onClick)}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children && <span>{children}</span>}
    </button>
  )
}

/** Turns a page. At the end it is not `disabled`, which would drop the keyboard's focus. */
export function StepButton({ isPossible, onClick, ...button }: ButtonProps & { isPossible: boolean }): ReactElement {
  return <Button look="bare" aria-disabled={!isPossible} onClick={isPossible ? onClick : undefined} {...button} />
}
