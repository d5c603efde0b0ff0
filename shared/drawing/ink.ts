import { isShape, lineInk, PEN_WIDTH, TOOLS, type Mark, type Style, type Tool } from './marks'

export const MAX_BATCH_POINTS = 256

/** What a game lets a drawer do in one turn. */
export interface InkRules {
  /** With none there is one pen, of one width, in the drawer's own colour. */
  tools: readonly Tool[]
  canUndo: boolean
  /** The length of line, in canvas units. */
  inkBudget: number | null
  maxPoints: number
  maxMarks: number
}

/** A pointer that reports 240 times a second makes 43,200 points in three minutes. */
export const WHOLE_KIT: InkRules = {
  tools: [...TOOLS, 'clear'],
  canUndo: true,
  inkBudget: null,
  maxPoints: 50_000,
  maxMarks: 4000,
}

/** A sketch has no clock, and may be gone on with for weeks. */
export const SKETCHBOOK_KIT: InkRules = { ...WHOLE_KIT, maxPoints: 200_000, maxMarks: 16_000 }

export type InkOp =
  ({ op: 'start'; points: number[] } & Style) | { op: 'extend'; points: number[] } | { op: 'undo' | 'clear' }

/** `seq` counts a turn's batches from 0, so that one sent twice is applied once. */
export type InkBatch = InkOp & { turn: number; seq: number }

/** The pictures that a viewer may see. The last is the one being drawn, and `nextSeq` is the batch that `turn` awaits. */
export interface Pictures {
  days: Mark[][]
  turn: number
  nextSeq: number
}

export interface Spent {
  ink: number
  points: number
  marks: number
}

/** Each mark also pays for its first dot, or stippling would be free. */
export const costOf = ({ points: line }: { points: readonly number[] }): Spent => ({
  ink: PEN_WIDTH + lineInk(line),
  points: line.length / 2,
  marks: 1,
})

export const plus = (spent: Spent, cost: Spent, sign = 1): Spent => ({
  ink: spent.ink + sign * cost.ink,
  points: spent.points + sign * cost.points,
  marks: spent.marks + sign * cost.marks,
})

const NOTHING: Spent = { ink: 0, points: 0, marks: 0 }

export const spentIn = (marks: readonly Mark[], turn: number): Spent =>
  marks.reduce((spent, mark) => (mark.turn === turn ? plus(spent, costOf(mark)) : spent), NOTHING)

export const isWithin = (spent: Spent, { inkBudget, maxPoints, maxMarks }: InkRules): boolean =>
  spent.points <= maxPoints && spent.marks <= maxMarks && spent.ink <= (inkBudget ?? Infinity)

function spentAfter(spent: Spent, last: readonly number[], batch: InkBatch): Spent {
  if (batch.op === 'start') return plus(spent, costOf(batch))
  if (batch.op === 'extend')
    return plus(spent, { ink: lineInk(last.slice(-2).concat(batch.points)), points: batch.points.length / 2, marks: 0 })
  return batch.op === 'undo' ? plus(spent, costOf({ points: last }), -1) : plus(spent, costOf({ points: [] }))
}

/** Only the fields that it has, since marks are stored and sent. */
export function styleOf({ tool, colour, width, size }: Style): Style {
  return { ...(tool && { tool }), ...(colour && { colour }), ...(width && { width }), ...(size && { size }) }
}

/** The host and every client build their picture with this one function, so the pictures agree. Earlier turns are never touched. */
export function applyInk(marks: Mark[], by: string, batch: InkOp & { turn: number }): void {
  const { turn } = batch
  const last = marks.at(-1)
  if (batch.op === 'start') marks.push({ by, turn, points: [...batch.points], ...styleOf(batch) })
  else if (batch.op === 'clear') marks.push({ by, turn, points: [], tool: 'clear' })
  else if (last?.turn !== turn) return
  else if (batch.op === 'extend') last.points.push(...batch.points)
  else marks.pop()
}

/** How far one drawer has got in one turn. */
export interface InkTurn {
  nextSeq: number
  spent: Spent
}

export const newInkTurn = (): InkTurn => ({ nextSeq: 0, spent: NOTHING })

function isAllowed(batch: InkBatch, { tools, canUndo }: InkRules): boolean {
  if (batch.op !== 'start') return batch.op === 'extend' || (batch.op === 'undo' ? canUndo : tools.includes('clear'))
  const { tool = 'pen', colour, width } = batch
  return tools.length > 0 ? tools.includes(tool) : tool === 'pen' && colour === undefined && width === undefined
}

const canGrow = ({ tool, size = Infinity, points: line }: Mark, added: readonly number[]): boolean =>
  tool !== 'clear' && !isShape(tool) && line.length + added.length <= 2 * size

/** The host's side of the stream: adds a batch to the picture, unless it has had it before or must refuse it. */
export function takeInk(
  marks: Mark[],
  turn: InkTurn,
  by: string,
  batch: InkBatch,
  rules: InkRules,
): 'taken' | 'repeated' | 'inkGap' | 'notInPreset' | 'noStroke' | 'outOfInk' {
  if (batch.seq !== turn.nextSeq) return batch.seq < turn.nextSeq ? 'repeated' : 'inkGap'
  if (!isAllowed(batch, rules)) return 'notInPreset'
  const last = marks.at(-1)
  const isOwn = last?.turn === batch.turn
  if (batch.op === 'extend' ? !isOwn || !canGrow(last, batch.points) : batch.op === 'undo' && !isOwn) return 'noStroke'
  const spent = spentAfter(turn.spent, last?.points ?? [], batch)
  if (!isWithin(spent, rules)) return 'outOfInk'
  applyInk(marks, by, batch)
  turn.spent = spent
  turn.nextSeq += 1
  return 'taken'
}

/** An op of any length, as batches that the host will take. */
export function inBatches(op: InkOp): InkOp[] {
  if (!('points' in op)) return [op]
  const length = 2 * MAX_BATCH_POINTS
  return Array.from({ length: Math.ceil(op.points.length / length) }, (_, index) => ({
    ...(index === 0 ? op : { op: 'extend' }),
    points: op.points.slice(index * length, (index + 1) * length),
  }))
}
