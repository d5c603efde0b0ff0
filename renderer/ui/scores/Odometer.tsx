import { useLayoutEffect, useRef, type ReactElement } from 'react'
import { isMotionReduced } from '../../stage/token'
import './Odometer.css'

const ROLL_MS = 450
/** Twice over, so that 9 rolls up to 0 rather than back down. */
const STRIP = Array.from({ length: 20 }, (_, index) => index % 10).join('\n')

const at = (position: number): { transform: string } => ({ transform: `translateY(${-position * 5}%)` })

function Wheel({ digit, isLeadingZero }: { digit: number; isLeadingZero: boolean }): ReactElement {
  const strip = useRef<HTMLSpanElement>(null)
  const roll = useRef<{ from: number; to: number; animation?: Animation }>({ from: digit, to: digit })

  useLayoutEffect(() => {
    const last = roll.current
    if (last.to % 10 === digit) return
    // A new total may come while the last is still rolling.
    const from = (last.from + (last.to - last.from) * (last.animation?.effect?.getComputedTiming().progress ?? 1)) % 10
    const to = digit < from ? digit + 10 : digit
    last.animation?.cancel()
    const timing = { duration: isMotionReduced() ? 0 : ROLL_MS, easing: 'ease-out' }
    roll.current = { from, to, animation: strip.current?.animate([at(from), at(to)], timing) }
  }, [digit])

  return (
    <span className={isLeadingZero ? 'wheel wheel-idle' : 'wheel'} aria-hidden>
      <span ref={strip} style={at(digit)} data-strip={STRIP} />
    </span>
  )
}

/** A number on wheels, each a strip of digits that rolls up to its new place. */
export function Odometer({ value, wheels, label }: { value: number; wheels: number; label: string }): ReactElement {
  const digits = Array.from(String(value).padStart(wheels, '0'), Number)
  const leadingZeros = digits.length - String(value).length
  return (
    <span className="odometer display" role="img" aria-label={label}>
      {digits.map((digit, index) => (
        <Wheel key={digits.length - index} digit={digit} isLeadingZero={index < leadingZeros} />
      ))}
    </span>
  )
}
