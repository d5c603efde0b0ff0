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
