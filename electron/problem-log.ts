import type { Arcade } from './arcade'

/** Each problem with the data folder goes to the console once, beside its banner. */
export function logProblems({ ask, subscribe }: Arcade): void {
  const told = new WeakSet()
  async function tell(): Promise<void> {
    for (const problem of await ask('problems.list', null)) {
      const { kind, file, detail, count } = problem
      const moved = count === undefined ? '' : `${count} set aside in `
      if (!told.has(problem)) console.error(`Data problem (${kind}): ${file} ${moved}${detail}`.trim())
      told.add(problem)
    }
  }
  subscribe((event) => event === 'problems.list' && void tell())
  void tell()
}
