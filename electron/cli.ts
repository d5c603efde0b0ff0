#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { Argument, Command } from 'commander'
import open from 'open'
import { version } from '../package.json'
import { openArcade, type Arcade } from './arcade'
import { systemClock } from './clock'
import { errorMessage } from './errors'
import { withFlags, type Flags } from './flags'
import { listenForOwner } from './host/owner-listener'
import { INSPECTORS } from './inspect'

const pagesDir = fileURLToPath(new URL('../renderer', import.meta.url))

/** With no window open, the terminal is where the owner hears of a party or of trouble. */
function report(arcade: Arcade): void {
  const told = new WeakSet()
  async function tellProblems(): Promise<void> {
    for (const problem of await arcade.handlers['problems.list'](null)) {
      if (!told.has(problem)) console.error(`Data problem (${problem.kind}): ${problem.file} ${problem.detail}`.trim())
      told.add(problem)
    }
  }
  async function tellParty(): Promise<void> {
    const party = await arcade.handlers['party.get'](null)
    if (party) console.log(`Party: ${party.url}`)
  }
  arcade.subscribe((event) => {
    if (event === 'party.get') void tellParty()
    if (event === 'problems.list') void tellProblems()
  })
  void tellProblems()
}

async function serve(flags: Flags & { party?: true; open: boolean }): Promise<void> {
  const arcade = await openArcade(flags, pagesDir, systemClock)
  const owner = await listenForOwner(pagesDir, arcade)

  let closing: Promise<unknown> | undefined
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      closing ??= arcade.close().then(() => owner.close())
    })
  }

  console.log(`Arcade: ${owner.url}`)
  report(arcade)
  if (flags.party) await arcade.handlers['party.start'](null)
  if (flags.open)
    await open(owner.url).catch(() => console.error('Could not open a browser: open the Arcade link yourself.'))
}

const program = new Command('oraksil').description('Oraksil, the arcade for your own Wi-Fi').version(version)

withFlags(program.command('serve'))
  .description('run the arcade in a browser, with no Electron')
  .option('--party', 'host a party at once')
  .option('--no-open', 'do not open a browser')
  .action(serve)

program
  .command('inspect')
  .description('print as JSON what the app would take from a file')
  .addArgument(new Argument('<kind>', 'what the file holds').choices(Object.keys(INSPECTORS)))
  .argument('<file>')
  .action(async (kind: keyof typeof INSPECTORS, file: string) =>
    console.log(JSON.stringify(await INSPECTORS[kind](file))),
  )

program.parseAsync().catch((error: unknown) => program.error(errorMessage(error)))
