import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { expect, onTestFinished } from 'vitest'
import { newFolder } from '../support/folders'
import { chromiumOptions, run } from '../support/programs'

/** A network namespace, which nothing reaches but by a `cable`. */
export function machine(name) {
  const namespace = `oraksil-${process.pid}-${name}`
  execFileSync('ip', ['netns', 'add', namespace])
  onTestFinished(() => void execFileSync('ip', ['netns', 'delete', namespace]))
  const ip = (command) => String(execFileSync('ip', ['-n', namespace, ...command.split(' ')]))
  ip('link set lo up')
  return {
    namespace,
    ip,
    node(...args) {
      const command = run('ip', ['netns', 'exec', namespace, process.execPath, ...args])
      onTestFinished(() => command.stop().then(() => undefined))
      return command
    },
    async browser() {
      const executablePath = join(newFolder(), 'chromium')
      const script = `#!/bin/sh\nexec ip netns exec ${namespace} ${chromiumOptions().executablePath} "$@"\n`
      writeFileSync(executablePath, script, { mode: 0o755 })
      const browser = await chromium.launch({ executablePath })
      onTestFinished(() => browser.close())
      return browser
    },
  }
}

/** The first machine gets the subnet's .1, and the second its .2. */
export async function cable(first, second, adapter, subnet) {
  first.ip(`link add ${adapter} type veth peer name ${adapter} netns ${second.namespace}`)
  ;[first, second].forEach(({ ip }, index) => {
    ip(`address add ${subnet}.${index + 1}/24 dev ${adapter}`)
    ip(`link set ${adapter} up`)
    ip(`route replace 224.0.0.0/4 dev ${adapter}`)
  })
  for (const { ip } of [first, second])
    await expect.poll(() => ip(`-brief link show ${adapter}`), { timeout: 10_000 }).toMatch(/\sUP\s/)
}
