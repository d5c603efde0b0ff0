import { chromium } from '@playwright/test'
import { joinAs } from '../support/client'
import { asLanUrl, chromiumOptions, PARTY_LINE, serve } from '../support/programs'
import { inScratchFolder, rounded } from './measure'

/** What a new phone has downloaded, as sent on the wire, at the moment its lobby shows. */
async function downloadsToLobby(browser, url) {
  const leader = await joinAs(url, 'Leader')
  try {
    await leader.send('create room')
    const phone = await browser.newPage({ locale: 'en-US', viewport: { width: 360, height: 640 } })
    await phone.goto(asLanUrl(`${url}/?room=${leader.room.code}`))
    await phone.getByRole('textbox').fill('Guest')
    await phone.keyboard.press('Enter')
    const downloads = await phone.waitForFunction(
      () => document.querySelector('.lobby') && performance.getEntriesByType('resource').map((entry) => entry.toJSON()),
    )
    return await downloads.jsonValue()
  } finally {
    leader.close()
  }
}

function measure() {
  return inScratchFolder(async (dataDir) => {
    const browser = await chromium.launch(chromiumOptions())
    const host = serve(dataDir, '--party')
    try {
      const downloads = await downloadsToLobby(browser, await host.printed(PARTY_LINE))
      const kb = (pattern) =>
        rounded(
          downloads
            .filter(({ name }) => pattern.test(name))
            .reduce((bytes, entry) => bytes + entry.encodedBodySize, 0) / 1000,
        )
      return { gzipKb: kb(/\.(js|css)$/), scriptKb: kb(/\.js$/), styleKb: kb(/\.css$/), fontKb: kb(/\.woff2?$/) }
    } finally {
      await browser.close()
      await host.stop()
    }
  })
}

export const page = { measure, atMost: { gzipKb: 170 } }
