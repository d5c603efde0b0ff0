import { create } from 'zustand'

const NEWS_MS = 5000
const UNDO_MS = 15_000

/** What has just been done, and perhaps the way to take it back. */
export interface News {
  text: string
  undo?: () => unknown
}

/** Newest last. Only that one shows, and undoing it brings back the one before, so several deletions can be undone. */
export const useNews = create<News[]>(() => [])

let timer: ReturnType<typeof setTimeout> | undefined

function show(news: News[]): void {
  clearTimeout(timer)
  useNews.setState(news, true)
  if (news.length > 0) timer = setTimeout(clearNews, news.at(-1)?.undo ? UNDO_MS : NEWS_MS)
}

export const clearNews = (): void => show([])
export const tell = (newest: News): void => show([...useNews.getState().filter(({ undo }) => undo), newest])

export function undoLast(): void {
  const news = useNews.getState()
  show(news.slice(0, -1))
  news.at(-1)?.undo?.()
}
