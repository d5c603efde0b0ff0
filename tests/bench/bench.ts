import { Argument, program } from 'commander'
import { ink } from './ink'
import { page } from './page'

const BENCHMARKS = { ink, page }

program
  .addArgument(new Argument('<name>').choices(Object.keys(BENCHMARKS)))
  .option('--json', 'print one JSON object')
  .action(async (name, { json }) => {
    const { measure, atMost } = BENCHMARKS[name]
    const figures = await measure()
    if (json) return console.log(JSON.stringify(figures))
    const row = (key, value) =>
      key in atMost ? { value, 'at most': atMost[key], met: value <= atMost[key] } : { value }
    console.table(Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, row(key, value)])))
  })

await program.parseAsync()
