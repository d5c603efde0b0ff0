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
import { DeckChoice, PerkChoice } from './Choices'
import { Forecast, Warning } from './Forecast'
import { BoardInput, type DefenseFeed, type Refusal } from './input'
import { Leaders } from './Leaders'
import { Loupe } from './Loupe'
import { useMeeting } from './met'
import { PerksTaken } from './Perks'
import { useSounds } from './sounds'
import { Purse, StageClock } from './StagePanel'
import { Threat } from './Threat'
import { Upgrades } from './Upgrades'
import './panels.css'
import './Screen.css'
import './phone.css'
import './expedition.css'

/** Below this, a fingertip covers the cell and its neighbours too. */
const SURE_CELL_PX = 27

function explain(refusal: Refusal | null): void {
  if (refusal) play('refused')
  showToast(refusal && translate(`tower-defense.refusals.${refusal}`))
}

export default function Screen(props: ScreenProps<DefenseFeed>): ReactElement {
  const { feed, best, career, controls, overlay } = props
  const { t } = useTranslation()
  const [room, sidePx, style] = useBoardSize(SIZE)
  const [input] = useState(() => new BoardInput(feed, explain))
  const phase = useReading(feed, () => feed.state.phase)
  const asked = props.takesInput && phase !== 'playing' && phase !== 'opening' ? phase : null
  const takesInput = props.takesInput && !asked
  const isSmall = sidePx / SIZE < SURE_CELL_PX
  const panel = { feed, input, takesInput }
  const { map, difficulty, plan } = feed.state

  useEffect(() => feed.onEvent((event) => input.follow(event)), [feed, input])
  useEffect(() => input.letSlide(isSmall), [input, isSmall])
  useSounds(feed)
  useMeeting(feed, career)

  function wordFor(event: TowerDefenseEvent): string | null {
    const { stage } = feed.state
    if (event.type === 'warned') return t(`tower-defense.tricks.${event.trick}.call`)
    if (event.type !== 'stage') return null
    return t(waveOf(feed.state, stage).kind === 'boss' ? 'tower-defense.bossCall' : 'tower-defense.stage', { stage })
  }

  return (
    <div className={plan ? 'td td-expedition' : 'td'} style={style}>
      <div className="td-left">
        <h1 className="td-title td-extra">
          {t(`tower-defense.maps.${map}.name`)}{' '}
          <small className="tag">{t(`tower-defense.difficulties.${difficulty}`)}</small>
        </h1>
        <StageClock feed={feed} />
        <Purse feed={feed} />
        <Threat {...panel} />
        {plan && <Forecast feed={feed} count={5} />}
        {plan ? <PerksTaken feed={feed} /> : <Leaders {...panel} />}
        <ScoreCard feed={feed} read={() => scoreOf(feed.state)} best={best} />
      </div>
      <div ref={room} className="board-room">
        <Board {...panel} sidePx={sidePx}>
          <Callout feed={feed} wordFor={wordFor} />
          {plan && career && takesInput && <Warning feed={feed} met={career.met} />}
          {isSmall && takesInput && <Loupe feed={feed} input={input} />}
          {asked === 'cleared' && (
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
      {phase === 'packing' && career && <DeckChoice feed={feed} career={career} isShown={props.takesInput} />}
      {asked === 'choosing' && <PerkChoice feed={feed} />}
    </div>
  )
}
