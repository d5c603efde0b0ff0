import { io, type Socket } from 'socket.io-client'
import { createStore } from 'zustand'
import { Sketch } from '../../shared/games/holymoly/sketch'
import type { ChatLine, Handshake, HandshakeRefusal, HostEvents, PartyView } from '../../shared/protocol/events'
import { CHAT_HISTORY_LINES, HANDSHAKE_GIVE_UP_MS, PROTOCOL_VERSION } from '../../shared/protocol/limits'
import type { ClientEvent, Payload } from '../../shared/protocol/messages'
import type { Refusal, Reply } from '../../shared/protocol/refusal'
import { Copies } from '../../shared/race/copies'
import { completeView } from './older-hosts'
import { dropUnsentOnDisconnect } from './unsent'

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
  canvases: HostEvents['canvases']
  standings: HostEvents['standings'] | null
  /** How often the host has put this racer's run back to its own copy. */
  setbacks: number
}

export interface PartyAddress {
  url: string
  /** Polling gets through where a phone cannot open a WebSocket, but works only from the host's own pages. */
  canPoll: boolean
  token: string | null
  keepToken: (token: string) => void
}

type Listeners = { [Event in keyof HostEvents]: (payload: HostEvents[Event]) => void }

/** One guest's connection to a party. It keeps in step by itself; screens only read it and send. */
export class PartyLink {
  readonly store = createStore<PartyState>(() => ({
    status: 'connecting',
    view: null,
    countdown: { remainingMs: 0, at: 0 },
    chat: [],
    canvases: [],
    standings: null,
    setbacks: 0,
  }))

  readonly sketch = new Sketch((batch, answered) => {
    if (this.socket.connected) this.socket.emit('draw', batch, (reply: Reply) => answered(reply.ok))
  })

  private readonly socket: Socket<Listeners, Record<ClientEvent, (...args: unknown[]) => void>>
  private copies: Copies | null = null
  private token: string | undefined
  private viewExpiry: ReturnType<typeof setTimeout> | undefined
  private chatLines = 0
  private handshake: { turn: number; giveUp: ReturnType<typeof setTimeout> } | null = null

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
    // Ink and race batches are numbered, and go again when the host says what it holds.
    dropUnsentOnDisconnect(socket)
    socket.on('welcome', (welcome) => keepToken((this.token = welcome.token)))
    socket.on('view', (view) => this.show(view))
    socket.on('chat', (line) => this.setChat(store.getState().chat, [line]))
    socket.on('chat history', (lines) => this.setChat([], lines))
    socket.on('pictures', (pictures) => this.sketch.reset(pictures))
    socket.on('draw', ({ by, ...batch }) => this.sketch.receive(by, batch))
    socket.on('canvases', (canvases) => store.setState({ canvases }))
    socket.on('standings', (standings) => store.setState({ standings }))
    socket.on('runs', ({ raceId, runs }) => {
      const changedOwn = runs.map((run) => this.copiesOf(raceId).receive(run))
      if (changedOwn.includes(true)) store.setState(({ setbacks }) => ({ setbacks: setbacks + 1 }))
    })
    socket.on('get next turn', () => clearTimeout(this.handshake?.giveUp))
    socket.on('closing', (status) => this.end(status))
    socket.on('connect_error', ({ message }) => {
      if (message === 'wrongProtocol' || message === 'wrongKey' || message === 'partyFull') this.end(message)
      else store.setState({ status: 'offline' })
    })
    socket.on('disconnect', () => {
      this.forgetHandshake()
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

  /** Nothing is queued while offline: by the time it arrived, it would be about something else. */
  async send<Event extends ClientEvent>(event: Event, payload: Payload<Event>): Promise<Refusal | 'offline' | null> {
    if (!this.socket.connected) return 'offline'
    const reply = await (this.socket as Socket).emitWithAck(event, payload).then(
      (value: Reply) => value,
      () => null,
    )
    if (!reply) return 'offline'
    return reply.ok ? null : reply.refusal
  }

  /** They outlast a drop, with whatever was played during it. */
  copiesOf(raceId: string): Copies {
    if (this.copies?.raceId !== raceId)
      this.copies = new Copies(raceId, async (batch) => (await this.send('race', batch)) === null)
    return this.copies
  }

  private show({ remainingMs, ...view }: HostEvents['view']): void {
    this.keepView()
    this.store.setState({
      status: 'online',
      view: completeView(view),
      countdown: { remainingMs: remainingMs ?? 0, at: performance.now() },
    })
    const match = view.room?.match
    // The host's clocks stand still in a pause, so it may rightly not answer.
    if (match?.game.phase.name !== 'handshake' || match.game.card === null || match.paused) this.forgetHandshake()
    else if (this.handshake?.turn !== match.game.turn) this.shakeHands(match.game.turn)
  }

  private keepView(): void {
    clearTimeout(this.viewExpiry)
    this.viewExpiry = undefined
  }

  private shakeHands(turn: number): void {
    this.forgetHandshake()
    this.handshake = { turn, giveUp: setTimeout(() => this.connect(), HANDSHAKE_GIVE_UP_MS) }
    this.socket.emit('send next turn', { turn })
  }

  private forgetHandshake(): void {
    clearTimeout(this.handshake?.giveUp)
    this.handshake = null
  }

  private setChat(kept: PartyState['chat'], added: ChatLine[]): void {
    const chat = [...kept, ...added.map((line) => ({ ...line, key: this.chatLines++ }))]
    this.store.setState({ chat: chat.slice(-CHAT_HISTORY_LINES) })
  }

  private end(status: Ended): void {
    this.close()
    // Another tab may play on from here.
    this.copies = null
    this.store.setState({ status, view: null })
  }
}
