export async function backUp({ ask }) {
  const pieces = []
  for (let piece; (piece = await ask('backup.read', { isFirst: pieces.length === 0 }));) pieces.push(piece)
  return Buffer.concat(pieces)
}

export async function check({ ask }, file, size = 1000) {
  for (let at = 0; ; at += size) {
    const bytes = file.subarray(at, at + size)
    const finding = await ask('backup.check', { bytes, isFirst: at === 0, isLast: at + size >= file.length })
    if (finding) return finding
  }
}
