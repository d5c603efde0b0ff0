import { Suspense, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { GAME_IDS } from '../../../shared/solo/rules'
import { GamePoster } from '../../play/GamePoster'
import { Select } from '../../ui/fields'
import { RaceFields, type RaceFieldsProps } from './RaceFields'
import './RaceForm.css'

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
          <GamePoster game={race.game} rows={3} />
        </Suspense>
      </div>
    </div>
  )
}
