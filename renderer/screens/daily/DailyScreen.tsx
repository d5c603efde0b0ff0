import { ArrowLeft, Flame } from 'lucide-react'
import { startTransition, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Run } from '../../../shared/formats/run'
import type { Challenge } from '../../../shared/solo/challenge'
import { dayOfChallenge, streakOf } from '../../../shared/solo/daily'
import { GAME_IDS, type GameId } from '../../../shared/solo/rules'
import { useLanguage } from '../../i18n'
import { callOwner } from '../../platform/owner'
import { useOwnerQuery } from '../../platform/query'
import { useStart } from '../play/useStart'
import { Button } from '../../ui/controls/Button'
import { useBackGuard } from '../../ui/dialogs/useBackGuard'
import { showToast } from '../../ui/notices/Toasts'
import { MuteButton, SettingsButton } from '../../settings/SettingsButtons'
import SoloScreen from '../solo/SoloScreen'
import { BoardRow } from './BoardRow'
import { Calendar } from './Calendar'
import { CodeForm } from './CodeForm'
import { dateOf, dayName, useToday } from '../today'
import './DailyScreen.css'

/** Games on a seed that others have too: each day's boards, and friends' challenges. */
export default function DailyScreen({ onExit }: { onExit: () => void }): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const today = useToday()
  const attempts = useOwnerQuery('daily.list', null) ?? []
  /** Null for today, which moves on at midnight. */
  const [earlierDay, setEarlierDay] = useState<string | null>(null)
  const [playing, setPlaying] = useState<{ game: GameId; run: Run } | null>(null)
  useBackGuard(onExit)
  const day = earlierDay ?? today

  // This screen stays up until the game's has loaded.
  const play = (game: GameId, run: Run): void => startTransition(() => setPlaying({ game, run }))
  const starter = useStart(play)

  async function playBoard(game: GameId, boardDay: string): Promise<Run> {
    const run = await callOwner('daily.start', { game, day: boardDay })
    if (run.origin === 'daily') play(game, run)
    else starter.start(game, run)
    return run
  }

  /** A daily board's code is that board. As a challenge it would earn nothing, and show the board before the try that counts. */
  async function playCode(challenge: Challenge): Promise<void> {
    const boardDay = dayOfChallenge(challenge, today)
    if (!boardDay) return starter.start(challenge.game, { ...challenge, actions: [], ticks: 0, origin: 'challenge' })
    const { origin } = await playBoard(challenge.game, boardDay)
    if (origin === 'daily') showToast(t('challenge.isDaily', { day: dayName(boardDay, language) }))
  }

  if (playing) return <SoloScreen game={playing.game} first={playing.run} onExit={() => setPlaying(null)} />
  return (
    <main className="screen daily">
      <header className="top-bar">
        <Button look="bare" icon={ArrowLeft} autoFocus label={t('back')} onClick={onExit} />
        <h1 className="one-line">{t('daily.name')}</h1>
        <p className="grow">
          <span className="daily-streak tag">
            <Flame aria-hidden /> {t('daily.streak', { count: streakOf(attempts, today) })}
          </span>
        </p>
        <MuteButton />
        <SettingsButton />
      </header>
      <div className="daily-body">
        <section className="daily-day">
          <h2>
            {dateOf(day).toLocaleDateString(language, { dateStyle: 'full' })}{' '}
            {day === today && <span className="tag good">{t('daily.today')}</span>}
          </h2>
          <p className="quiet">{t(day === today ? 'daily.rules' : 'daily.earlierRules')}</p>
          <ul>
            {GAME_IDS.map((game) => (
              <BoardRow
                key={game}
                {...{ game, day }}
                attempts={attempts.filter((each) => each.game === game)}
                onBoard={(boardDay) => void playBoard(game, boardDay)}
                onContinue={(run) => play(game, run)}
              />
            ))}
          </ul>
        </section>
        <Calendar {...{ attempts, today, day }} onDay={(chosen) => setEarlierDay(chosen === today ? null : chosen)} />
        <CodeForm onChallenge={(challenge) => void playCode(challenge)} />
      </div>
      {starter.question}
    </main>
  )
}
