/** Points along an ellipse, from one angle to another in turns, as shares of the canvas. */
export function arc(x, y, across, down = across, from = 0, to = 1.02) {
  const steps = Math.ceil(24 * Math.abs(to - from)) + 2
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = 2 * Math.PI * (from + ((to - from) * step) / steps)
    return [x + across * Math.cos(angle), y + down * Math.sin(angle)]
  })
}

/** With a box, lines, a pen and the bucket. */
export async function drawHouse(player) {
  await player.take('Box')
  await player.draw([0.25, 0.5], [0.5, 0.6], [0.75, 0.85])
  await player.take('Line')
  await player.draw([0.25, 0.5], [0.4, 0.3], [0.5, 0.2])
  await player.draw([0.5, 0.2], [0.6, 0.3], [0.75, 0.5])
  await player.take('Pen', 'Orange')
  await player.draw(...arc(0.85, 0.15, 0.08))
  await player.take('Bucket', 'Red')
  await player.draw([0.5, 0.4])
  await player.take('Yellow')
  await player.draw([0.5, 0.7])
}

export const HOUSE = {
  points: [
    [0.5, 0.4],
    [0.5, 0.7],
    [0.25, 0.7],
    [0.93, 0.15],
    [0.1, 0.1],
  ],
  paints: ['red', 'yellow', 'black', 'orange', 'paper'],
}
