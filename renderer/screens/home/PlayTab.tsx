import { QrCode } from 'lucide-react'
import { Suspense, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { GAME_IDS, type GameId } from '../../../shared/solo/rules'
import { PARTY_FACES } from '../../catalog'
import { gameName, textOf } from '../../i18n'
import type { Visit } from '../../party/context'
import type { PartyFace, Practice } from '../../party/contract'
import { HelpButton } from '../../party/hall/HelpButton'
import { useOwnerQuery } from '../../platform/query'
import { GamePoster } from '../../play/games'
import { changeSettings, useSettings } from '../../settings/settings'
import { Tile } from '../../ui/controls/Tile'
import { DialogButton, Fault } from '../../ui/dialogs/Dialog'
import { DailyTile } from '../daily/DailyTile'
import { PacksButton } from '../words/PacksButton'
import { HostDialog, type HostParty } from './HostDialog'
import { JoinDialog, type JoinParty } from './JoinDialog'
import './PlayTab.css'

function GameTile({ game, onPlay }: { game: GameId; onPlay: (game: GameId) => void }): ReactElement {
  const { t } = useTranslation()
  const save = useOwnerQuery('saves.get', { game })
  const scores = Object.values(useOwnerQuery('rankings.best', { game }) ?? {})
  const best = scores.length > 0 ? t('solo.best', { score: Math.max(...scores) }) : t(`${game}.pitch`)
  const text = save?.ok ? t('solo.waiting', save.summary) : best

  return (
    <Tile title={t(`${game}.name`)} text={text} onOpen={() => onPlay(game)}>
      <GamePoster game={game} rows={2} columns={9} />
    </Tile>
  )
}

type Practising = (practice: Visit['practice']) => Promise<void>

export interface PlayTabProps {
  onHost: HostParty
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
  const [featured] = PARTY_FACES.games
  return (
    <div className="play-tab">
      <section className="hero card">
        <div className="hero-text">
          <h1>{gameName(t, featured.spec.id)}</h1>
          <p>{textOf(t, `${featured.spec.id}.pitch`)}</p>
          <div className="hero-actions">
            <DialogButton
              look="go"
              className="button-big"
              icon={QrCode}
              dialog={(close) => <HostDialog onHost={onHost} onClose={close} />}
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
          {featured.Poster && <featured.Poster />}
          <div className="hero-links">
            <HelpButton game={featured} look="bare" />
            <PacksButton look="bare" />
          </div>
        </div>
      </section>
      <ul className="tiles solo-tiles">
        {GAME_IDS.map((game) => (
          <GameTile key={game} game={game} onPlay={onPlay} />
        ))}
        <DailyTile onOpen={() => onPlay('daily')} />
      </ul>
    </div>
  )
}
