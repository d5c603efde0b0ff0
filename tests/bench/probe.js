// Loaded into a server with --import, so that it need not know that it is being measured.
import { monitorEventLoopDelay } from 'node:perf_hooks'

/** Off until it is asked for, since its own timer costs CPU. */
const stalls = monitorEventLoopDelay({ resolution: 1 })

const ANSWERS = {
  cpuMs() {
    const { user, system } = process.cpuUsage()
    return (user + system) / 1000
  },
  peakMb: () => process.resourceUsage().maxRSS / 1024,
  watchStalls() {
    stalls.reset()
    return stalls.enable()
  },
  longestStallMs() {
    stalls.disable()
    return stalls.max / 1e6
  },
}

process.on('message', (question) => process.send(ANSWERS[question]()))
process.channel.unref()
