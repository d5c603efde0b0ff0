import { networkInterfaces, release, totalmem } from 'node:os'
import { version } from '../../package.json'
import type { HostedParty, StoreProblem } from '../../shared/protocol/owner'
import { adapterLines } from '../host/addresses'
import { recentFaults } from '../system/faults'
import type { Flags } from './flags'

const section = (title: string, lines: string[]): string[] => [
  `${title}:${lines.length > 0 ? '' : ' none'}`,
  ...lines.map((line) => `  ${line}`),
]

function partyLine(party: HostedParty | null): string {
  if (!party) return 'none'
  const offered = party.addresses.find(({ address }) => new URL(party.url).hostname === address)?.adapter
  return `port ${new URL(party.url).port || 80}, ${party.onNetwork ? `offered on ${offered || 'the bound address'}` : 'this computer only'}`
}

/** For a report of a fault, which may be public: it has no names, words, tokens or paths. */
export function diagnostics(flags: Flags, party: HostedParty | null, problems: readonly StoreProblem[]): string {
  const { electron, chrome, node } = process.versions
  const engines = Object.entries({ Electron: electron, Chromium: chrome, Node: node }).filter(([, known]) => known)
  const { locale } = Intl.DateTimeFormat().resolvedOptions()
  return [
    `Oraksil ${version}, ${engines.map((engine) => engine.join(' ')).join(', ')}`,
    `System: ${process.platform} ${release()} ${process.arch}, ${Math.round(totalmem() / 2 ** 30)} GB, ${locale}`,
    `Port asked for: ${flags.port}`,
    `Party: ${partyLine(party)}`,
    ...section('Adapters', adapterLines(networkInterfaces())),
    ...section(
      'Data problems',
      problems.map(({ kind, file, detail }) => `${kind} ${file} ${/^E[A-Z]+$/.test(detail) ? detail : ''}`.trim()),
    ),
    ...section('Recent errors', recentFaults()),
  ].join('\n')
}
