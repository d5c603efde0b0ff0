import { Suspense, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { GAME_IDS, type GameId } from '../../../shared/solo/rules'
import { useGame } from '../../play/useGame'
import { Select } from '../../ui/fields'
import { RaceFields, type RaceFieldsProps } from './RaceFields'
import './RaceForm.css'

function GamePoster({ game }: { game: GameId }): ReactElement {
  const { Poster } = useGame(game)
  return <Poster rows={3} />
}

export default function RaceForm(props: RaceFieldsProps): ReactElement {
  const { race, disabled, onChange } = props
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
      </div>
      <div className="race-poster">
        <Suspense>
          <GamePoster game={race.game} />
        </Suspense>
      </div>
    </div>
  )
}
