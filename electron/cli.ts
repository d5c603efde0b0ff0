#!/usr/bin/env node
import { fileURLToPath } from 'node:url'
import { Argument, Command } from 'commander'
import open from 'open'
import { version } from '../package.json'
import { logProblems, openArcade, type Arcade } from './arcade/arcade'
import { checkFlags, FLAGS, type Flags } from './arcade/flags'
import { INSPECTORS } from './arcade/inspect'
import { listenForOwner } from './host/owner-listener'
import { systemClock } from './system/clock'
import { errorMessage } from './system/errors'
import { noteConsoleErrors } from './system/faults'

const pagesDir = fileURLToPath(new URL('../renderer', import.meta.url))

async function tellParty({ ask }: Arcade): Promise<void> {
  const party = await ask('party.get', null)
  if (party) console.log(`Party: ${party.url}`)
}

async function serve(flags: Record<keyof Flags, string> & { party?: true; open: boolean }): Promise<void> {
  noteConsoleErrors()
  const arcade = await openArcade(checkFlags(flags), pagesDir, systemClock, { showFolder: open, openUrl: open })
  const owner = await listenForOwner(pagesDir, arcade)

  let closing: Promise<unknown> | undefined
  // On Windows, SIGHUP is the console being closed, and SIGBREAK is Ctrl+Break.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK']) {
    process.on(signal, () => void (closing ??= arcade.close().then(() => owner.close())))
  }

  console.log(`Arcade: ${owner.url}`)
  logProblems(arcade)
  arcade.subscribe((event) => event === 'party.get' && void tellParty(arcade))
  if (flags.party) await arcade.ask('party.resume', null)
  if (flags.open)
    await open(owner.url).catch(() => console.error('Could not open a browser: open the Arcade link yourself.'))
}

const program = new Command('oraksil').description('Oraksil, the arcade for your own Wi-Fi').version(version)

program
  .command('serve')
  .description('run the arcade in a browser, with no Electron')
  .option('--data <dir>', 'where settings and results are kept', FLAGS.data.default)
  .option('--port <n>', "the party's port; a busy one moves to the next", FLAGS.port.default)
  .option('--bind <address>', 'the address the party listens on', FLAGS.bind.default)
  .option('--party', 'host a party at once, or go on with one that a crash cut short')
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
