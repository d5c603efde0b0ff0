import { QrCode } from 'lucide-react'
import { Suspense, useDeferredValue, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { GAME_IDS, type GameId } from '../../../shared/solo/rules'
import { PARTY_FACES } from '../../catalog'
import { gameName, textOf } from '../../i18n'
import type { Visit } from '../../party/context'
import type { PartyFace, Practice } from '../../party/contract'
import { HelpButton } from '../../party/hall/HelpButton'
import { changeSettings, useSettings } from '../../settings/settings'
import { DialogButton, Fault } from '../../ui/dialogs/Dialog'
import { DailyTile } from '../daily/DailyTile'
import { PacksButton } from '../words/PacksButton'
import { GameTile } from './GameTile'
import { HostDialog } from './HostDialog'
import { JoinDialog, type JoinParty } from './JoinDialog'
import './PlayTab.css'
import { gameOf } from '../../../shared/party/settings'
import { forThisWindow } from '../../platform/memory'
import { Choice } from '../../ui/controls/fields'

const FEATURED_IDS = PARTY_FACES.games.flatMap(({ spec, Practise }) => (Practise ? spec.id : []))
const FEATURED_KEY = 'featured'

type Practising = (practice: Visit['practice']) => Promise<void>

export interface PlayTabProps {
  onHost: (as: Visit['as'], play: string, name: string) => Promise<void>
  onPractise: Practising
  onJoin: JoinParty
  onPlay: (game: GameId | 'daily') => void
}

function PractiseButton({ game, onPractise }: { game: PartyFace; onPractise: Practising }): ReactElement | null {
  const { spec, Practise } = game
  const { t } = useTranslation()
  const explained = useSettings((settings) => settings.explained)
  const [cause, setCause] = useState<string | null>(null)
  if (!Practise) return null
  const isFirstTime = !explained.includes(spec.id)
  function start(practice: Practice): void {
    if (isFirstTime) changeSettings({ explained: [...explained, spec.id] })
    onPractise({ ...practice, play: spec.id }).catch((error: unknown) => setCause((error as Error).message))
  }
  const trouble = cause !== null && <Fault text={t('host.failed', { cause })} />
  return (
    <DialogButton
      className="button-big"
      dialog={(close) => (
        <Suspense>
          <Practise {...{ isFirstTime, trouble }} onStart={start} onClose={close} />
        </Suspense>
      )}
    >
      {t('practise.title')}
    </DialogButton>
  )
}

export function PlayTab({ onHost, onPractise, onJoin, onPlay }: PlayTabProps): ReactElement {
  const { t } = useTranslation()
  const [play, setPlay] = useState(() => forThisWindow.get(FEATURED_KEY))
  const featured = gameOf(PARTY_FACES, play) ?? PARTY_FACES.games[0]
  const { id } = featured.spec
  // The last poster stays until the next has loaded.
  const { Poster } = useDeferredValue(featured)
  function feature(game: string): void {
    forThisWindow.set(FEATURED_KEY, game)
    setPlay(game)
  }
  return (
    <div className="play-tab">
      <section className="hero card">
        <div className="hero-text">
          <Choice
            label={t('room.play')}
            options={FEATURED_IDS}
            nameOf={(game) => gameName(t, game)}
            value={id}
            onChange={feature}
          />
          <h1>{gameName(t, id)}</h1>
          <p>{textOf(t, `${id}.pitch`)}</p>
          <div className="hero-actions">
            <DialogButton
              look="go"
              className="button-big"
              icon={QrCode}
              dialog={(close) => <HostDialog onHost={(as, name) => onHost(as, id, name)} onClose={close} />}
            >
              {t('home.host')}
            </DialogButton>
            <DialogButton className="button-big" dialog={(close) => <JoinDialog onJoin={onJoin} onClose={close} />}>
              {t('home.join')}
            </DialogButton>
            <PractiseButton game={featured} onPractise={onPractise} />
          </div>
        </div>
        <div className="hero-art">
          <Suspense fallback={<div />}>{Poster && <Poster />}</Suspense>
          <div className="hero-links">
            <HelpButton game={featured} look="bare" />
            <PacksButton look="bare" />
          </div>
        </div>
      </section>
      <Suspense>
        <ul className="tiles solo-tiles">
          {GAME_IDS.map((game) => (
            <GameTile key={game} game={game} onPlay={onPlay} />
          ))}
          <DailyTile onOpen={() => onPlay('daily')} />
        </ul>
      </Suspense>
    </div>
  )
}
