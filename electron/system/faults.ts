const MOST_FAULTS = 30
const KIND = /\b(?:[A-Z][A-Za-z]{1,24})?Error\b/
/** A built file, without the folders before it, which hold the user's name. */
const PLACE = /[/\\]([\w-]{1,60}\.(?:c?js|css)(?::\d{1,7}){0,2})\b/

/** By what happened, oldest first. One log serves the process, since its console is one. */
const faults = new Map<string, { count: number; at: Date }>()

/** Only a fault's kind and place are kept: its message may quote a name, a word or a token. */
export function noteFault(source: string, kind: string, trace: string): void {
  const line = [source, KIND.exec(kind)?.[0] ?? 'Error', PLACE.exec(trace)?.[1]].filter(Boolean).join(' · ')
  const count = (faults.get(line)?.count ?? 0) + 1
  faults.delete(line)
  faults.set(line, { count, at: new Date() })
  for (const oldest of [...faults.keys()].slice(0, -MOST_FAULTS)) faults.delete(oldest)
}

export const recentFaults = (): string[] =>
  Array.from(faults, ([line, { count, at }]) => `${at.toISOString()} ${line}${count > 1 ? ` ×${count}` : ''}`)

/** Every error that this process does not pass on goes to the console. */
export function noteConsoleErrors(): void {
  const write = console.error.bind(console)
  console.error = (...parts: unknown[]) => {
    for (const error of parts.filter((part) => part instanceof Error)) {
      const { code = '', name, stack = '' } = error as NodeJS.ErrnoException
      const frames = stack.split('\n').filter((line) => /^\s+at /.test(line))
      noteFault(/^E[A-Z_]+$/.test(code) ? `host ${code}` : 'host', name, frames.join())
    }
    write(...parts)
  }
}
