import { EyeOff } from 'lucide-react'
import type { MouseEvent, ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../ui/controls/Button'

interface HideButtonProps {
  workId: string
  /** With none, the work is a picture. */
  text?: string | undefined
  /** With none, this viewer may hide nothing. */
  onHide: ((workId: string) => void) | undefined
  look?: 'plain' | 'bare'
}

/** After a press, the next work takes the place of the last, and a double click's second half must not hide that too. */
const DOUBLE_CLICK_MS = 700
let lastPress: { at: number; place: DOMRect } | undefined

const overlaps = (a: DOMRect, b: DOMRect): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

/** A press in another place is meant, however soon it comes. */
function isSecondHalf({ timeStamp, currentTarget }: MouseEvent): boolean {
  const place = currentTarget.getBoundingClientRect()
  if (lastPress && timeStamp - lastPress.at < DOUBLE_CLICK_MS && overlaps(place, lastPress.place)) return true
  lastPress = { at: timeStamp, place }
  return false
}

/** It does not ask, since what must go must go at once. */
export function HideButton({ workId, text, onHide, look = 'bare' }: HideButtonProps): ReactElement | null {
  const { t } = useTranslation()
  if (!onHide) return null
  const label = text === undefined ? t('match.hidePicture') : t('match.hideText', { text })
  return (
    <Button
      className="hide-button"
      icon={EyeOff}
      {...{ look, label }}
      onClick={(click) => isSecondHalf(click) || onHide(workId)}
    />
  )
}
