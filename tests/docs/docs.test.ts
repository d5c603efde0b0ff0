import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'
import { hostParty } from '../support/party'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))
const PAGES = [
  ...readdirSync(ROOT).filter((name) => /^(README.*|CHANGELOG)\.md$/.test(name)),
  ...readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
]

const read = (page) => readFileSync(join(ROOT, page), 'utf8')
const proseOf = (page) => read(page).replace(/^ *```[^]*?^ *```/gm, '')
const captures = (text, pattern) => Array.from(text.matchAll(pattern), ([, captured]) => captured)

/** As GitHub makes them, with a number on each repeat. */
function anchorsOf(page) {
  const slugs = captures(proseOf(page), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )
  return slugs.map((slug, index) => {
    const repeats = slugs.slice(0, index).filter((earlier) => earlier === slug).length
    return repeats === 0 ? slug : `${slug}-${repeats}`
  })
}

function isBroken(page, link) {
  const [path, anchor] = decodeURI(link).split('#')
  const target = path === '' ? page : join(dirname(page), path)
  return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor))
}

it.each(PAGES)('%s has no broken link', (page) => {
  const links = captures(proseOf(page).replace(/`[^`]*`/g, ''), /\]\((?![a-z]+:)([^)\s]+)/g)
  expect(links.filter((link) => isBroken(page, link))).toEqual([])
})

/** What a client sends is under these headings, and each example there is an `[event, payload]` pair. */
const clientSections = PAGES.filter((page) => page.startsWith(join('docs', 'protocol')))
  .flatMap((page) => read(page).split(/^## /m))
  .filter((section) => /^(From a client|Settings)$/m.exec(section)?.index === 0)
  .join('\n')
const examples = captures(clientSections, /^```json$([^]*?)^```/gm).map((json) => JSON.parse(json))

it('has an example of each client event that the protocol lists', () => {
  const listed = captures(clientSections, /^\| \[`([^`]+)`\]/gm)
  expect(listed).toContain('name')
  expect(new Set(examples.map(([event]) => event))).toEqual(new Set(listed))
})

it.each(examples)('a host can read the example of %s', async (event, payload) => {
  // An owner who leads a room and has a class, since some settings are checked only once the sender may change them.
  const client = await (await hostParty()).owner()
  await client.send('name', { name: 'Owner' })
  await client.send('create room')
  await client.send('class', { action: 'arrange', rooms: 1 })
  expect(['malformed', 'tooLong', 'unknownEvent']).not.toContain(await client.try(event, payload))
})
