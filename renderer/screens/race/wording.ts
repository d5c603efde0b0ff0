import type { TFunction } from 'i18next'

export function lengthName(t: TFunction, seconds: number): string {
  return seconds % 60 === 0 ? t('minutes', { minutes: seconds / 60 }) : t('seconds', { seconds })
}
