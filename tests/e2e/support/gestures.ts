export async function drag(page, [x, y], [across, down]) {
  await page.mouse.move(x, y)
  await page.mouse.down()
  await page.mouse.move(x + across, y + down, { steps: 4 })
  await page.mouse.up()
}

export async function fingerDrag(page, [x, y], [across, down]) {
  const session = await page.context().newCDPSession(page)
  const touch = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints })
  await touch('touchStart', [{ x, y }])
  for (const way of [0.2, 0.5, 0.8, 1]) await touch('touchMove', [{ x: x + across * way, y: y + down * way }])
  await touch('touchEnd', [])
  await session.detach()
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox()
  return [x + width / 2, y + height / 2]
}
