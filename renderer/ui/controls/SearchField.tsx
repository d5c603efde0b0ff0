import { Search } from 'lucide-react'
import type { ReactElement } from 'react'
import './SearchField.css'

const MAX_SEARCH_LENGTH = 100

interface SearchFieldProps {
  label: string
  hint: string
  value: string
  onChange: (value: string) => void
}

export function SearchField({ label, hint, value, onChange }: SearchFieldProps): ReactElement {
  return (
    <label className="search-field">
      <Search aria-hidden />
      <input
        className="text-input"
        type="search"
        aria-label={label}
        placeholder={hint}
        spellCheck={false}
        maxLength={MAX_SEARCH_LENGTH}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </label>
  )
}
