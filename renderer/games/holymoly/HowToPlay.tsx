import { Eye, Lightbulb, Pencil, Pointer } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { PRESET_IDS, type HolyMolySettings } from '../../../shared/games/holymoly/spec'
import { Dialog } from '../../ui/dialogs/Dialog'
import { Cast } from './art'
import './HowToPlay.css'

const STEPS = [
  ['role', Eye],
  ['draw', Pencil],
  ['vote', Pointer],
  ['guess', Lightbulb],
] as const

export function HowToPlay({ settings, onClose }: { settings?: HolyMolySettings; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  return (
    <Dialog isWide title={t('holymoly.help.title')} onClose={onClose}>
      <div className="help-story" tabIndex={0}>
        <Cast />
        <p>{t('holymoly.help.story')}</p>
      </div>
      <ol className="help-grid">
        {STEPS.map(([step, Icon]) => (
          <li key={step} className="row">
            <i className="badge">
              <Icon aria-hidden />
            </i>
            <div>
              <h3>{t(`holymoly.help.steps.${step}.title`)}</h3>
              <p>{t(`holymoly.help.steps.${step}.text`)}</p>
            </div>
          </li>
        ))}
      </ol>
      <div className="help-grid">
        {(settings ? [settings.preset] : PRESET_IDS).map((preset) => (
          <section key={preset} className="help-scoring">
            <h3>{t(`holymoly.presets.${preset}`)}</h3>
            <p>{t(`holymoly.help.scoring.${preset}`)}</p>
          </section>
        ))}
      </div>
    </Dialog>
  )
}
