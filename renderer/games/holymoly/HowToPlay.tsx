import { CircleQuestionMark, Eye, Lightbulb, Pencil, Pointer } from 'lucide-react'
import type { ComponentProps, ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { PRESET_IDS, type PresetId } from '../../../shared/games/holymoly/settings'
import type { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { DialogButton } from '../../ui/DialogButton'
import { Cast } from './art'
import './HowToPlay.css'

const STEPS = [
  ['role', Eye],
  ['draw', Pencil],
  ['vote', Pointer],
  ['guess', Lightbulb],
] as const

export function HowToPlay({ presets, onClose }: { presets: readonly PresetId[]; onClose: () => void }): ReactElement {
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
        {presets.map((preset) => (
          <section key={preset} className="help-scoring">
            <h3>{t(`holymoly.presets.${preset}`)}</h3>
            <p>{t(`holymoly.help.scoring.${preset}`)}</p>
          </section>
        ))}
      </div>
    </Dialog>
  )
}

interface HowToPlayButtonProps extends ComponentProps<typeof Button> {
  /** In a top bar it has no sticker, and on a phone no words. */
  isInBar?: boolean
}

export function HowToPlayButton({ isInBar = false, ...button }: HowToPlayButtonProps): ReactElement {
  const title = useTranslation().t('holymoly.help.title')
  return (
    <DialogButton
      icon={CircleQuestionMark}
      dialog={(close) => <HowToPlay presets={PRESET_IDS} onClose={close} />}
      {...(isInBar && { look: 'bare', className: 'help-in-bar', label: title })}
      {...button}
    >
      {title}
    </DialogButton>
  )
}
