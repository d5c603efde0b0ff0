import { t as translate } from 'i18next'
import { useEffect, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { SIZE } from '../../../shared/games/tower-defense/grid'
import { scoreOf } from '../../../shared/games/tower-defense/rules'
import type { TowerDefenseEvent } from '../../../shared/games/tower-defense/state'
import { waveOf } from '../../../shared/games/tower-defense/waves'
import type { ScreenProps } from '../../play/contract'
import { Callout } from '../../stage/Callout'
import { useReading } from '../../stage/feed'
import { play } from '../../stage/sound'
import { useBoardSize } from '../../stage/useBoardSize'
import { ScoreCard } from '../../ui/scores/ScoreCard'
import { WinPrompt } from '../../ui/scores/WinPrompt'
import { showToast } from '../../ui/notices/Toasts'
import Board from './Board'
import { CellPanel } from './CellPanel'
import { BoardInput, type DefenseFeed, type Refusal } from './input'
import { Leaders } from './Leaders'
import { useSounds } from './sounds'
import { Purse, StageClock } from './StagePanel'
import { Threat } from './Threat'
import { Upgrades } from './Upgrades'
import './panels.css'
import './Screen.css'
import './phone.css'

function explain(refusal: Refusal | null): void {
  if (refusal) play('refused')
  showToast(refusal && translate(`tower-defense.refusals.${refusal}`))
}

export default function Screen(props: ScreenProps<DefenseFeed>): ReactElement {
  const { feed, best, controls, overlay } = props
  const { t } = useTranslation()
  const [room, sidePx, style] = useBoardSize(SIZE)
  const [input] = useState(() => new BoardInput(feed, explain))
  const isAsking = useReading(feed, () => feed.state.phase === 'cleared') && props.takesInput
  const takesInput = props.takesInput && !isAsking
  const panel = { feed, input, takesInput }
  const { map, difficulty } = feed.state

  useEffect(() => feed.onEvent((event) => input.follow(event)), [feed, input])
  useSounds(feed)

  function wordFor({ type }: TowerDefenseEvent): string | null {
    const { stage } = feed.state
    if (type !== 'stage') return null
    return t(waveOf(feed.state, stage).kind === 'boss' ? 'tower-defense.bossCall' : 'tower-defense.stage', { stage })
  }

  return (
    <div className="td" style={style}>
      <div className="td-left">
        <h1 className="td-title td-extra">
          {t(`tower-defense.maps.${map}.name`)}{' '}
          <small className="tag">{t(`tower-defense.difficulties.${difficulty}`)}</small>
        </h1>
        <StageClock feed={feed} />
        <Purse feed={feed} />
        <Threat {...panel} />
        <Leaders {...panel} />
        <ScoreCard feed={feed} read={() => scoreOf(feed.state)} best={best} />
      </div>
      <div ref={room} className="board-room">
        <Board {...panel} sidePx={sidePx}>
          <Callout feed={feed} wordFor={wordFor} />
          {isAsking && (
            <WinPrompt
              title={t('tower-defense.clear')}
              text={t('tower-defense.clearText')}
              goOn={{ name: t('tower-defense.goOn'), choose: () => feed.act({ type: 'next' }) }}
              retire={{ name: t('tower-defense.retire'), choose: () => feed.act({ type: 'retire' }) }}
            />
          )}
          {overlay}
        </Board>
      </div>
      <div className="td-right">
        <div className="td-controls">{controls}</div>
        <CellPanel {...panel} />
        <Upgrades {...panel} />
      </div>
    </div>
  )
}
