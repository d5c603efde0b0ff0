import { bestMove } from '../../../shared/games/2048/search'

addEventListener('message', ({ data }: MessageEvent<Parameters<typeof bestMove>>) => postMessage(bestMove(...data)))
