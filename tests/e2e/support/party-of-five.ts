import { PHONE } from './arcade'
import { Player } from './player'

/** The owner on Electron and four phones in one lobby, the last of them in Korean, and all ready. */
export async function partyOfFive({ openApp, openBrowser }, game, as) {
  const owner = new Player((await openApp()).page, 'Host')
  await owner.page.getByRole('radio', { name: game }).click()
  await owner.host(as)
  const link = await owner.scanQrCode()
  const phones = []
  for (const name of ['Ada', 'Bo', 'Cy', '민아']) {
    const language = name === '민아' ? 'ko' : 'en'
    const phone = new Player(await openBrowser({ ...PHONE, locale: language }), name, { language, touch: true })
    await phone.join(link)
    // At a TV's party, the first phone leads.
    if (as === 'player' || phones.length > 0) await phone.press(phone.words.room.imReady)
    else await phone.sees(phone.words.room.start)
    phones.push(phone)
  }
  return { owner, phones }
}
