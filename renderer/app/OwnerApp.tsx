import { lazy, startTransition, useCallback, useEffect, useMemo, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { inviteLink, parseInvite } from '../../shared/protocol/invite'
import type { HostedParty } from '../../shared/protocol/owner'
import { GAME_IDS, type GameId } from '../../shared/solo/rules'
import { PARTY_FACES, SOLO_PARTS } from '../catalog'
import { addGameWording, addWording } from '../i18n'
import type { Visit } from '../party/context'
import { forThisWindow, RESTORED_KEY } from '../platform/memory'
import { callOwner, useOwnerLost } from '../platform/owner'
import { useOwnerQuery } from '../platform/query'
import { ErrorBoundary } from '../screens/home/ErrorBoundary'
import { HomeScreen } from '../screens/home/HomeScreen'
import { ProblemBanners } from '../screens/home/ProblemBanners'
import { interruptedGame } from '../screens/play/remembered'
import { AppDialogs } from '../screens/settings/AppDialogs'
import { PacksButton } from '../screens/words/PacksButton'
import { armBackGuard } from '../ui/dialogs/useBackGuard'
import { Message } from '../ui/notices/Message'
import { tell } from '../ui/notices/NewsBar'
import { preloadable } from '../ui/preloadable'
import { App } from './App'

addWording({ en: () => import('../i18n/en/owner'), ko: () => import('../i18n/ko/owner') })
for (const game of GAME_IDS) addGameWording(game, SOLO_PARTS[game].wording)

const DailyScreen = lazy(() => import('../screens/daily/DailyScreen'))
const Resumed = lazy(() => import('../screens/solo/Resumed'))
const SoloScreen = preloadable(() => import('../screens/solo/SoloScreen'))
const PartyScreen = preloadable(async () => ({ default: (await import('../party/visit/PartyScreen')).PartyScreen }))
/** From the first press, which is then answered first. A party is always a second press away. */
const LOAD_REST_AFTER_MS = 100

/** So that a reload returns to someone else's party, as it does to our own. */
const JOINED_KEY = 'joined'

/** What the owner asked for. A reload forgets it, and finds the party as it was. */
type Purpose = Pick<Visit, 'as' | 'play' | 'practice'>

function OwnParty({ party, as, play, practice }: Purpose & { party: HostedParty }): ReactElement {
  const visit = useMemo(
    (): Visit => ({
      url: party.localUrl,
      inviteUrl: party.url,
      as,
      play,
      room: as && 'new',
      hosting: party,
      packsButton: <PacksButton />,
      practice: party.isPractice ? (practice ?? {}) : undefined,
      onExit: () => void callOwner('party.stop', null),
    }),
    [party, as, play, practice],
  )
  return <PartyScreen visit={visit} catalog={PARTY_FACES} />
}

function OthersParty({ address, onExit }: { address: string; onExit: () => void }): ReactElement | null {
  const visit = useMemo((): Visit | null => {
    const invite = parseInvite(address)
    if (!invite) return null
    const onArrived = (): void => forThisWindow.set(JOINED_KEY, invite.url)
    function onOpenPage(code?: string): void {
      void callOwner('party.openPage', { address: inviteLink(invite?.url ?? '', code) })
      onExit()
    }
    return { url: invite.url, inviteUrl: invite.url, room: invite.code, onArrived, onExit, onOpenPage }
  }, [address, onExit])
  return visit && <PartyScreen visit={visit} catalog={PARTY_FACES} />
}

/** The desktop window, or browser mode: the home screen, unless the owner is at a party or a game. */
export function OwnerApp({ firstParty }: { firstParty?: HostedParty | null }): ReactElement | null {
  const { t } = useTranslation()
  const lost = useOwnerLost()
  const party = useOwnerQuery('party.get', null, firstParty)
  const [purpose, setPurpose] = useState<Purpose>({})
  const [joined, setJoined] = useState(() => forThisWindow.get(JOINED_KEY))
  const [solo, setSolo] = useState<GameId | 'daily' | null>(null)
  const [interrupted, setInterrupted] = useState(interruptedGame)
  const goHome = useCallback(() => {
    forThisWindow.clear()
    setJoined(null)
    setSolo(null)
    setInterrupted(undefined)
  }, [])

  useEffect(() => {
    if (forThisWindow.get(RESTORED_KEY) !== null) tell({ text: t('data.restored') })
    forThisWindow.set(RESTORED_KEY, null)
  }, [t])

  useEffect(armBackGuard, [])

  useEffect(() => {
    const load = (): void => void Promise.allSettled([SoloScreen.preload(), PartyScreen.preload()])
    addEventListener('click', () => setTimeout(load, LOAD_REST_AFTER_MS), { once: true })
  }, [])

  async function host(as: Visit['as'], play: string, name: string): Promise<void> {
    setPurpose({ as, play })
    await PartyScreen.preload()
    const { id } = await callOwner('party.start', null)
    if (name.trim() !== '') await callOwner('parties.name', { id, name })
  }

  async function practise(practice: Visit['practice']): Promise<void> {
    setPurpose({ as: 'player', practice })
    await callOwner('party.practise', null)
  }

  if (lost) return <Message mood="sleepy" title={t('link.ownerLost.title')} text={t('link.ownerLost.text')} />
  if (party === undefined) return null

  function screen(): ReactElement {
    if (party) return <OwnParty party={party} {...purpose} />
    if (joined !== null) return <OthersParty address={joined} onExit={goHome} />
    if (interrupted) return <Resumed {...interrupted} onExit={goHome} />
    if (solo === 'daily') return <DailyScreen onExit={goHome} />
    if (solo) return <SoloScreen game={solo} onExit={goHome} />
    const play = (game: GameId | 'daily'): void => startTransition(() => setSolo(game))
    return <HomeScreen onHost={host} onPractise={practise} onJoin={setJoined} onPlay={play} />
  }

  const isHome = !party && joined === null && !solo && !interrupted
  return (
    <>
      <ProblemBanners />
      <ErrorBoundary key={String(isHome)} onHome={isHome || party ? undefined : goHome}>
        {screen()}
      </ErrorBoundary>
      <AppDialogs isHome={isHome} />
    </>
  )
}

/** What the window shows at launch. The build renders it too, so it must not depend on the store, the day or the device. */
export const FIRST_SCREEN = (
  <App>
    <OwnerApp firstParty={null} />
  </App>
)
