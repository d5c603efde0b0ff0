import { Eye, Lightbulb, Pencil, Pointer } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { PRESET_IDS, type HolyMolySettings } from '../../../shared/games/holymoly/spec'
import { Cast } from './art'
import { Help } from '../../match/Help'

const STEPS = [
  ['role', Eye],
  ['draw', Pencil],
  ['vote', Pointer],
  ['guess', Lightbulb],
] as const

export function HowToPlay({ settings, onClose }: { settings?: HolyMolySettings; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  return (
    <Help
      art={<Cast />}
      story={t('holymoly.help.story')}
      steps={STEPS.map(([step, icon]) => ({ icon, ...t(`holymoly.help.steps.${step}`, { returnObjects: true }) }))}
      notes={(settings ? [settings.preset] : PRESET_IDS).map((preset) => ({
        title: t(`holymoly.presets.${preset}`),
        text: t(`holymoly.help.scoring.${preset}`),
      }))}
      onClose={onClose}
    />
  )
}
