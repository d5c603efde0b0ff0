import { Power } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Button } from '../../ui/controls/Button'
import { Confirm, DialogButton } from '../../ui/dialogs/Dialog'
import { useParty } from '../context'

/** Back to the home screen. At the owner's own party that ends it for everyone, so it asks. */
export function ExitButton({ look = 'bare' }: { look?: 'bare' | 'danger' }): ReactElement | null {
  const { t } = useTranslation()
  const { visit, send } = useParty()
  const { onExit, hosting } = visit
  if (!onExit) return null
  if (visit.practice)
    return (
      <Button look={look} icon={Power} onClick={onExit}>
        {t('practise.end')}
      </Button>
    )
  if (!hosting) {
    return (
      <Button look={look} icon={Power} onClick={() => void send('leave room', {}, { quiet: true }).then(onExit)}>
        {t('hall.leaveParty')}
      </Button>
    )
  }
  const words = { title: t('hall.endPartyTitle'), text: t('hall.endPartyText'), action: t('hall.endParty') }
  return (
    <DialogButton
      look={look}
      icon={Power}
      dialog={(close) => <Confirm {...words} onConfirm={onExit} onClose={close} />}
    >
      {t('hall.endParty')}
    </DialogButton>
  )
}
