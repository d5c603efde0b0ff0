// Relays a port with 150 ms of delay and up to 50 ms of jitter each way, in order, as TCP over bad Wi-Fi would.
import { connect, createServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'

const [host, port] = process.argv.slice(2)
let chunks = 0

function relay(from, to) {
  let last = Promise.resolve()
  const later = (task) => (last = Promise.all([last, sleep(100 + ((++chunks * 37) % 101))]).then(task))
  from.on('data', (chunk) => later(() => to.write(chunk)))
  from.on('close', () => later(() => to.destroy()))
  from.on('error', () => undefined)
}

const server = createServer((near) => {
  const far = connect(Number(port), host)
  relay(near, far)
  relay(far, near)
}).listen(0, '127.0.0.1', () => console.log(server.address().port))
