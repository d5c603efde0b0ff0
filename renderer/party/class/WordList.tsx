import type { ReactElement, ReactNode } from 'react'
import type { ShownWord } from '../../../shared/language'
import { useLanguage } from '../../i18n'
import './WordList.css'

interface WordListProps<Word> {
  words: readonly Word[]
  tag?: (word: Word) => ReactNode
}

/** Each word with its translation and its meaning, whole. */
export function WordList<Word extends ShownWord>({ words, tag }: WordListProps<Word>): ReactElement {
  const language = useLanguage()
  return (
    <ul className="word-list">
      {words.map((word, index) => (
        <li key={index}>
          <p className="grow">
            <bdi className="display">{[...new Set([word[language], word.ko, word.en])].join(' · ')}</bdi>{' '}
            <bdi className="quiet">{word.meaning}</bdi>
          </p>
          {tag?.(word)}
        </li>
      ))}
    </ul>
  )
}
