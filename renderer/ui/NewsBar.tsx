import { X } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from './Button'
import { clearNews, useNews } from './news'
import './notices.css'

/** A full-screen dialog needs one of its own, as nothing behind it can be pressed. */
export function NewsBar(): ReactElement {
  const { t } = useTranslation()
  const news = useNews()
  function follow(): void {
    clearNews()
    news?.link?.open()
  }
  return (
    <div role="status" className="news-place">
      {news && (
        <div className="news card row">
          <p className="grow">{news.text}</p>
          {news.link && <Button onClick={follow}>{news.link.name}</Button>}
          <Button look="bare" icon={X} label={t('dismiss')} onClick={clearNews} />
        </div>
      )}
    </div>
  )
}
