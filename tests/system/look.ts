// Asks for parties as the Join dialog does, and prints each answer.
import { systemClock } from '../../electron/system/clock'
import { PartyFinder } from '../../electron/host/discovery'

const finder = new PartyFinder(systemClock)
setInterval(() => console.log(JSON.stringify(finder.nearby().map(({ address }) => address))), 500)
