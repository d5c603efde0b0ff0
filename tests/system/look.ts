// Asks for parties as the Join dialog does, and prints each answer.
import { systemClock } from '../../electron/clock'
import { Lookout } from '../../electron/host/discovery'

const lookout = new Lookout(systemClock)
setInterval(() => console.log(JSON.stringify(lookout.nearby().map(({ address }) => address))), 500)
