import { Gamepad2, Trophy } from 'lucide-react'
import { useId, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { Logo } from '../../ui/Logo'
import { Tabs } from '../../ui/Tabs'
import { RankingsTab } from '../rankings/RankingsTab'
import { MuteButton, SettingsButton } from '../SettingsButtons'
import { PlayTab, type PlayTabProps } from './PlayTab'
import './HomeScreen.css'

export function HomeScreen(props: PlayTabProps): ReactElement {
  const { t } = useTranslation()
  const panelId = useId()
  const tabs = [
    { id: 'play', icon: Gamepad2, name: t('home.play') },
    { id: 'rankings', icon: Trophy, name: t('rankings.title') },
  ] as const
  const [tab, setTab] = useState<(typeof tabs)[number]['id']>('play')
  return (
    <main className="screen home">
      <header className="top-bar">
        <Logo />
        <Tabs tabs={tabs} value={tab} panelId={panelId} onChange={setTab} />
        <MuteButton />
        <SettingsButton />
      </header>
      <div id={panelId} className="home-panel" role="tabpanel" aria-label={tabs.find(({ id }) => id === tab)?.name}>
        {tab === 'play' ? <PlayTab {...props} /> : <RankingsTab />}
      </div>
    </main>
  )
}
