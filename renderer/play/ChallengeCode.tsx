import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { writeCode, type Challenge } from '../../shared/solo/challenge'
import type { SoloRules } from '../../shared/solo/rules'
import './ChallengeCode.css'

/** What a friend can type to get the same luck. */
export function ChallengeCode({ rules, run }: { rules: SoloRules; run: Omit<Challenge, 'game'> }): ReactElement | null {
  const { t } = useTranslation()
  const code = writeCode(rules, run)
  if (code === null) return null
  return (
    <p className="challenge-code quiet" title={t('challenge.share')}>
      {t('challenge.code')} <code>{code}</code>
    </p>
  )
}
