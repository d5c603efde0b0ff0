import { QrCode } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { GAME_IDS, type GameId } from '../../../shared/solo/rules'
import { Cast } from '../../games/holymoly/art'
import { HowToPlayButton } from '../../games/holymoly/HowToPlay'
import { useOwnerQuery } from '../../platform/query'
import { GamePoster } from '../../play/GamePoster'
import { DialogButton } from '../../ui/DialogButton'
import { DailyTile } from '../daily/DailyTile'
import type { Practice } from '../party/visit'
import { PacksButton } from '../words/PacksButton'
import { HostDialog, type HostParty } from './HostDialog'
import { JoinDialog } from './JoinDialog'
import { PractiseDialog } from './PractiseDialog'
import { Tile } from './Tile'
import './PlayTab.css'

function GameTile({ game, onPlay }: { game: GameId; onPlay: (game: GameId) => void }): ReactElement {
  const { t } = useTranslation()
  const save = useOwnerQuery('saves.get', { game })
  const scores = Object.values(useOwnerQuery('rankings.best', { game }) ?? {})
  const best = scores.length > 0 ? t('solo.best', { score: Math.max(...scores) }) : t(`${game}.pitch`)

  return (
    <Tile
      title={t(`${game}.name`)}
      text={save?.ok ? t('solo.waiting', save.summary) : best}
      onOpen={() => onPlay(game)}
    >
      <GamePoster game={game} rows={2} columns={9} />
    </Tile>
  )
}

export interface PlayTabProps {
  onHost: HostParty
  onPractise: (practice: Practice) => Promise<void>
  onJoin: (address: string) => void
  onPlay: (game: GameId | 'daily') => void
}

export function PlayTab({ onHost, onPractise, onJoin, onPlay }: PlayTabProps): ReactElement {
  const { t } = useTranslation()
  return (
    <div className="play-tab">
      <section className="hero card">
        <div className="hero-text">
          <h1>{t('holymoly.name')}</h1>
          <p>{t('home.pitch')}</p>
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
            <DialogButton
              className="button-big"
              dialog={(close) => <PractiseDialog onPractise={onPractise} onClose={close} />}
            >
              {t('practise.title')}
            </DialogButton>
          </div>
        </div>
        <div className="hero-art">
          <Cast />
          <div className="hero-links">
            <HowToPlayButton look="bare" />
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
