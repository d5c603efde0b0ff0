import { ArrowLeft, Pencil, Phone, Trash2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Friend } from '../../../shared/formats/friends'
import type { FriendRecord } from '../../../shared/protocol/friends'
import { PARTY_FACES } from '../../catalog'
import { SOLO_GAMES } from '../../catalog/solo'
import { gameName, textOf, useLanguage } from '../../i18n'
import { callOwner } from '../../platform/owner'
import { useOwnerQuery } from '../../platform/query'
import { modeName } from '../../play/modes'
import { useGameKeys } from '../../stage/keys'
import { Button } from '../../ui/controls/Button'
import { DialogButton } from '../../ui/dialogs/Dialog'
import { Empty } from '../../ui/notices/Message'
import { tellDeleted } from '../deleted/DeletedButton'
import { FIRST_PAGE, Wall } from '../gallery/Wall'
import { FriendForm } from './FriendForm'
import { Portrait } from './Portrait'
import './FriendPage.css'

function Record({ record: { played, best } }: { record: FriendRecord }): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const figures: [string, number][] = [
    // Only the first game shows before they have played it.
    ...PARTY_FACES.games.flatMap(({ spec: { id }, history }, index): [string, number][] => {
      const { games = 0, wins = 0, byRole = {} } = played[id] ?? {}
      if (!history || (games === 0 && index > 0)) return []
      const game = gameName(t, id)
      const won = history.roles?.map((role): [string, number] => [textOf(t, `${id}.record.${role}`), byRole[role] ?? 0])
      return [[t('friends.games', { game }), games], ...(won ?? [[t('friends.wins', { game }), wins]])]
    }),
    ...best.map(({ game, mode, score }): [string, number] => [
      `${t(`${game}.name`)} · ${modeName(t, SOLO_GAMES[game], mode)}`,
      score,
    ]),
  ]
  return (
    <dl className="friend-record card">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt className="quiet">{name}</dt>
          <dd className="display">{figure.toLocaleString(language)}</dd>
        </div>
      ))}
    </dl>
  )
}

export function FriendPage({ friend, onBack }: { friend: Friend; onBack: () => void }): ReactElement {
  const { t } = useTranslation()
  const { id, name, nickname, phones } = friend
  const [limit, setLimit] = useState(FIRST_PAGE)
  const record = useOwnerQuery('friends.record', { id, limit })
  useGameKeys(({ code }) => {
    if (code === 'Escape') onBack()
    return code === 'Escape'
  })

  function remove(): void {
    onBack()
    void callOwner('friends.delete', { id })
    tellDeleted(name)
  }

  return (
    <article className="friend-page">
      <section className="friend-card card stack">
        <header className="top-bar">
          <Button look="bare" icon={ArrowLeft} autoFocus onClick={onBack}>
            {t('back')}
          </Button>
          <DialogButton
            look="bare"
            icon={Pencil}
            label={t('friends.form.edit')}
            dialog={(close) => <FriendForm friend={friend} onClose={close} />}
          />
          <Button look="bare" icon={Trash2} label={t('delete')} onClick={remove} />
        </header>
        <div className="friend-details stack" tabIndex={0}>
          <Portrait {...friend} />
          <h1>
            <bdi>{name}</bdi>
          </h1>
          {nickname !== '' && nickname !== name && <p className="quiet">{t('friends.playsAs', { nickname })}</p>}
          <ul className="stack" aria-label={t('friends.numbers')}>
            {phones.length === 0 && <li className="quiet">{t('friends.noNumber')}</li>}
            {phones.map((phone) => (
              <li key={phone} className="row">
                <Phone aria-hidden />
                {phone}
              </li>
            ))}
          </ul>
        </div>
      </section>
      {record && (
        <section className="friend-history stack">
          <Record record={record} />
          <h2>{t('friends.together')}</h2>
          {record.drawings.total > 0 ? (
            <Wall page={record.drawings} onLimit={setLimit} />
          ) : (
            <Empty text={t('friends.nothingTogether', { name: nickname || name })} />
          )}
        </section>
      )}
    </article>
  )
}
