import { useDeferredValue, useMemo, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { MAX_PACK_FILE_BYTES, MAX_PACK_WORDS, MAX_PACKS } from '../../../shared/formats/packs'
import { hintsOf } from '../../../shared/words/hints'
import type { Table } from '../../../shared/packs/table'
import type { WordList } from '../../../shared/packs/words'
import { MAX_ANSWER_LENGTH } from '../../../shared/protocol/limits'
import { NO_WORDS } from './draft'

const PREVIEWED = 100
const NAMED_IN_NOTICE = 10
export const LIMITS = {
  megabytes: MAX_PACK_FILE_BYTES / 1e6,
  words: MAX_PACK_WORDS,
  packs: MAX_PACKS,
  length: MAX_ANSWER_LENGTH,
}

function named(texts: readonly string[]): string {
  const distinct = [...new Set(texts)].map((text) => text.slice(0, MAX_ANSWER_LENGTH))
  return [...distinct.slice(0, NAMED_IN_NOTICE), ...(distinct.length > NAMED_IN_NOTICE ? ['…'] : [])].join(', ')
}

export function Preview({ list, name, table }: { list: WordList; name: string; table: Table | null }): ReactElement {
  const { t } = useTranslation()
  const { words, skipped, repeats } = list.ok ? list : NO_WORDS
  const settledName = useDeferredValue(name)
  const hints = useMemo(() => hintsOf({ name: settledName, words }), [settledName, words])
  const isAnyWithheld = words.some(({ category }, index) => hints[index] !== (category || settledName))
  const headings = table ? [table.title, ...table.headings.map(({ text }) => text)].filter(Boolean) : []
  return (
    <section className="pack-preview" aria-label={t('words.preview')} tabIndex={0}>
      <h3 role="status">{words.length > 0 ? t('words.count', { count: words.length }) : t('words.preview')}</h3>
      {skipped.slice(0, PREVIEWED).map(({ row, text, cause }, index) => (
        <p key={index} className="error">
          {t('words.leftOut', { row })} {t(`words.skipped.${cause}`, LIMITS)} {text && <q>{text}</q>}
        </p>
      ))}
      {words.length === 0 && <p className="quiet">{t('words.howTo')}</p>}
      {headings.length > 0 && <p className="quiet">{t('words.headings', { texts: named(headings) })}</p>}
      {repeats.length > 0 && (
        <p className="quiet">{t('words.repeats', { texts: named(repeats.map(({ text }) => text)) })}</p>
      )}
      {words.some(({ category }) => category !== '') && <p className="quiet">{t('words.hintNote')}</p>}
      {isAnyWithheld && <p className="quiet">{t('words.hintsWithheld')}</p>}
      <ul>
        {words.slice(0, PREVIEWED).map(({ ko, en, aliases, meaning }, index) => (
          <li key={index} className="row">
            <span className="grow">
              <b>{ko === en ? ko : `${ko} · ${en}`}</b> <span className="quiet">{aliases.join(', ')}</span>
              {meaning && <span className="pack-meaning quiet">{meaning}</span>}
            </span>
            {hints[index] && <span className="tag">{hints[index]}</span>}
          </li>
        ))}
      </ul>
      {words.length > PREVIEWED && <p className="quiet">{t('andMore', { more: words.length - PREVIEWED })}</p>}
    </section>
  )
}
