import { Download, Pencil, Printer, Table } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { MakeButton } from '../../evening/MakeButton'
import type { Evening } from '../../evening/page'
import { gameName, useLanguage } from '../../i18n'
import { PartyNameForm } from '../../party/hall/PartyName'
import { callOwner } from '../../platform/owner'
import { useOwnerQuery } from '../../platform/query'
import { Button } from '../../ui/controls/Button'
import { Dialog, DialogButton } from '../../ui/dialogs/Dialog'
import './PartiesDialog.css'

const PARTIES_A_PAGE = 30

/** Every past party, to save, print or export. One that may yet be resumed is still in play. */
export function PartiesDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const [count, setCount] = useState(PARTIES_A_PAGE)
  const inPlay = useOwnerQuery('party.interrupted', null)
  // One more shows that there are earlier ones, and another may be the one in play.
  const parties = useOwnerQuery('parties.list', { limit: count + 2 })?.filter(({ id }) => id !== inPlay?.partyId)
  const eveningOf = async (id: string): Promise<Evening> => ({
    results: await callOwner('parties.get', { id }),
    language,
    load: async (pictureId) => (await callOwner('pictures.get', { id: pictureId }))?.strokes ?? null,
  })
  return (
    <Dialog isWide title={t('evening.parties')} onClose={onClose}>
      <p className="quiet">{t(parties?.length === 0 ? 'evening.noParties' : 'evening.partiesText')}</p>
      <ul className="parties">
        {parties?.slice(0, count).map(({ id, name, finishedAt, games, names }) => (
          <li key={id}>
            <div className="grow">
              <h3>
                {name && (
                  <>
                    <bdi>{name}</bdi> ·{' '}
                  </>
                )}
                {new Date(finishedAt).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })}
              </h3>
              <p className="one-line">{games.map((game) => gameName(t, game)).join(' · ')}</p>
              <p className="quiet one-line">{names.join(', ')}</p>
            </div>
            <DialogButton
              look="bare"
              icon={Pencil}
              label={t('partyName.change')}
              dialog={(close) => (
                <Dialog title={t('partyName.change')} onClose={close}>
                  <PartyNameForm party={{ id, name }} onSaved={close} />
                </Dialog>
              )}
            />
            <MakeButton
              icon={Download}
              make={async () => (await import('../../evening/save')).saveEvening(await eveningOf(id))}
            >
              {t('evening.page')}
            </MakeButton>
            <MakeButton
              icon={Printer}
              make={async () => (await import('../../evening/teacher')).printEvening(await eveningOf(id))}
            >
              {t('evening.print')}
            </MakeButton>
            <MakeButton
              icon={Table}
              make={async () => (await import('../../evening/teacher')).saveScores(await eveningOf(id))}
            >
              {t('evening.scores')}
            </MakeButton>
          </li>
        ))}
      </ul>
      {parties && parties.length > count && (
        <Button onClick={() => setCount(count + PARTIES_A_PAGE)}>{t('evening.earlier')}</Button>
      )}
    </Dialog>
  )
}
