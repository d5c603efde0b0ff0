import { SlidersHorizontal } from 'lucide-react'
import { lazy, Suspense, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { PLAYS, playsHolyMoly } from '../../../shared/party/settings'
import type { RoomView } from '../../../shared/protocol/events'
import { SettingsForm } from '../../games/holymoly/SettingsForm'
import { settingsInBrief } from '../../games/holymoly/wording'
import { Dialog } from '../../ui/Dialog'
import { DialogButton } from '../../ui/DialogButton'
import { Choice, Switch } from '../../ui/fields'
import { lengthName } from '../race/wording'
import { PacksButton } from '../words/PacksButton'
import { useParty } from './context'

const RaceForm = lazy(() => import('../race/RaceForm'))
const CupForm = lazy(() => import('../cup/CupForm'))

/** A practice and a class play HolyMoly. */
export function PlayChoice({ room }: { room: RoomView }): ReactElement | null {
  const { t } = useTranslation()
  const { send, visit } = useParty()
  if (visit.practice || room.number !== null) return null
  return (
    <div className="play-choice">
      <Choice
        label={t('room.play')}
        options={PLAYS}
        nameOf={(play) => t(`${play}.name`)}
        value={room.settings.play}
        disabled={!room.canLead}
        onChange={(play) => void send('settings', { play })}
      />
    </div>
  )
}

function RoomSettings({ room, onClose }: { room: RoomView; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const { send, visit } = useParty()
  const { settings, canLead, packs, players } = room
  const { play } = settings
  const disabled = !canLead
  const computers = players.filter(({ computer }) => computer).length
  const hasHolyMoly = playsHolyMoly(settings)
  const privacy = (
    <Switch
      label={t('room.private')}
      hint={t('room.privateHint')}
      value={settings.private}
      disabled={disabled}
      onChange={(isOn) => void send('settings', { private: isOn })}
    />
  )
  return (
    <Dialog isWide title={t('room.settings')} onClose={onClose}>
      {disabled && <p className="quiet">{t('room.leaderOnly')}</p>}
      <PlayChoice room={room} />
      <Suspense>
        {play === 'race' && (
          <RaceForm race={settings.race} disabled={disabled} onChange={(race) => void send('settings', { race })} />
        )}
        {play === 'cup' && (
          <CupForm rounds={settings.cup} disabled={disabled} onChange={(cup) => void send('settings', { cup })} />
        )}
      </Suspense>
      {play === 'cup' && hasHolyMoly && <h3 className="settings-part">{t('holymoly.name')}</h3>}
      {hasHolyMoly ? (
        <SettingsForm
          settings={settings.holymoly}
          packs={packs}
          company={computers === 0 ? 'people' : players.length - computers === 1 ? 'computers' : 'both'}
          packsButton={visit.hosting && <PacksButton />}
          disabled={disabled}
          onChange={(holymoly) => void send('settings', { holymoly })}
        >
          {privacy}
          <Switch
            label={t('room.strict')}
            hint={t('room.strictHint')}
            value={settings.strict}
            disabled={disabled}
            onChange={(strict) => void send('settings', { strict })}
          />
        </SettingsForm>
      ) : (
        privacy
      )}
    </Dialog>
  )
}

export function RoomSettingsButton({ room }: { room: RoomView }): ReactElement {
  const { t } = useTranslation()
  const { play, holymoly, race, cup, strict } = room.settings
  const brief = {
    holymoly: [...settingsInBrief(t, holymoly, room.packs), ...(strict ? [t('room.strict')] : [])],
    race: [t('race.name'), t(`${race.game}.name`), lengthName(t, race.seconds)],
    cup: [t('cup.name'), t('cup.rounds', { count: cup.length })],
  }[play].join(' · ')
  return (
    <DialogButton
      className="lobby-settings"
      icon={SlidersHorizontal}
      label={`${t('room.settings')}: ${brief}`}
      dialog={(close) => <RoomSettings room={room} onClose={close} />}
    >
      {brief}
    </DialogButton>
  )
}
