import { Argument, program } from 'commander'
import { frames } from './frames'
import { ink } from './ink'
import { page } from './page'
import { rankings } from './rankings'

const BENCHMARKS = { ink, page, frames, rankings }

program
  .addArgument(new Argument('<name>').choices(Object.keys(BENCHMARKS)))
  .option('--json', 'print one JSON object')
  .action(async (name, { json }) => {
    const { measure, atMost = {}, atLeast = {} } = BENCHMARKS[name]
    const figures = await measure()
    if (json) return console.log(JSON.stringify(figures))
    function row(key, value) {
      if (key in atMost) return { value, target: `≤ ${atMost[key]}`, met: value <= atMost[key] }
      return key in atLeast ? { value, target: `≥ ${atLeast[key]}`, met: value >= atLeast[key] } : { value }
    }
    console.table(Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, row(key, value)])))
  })

await program.parseAsync()
