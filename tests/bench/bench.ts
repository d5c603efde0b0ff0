import { Argument, program } from 'commander'
import { balance } from './balance'
import { bots } from './bots'
import { lesson } from './class'
import { collections } from './collections'
import { crowd } from './crowd'
import { draw } from './draw'
import { expedition } from './expedition'
import { frames } from './frames'
import { hint } from './hint'
import { ink } from './ink'
import { journey } from './journey'
import { page } from './page'
import { race } from './race'
import { rankings } from './rankings'
import { replay } from './replay'
import { results } from './results'
import { start } from './start'
import { store } from './store'

const BENCHMARKS = {
  ink,
  class: lesson,
  crowd,
  draw,
  race,
  page,
  frames,
  start,
  store,
  rankings,
  results,
  replay,
  balance,
  expedition,
  journey,
  hint,
  bots,
  collections,
}

program
  .addArgument(new Argument('<name>').choices(Object.keys(BENCHMARKS)))
  .option('--json', 'print one JSON object')
  .action(async (name, { json }) => {
    const { measure, atMost = {}, atLeast = {} } = BENCHMARKS[name]
    const figures = await measure()
    if (json) return console.log(JSON.stringify(figures))
    function row(key, value) {
      const [lowest, highest] = [atLeast[key], atMost[key]]
      const bounds = [lowest !== undefined && `≥ ${lowest}`, highest !== undefined && `≤ ${highest}`].filter(Boolean)
      return bounds.length > 0
        ? { value, target: bounds.join(', '), met: !(value < lowest || value > highest) }
        : { value }
    }
    const rows = (values, prefix) =>
      Object.entries(values).flatMap(([key, value]) =>
        typeof value === 'object' ? rows(value, `${key} `) : [[prefix + key, row(key, value)]],
      )
    console.table(Object.fromEntries(rows(figures, '')))
  })

await program.parseAsync()
