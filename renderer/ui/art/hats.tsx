import type { ReactElement } from 'react'
import type { Colour } from '../../../shared/colours'

/** Drawn in the ghost's own coordinates, where the top of its head is at 50, 8. */
export const HATS: Record<Colour, ReactElement> = {
  red: <path d="M24 22q-12-10-6-26q6 12 19 15zM76 22q12-10 6-26q-6 12-19 15z" fill="var(--cream)" />,
  blue: <path d="M22 24a28 22 0 0 1 56 0h18q0 6-8 6H22z" fill="var(--white)" />,
  green: <path d="M50 10V2q-4-12-22-8q4 14 22 8q6-14 24-9q-6 14-24 9" fill="var(--mint)" />,
  purple: <path d="M14 24q36-12 72 0q-6-8-18-10L54-9L34 14q-14 2-20 10z" fill="var(--lilac)" />,
  orange: <path d="M19 28L16-2l24 12zM81 28l3-30l-24 12z" fill="var(--cream)" />,
  pink: (
    <g fill="var(--white)">
      <path d="M62 12L42-4l-2 26zM62 12l24-8l-6 26z" />
      <circle cx="62" cy="12" r="6" />
    </g>
  ),
  teal: (
    <g fill="var(--go)">
      <path d="M12 40a38 38 0 0 1 76 0" fill="none" stroke="var(--go)" strokeWidth="6" />
      <rect x="5" y="32" width="14" height="24" rx="6" />
      <rect x="81" y="32" width="14" height="24" rx="6" />
    </g>
  ),
  brown: (
    <g fill="var(--cream)">
      <circle cx="22" cy="13" r="11" />
      <circle cx="78" cy="13" r="11" />
    </g>
  ),
  gold: <path d="M50-9l6 11l13 2l-9 9l2 12l-12-6l-12 6l2-12l-9-9l13-2z" fill="var(--white)" />,
  navy: (
    <g fill="var(--sky)">
      <circle cx="50" cy="-3" r="7" fill="var(--white)" />
      <path d="M22 20a28 20 0 0 1 56 0z" />
      <rect x="17" y="18" width="66" height="11" rx="5" fill="var(--white)" />
    </g>
  ),
  lime: (
    <g fill="var(--rose)">
      <path d="M38 11l-7-11M62 11l7-11" />
      <circle cx="28" cy="-2" r="7" />
      <circle cx="72" cy="-2" r="7" />
    </g>
  ),
  grey: <path d="M20 20h60v-6H68V-7H32v21H20z" fill="var(--rose)" />,
}
