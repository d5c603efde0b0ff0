// Required by Electron before either app, where it adds itself to the window as a preload.
// There it presses "Host a party" as soon as that has been painted, and says when the answer has been.
/* global document, MutationObserver, requestAnimationFrame */
const { app, session } = require('electron')

const afterPaint = (then) => requestAnimationFrame(() => setTimeout(then))

function pressOnceThere(_changes, observer) {
  const button = [...document.querySelectorAll('button')].find((each) => each.textContent === 'Host a party')
  if (!button) return
  observer.disconnect()
  afterPaint(() => {
    new MutationObserver((_more, opening) => {
      if (!document.querySelector('dialog[open]')) return
      opening.disconnect()
      afterPaint(() => console.log(`Answered at ${Date.now()}.`))
    }).observe(document, { subtree: true, childList: true, attributes: true })
    const { x, y, width, height } = button.getBoundingClientRect()
    console.log(`Press ${Math.round(x + width / 2)} ${Math.round(y + height / 2)}`)
  })
}

if (process.type === 'browser') {
  app.on('ready', () => session.defaultSession.registerPreloadScript({ type: 'frame', filePath: __filename }))
  app.on('web-contents-created', (_event, page) =>
    page.on('console-message', ({ message }) => {
      const [word, x, y] = message.split(' ')
      if (word !== 'Press') return process.stdout.write(`${message}\n`)
      // From here, as a real press comes: one waits while this process is busy.
      for (const type of ['mouseDown', 'mouseUp'])
        page.sendInputEvent({ type, x: +x, y: +y, button: 'left', clickCount: 1 })
    }),
  )
} else new MutationObserver(pressOnceThere).observe(document, { subtree: true, childList: true })
