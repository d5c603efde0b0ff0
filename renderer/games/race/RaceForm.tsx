import { Suspense, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { RACE_SECONDS, raceSpec, shortestOffered, type RaceSettings } from '../../../shared/games/race/spec'
import { GAME_IDS, ownSeconds, racedModes } from '../../../shared/solo/rules'
import { lengthName } from '../../i18n'
import type { SettingsProps } from '../../party/contract'
import { GamePoster, useGame } from '../../play/games'
import { HelpDialog } from '../../play/HelpDialog'
import { modeName } from '../../play/modes'
import { Select } from '../../ui/controls/fields'
import './RaceForm.css'

export function RaceHelp({
  settings = raceSpec.defaults,
  onClose,
}: {
  settings?: RaceSettings
  onClose: () => void
}): ReactElement {
  const { t } = useTranslation()
  return <HelpDialog game={useGame(settings.game)} mode={settings.mode} rules={t('race.rules')} onClose={onClose} />
}

const LENGTHS = [RACE_SECONDS.min, 30, 60, 120, 180, 240, 300, RACE_SECONDS.max]

type Props = SettingsProps<RaceSettings, Partial<RaceSettings>>

/** A race's mode and length. A mode with a clock of its own can only be cut shorter. */
export function RaceFields({ settings: race, disabled, onChange }: Props): ReactElement {
  const { t } = useTranslation()
  const game = useGame(race.game)
  const longest = ownSeconds(game.rules, race.mode) ?? Infinity
  const seconds = Math.min(race.seconds, longest)
  const offered = LENGTHS.filter((each) => each >= shortestOffered(race.game) && each <= longest)
  return (
    <>
      <Select
        label={t('solo.mode')}
        options={racedModes(game.rules)}
        nameOf={(mode) => modeName(t, game, mode)}
        value={race.mode}
        disabled={disabled}
        onChange={(mode) => onChange({ mode, seconds: ownSeconds(game.rules, mode) ?? seconds })}
      />
      <Select
        label={t('race.length')}
        options={[...new Set([...offered, seconds])].sort((a, b) => a - b)}
        nameOf={(each) => lengthName(t, each)}
        value={seconds}
        disabled={disabled}
        onChange={(chosen) => onChange({ seconds: chosen })}
      />
    </>
  )
}

export function RaceForm(props: Props): ReactElement {
  const { settings: race, disabled, switches, onChange } = props
  const { t } = useTranslation()
  return (
    <div className="race-form" tabIndex={disabled ? 0 : undefined}>
      <div className="stack">
        <Select
          label={t('rankings.game')}
          options={GAME_IDS}
          nameOf={(game) => t(`${game}.name`)}
          value={race.game}
          disabled={disabled}
          onChange={(game) => onChange({ game })}
        />
        <Suspense>
          <RaceFields {...props} />
        </Suspense>
        <p className="quiet">{t('race.rules')}</p>
        {switches?.privacy}
      </div>
      <div className="race-poster">
        <GamePoster game={race.game} rows={3} />
      </div>
    </div>
  )
}
