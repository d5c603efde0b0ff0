import { CircleQuestionMark, LogOut, Map, Play, Trophy } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Run } from '../../../shared/formats/run'
import { useOwnerQuery } from '../../platform/query'
import { HelpDialog } from '../../play/HelpDialog'
import { modeName, optionsOf } from '../../play/modes'
import { describeFault } from '../play/runFiles'
import { Button } from '../../ui/controls/Button'
import { DialogButton } from '../../ui/dialogs/Dialog'
import { GamePoster } from '../../play/games'
import { useBackGuard } from '../../ui/dialogs/useBackGuard'
import { Logo } from '../../ui/art/Logo'
import { Menu } from '../../ui/controls/Menu'
import { MuteButton, SettingsButton } from '../../settings/SettingsButtons'
import { continueLatest, RestartConfirm } from '../play/unfinished'
import { GuideButton } from '../play/GuideButton'
import { useProgressLine } from '../play/progress'
import { Modes, type ModesProps } from './Modes'
import './GameMenu.css'

interface GameMenuProps extends ModesProps {
  onStart: (inPlaceOf?: Run) => void
  onContinue: (run: Run) => void
  onMap: () => void
  onRankings: () => void
  onExit: () => void
}

export function GameMenu({
  onStart,
  onContinue,
  onMap,
  onRankings,
  onExit,
  ...modes
}: GameMenuProps): ReactElement | null {
  const { t } = useTranslation()
  const { game, mode } = modes
  const { rules } = game
  const save = useOwnerQuery('saves.get', { game: rules.id })
  const progress = useProgressLine(game)
  const [isAsking, setAsking] = useState(false)
  useBackGuard(onExit)
  if (save === undefined) return null
  const [run, isWon] = save?.ok ? [save.run, save.summary.won] : [undefined, false]

  // The first choice has its words on its cards.
  const pitches = optionsOf(t, game, mode)
    .slice(1)
    .map(({ text }) => text)
  const note = [...pitches, !game.campaign && progress].filter(Boolean).join(' ')

  const resume = (): void => continueLatest({ game: rules.id }, onContinue)

  return (
    <main className="screen game-menu">
      <header className="top-bar">
        <Logo />
        <GuideButton game={game} look="bare" />
        <DialogButton
          look="bare"
          icon={CircleQuestionMark}
          label={t('solo.help')}
          dialog={(close) => <HelpDialog game={game} mode={mode} onClose={close} />}
        />
        <MuteButton />
        <SettingsButton />
      </header>
      <section className="game-card card">
        <div className="game-text stack">
          <h1>{t(`${rules.id}.name`)}</h1>
          <Modes {...modes} />
          {note && <p className="quiet">{note}</p>}
          {save?.ok === false && <p className="error">{t('solo.badSave', { cause: describeFault(save) })}</p>}
          <Menu>
            {save?.ok && (
              <Button look="go" className="button-big" icon={Play} autoFocus onClick={resume}>
                {t('solo.continue')}{' '}
                <small>
                  {modeName(t, game, save.run.mode)} · {t('solo.points', save.summary)}
                </small>
              </Button>
            )}
            <Button
              className="button-big"
              {...(!save?.ok && { look: 'go', icon: Play, autoFocus: true })}
              onClick={save ? () => setAsking(true) : () => onStart()}
            >
              {t('solo.start')}
            </Button>
            {game.campaign && (
              <Button className="button-big" icon={Map} onClick={onMap}>
                {game.campaign(t).name} <small>{progress}</small>
              </Button>
            )}
            <Button className="button-big" icon={Trophy} onClick={onRankings}>
              {t('rankings.title')}
            </Button>
            <Button className="button-big" icon={LogOut} onClick={onExit}>
              {t('solo.exit')}
            </Button>
          </Menu>
        </div>
        <div className="game-poster">
          <GamePoster game={rules.id} rows={6} />
        </div>
      </section>
      {isAsking && (
        <RestartConfirm run={run} isWon={isWon} onConfirm={() => onStart(run)} onClose={() => setAsking(false)} />
      )}
    </main>
  )
}
