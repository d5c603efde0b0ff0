import { existsSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { constants, createGzip } from 'node:zlib'
import { pack, type Pack } from 'tar-stream'
import { BACKUP_PIECE_BYTES, LABEL_FILE, LABEL_FORMAT } from '../../shared/formats/backup'
import type { StoredFile } from '../store/document'
import { encode } from '../store/durable'
import { isFileById, FILE_FOLDERS } from '../store/layout'

async function* filesById(path: string): AsyncGenerator<StoredFile> {
  for (const folder of FILE_FOLDERS.filter((each) => existsSync(join(path, each)))) {
    const files = (await readdir(join(path, folder))).map((name) => `${folder}/${name}`).filter(isFileById)
    for (const file of files) yield { file, content: await readFile(join(path, file)) }
  }
}

function add(tar: Pack, { file, content }: StoredFile): Promise<void> {
  return new Promise((resolve, reject) => {
    tar.entry({ name: file }, content, (error) => (error ? reject(error) : resolve())).on('error', reject)
  })
}

/** Files are written before the rows that name them, so files read after the documents hold all that those need. */
export function packBackup(path: string, documents: readonly StoredFile[], madeAt: string): Readable {
  const tar = pack()
  // Most of the bytes are images, which will not shrink.
  const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: BACKUP_PIECE_BYTES })
  async function fill(): Promise<void> {
    await add(tar, { file: LABEL_FILE, content: Buffer.from(encode({ madeAt }, LABEL_FORMAT)) })
    for (const document of documents) await add(tar, document)
    for await (const file of filesById(path)) await add(tar, file)
    tar.finalize()
  }
  Promise.all([fill(), pipeline(tar, gzip)]).catch((error: unknown) => gzip.destroy(error as Error))
  return gzip
}
