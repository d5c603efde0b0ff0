import { createHash } from 'node:crypto'
import { join } from 'node:path'
import type { Adapter } from 'lowdb'
import { encode, readStored, writeDurably } from './durable'
import { load, type Folder } from './folder'
import { SET_ASIDE, type DocumentKind } from './layout'
import { isBetter, salvage, type BadRow } from './salvage'
import { encodeInSlices } from './slices'

/** A lowdb adapter that validates what it reads, and keeps a second copy of what it writes. */
export class DurableAdapter<Data> implements Adapter<Data> {
  /** The files hold data that this version cannot read, so changes stay in memory. */
  isReadOnly = false
  /** The data is not what the file holds, which is still to be written again. */
  wasRepaired = false
  private readonly copy: string
  /** Bad rows that only the document itself holds so far. */
  unwritten: { file: string; text: string } | null = null

  constructor(
    private readonly folder: Folder,
    private readonly kind: DocumentKind<Data>,
  ) {
    this.copy = `${kind.file}.bak`
  }

  async read(): Promise<Data | null> {
    const { file, format, defaults } = this.kind
    const reading = await readStored(join(this.folder.path, file), format)
    if (reading.state === 'good') return reading.data
    const copyReading = await readStored(join(this.folder.path, this.copy), format)
    const [own, copied] = [reading, copyReading].map((each) => salvage(each, format, defaults))
    const isCopyNewer = copyReading.state === 'newer' || copyReading.state === 'unreadable'
    const best = own && !isCopyNewer && !(copied && isBetter(copied, own)) ? own : copied
    if (!best || best !== own) await this.giveUpOnFile(Boolean(best))
    if (!best || this.isReadOnly) return null
    this.wasRepaired = true
    if (best.badRows.length > 0) this.setAside(best.badRows)
    return best.data
  }

  async encode(data: Data): Promise<string | Buffer> {
    const [{ format }, list] = [this.kind, this.kind.longList?.(data)]
    return list ? encodeInSlices({ version: format.version, data }, list) : encode(data, format)
  }

  async write(data: Data): Promise<void> {
    const text = await this.encode(data)
    if (this.unwritten) await writeDurably(join(this.folder.path, this.unwritten.file), this.unwritten.text)
    this.unwritten = null
    for (const file of [this.kind.file, this.copy]) await writeDurably(join(this.folder.path, file), text)
  }

  /** Moves the file out of the way, and its copy too unless that takes its place. */
  private async giveUpOnFile(hasCopy: boolean): Promise<void> {
    const { file, format } = this.kind
    const main = await load(this.folder, file, format)
    const copy = hasCopy || main.state === 'untouchable' ? main : await load(this.folder, this.copy, format)
    this.isReadOnly = copy.state === 'untouchable'
    const damaged = [main, copy].find((each) => each.state === 'setAside')
    if (damaged) this.folder.problems.report({ kind: hasCopy ? 'restored' : 'reset', file, detail: damaged.keptAs })
  }

  /** Named by its content, so that a crash before the document is written again leaves one such file and not two. */
  private setAside(rows: readonly BadRow[]): void {
    const { file, format } = this.kind
    const text = JSON.stringify({ version: format.version, data: { file, rows } }, null, 2)
    const hash = createHash('sha256').update(text).digest('hex').slice(0, 8)
    this.unwritten = { file: `${SET_ASIDE}/${file.replace('/', '-').replace('.json', `-${hash}.json`)}`, text }
    this.folder.problems.report({ kind: 'badRows', file, detail: this.unwritten.file, count: rows.length })
  }
}
