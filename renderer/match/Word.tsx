import { createContext, use, type ReactElement } from 'react'
import type { Language, ShownWord } from '../../shared/language'
import { useLanguage } from '../i18n'
import './Word.css'

/** Those that a screen speaks beside its own. A TV has all of its room's. */
export const RoomLanguages = createContext<readonly Language[]>([])

export function Meaning({ text }: { text: string | undefined }): ReactElement | null {
  return text ? <bdi className="meaning">{text}</bdi> : null
}

/** A word's spellings for this screen, each once. */
export function useSpellings(word: ShownWord | undefined): string[] {
  const languages = [useLanguage(), ...use(RoomLanguages)]
  return word ? [...new Set(languages.map((language) => word[language]))] : []
}

/** A word that everybody may now know. */
export function Revealed({ word }: { word: ShownWord }): ReactElement {
  return (
    <>
      <bdi>{useSpellings(word).join(' · ')}</bdi>
      <Meaning text={word.meaning} />
    </>
  )
}
