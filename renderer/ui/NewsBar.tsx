import { X } from 'lucide-react'
import { useEffect, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from './Button'
import { clearNews, undoLast, useNews } from './news'
import './notices.css'

function undoByKey(event: KeyboardEvent): void {
  const isUndoKey = event.code === 'KeyZ' && (event.ctrlKey || event.metaKey) && !event.shiftKey
  const isTyping = event.target instanceof HTMLInputElement && event.target.value !== ''
  if (!isUndoKey || isTyping || event.defaultPrevented || !useNews.getState().at(-1)?.undo) return
  event.preventDefault()
  undoLast()
}

/** A full-screen dialog needs one of its own, as nothing behind it can be pressed. */
export function NewsBar(): ReactElement {
  const { t } = useTranslation()
  const shown = useNews((news) => news.at(-1))
  useEffect(() => {
    const mounted = new AbortController()
    addEventListener('keydown', (event) => undoByKey(event), mounted)
    return () => mounted.abort()
  }, [])
  return (
    <div role="status" className="news-place">
      {shown && (
        <div className="news card row">
          <p className="grow">{shown.text}</p>
          {shown.undo && <Button onClick={undoLast}>{t('undo')}</Button>}
          <Button look="bare" icon={X} label={t('dismiss')} onClick={clearNews} />
        </div>
      )}
    </div>
  )
}
