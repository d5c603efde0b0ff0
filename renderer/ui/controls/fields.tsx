import { useId, type ReactElement } from 'react'
import { withPress } from '../../stage/sound'
import './fields.css'

interface FieldProps<Value> {
  label: string
  hint?: string
  value: Value
  disabled?: boolean
  onChange: (value: Value) => void
}

interface OptionsProps<Value> extends FieldProps<Value> {
  options: readonly Value[]
  nameOf: (option: Value) => string
}

/** A few options, all in sight. */
export function Choice<Value extends string | number>(props: OptionsProps<Value>): ReactElement {
  const { label, hint, value, disabled, onChange, options, nameOf } = props
  const id = useId()
  const choose = withPress(onChange)
  return (
    <div className="field" role="radiogroup" aria-labelledby={id}>
      <span id={id} className="field-label">
        {label}
      </span>
      <div className="choice">
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={id}
              checked={option === value}
              disabled={disabled}
              onChange={() => choose(option)}
            />
            <span>{nameOf(option)}</span>
          </label>
        ))}
      </div>
      {hint && <p className="field-hint quiet">{hint}</p>}
    </div>
  )
}

export function Select<Value extends string | number>(props: OptionsProps<Value>): ReactElement {
  const { label, value, disabled, onChange, options, nameOf } = props
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      <select
        id={id}
        className="select"
        value={value}
        disabled={disabled}
        onChange={(event) => onChange(options[event.target.selectedIndex] ?? value)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  )
}

export function Switch({ label, hint, value, disabled, onChange }: FieldProps<boolean>): ReactElement {
  const id = useId()
  const flip = withPress(() => onChange(!value))
  return (
    <div className="field">
      <label htmlFor={id} className="field-label">
        {label}
      </label>
      <input
        id={id}
        className="switch"
        type="checkbox"
        role="switch"
        checked={value}
        disabled={disabled}
        onChange={flip}
      />
      {hint && <p className="field-hint quiet">{hint}</p>}
    </div>
  )
}
