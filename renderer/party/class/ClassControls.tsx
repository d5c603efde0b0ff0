import {
  ClipboardList,
  LayoutGrid,
  Megaphone,
  Minus,
  Pause,
  Play,
  Plus,
  SlidersHorizontal,
  Square,
  Users,
} from 'lucide-react'
import { Suspense, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { ClassView } from '../../../shared/protocol/events'
import { MAX_CHAT_LENGTH, MAX_CLASS_ROOMS } from '../../../shared/protocol/limits'
import type { Payloads } from '../../../shared/protocol/messages'
import { tidy } from '../../../shared/text'
import { gameName } from '../../i18n'
import { Button } from '../../ui/controls/Button'
import { Choice } from '../../ui/controls/fields'
import { LineForm } from '../../ui/controls/LineForm'
import { ConfirmButton, Dialog, DialogButton } from '../../ui/dialogs/Dialog'
import { useParty } from '../context'
import type { PartyFace } from '../contract'
import { minutesOf } from '../minutes'
import { GroupsDialog } from './Groups'

type Props = ClassView & { face: PartyFace }

function MessageDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const { send, teacher } = useParty()
  const [typed, setTyped] = useState('')
  const post = (text: string | null): void =>
    void send('class', { action: 'message', text }).then((isDone) => isDone && onClose())
  return (
    <Dialog title={t('teacher.message')} onClose={onClose}>
      <LineForm
        data-autofocus
        label={t('teacher.message')}
        placeholder={t('teacher.example')}
        maxLength={MAX_CHAT_LENGTH}
        value={typed}
        button={{ look: 'go', disabled: tidy(typed) === '', children: t('send') }}
        onChange={setTyped}
        onSubmit={() => post(typed)}
      />
      {teacher?.message && (
        <div className="row">
          <bdi className="grow">{teacher.message.text}</bdi>
          <Button onClick={() => post(null)}>{t('teacher.takeDown')}</Button>
        </div>
      )}
    </Dialog>
  )
}

function SettingsButton({ face, play, settings, packs, rooms }: Props): ReactElement {
  const { t } = useTranslation()
  const { send, catalog, visit } = useParty()
  const offered = catalog.games.flatMap(({ spec }) => (spec.suitsClass ? spec.id : []))
  const minutes = minutesOf([{ game: face, settings }], Math.max(...rooms.map(({ players }) => players.length)))
  const takes = t('room.takes', { minutes })
  return (
    <DialogButton
      className="class-settings grow"
      icon={SlidersHorizontal}
      label={t('room.settings')}
      dialog={(close) => (
        <Dialog isWide title={t('room.settings')} note={takes} onClose={close}>
          <Choice
            label={t('room.play')}
            options={offered}
            nameOf={(id) => gameName(t, id)}
            value={play}
            onChange={(id) => void send('class', { action: 'settings', play: id })}
          />
          <Suspense>
            <face.SettingsForm
              {...{ settings, packs }}
              isClass
              disabled={false}
              packsButton={visit.packsButton}
              onChange={(patch) => void send('class', { action: 'settings', [play]: patch })}
            />
          </Suspense>
        </Dialog>
      )}
    >
      {[...new Set([takes, gameName(t, play), ...face.describe(t, settings, packs)])].join(' · ')}
    </DialogButton>
  )
}

/** The teacher's orders for all the rooms at once. */
export function ClassControls(props: Props): ReactElement {
  const { face, settings, rooms, groupSize, debrief } = props
  const { t } = useTranslation()
  const { send, teacher } = useParty()
  const order = (payload: Payloads['class']): void => void send('class', payload)
  const isPlaying = rooms.some(({ game }) => game)
  const games = rooms.flatMap(({ game, waiting }) => (waiting ? [] : (game ?? [])))
  const isPaused = isPlaying && games.every(({ paused }) => paused)
  const canStart = rooms.some(({ startRefusal }) => startRefusal === null)
  const resize = (by: number, icon: typeof Plus, label: string): ReactElement | false =>
    !isPlaying &&
    debrief !== 'open' && (
      <Button
        {...{ icon, label }}
        disabled={rooms.length + by < 1 || rooms.length + by > MAX_CLASS_ROOMS}
        onClick={() => order({ action: 'arrange', rooms: rooms.length + by })}
      />
    )
  return (
    <footer className="row">
      {resize(-1, Minus, t('class.fewer'))}
      <DialogButton
        icon={Users}
        label={t('groups.title')}
        dialog={(close) => <GroupsDialog {...{ rooms, groupSize }} sizes={face.spec.seats(settings)} onClose={close} />}
      >
        {t('class.rooms', { count: rooms.length })}
      </DialogButton>
      {resize(1, Plus, t('class.more'))}
      <DialogButton
        look={teacher?.message ? 'go' : 'plain'}
        icon={Megaphone}
        label={t('teacher.message')}
        dialog={(close) => <MessageDialog onClose={close} />}
      />
      {debrief && (
        <Button
          icon={debrief === 'open' ? LayoutGrid : ClipboardList}
          onClick={() => order({ action: 'debrief', open: debrief !== 'open' })}
        >
          {t(debrief === 'open' ? 'class.back' : 'debrief.title')}
        </Button>
      )}
      {isPlaying ? (
        <>
          <span className="grow" />
          <ConfirmButton
            icon={Square}
            title={t('class.stopTitle')}
            text={t('room.stopText')}
            action={t('class.stop')}
            onConfirm={() => order({ action: 'stop' })}
          >
            {t('class.stop')}
          </ConfirmButton>
          <Button
            look="go"
            icon={isPaused ? Play : Pause}
            onClick={() => order({ action: isPaused ? 'resume' : 'pause' })}
          >
            {t(isPaused ? 'class.resume' : 'class.pause')}
          </Button>
        </>
      ) : (
        <SettingsButton {...props} />
      )}
      {(canStart || !isPlaying) && (
        <Button
          look={isPlaying ? 'plain' : 'go'}
          icon={Play}
          disabled={!canStart}
          onClick={() => order({ action: 'start' })}
        >
          {t(isPlaying ? 'class.startRest' : 'class.start')}
        </Button>
      )}
    </footer>
  )
}
