import type { TFunction } from 'i18next'
import { NotebookPen, Trash2, Trophy, Undo2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { VList } from 'virtua'
import { KEPT_DAYS } from '../../../shared/formats/deleted'
import type { Language } from '../../../shared/language'
import type { DeletedListing, DeletedSummary } from '../../../shared/protocol/deleted'
import { gameName, useLanguage } from '../../i18n'
import { callOwner } from '../../platform/owner'
import { useOwnerQuery } from '../../platform/query'
import { Button } from '../../ui/controls/Button'
import { Confirm, Dialog } from '../../ui/dialogs/Dialog'
import { Empty } from '../../ui/notices/Message'
import { Portrait } from '../friends/Portrait'
import { Art } from '../gallery/Art'
import { dateOf, titleOf } from '../gallery/wording'
import './DeletedDialog.css'

function describe(t: TFunction, language: Language, summary: DeletedSummary): { name: string; detail?: string } {
  switch (summary.kind) {
    case 'friend':
      return { name: summary.friend.name, detail: summary.friend.phones[0] }
    case 'picture':
      return { name: titleOf(t, language, summary.exhibit), detail: dateOf(t, language, summary.exhibit) }
    case 'pack':
      return { name: summary.name, detail: t('words.count', { count: summary.count }) }
    case 'score': {
      const { name, game, origin, score, finishedAt } = summary.entry
      const date = new Date(finishedAt).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })
      const parts = [gameName(t, game), t('solo.points', { score }), t(`rankings.tables.${origin ?? 'own'}`), date]
      return { name: name || t('rankings.unnamed'), detail: parts.join(' · ') }
    }
    case 'wins':
      return { name: summary.name, detail: summary.game && gameName(t, summary.game) }
  }
}

function Likeness({ summary }: { summary: DeletedSummary }): ReactElement {
  if (summary.kind === 'friend') return <Portrait {...summary.friend} />
  if (summary.kind === 'picture') return <Art exhibit={summary.exhibit} title="" size="thumbnail" />
  return summary.kind === 'pack' ? <NotebookPen /> : <Trophy />
}

export default function DeletedDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const listed = useOwnerQuery('deleted.list', null)
  const [status, setStatus] = useState('')
  const [erasing, setErasing] = useState<{ ids: string[]; text: string } | null>(null)

  async function restore(id: string, name: string): Promise<void> {
    setStatus(t(`deleted.outcomes.${await callOwner('deleted.restore', { id })}`, { name }))
  }

  function row({ id, summary, daysLeft }: DeletedListing): ReactElement {
    const { name, detail } = describe(t, language, summary)
    return (
      <div key={id} className="deleted-row row" role="listitem">
        <span className="deleted-likeness" aria-hidden>
          <Likeness summary={summary} />
        </span>
        <div className="grow">
          <p className="display one-line">{name}</p>
          <p className="quiet one-line">{[t(`deleted.kinds.${summary.kind}`), detail].filter(Boolean).join(' · ')}</p>
        </div>
        <span className="tag">{t('deleted.daysLeft', { count: daysLeft })}</span>
        <Button icon={Undo2} aria-label={t('deleted.restoreNamed', { name })} onClick={() => void restore(id, name)}>
          {t('deleted.restore')}
        </Button>
        <Button
          look="bare"
          icon={Trash2}
          label={t('deleted.eraseNamed', { name })}
          onClick={() => setErasing({ ids: [id], text: t('deleted.eraseOne', { name }) })}
        />
      </div>
    )
  }

  const hasAny = listed !== undefined && listed.length > 0
  return (
    <Dialog isWide title={t('deleted.title')} onClose={onClose}>
      <div className="deleted-list">
        {hasAny && (
          <VList role="list" aria-label={t('deleted.title')} data={listed}>
            {row}
          </VList>
        )}
        {listed?.length === 0 && <Empty text={t('deleted.empty', { days: KEPT_DAYS })} />}
      </div>
      <div className="row">
        <p className={status ? 'grow' : 'quiet grow'} role="status">
          {status || (hasAny && t('deleted.text', { days: KEPT_DAYS }))}
        </p>
        {hasAny && (
          <Button onClick={() => setErasing({ ids: listed.map(({ id }) => id), text: t('deleted.eraseEvery') })}>
            {t('deleted.eraseAll')}
          </Button>
        )}
      </div>
      {erasing && (
        <Confirm
          title={t('deleted.eraseTitle')}
          text={erasing.text}
          action={t('deleted.erase')}
          onConfirm={() => void callOwner('deleted.erase', { ids: erasing.ids }).then(() => setStatus(''))}
          onClose={() => setErasing(null)}
        />
      )}
    </Dialog>
  )
}
