import { Minus, Pause, Play, Plus, SlidersHorizontal, Square } from 'lucide-react'
import { Suspense, useEffect, type CSSProperties, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import { gameOf } from '../../../shared/party/settings'
import type { Overview } from '../../../shared/protocol/events'
import { MAX_CLASS_ROOMS } from '../../../shared/protocol/limits'
import type { Payloads } from '../../../shared/protocol/messages'
import { gameName } from '../../i18n'
import { SettingsButton } from '../../settings/SettingsButtons'
import { Logo } from '../../ui/art/Logo'
import { Button } from '../../ui/controls/Button'
import { Choice } from '../../ui/controls/fields'
import { Confirm, Dialog, DialogButton } from '../../ui/dialogs/Dialog'
import { useParty } from '../context'
import { ExitButton } from '../hall/ExitButton'
import { GuestsButton } from '../hall/Guests'
import { Invite } from '../hall/Invite'
import { ReviewButton } from '../review/ReviewButton'
import { RoomCard } from './RoomCard'
import './ClassScreen.css'

const LOOK_EVERY_MS = 700
/** Up to this many rooms have space for their players' names. */
const ROOMY = 6

const columnsFor = (rooms: number): number => Math.ceil(Math.sqrt(rooms * (rooms > ROOMY ? 1.3 : 1)))

/** The owner's view of a class: one way in, every room's canvas, and controls for all of them at once. */
export default function ClassScreen({ play, settings, packs, rooms }: NonNullable<Overview['class']>): ReactElement {
  const { t } = useTranslation()
  const { link, send, catalog, visit } = useParty()
  const face = gameOf(catalog, play) ?? catalog.games[0]
  const offered = catalog.games.flatMap(({ spec }) => (spec.suitsClass ? spec.id : []))
  const canvases = useStore(link.store, (state) => state.canvases)
  const order = (payload: Payloads['class']): void => void send('class', payload)
  const isPlaying = rooms.some(({ game }) => game)
  const games = rooms.flatMap(({ game, waiting }) => (waiting ? [] : (game ?? [])))
  const isPaused = isPlaying && games.every(({ paused }) => paused)
  const canStart = rooms.some(({ startRefusal }) => startRefusal === null)
  const lacksWords = rooms.some(({ startRefusal }) => startRefusal === 'noWords')
  const isThin =
    !isPlaying &&
    rooms.length > 1 &&
    rooms.some(({ players, startRefusal }) => players.length > 0 && startRefusal === 'tooFewPlayers')

  useEffect(() => {
    const look = (): void => void send('look', {}, { quiet: true })
    const timer = isPlaying ? setInterval(look, LOOK_EVERY_MS) : undefined
    look()
    return () => clearInterval(timer)
  }, [isPlaying, send])

  const resize = (by: number, icon: typeof Plus, label: string): ReactElement => (
    <Button
      icon={icon}
      label={label}
      disabled={isPlaying || rooms.length + by < 1 || rooms.length + by > MAX_CLASS_ROOMS}
      onClick={() => order({ action: 'arrange', rooms: rooms.length + by })}
    />
  )
  const stopWords = { title: t('class.stopTitle'), text: t('room.stopText'), action: t('class.stop') }
  return (
    <main className="screen class">
      <header className="top-bar">
        <Logo />
        {(lacksWords || isThin) && <p className="tag warn">{t(lacksWords ? 'refusals.noWords' : 'class.thin')}</p>}
        <ReviewButton />
        <GuestsButton look="bare" />
        <ExitButton />
        <SettingsButton />
      </header>
      <Invite />
      <ul
        className={rooms.length > ROOMY ? 'class-rooms class-rooms-many' : 'class-rooms'}
        style={{ '--columns': columnsFor(rooms.length) } as CSSProperties}
        aria-label={t('hall.rooms')}
        tabIndex={0}
      >
        {rooms.map((room) => (
          <RoomCard
            key={room.code}
            room={room}
            face={face}
            usual={settings}
            canvas={canvases.find(({ code }) => code === room.code)}
          />
        ))}
      </ul>
      <footer className="row">
        {resize(-1, Minus, t('class.fewer'))}
        <span className="display">{t('class.rooms', { count: rooms.length })}</span>
        {resize(1, Plus, t('class.more'))}
        <DialogButton
          className="class-settings grow"
          icon={SlidersHorizontal}
          label={t('room.settings')}
          disabled={isPlaying}
          dialog={(close) => (
            <Dialog isWide title={t('room.settings')} onClose={close}>
              {offered.length > 1 && (
                <Choice
                  label={t('room.play')}
                  options={offered}
                  nameOf={(id) => gameName(t, id)}
                  value={play}
                  onChange={(id) => order({ action: 'settings', play: id })}
                />
              )}
              <Suspense>
                <face.SettingsForm
                  {...{ settings, packs }}
                  isClass
                  disabled={false}
                  packsButton={visit.packsButton}
                  onChange={(patch) => order({ action: 'settings', [play]: patch })}
                />
              </Suspense>
            </Dialog>
          )}
        >
          {face.describe(t, settings, packs).join(' · ')}
        </DialogButton>
        {isPlaying && (
          <>
            <DialogButton
              icon={Square}
              dialog={(close) => <Confirm {...stopWords} onConfirm={() => order({ action: 'stop' })} onClose={close} />}
            >
              {t('class.stop')}
            </DialogButton>
            <Button
              look="go"
              icon={isPaused ? Play : Pause}
              onClick={() => order({ action: isPaused ? 'resume' : 'pause' })}
            >
              {t(isPaused ? 'class.resume' : 'class.pause')}
            </Button>
          </>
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
    </main>
  )
}
