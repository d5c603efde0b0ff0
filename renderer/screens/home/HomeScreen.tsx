import { Gamepad2, Images, Trophy, Users } from 'lucide-react'
import { lazy, Suspense, useDeferredValue, useEffect, useId, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { MuteButton, SettingsButton } from '../../settings/SettingsButtons'
import { play } from '../../stage/sound'
import { Logo } from '../../ui/art/Logo'
import { Tabs } from '../../ui/controls/Tabs'
import { useSwipe } from '../../ui/controls/useSwipe'
import { clearNews, NewsBar } from '../../ui/notices/NewsBar'
import { DeletedButton } from '../deleted/DeletedButton'
import { Newcomers } from '../friends/Newcomers'
import { ErrorBoundary } from './ErrorBoundary'
import { Interrupted } from './Interrupted'
import { PlayTab, type PlayTabProps } from './PlayTab'
import './HomeScreen.css'

const FriendsTab = lazy(() => import('../friends/FriendsTab'))
const GalleryTab = lazy(() => import('../gallery/GalleryTab'))
const RankingsTab = lazy(() => import('../rankings/RankingsTab'))

export function HomeScreen(props: PlayTabProps): ReactElement {
  const { t } = useTranslation()
  const panelId = useId()
  const tabs = [
    { icon: Gamepad2, name: t('home.play'), panel: <PlayTab {...props} /> },
    { icon: Users, name: t('friends.title'), panel: <FriendsTab /> },
    { icon: Images, name: t('gallery.title'), panel: <GalleryTab /> },
    { icon: Trophy, name: t('rankings.title'), panel: <RankingsTab /> },
  ]
  const [place, setPlace] = useState({ index: 0, cameFrom: '' })
  const { index } = place
  // A panel stays up until the next one's code has loaded.
  const shown = useDeferredValue(place)

  function show(next: number): void {
    if (next !== index && tabs[next]) setPlace({ index: next, cameFrom: next > index ? 'right' : 'left' })
  }
  const swipe = useSwipe((by) => {
    if (tabs[index + by]) play('swish')
    show(index + by)
  })
  useEffect(() => clearNews, [])

  return (
    <main className="screen home" {...swipe}>
      {/* A boundary is hydrated apart, so a first press waits only for the part that it is in. */}
      <Suspense>
        <header className="top-bar">
          <Logo />
          <Tabs tabs={tabs} value={index} panelId={panelId} onChange={show} />
          <DeletedButton />
          <MuteButton />
          <SettingsButton />
        </header>
      </Suspense>
      <Interrupted>{shown.index < 2 && <Newcomers />}</Interrupted>
      <div
        key={shown.index}
        id={panelId}
        className="home-panel"
        data-from={shown.cameFrom}
        role="tabpanel"
        aria-label={tabs[shown.index]?.name}
      >
        <ErrorBoundary isPart>{tabs[shown.index]?.panel}</ErrorBoundary>
      </div>
      <NewsBar />
    </main>
  )
}
