import { useEffect, useState, type ReactElement } from 'react'
import type { Run } from '../../../shared/formats/run'
import { callOwner } from '../../platform/owner'
import type { Playing } from '../../play/interrupted'
import SoloScreen from './SoloScreen'

/** Back into the save of a game that was cut short. */
export default function Resumed({ game, known, onExit }: Playing & { onExit: () => void }): ReactElement | null {
  const [run, setRun] = useState<Run | null>(null)
  useEffect(() => {
    callOwner('saves.get', { game, known }).then((save) => (save?.ok ? setRun(save.run) : onExit()), onExit)
  }, [game, known, onExit])
  return run && <SoloScreen game={game} first={run} isInterrupted onExit={onExit} />
}
