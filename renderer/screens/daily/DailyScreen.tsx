import { ArrowLeft, Flame } from 'lucide-react'
import { startTransition, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Run } from '../../../shared/formats/run'
import { streakOf } from '../../../shared/solo/daily'
import { SOLO_RULES } from '../../../shared/solo/games'
import { GAME_IDS, type GameId } from '../../../shared/solo/rules'
import type { Verified } from '../../../shared/solo/verdict'
import { useLanguage } from '../../i18n/useLanguage'
import { callOwner } from '../../platform/owner'
import { useOwnerQuery } from '../../platform/query'
import { abandon } from '../../play/abandon'
import { RestartConfirm } from '../../play/RestartConfirm'
import { Button } from '../../ui/Button'
import { MuteButton, SettingsButton } from '../SettingsButtons'
import SoloScreen from '../solo/SoloScreen'
import { BoardRow } from './BoardRow'
import { Calendar } from './Calendar'
import { CodeForm } from './CodeForm'
import { dateOf, useToday } from './useToday'
import './DailyScreen.css'

type Deal = () => Run | Promise<Run>

/** Games on a seed that others have too: each day's boards, and friends' challenges. */
export default function DailyScreen({ onExit }: { onExit: () => void }): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const today = useToday()
  const attempts = useOwnerQuery('daily.list', null) ?? []
  /** Null for today, which moves on at midnight. */
  const [earlierDay, setEarlierDay] = useState<string | null>(null)
  const [playing, setPlaying] = useState<{ game: GameId; run: Run } | null>(null)
  const [asking, setAsking] = useState<{ save: Verified; deal: Deal } | null>(null)
  const [isDealing, setDealing] = useState(false)
  const day = earlierDay ?? today

  // This screen stays up until the game's has loaded.
  const play = (game: GameId, run: Run): void =>
    startTransition(() => {
      setPlaying({ game, run })
      setDealing(false)
    })

  /** A second press would spend the day's one attempt, and play the practice that follows it. */
  async function start(game: GameId, deal: Deal): Promise<void> {
    if (isDealing) return
    setDealing(true)
    const save = await callOwner('saves.get', { game, known: true })
    if (!save?.ok) return play(game, await deal())
    setAsking({ save, deal })
    setDealing(false)
  }

  async function replace({ run }: Verified, deal: Deal): Promise<void> {
    abandon(SOLO_RULES[run.game], run)
    play(run.game, await deal())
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
                attempt={attempts.find((each) => each.game === game && each.day === day)}
                onStart={() => void start(game, () => callOwner('daily.start', { game, day }))}
                onContinue={(run) => play(game, run)}
              />
            ))}
          </ul>
        </section>
        <Calendar {...{ attempts, today, day }} onDay={(chosen) => setEarlierDay(chosen === today ? null : chosen)} />
        <CodeForm
          onChallenge={(challenge) =>
            void start(challenge.game, () => ({ ...challenge, actions: [], ticks: 0, origin: 'challenge' }))
          }
        />
      </div>
      {asking && (
        <RestartConfirm
          run={asking.save.run}
          isWon={asking.save.summary.won}
          onConfirm={() => void replace(asking.save, asking.deal)}
          onClose={() => setAsking(null)}
        />
      )}
    </main>
  )
}
