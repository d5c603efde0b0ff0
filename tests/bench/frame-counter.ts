/** Runs in the page. A frame counts as drawn if one of the canvas `methods` was called in it. */
const COUNT = `(seconds, methods) => new Promise((resolve) => {
  const { prototype } = CanvasRenderingContext2D
  const originals = Object.fromEntries(methods.map((name) => [name, prototype[name]]))
  let [draws, drawsBefore, frames, drawnFrames, startMs] = [0, 0, 0, 0, null]
  for (const name of methods) {
    prototype[name] = function (...args) {
      draws++
      originals[name].apply(this, args)
    }
  }
  requestAnimationFrame(function onFrame(nowMs) {
    if (startMs !== null) frames++
    if (startMs !== null && draws > drawsBefore) drawnFrames++
    startMs ??= nowMs
    drawsBefore = draws
    const passed = (nowMs - startMs) / 1000
    if (passed < seconds) return requestAnimationFrame(onFrame)
    Object.assign(prototype, originals)
    resolve({ fps: frames / passed, drawnFps: drawnFrames / passed, draws })
  })
})`

/** By default it listens only for the clearing with which Konva starts each draw, which costs a busy scene least. */
export const countFrames = (page, seconds, methods = ['clearRect']) =>
  page.evaluate(`(${COUNT})(${seconds}, ${JSON.stringify(methods)})`)
