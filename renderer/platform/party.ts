import { io, type Socket } from 'socket.io-client'
import { createStore } from 'zustand'
import type { GameLink } from '../../shared/link'
import type { ChatLine, Handshake, HandshakeRefusal, HostEvents, PartyView } from '../../shared/protocol/events'
import type { Face } from '../../shared/protocol/face'
import { CHAT_HISTORY_LINES, PROTOCOL_VERSION, VIEW_REVISION } from '../../shared/protocol/limits'
import type { Refusal, Reply } from '../../shared/protocol/refusal'
import { dropUnsentOnDisconnect } from './unsent'
import type { Mark } from '../../shared/drawing/marks'

/** A phone that wakes may hold a dead connection that still looks open. */
const WAKE_CHECK_MS = 2000

/** After this long offline, the last view is too old to be worth showing. */
const STALE_VIEW_MS = 30_000

/** The link has stopped, and will not try again unless asked. */
export type Ended = HostEvents['closing'] | HandshakeRefusal

export interface PartyState {
  status: 'connecting' | 'online' | 'offline' | Ended
  view: PartyView | null
  /** What was left of the step when the view arrived, and when that was. */
  countdown: { remainingMs: number; at: number }
  chat: (ChatLine & { key: number })[]
  faces: ReadonlyMap<string, Face>
  canvases: (HostEvents['canvases'][number] & { at: number })[]
  /** Tonight's, once the party is over. */
  table: HostEvents['table']
}

export interface PartyAddress {
  url: string
  /** Polling gets through where a phone cannot open a WebSocket, but works only from the host's own pages. */
  canPoll: boolean
  token: string | null
  keepToken: (token: string) => void
}

/** One guest's connection to a party. It keeps the view; screens only read it and send. */
export class PartyLink implements GameLink {
  readonly store = createStore<PartyState>(() => ({
    status: 'connecting',
    view: null,
    countdown: { remainingMs: 0, at: 0 },
    chat: [],
    faces: new Map(),
    canvases: [],
    table: [],
  }))

  private readonly socket: Socket
  private token: string | undefined
  private viewExpiry: ReturnType<typeof setTimeout> | undefined
  private chatLines = 0

  constructor({ url, canPoll, token, keepToken }: PartyAddress) {
    this.token = token ?? undefined
    this.socket = io(url, {
      autoConnect: false,
      forceNew: true,
      transports: canPoll ? ['polling', 'websocket'] : ['websocket'],
      timeout: 5000,
      reconnectionDelay: 300,
      reconnectionDelayMax: 2000,
      auth: (reply) => reply({ protocol: PROTOCOL_VERSION, token: this.token } satisfies Handshake),
    })
    const { socket, store } = this
    // Streams are numbered, and go again when the host says what it holds.
    dropUnsentOnDisconnect(socket)
    const on = <Event extends keyof HostEvents>(event: Event, listener: (payload: HostEvents[Event]) => void): void =>
      this.on(event, listener)
    on('welcome', (welcome) => {
      // Another party gives its ids to other people.
      if (welcome.token !== this.token) store.setState({ faces: new Map(), table: [] })
      keepToken((this.token = welcome.token))
      // The first hosts sent none.
      if (!(welcome.revision >= VIEW_REVISION)) this.end('wrongProtocol')
    })
    on('view', (view) => this.show(view))
    on('chat', (line) => this.setChat(store.getState().chat, [line]))
    on('chat history', (lines) => this.setChat([], lines))
    on('faces', (news) =>
      store.setState(({ faces }) => ({
        faces: new Map([...faces, ...news.map(({ id, ...face }) => [id, face] as const)]),
      })),
    )
    on('canvases', (canvases) =>
      store.setState({ canvases: canvases.map((each) => ({ ...each, at: performance.now() })) }),
    )
    on('table', (table) => store.setState({ table }))
    on('closing', (status) => this.end(status))
    socket.on('connect_error', ({ message }) => {
      if (message === 'wrongProtocol' || message === 'wrongKey' || message === 'partyFull') this.end(message)
      else store.setState({ status: 'offline' })
    })
    socket.on('disconnect', () => {
      store.setState({ status: 'offline' })
      this.viewExpiry ??= setTimeout(() => store.setState({ view: null }), STALE_VIEW_MS)
    })
  }

  /** Starts afresh, with the same token. */
  connect(): void {
    this.socket.disconnect().connect()
    this.store.setState({ status: 'connecting' })
  }

  close(): void {
    this.socket.disconnect()
    this.keepView()
  }

  /** For when the page comes back into view. */
  wake(): void {
    const { status } = this.store.getState()
    if (status === 'offline') this.connect()
    if (status !== 'online') return
    const { id } = this.socket
    this.socket.timeout(WAKE_CHECK_MS).emit('resync', {}, (error: unknown) => {
      if (error && this.socket.id === id) this.connect()
    })
  }

  on(event: string, listener: (payload: never) => void): void {
    this.socket.on(event, listener as (payload: unknown) => void)
  }

  off(event: string, listener: (payload: never) => void): void {
    this.socket.off(event, listener as (payload: unknown) => void)
  }

  emit(event: string, payload: object, answered?: (refusal: Refusal | null) => void): void {
    if (this.socket.connected)
      this.socket.emit(event, payload, (reply: Reply) => answered?.(reply.ok ? null : reply.refusal))
  }

  /** Nothing is queued while offline: by the time it arrived, it would be about something else. */
  async send(event: string, payload: unknown): Promise<Refusal | null> {
    const reply = await this.ask(event, payload)
    return reply.ok ? null : reply.refusal
  }

  readonly loadPicture = async (index: number): Promise<Mark[] | null> => {
    const reply = await this.ask('picture', { index })
    return (reply.ok && reply.strokes) || null
  }

  /** For the few events that have an answer. */
  async ask(event: string, payload: unknown): Promise<Reply> {
    const offline = { ok: false, refusal: 'offline' } as const
    return this.socket.connected
      ? (this.socket.emitWithAck(event, payload).catch(() => offline) as Promise<Reply>)
      : offline
  }

  private show({ remainingMs, ...view }: HostEvents['view']): void {
    this.keepView()
    this.store.setState({ status: 'online', view, countdown: { remainingMs: remainingMs ?? 0, at: performance.now() } })
  }

  private keepView(): void {
    clearTimeout(this.viewExpiry)
    this.viewExpiry = undefined
  }

  private setChat(kept: PartyState['chat'], added: ChatLine[]): void {
    const chat = [...kept, ...added.map((line) => ({ ...line, key: this.chatLines++ }))]
    this.store.setState({ chat: chat.slice(-CHAT_HISTORY_LINES) })
  }

  private end(status: Ended): void {
    this.close()
    this.store.setState({ status, view: null })
  }
}
