import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useOwnerQuery } from '../../platform/query'
import { ModeFields, type ModeFieldsProps } from '../../play/ModeFields'
import { withOption } from '../../play/modes'
import { withPress } from '../../stage/sound'
import { Stars } from '../../ui/scores/Stars'
import './Modes.css'

export interface ModesProps extends ModeFieldsProps {
  /** By mode. */
  best?: Record<string, number>
}

/** A mode's first choice as cards, each with its best score, and the others as fields. */
export function Modes({ best, ...fields }: ModesProps): ReactElement {
  const { t } = useTranslation()
  const [first] = fields.game.modeChoices(t)
  const progress = useOwnerQuery('progress.get', { game: fields.game.rules.id })
  const choose = withPress(fields.onMode)
  return (
    <>
      <div className="modes" role="radiogroup" aria-label={first?.label}>
        {first?.options.map(({ id, name, text }) => {
          const mode = withOption(fields.mode, 0, id)
          const stars = progress?.[mode]?.stars
          return (
            <label key={id}>
              <input type="radio" name="mode" checked={mode === fields.mode} onChange={() => choose(mode)} />
              <span className="mode">
                <span className="display">{name}</span>
                <small className="quiet">{text}</small>
                {stars !== undefined && <Stars count={stars} />}
                {best?.[mode] !== undefined && <span className="tag">{t('solo.best', { score: best[mode] })}</span>}
              </span>
            </label>
          )
        })}
      </div>
      <div className="mode-fields">
        <ModeFields {...fields} skip={1} />
      </div>
    </>
  )
}
