import { Download, Pencil, Play } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { PlacedEntry } from '../../../shared/protocol/owner'
import type { Verdict } from '../../../shared/solo/verdict'
import { useLanguage } from '../../i18n'
import { callOwner } from '../../platform/owner'
import { Button } from '../../ui/controls/Button'
import { Dialog, DialogButton } from '../../ui/dialogs/Dialog'
import { DeleteButton } from '../deleted/DeletedButton'
import { NameEntry } from '../play/NameEntry'
import { exportRun } from '../play/runFiles'
import { PlaceCell } from './RankingTable'

const bringIntoView = (row: HTMLElement | null): void => row?.scrollIntoView({ block: 'nearest' })

export interface Opened {
  verdict: Verdict
  source: string
}

interface ScoreRowProps {
  entry: PlacedEntry
  isNew: boolean
  /** Shows the run, or why it cannot be shown. */
  onOpen: (opened: Opened) => void
}

export function ScoreRow({ entry, isNew, onOpen }: ScoreRowProps): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const { id, place, score, finishedAt } = entry
  const name = entry.name || t('rankings.unnamed')

  async function fetchRun(to: 'watch' | 'export'): Promise<void> {
    const verdict = await callOwner('runs.get', { id })
    if (to === 'export' && verdict.ok) exportRun(verdict)
    else onOpen({ verdict, source: name })
  }

  return (
    <tr ref={isNew ? bringIntoView : undefined} aria-current={isNew || undefined}>
      <PlaceCell place={place} />
      <th scope="row" className={entry.name ? 'display' : 'quiet'}>
        <bdi>{name}</bdi> {entry.won && <span className="tag">{t('rankings.cleared')}</span>}{' '}
        {isNew && <span className="tag good">{t('rankings.new')}</span>}
      </th>
      <td className="figure display">{score.toLocaleString(language)}</td>
      <td className="date quiet">
        {new Date(finishedAt).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })}
      </td>
      <td className="actions">
        <Button look="bare" icon={Play} label={t('replay.watch')} onClick={() => void fetchRun('watch')} />
        <Button look="bare" icon={Download} label={t('replay.export')} onClick={() => void fetchRun('export')} />
        <DialogButton
          look="bare"
          icon={Pencil}
          label={t('name.change')}
          dialog={(close) => (
            <Dialog isWide title={t('solo.enterName')} onClose={close}>
              <NameEntry entry={entry} onNamed={close} />
            </Dialog>
          )}
        />
        <DeleteButton
          text={t('rankings.delete.score', { name, score })}
          onDelete={() => callOwner('rankings.delete', { id })}
        />
      </td>
    </tr>
  )
}
