import { join } from 'node:path'
import type { Adapter } from 'lowdb'
import type { Format } from '../../shared/formats/format'
import { encode, writeDurably } from './durable'
import { load, type Folder } from './folder'

/** A lowdb adapter that validates what it reads, and keeps a second copy of what it writes. */
export class DurableAdapter<Data> implements Adapter<Data> {
  /** The files hold data that this version cannot read, so changes stay in memory. */
  isReadOnly = false
  /** The data came from the copy, and the file itself is still to be written again. */
  wasRestored = false
  private readonly copy: string

  constructor(
    private readonly folder: Folder,
    private readonly file: string,
    private readonly format: Format<Data>,
  ) {
    this.copy = `${file}.bak`
  }

  async read(): Promise<Data | null> {
    const main = await load(this.folder, this.file, this.format)
    if (main.state === 'good') return main.data
    const copy = main.state === 'untouchable' ? main : await load(this.folder, this.copy, this.format)
    this.isReadOnly = copy.state === 'untouchable'
    this.wasRestored = copy.state === 'good'
    const damaged = [main, copy].find((each) => each.state === 'setAside')
    if (damaged)
      this.folder.problems.report({
        kind: this.wasRestored ? 'restored' : 'reset',
        file: this.file,
        detail: damaged.keptAs,
      })
    return copy.state === 'good' ? copy.data : null
  }

  async write(data: Data): Promise<void> {
    const text = encode(data, this.format)
    for (const file of [this.file, this.copy]) await writeDurably(join(this.folder.path, file), text)
  }
}
