export const LANGUAGES = ['ko', 'en'] as const
export type Language = (typeof LANGUAGES)[number]

/** Text that travels in every language, so that each player reads their own. */
export type Localised = Record<Language, string>

/** A word for someone who may know it. */
export type ShownWord = Localised & { meaning?: string }

/** The first language we speak among a system's preferences, such as `['ja-JP', 'ko-KR']`. */
export function preferredLanguage(tags: readonly string[]): Language {
  const spoken = tags.map((tag) => LANGUAGES.find((language) => language === tag.toLowerCase().split('-')[0]))
  return spoken.find((language) => language !== undefined) ?? 'en'
}
