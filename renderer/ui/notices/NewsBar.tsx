import { X } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { create } from 'zustand'
import { Button } from '../controls/Button'
import './notices.css'

const NEWS_MS = 5000
/** Time to reach its button. */
const WITH_LINK_MS = 10_000

/** What has just been done, and perhaps where to go about it. */
export interface News {
  text: string
  link?: { name: string; open: () => void }
}

export const useNews = create<News | null>(() => null)

let timer: ReturnType<typeof setTimeout> | undefined

export function clearNews(): void {
  clearTimeout(timer)
  useNews.setState(null, true)
}

export function tell(news: News): void {
  clearTimeout(timer)
  useNews.setState(news, true)
  timer = setTimeout(clearNews, news.link ? WITH_LINK_MS : NEWS_MS)
}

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
