import type { StoreProblem } from '../../shared/protocol/owner'

type Key = Pick<StoreProblem, 'kind' | 'file'>

/** What has gone wrong with the data folder, and the owner should hear of. */
export class Problems {
  private problems: StoreProblem[] = []

  constructor(private readonly changed: () => void) {}

  list(): StoreProblem[] {
    return this.problems
  }

  report(problem: StoreProblem): void {
    if (this.find(problem)) return
    this.problems = [...this.problems, problem]
    this.changed()
  }

  clear(key: Key): void {
    const found = this.find(key)
    if (!found) return
    this.problems = this.problems.filter((problem) => problem !== found)
    this.changed()
  }

  private find(key: Key): StoreProblem | undefined {
    return this.problems.find(({ kind, file }) => kind === key.kind && file === key.file)
  }
}
