import { ChevronLeft, ChevronRight } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { LIST_PAGE } from '../../../shared/protocol/limits'
import { StepButton } from '../../ui/controls/Button'

interface PagerProps {
  offset: number
  total: number
  onOffset: (offset: number) => void
}

/** For a list that the host hands over a page at a time. */
export function Pager({ offset, total, onOffset }: PagerProps): ReactElement | null {
  const { t } = useTranslation()
  const [before, after] = [offset - LIST_PAGE, offset + LIST_PAGE]
  if (total <= LIST_PAGE) return null
  return (
    <div className="top-bar">
      <StepButton
        icon={ChevronLeft}
        label={t('rankings.previous')}
        isPossible={before >= 0}
        onClick={() => onOffset(before)}
      />
      <span className="display">
        {after / LIST_PAGE} / {Math.ceil(total / LIST_PAGE)}
      </span>
      <StepButton
        icon={ChevronRight}
        label={t('rankings.next')}
        isPossible={after < total}
        onClick={() => onOffset(after)}
      />
    </div>
  )
}
