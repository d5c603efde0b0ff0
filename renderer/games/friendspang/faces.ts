import { oval, type Part } from '../../stage/art'

export type Mood = 'calm' | 'blink' | 'surprised' | 'delighted' | 'fierce' | 'worried' | 'panic'

const line = (d: string): Part => ({ d, width: 3.4 })
const blob = (d: string, fill: string, opacity = 1): Part => ({ d, fill, width: 0, opacity })

/** A face with its eyes just above `y`. */
export function face(mood: Mood, y: number): Part[] {
  const both = (draw: (x: number, side: number) => string): string => draw(37, -1) + draw(63, 1)
  const dots = (fill: string, radius: number, across = 0, up = 3): Part =>
    blob(oval(37 + across, y - up, radius) + oval(63 + across, y - up, radius), fill)
  const cheeks = blob(oval(28, y + 6, 5.5, 3.4) + oval(72, y + 6, 5.5, 3.4), 'blush', 0.55)
  const eyes = [dots('night', 4.2), dots('white', 1.4, 1.3, 4.5)]
  const whites: Part = { d: both((x) => oval(x, y - 3, 7)), fill: 'white', width: 2.6 }
  const smile = line(`M44 ${y + 4}q6 7 12 0`)
  const grin: Part = { d: `M42 ${y + 4}h16q0 11-8 11t-8-11z`, fill: 'alert-text', width: 3 }
  const wobble = line(`M41 ${y + 10}q3-4 6 0t6 0t6 0`)
  const sweat: Part = { d: `M78 ${y - 25}q8 11 0 13q-8-2 0-13z`, fill: 'white', width: 2.2 }

  const faces: Record<Mood, Part[]> = {
    calm: [...eyes, smile],
    blink: [line(both((x) => `M${x - 4} ${y - 3}q4 3 8 0`)), smile],
    surprised: [whites, dots('night', 3.6), blob(oval(50, y + 9, 3.6, 4.6), 'night')],
    delighted: [line(both((x, side) => `M${x + 4 * side} ${y - 8}l${-8 * side} 4l${8 * side} 4`)), grin],
    fierce: [...eyes, line(both((x, side) => `M${x + 6 * side} ${y - 13}l${-11 * side} 4`)), grin],
    worried: [...eyes, line(both((x, side) => `M${x + 5 * side} ${y - 9}l${-9 * side} -4`)), wobble],
    panic: [whites, dots('night', 2), wobble, sweat],
  }
  return [cheeks, ...faces[mood]]
}
