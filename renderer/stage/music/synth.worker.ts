import type { Piece } from './score'
import { synthesise } from './synth'

onmessage = ({ data }: MessageEvent<Piece>) => {
  const stems = synthesise(data)
  postMessage(stems, { transfer: [stems.tune.buffer, stems.drive.buffer] })
}
