// A guest, as a program of its own, so that it can run in another network namespace.
import { joinAs } from '../support/client'

const [url] = process.argv.slice(2)
const { status } = await fetch(url)
const guest = await joinAs(url, 'Visitor')
await guest.send('join random')
console.log(JSON.stringify({ page: status, players: guest.room.players.map((player) => player.name) }))
guest.close()
