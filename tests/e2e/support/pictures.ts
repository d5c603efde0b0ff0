import { COLOURS } from '../../../shared/colours'

/** For each picture, the inks in it and how far each reaches, in tenths of its side: the same on any screen. */
export function inksOf(pictures) {
  return pictures.evaluateAll(
    (canvases, colours) =>
      canvases.map((canvas) => {
        const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
        return colours.flatMap((colour) => {
          const hex = getComputedStyle(canvas).getPropertyValue(`--ink-${colour}`).trim()
          const rgb = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16))
          const [xs, ys] = [new Set(), new Set()]
          for (let pixel = 0; pixel < data.length / 4; pixel++) {
            if (rgb.some((value, channel) => value !== data[4 * pixel + channel])) continue
            xs.add(Math.round((10 * (pixel % width)) / width))
            ys.add(Math.round((10 * Math.floor(pixel / width)) / width))
          }
          return xs.size === 0 ? [] : { colour, reach: [xs, ys].flatMap((all) => [Math.min(...all), Math.max(...all)]) }
        })
      }),
    COLOURS,
  )
}

/** Runs in the page: the paint that shows at each point of the layers, by name, or `paper`. */
export function paintsOf(layers, [places, paints]) {
  const context = new OffscreenCanvas(1000, 1000).getContext('2d')
  for (const layer of layers) context.drawImage(layer, 0, 0, 1000, 1000)
  const hexOf = (paint) => getComputedStyle(document.body).getPropertyValue(`--paint-${paint}`)
  const rgbOf = (paint) => String(Object.assign(context, { fillStyle: hexOf(paint) }).fillStyle)
  return places.map(([x, y]) => {
    const [r, g, b, alpha] = context.getImageData(x * 1000, y * 1000, 1, 1).data
    const hex = `#${[r, g, b].map((value) => value.toString(16).padStart(2, '0')).join('')}`
    return alpha === 0 ? 'paper' : (alpha === 255 && paints.find((paint) => rgbOf(paint) === hex)) || hex
  })
}
