import { convertHangulToQwerty } from 'es-hangul'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { readCode, type Challenge, type CodeFault } from '../../../shared/solo/challenge'
import { SOLO_RULES } from '../../../shared/catalog/solo'
import { LineForm } from '../../ui/controls/LineForm'

export function CodeForm({ onChallenge }: { onChallenge: (challenge: Challenge) => void }): ReactElement {
  const { t } = useTranslation()
  const [code, setCode] = useState('')
  const [fault, setFault] = useState<CodeFault | null>(null)

  function type(text: string): void {
    setCode(text)
    setFault(null)
  }
  function submit(): void {
    // The right keys with the keyboard left on Korean are the right code.
    const read = readCode(convertHangulToQwerty(code), SOLO_RULES)
    if (typeof read === 'string') setFault(read)
    else onChallenge(read)
  }

  return (
    <section className="code-form card">
      <h2>{t('challenge.title')}</h2>
      <LineForm
        label={t('challenge.code')}
        placeholder="XXXX-XXXX-XXXX"
        autoCapitalize="characters"
        maxLength={64}
        value={code}
        button={{ children: t('daily.play') }}
        onChange={type}
        onSubmit={submit}
      />
      <p className={fault ? 'error' : 'quiet'} role="status">
        {t(fault ? `challenge.faults.${fault}` : 'challenge.text')}
      </p>
    </section>
  )
}
