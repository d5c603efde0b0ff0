import type { StoreApi } from 'zustand'
import type { Sketch } from '../../../shared/drawing/sketch'
import type { PageFrame } from '../../../shared/games/relay/album'
import type { RelayPayloads } from '../../../shared/games/relay/wire'
import type { RelayView } from '../../../shared/games/relay/view'
import type { MatchScreenProps } from '../../party/contract'

export interface RelayStreams {
  sketch: Sketch
  pages: StoreApi<PageFrame[]>
}

export type ScreenProps = MatchScreenProps<RelayView, RelayStreams, RelayPayloads>
