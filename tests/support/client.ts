import { io } from 'socket.io-client'

/** A guest on a real socket, which keeps every frame it is sent. */
export class Client {
  frames = []
  view = null
  token
  socket
  /** Off, it plays a phone that has frozen with its connection open. */
  shakesHands = true
  #waiters = new Set()

  constructor(url, token, options = {}) {
    this.token = token
    this.socket = io(url, {
      forceNew: true,
      reconnection: false,
      autoConnect: false,
      transports: ['websocket'],
      auth: (reply) => reply({ protocol: 1, token: this.token }),
      ...options,
    })
    this.socket.onAny((event, payload) => {
      if (event === 'welcome') this.token = payload.token
      if (event === 'view') this.view = payload
      this.frames.push({ event, payload })
      if (event === 'view' && this.phase?.name === 'handshake' && this.game.card && this.shakesHands) {
        if (this.shookTurn !== this.game.turn) this.socket.emit('send next turn', { turn: this.game.turn })
        this.shookTurn = this.game.turn
      }
      for (const waiter of this.#waiters) waiter()
    })
  }

  get id() {
    return this.view.you.id
  }

  get room() {
    return this.view?.room
  }

  get game() {
    return this.room?.match?.game
  }

  get phase() {
    return this.game?.phase
  }

  async connect() {
    this.view = null
    this.shookTurn = null
    const refused = new Promise((_, reject) => this.socket.once('connect_error', reject))
    this.socket.connect()
    await Promise.race([this.until(() => this.view), refused])
    return this
  }

  close() {
    this.socket.disconnect()
  }

  payloads(event) {
    return this.frames.filter((frame) => frame.event === event).map((frame) => frame.payload)
  }

  until(condition) {
    return new Promise((resolve) => {
      const check = () => {
        if (!condition()) return
        this.#waiters.delete(check)
        resolve(this)
      }
      this.#waiters.add(check)
      check()
    })
  }

  /** The refusal, or null. */
  async try(event, payload = {}) {
    return (await this.socket.emitWithAck(event, payload)).refusal ?? null
  }

  async send(event, payload = {}) {
    const refusal = await this.try(event, payload)
    if (refusal) throw new Error(`${event} was refused: ${refusal}`)
  }

  /** A game command, tagged with the current turn. */
  play(event, payload = {}) {
    return this.send(event, { turn: this.game.turn, ...payload })
  }

  /** Resolves once all that the host has already sent has arrived. An unknown event changes nothing. */
  async flush() {
    await this.try('flush')
  }
}

export async function joinAs(url, name, code) {
  const client = await new Client(url).connect()
  await client.send('name', { name })
  if (code) await client.send('join room', { code })
  return client
}
