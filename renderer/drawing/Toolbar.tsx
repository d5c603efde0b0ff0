import {
  Circle,
  Eraser,
  PaintBucket,
  Palette,
  Pencil,
  Redo2,
  Slash,
  Square,
  Trash2,
  Undo2,
  type LucideIcon,
} from 'lucide-react'
import { t as translate } from 'i18next'
import { useEffect, useMemo, useRef, useState, useSyncExternalStore, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { InkRules } from '../../shared/drawing/ink'
import { PAINTS, WIDTHS, type Paint } from '../../shared/drawing/marks'
import { Pen } from '../../shared/drawing/pen'
import type { Sketch } from '../../shared/drawing/sketch'
import { isBehindDialog, useGameKeys, useWindowEvent } from '../stage/keys'
import { withPress } from '../stage/sound'
import { showToast } from '../ui/notices/Toasts'
import { FIRST_BRUSH, useBrush, type Brush } from './brush'
import './Toolbar.css'

const TOOLS: { tool: Brush['tool']; icon: LucideIcon; keys: string[] }[] = [
  { tool: 'pen', icon: Pencil, keys: ['B', 'P'] },
  { tool: 'eraser', icon: Eraser, keys: ['E'] },
  { tool: 'bucket', icon: PaintBucket, keys: ['F', 'G'] },
  { tool: 'line', icon: Slash, keys: ['L'] },
  { tool: 'box', icon: Square, keys: ['R'] },
  { tool: 'ellipse', icon: Circle, keys: ['O'] },
]

/** Their names are written in white. */
const DARK_PAINTS: readonly Paint[] = ['black', 'grey', 'maroon', 'red', 'brown', 'forest', 'blue', 'navy', 'purple']

const swatchStyle = (paint: Paint): object => ({
  background: `var(--paint-${paint})`,
  color: DARK_PAINTS.includes(paint) ? '#fff' : '#000',
})

/** One player's pen for one turn. Null for whoever only watches. */
export function usePen(sketch: Sketch, drawerId: string | null, turn: number, rules: InkRules): Pen | null {
  const pen = useMemo(() => {
    // A game with a budget shows it on a gauge.
    const sayFull = (): unknown => rules.inkBudget ?? showToast(translate('kit.full'))
    return drawerId === null ? null : new Pen(sketch, drawerId, turn, rules, sayFull)
  }, [sketch, drawerId, turn, rules])
  useEffect(() => useBrush.setState(FIRST_BRUSH), [pen])
  return pen
}

const ACTIONS = {
  undo: { Icon: Undo2, keys: 'Ctrl+Z', ability: 'canUndo' },
  redo: { Icon: Redo2, keys: 'Ctrl+Y', ability: 'canRedo' },
  clear: { Icon: Trash2, keys: 'Delete', ability: 'canClear' },
} as const

/** It follows the picture by itself, since rendering the whole bar again would delay the mark that changed it. */
function ActionButton({ pen, name }: { pen: Pen; name: keyof typeof ACTIONS }): ReactElement {
  const { t } = useTranslation()
  const { Icon, keys, ability } = ACTIONS[name]
  const isOn = useSyncExternalStore(pen.sketch.subscribe, () => pen[ability])
  return (
    <button
      type="button"
      className={`tool tool-${name}`}
      aria-label={t(`kit.${name}`)}
      aria-disabled={!isOn}
      title={`${t(`kit.${name}`)} (${keys})`}
      onClick={withPress(() => pen[name]())}
    >
      <Icon aria-hidden />
    </button>
  )
}

const isTyping = ({ target }: KeyboardEvent): boolean => target instanceof HTMLInputElement

/** The tools that a pen's rules allow, with their keys. On a phone the colours open over it. */
export function Toolbar({ pen, disabled = false }: { pen: Pen; disabled?: boolean }): ReactElement {
  const { t } = useTranslation()
  const bar = useRef<HTMLFieldSetElement>(null)
  const brush = useBrush()
  const [isPicking, setPicking] = useState(false)
  const tools = TOOLS.filter(({ tool }) => pen.rules.tools.includes(tool === 'bucket' ? 'fill' : tool))
  const widthNames = t('kit.widths', { returnObjects: true })
  const change = (part: Partial<Brush>): void => useBrush.setState(part)

  function pickColour(colour: Paint): void {
    change({ colour, tool: brush.tool === 'eraser' ? 'pen' : brush.tool })
    setPicking(false)
  }

  useGameKeys((event) => {
    if (disabled || isTyping(event)) return false
    const { code } = event
    const tool = tools.find(({ keys }) => keys.some((key) => code === `Key${key}`))?.tool
    const step = { BracketLeft: -1, BracketRight: 1 }[code]
    const width = WIDTHS[step ? WIDTHS.indexOf(brush.width) + step : Number(code.replace('Digit', '')) - 1]
    if (tool) change({ tool })
    else if (width) change({ width })
    else if (code === 'Delete') pen.clear()
    else if (code === 'Escape' && isPicking) setPicking(false)
    else return false
    return true
  }, bar)

  useWindowEvent('keydown', (event) => {
    const { code, ctrlKey, metaKey, shiftKey } = event
    const isOurs = (ctrlKey || metaKey) && (code === 'KeyZ' || code === 'KeyY')
    if (!isOurs || disabled || isTyping(event) || isBehindDialog(bar.current)) return
    event.preventDefault()
    if (code === 'KeyY' || shiftKey) pen.redo()
    else pen.undo()
  })

  useWindowEvent('pointerdown', ({ target }) => bar.current?.contains(target as Node) || setPicking(false))

  return (
    <fieldset ref={bar} className="toolbar" aria-label={t('kit.title')} disabled={disabled}>
      {tools.map(({ tool, icon: Icon, keys: [key = ''] }) => (
        <button
          key={tool}
          type="button"
          className="tool"
          aria-label={t(`kit.tools.${tool}`)}
          aria-pressed={brush.tool === tool}
          title={`${t(`kit.tools.${tool}`)} (${key})`}
          onClick={withPress(() => change({ tool }))}
        >
          <Icon aria-hidden />
        </button>
      ))}
      <ActionButton pen={pen} name="undo" />
      <ActionButton pen={pen} name="redo" />
      <button
        type="button"
        className="tool tool-colour"
        style={swatchStyle(brush.colour)}
        aria-label={t('kit.colour', { name: t(`kit.paints.${brush.colour}`) })}
        aria-expanded={isPicking}
        onClick={withPress(() => setPicking(!isPicking))}
      >
        <Palette aria-hidden />
        {t(`kit.paints.${brush.colour}`)}
      </button>
      {WIDTHS.map((width, index) => (
        <button
          key={width}
          type="button"
          className="tool tool-width"
          aria-label={widthNames[index]}
          aria-pressed={brush.width === width}
          title={`${widthNames[index] ?? ''} (${index + 1})`}
          onClick={withPress(() => change({ width }))}
        >
          <i style={{ width: `${0.3 + 0.4 * index}em` }} />
        </button>
      ))}
      <ActionButton pen={pen} name="clear" />
      <div className={isPicking ? 'palette palette-open' : 'palette'} role="group" aria-label={t('kit.colours')}>
        {PAINTS.map((paint) => (
          <button
            key={paint}
            type="button"
            style={swatchStyle(paint)}
            aria-pressed={brush.colour === paint}
            onClick={withPress(() => pickColour(paint))}
          >
            {t(`kit.paints.${paint}`)}
          </button>
        ))}
      </div>
    </fieldset>
  )
}
