import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { MAX_PACK_FILE_BYTES, MAX_PACK_WORDS, MAX_PACKS } from '../../../shared/formats/packs'
import type { SkippedWord, WordList } from '../../../shared/packs/read'
import { MAX_ANSWER_LENGTH } from '../../../shared/protocol/limits'

const PREVIEWED = 100
export const LIMITS = {
  megabytes: MAX_PACK_FILE_BYTES / 1e6,
  words: MAX_PACK_WORDS,
  packs: MAX_PACKS,
  length: MAX_ANSWER_LENGTH,
}

export function Preview({
  list,
  name,
  leftOut,
}: {
  list: WordList
  name: string
  leftOut: SkippedWord[]
}): ReactElement {
  const { t } = useTranslation()
  const [words, skipped] = list.ok ? [list.words, [...leftOut, ...list.skipped]] : [[], leftOut]
  return (
    <section className="pack-preview" aria-label={t('words.preview')} tabIndex={0}>
      <h3 role="status">{words.length > 0 ? t('words.count', { count: words.length }) : t('words.preview')}</h3>
      {skipped.slice(0, PREVIEWED).map(({ row, text, cause }, index) => (
        <p key={index} className="error">
          {t('words.leftOut', { row })} {t(`words.skipped.${cause}`, LIMITS)} {text && <q>{text}</q>}
        </p>
      ))}
      {words.length === 0 && <p className="quiet">{t('words.howTo')}</p>}
      {words.some(({ category, aliases }) => category !== '' || aliases.length > 0) && (
        <p className="quiet">{t('words.tableNote')}</p>
      )}
      <ul>
        {words.slice(0, PREVIEWED).map(({ ko, en, category, aliases }, index) => (
          <li key={index} className="row">
            <span className="grow">
              <b>{ko === en ? ko : `${ko} · ${en}`}</b> <span className="quiet">{aliases.join(', ')}</span>
            </span>
            {(category || name) && <span className="tag">{category || name}</span>}
          </li>
        ))}
      </ul>
      {words.length > PREVIEWED && <p className="quiet">{t('andMore', { more: words.length - PREVIEWED })}</p>}
    </section>
  )
}
