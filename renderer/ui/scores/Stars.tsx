import { Star } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import './Stars.css'

export function Stars({ count }: { count: number }): ReactElement {
  const { t } = useTranslation()
  return (
    <span className="stars" role="img" aria-label={t('solo.stars', { count })}>
      {[1, 2, 3].map((star) => (
        <Star key={star} className={star <= count ? 'star-won' : ''} />
      ))}
    </span>
  )
}
