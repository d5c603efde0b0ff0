import { lazy, Suspense, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { bookingsOf } from '../../../shared/party/settings'
import type { RoomView } from '../../../shared/protocol/events'
import { gameName } from '../../i18n'
import { Choice, Switch } from '../../ui/controls/fields'
import { Dialog } from '../../ui/dialogs/Dialog'
import { useParty } from '../context'
import { minutesOf } from '../minutes'

const CupForm = lazy(() => import('../cup/CupForm'))

/** A practice keeps to its game, and a class's is the teacher's to choose. */
function PlayChoice({ room }: { room: RoomView }): ReactElement | null {
  const { t } = useTranslation()
  const { send, visit, catalog } = useParty()
  if (visit.practice || room.number !== null) return null
  return (
    <div className="play-choice">
      <Choice
        label={t('room.play')}
        options={[...catalog.games.map(({ spec }) => spec.id), 'cup']}
        nameOf={(play) => gameName(t, play)}
        value={room.settings.play}
        disabled={!room.canLead}
        onChange={(play) => void send('settings', { play })}
      />
    </div>
  )
}

export default function RoomSettingsDialog({ room, onClose }: { room: RoomView; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const { send, visit, catalog } = useParty()
  const { settings, canLead, packs, players } = room
  const [disabled, isCup] = [!canLead, settings.play === 'cup']
  const minutes = minutesOf(bookingsOf(catalog, settings), players.length)
  const computers = players.filter(({ computer }) => computer).length
  const company = computers === 0 ? 'people' : players.length - computers === 1 ? 'computers' : 'both'
  // A Cup's rounds of a game with variants have their settings in the line-up.
  const faces = [
    ...new Set(bookingsOf(catalog, settings).flatMap(({ game }) => (isCup && game.spec.variants ? [] : game))),
  ]
  const [privacy, strict] = (['private', 'strict'] as const).map((key) => (
    <Switch
      key={key}
      label={t(`room.${key}`)}
      hint={t(`room.${key}Hint`)}
      value={settings[key]}
      disabled={disabled}
      onChange={(isOn) => void send('settings', { [key]: isOn })}
    />
  ))
  return (
    <Dialog isWide title={t('room.settings')} note={t('room.takes', { minutes })} onClose={onClose}>
      {disabled && <p className="quiet">{t('room.leaderOnly')}</p>}
      <PlayChoice room={room} />
      <Suspense>
        {isCup && (
          <CupForm rounds={settings.cup} disabled={disabled} onChange={(cup) => void send('settings', { cup })} />
        )}
      </Suspense>
      {faces.map(({ spec: { id }, SettingsForm }, index) => (
        <Suspense key={id}>
          {isCup && <h3 className="settings-part">{gameName(t, id)}</h3>}
          <SettingsForm
            {...{ packs, company, disabled }}
            isClass={room.number !== null}
            settings={settings[id]}
            packsButton={visit.packsButton}
            switches={index === 0 ? { privacy, strict } : undefined}
            onChange={(patch) => void send('settings', { [id]: patch })}
          />
        </Suspense>
      ))}
      {faces.length === 0 && privacy}
    </Dialog>
  )
}
