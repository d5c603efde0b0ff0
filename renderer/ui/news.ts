import { create } from 'zustand'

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
