import type { ComponentProps, ReactElement, SyntheticEvent } from 'react'
import { Button } from './Button'
import './fields.css'

interface LineFormProps extends Omit<ComponentProps<'input'>, 'onSubmit' | 'onChange' | 'value'> {
  label: string
  value: string
  button: ComponentProps<typeof Button>
  onChange: (text: string) => void
  onSubmit: () => void
}

/** One field and its button. It sends on the form's submit, never on a key, so Enter cannot cut a Korean syllable in two. */
export function LineForm({ label, button, onChange, onSubmit, className = '', ...input }: LineFormProps): ReactElement {
  function submit(event: SyntheticEvent): void {
    event.preventDefault()
    onSubmit()
  }
  return (
    // Android's keyboards compose past `maxLength`. The receiver then refuses it, in the app's own language.
    <form className={`row ${className}`} noValidate onSubmit={submit}>
      <input
        className="text-input grow"
        aria-label={label}
        autoComplete="off"
        spellCheck={false}
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
      {/* Focus stays in the field, or a phone's keyboard would close and move the button from under the finger. */}
      <Button type="submit" onMouseDown={(event) => event.preventDefault()} {...button} />
    </form>
  )
}
