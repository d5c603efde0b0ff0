import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { isFilled } from '../../../shared/files/cells'
import { COLUMNS, type Column } from '../../../shared/packs/header'
import type { Table } from '../../../shared/packs/table'
import { tidy } from '../../../shared/text'

const SAMPLE_LENGTH = 60
/** Several columns may hold words, other guesses or meanings, but a word has only one of each of these. */
const SINGLE: readonly Column[] = ['ko', 'en', 'category']

interface ColumnsProps {
  table: Table
  columns: readonly Column[]
  onChange: (columns: Column[]) => void
}

/** What each column was taken for, with its first cells, for the owner to correct. */
export function Columns({ table, columns, onChange }: ColumnsProps): ReactElement | null {
  const { t } = useTranslation()
  const shown = columns.flatMap((column, at) => {
    const cells = table.rows.flatMap(({ cells }) => (isFilled(cells[at]) ? (cells[at] ?? []) : []))
    const sample = tidy(cells.slice(0, 3).join(', ').slice(0, SAMPLE_LENGTH))
    return cells.length > 0 ? { column, at, sample, name: tidy(table.header[at] ?? '') } : []
  })
  if (shown.length < 2 && shown.every(({ column }) => column === 'word')) return null

  /** A column that held the chosen role takes this one's, so that two are swapped in one step. */
  function choose(chosenAt: number, chosen: Column): void {
    const displaced = (column: Column): Column =>
      column === chosen && SINGLE.includes(chosen) ? (columns[chosenAt] ?? 'ignored') : column
    onChange(columns.map((column, at) => (at === chosenAt ? chosen : displaced(column))))
  }

  return (
    <fieldset className="pack-roles">
      <legend className="quiet">{t('words.columns.title')}</legend>
      {shown.map(({ column, at, sample, name }) => (
        <div key={at}>
          <select
            className="select"
            aria-label={t('words.columns.label', { number: at + 1 })}
            value={column}
            onChange={(event) => choose(at, COLUMNS[event.target.selectedIndex] ?? column)}
          >
            {COLUMNS.map((option) => (
              <option key={option} value={option}>
                {t(`words.columns.${option}`)}
              </option>
            ))}
          </select>
          <p className="quiet one-line">
            {name && <b>{name}: </b>}
            {sample}
          </p>
        </div>
      ))}
    </fieldset>
  )
}
