import { useEffect, useState, type ReactElement } from 'react'
import type { Run } from '../../../shared/formats/run'
import type { SaveName } from '../../../shared/solo/saves'
import { callOwner } from '../../platform/owner'
import SoloScreen from './SoloScreen'

/** Back into the save of a game that was cut short. */
export default function Resumed(props: SaveName & { onExit: () => void }): ReactElement | null {
  const { game, known, dailySeed, onExit } = props
  const [run, setRun] = useState<Run | null>(null)
  useEffect(() => {
    callOwner('saves.get', { game, known, dailySeed }).then((save) => (save?.ok ? setRun(save.run) : onExit()), onExit)
  }, [game, known, dailySeed, onExit])
  return run && <SoloScreen game={game} first={run} isInterrupted onExit={onExit} />
}
