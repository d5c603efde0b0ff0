import { QrCode } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Cast } from '../../games/holymoly/art'
import { HowToPlayButton } from '../../games/holymoly/HowToPlay'
import { DialogButton } from '../../ui/DialogButton'
import { Logo } from '../../ui/Logo'
import { MuteButton, SettingsButton } from '../SettingsButtons'
import { HostDialog, type HostParty } from './HostDialog'
import { JoinDialog } from './JoinDialog'
import { RecentGames } from './RecentGames'
import './HomeScreen.css'

export function HomeScreen({ onHost, onJoin }: { onHost: HostParty; onJoin: (address: string) => void }): ReactElement {
  const { t } = useTranslation()
  return (
    <main className="screen home">
      <header className="top-bar">
        <Logo />
        <MuteButton />
        <SettingsButton />
      </header>
      <section className="hero card">
        <div className="hero-text">
          <h1>{t('holymoly.name')}</h1>
          <p>{t('home.pitch')}</p>
          <div className="hero-actions">
            <DialogButton
              look="go"
              className="button-big"
              icon={QrCode}
              dialog={(close) => <HostDialog onHost={onHost} onClose={close} />}
            >
              {t('home.host')}
            </DialogButton>
            <DialogButton className="button-big" dialog={(close) => <JoinDialog onJoin={onJoin} onClose={close} />}>
              {t('home.join')}
            </DialogButton>
            <HowToPlayButton className="button-big" icon={undefined} />
          </div>
        </div>
        <div className="hero-art">
          <Cast />
        </div>
      </section>
      <RecentGames />
    </main>
  )
}
