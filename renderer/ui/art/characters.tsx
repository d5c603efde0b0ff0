import type { ReactElement } from 'react'
import type { Character } from '../../../shared/protocol/face'

/** Their fill is the player's colour. Every head is the ghost's, so that any hat and face fit it. */
export const BODIES: Record<Character, ReactElement> = {
  ghost: <path d="M16 88V44a34 36 0 0 1 68 0v44l-11-8l-12 10l-11-10l-11 10l-12-10z" />,
  cat: (
    <>
      <path d="M78 88q22 0 19-24q-8-3-10 3q2 10-9 10zM17 38L9 8l27 8zM83 38l8-30l-27 8z" />
      <path d="M16 74V44a34 36 0 0 1 68 0v30q0 16-16 16H32q-16 0-16-16z" />
      <path d="M32 90v-8a6 6 0 0 1 12 0v8zM56 90v-8a6 6 0 0 1 12 0v8z" fill="var(--white)" strokeWidth="3.4" />
      <path d="M5 49l16 3M6 61l15-3M95 49l-16 3" strokeWidth="3" />
    </>
  ),
  chick: (
    <>
      <path d="M39 84v10m-7 0h14M61 84v10m-7 0h14M17 46Q4 46 2 36q-3 22 14 26zM83 46q13 0 15-10q3 22-14 26z" />
      <path d="M50 8c24 0 36 24 36 46c0 21-16 32-36 32S14 75 14 54C14 32 26 8 50 8z" />
      <path d="M15 62l9 7l9-6l8 7l9-6l9 6l8-7l9 6l9-7c-3 16-17 24-35 24S18 78 15 62z" fill="var(--white)" />
    </>
  ),
  robot: (
    <>
      <path d="M8 34h84v18H8zM20 80h60" fill="var(--paper-shade)" />
      <path d="M30 68h40v24H30z" fill="var(--paper-shade)" />
      <rect x="16" y="10" width="68" height="58" rx="11" />
      <path d="M40 80h0m10 0h0m10 0h0" strokeWidth="6" />
    </>
  ),
  octopus: (
    <path d="M16 44a34 36 0 0 1 68 0v16q2 12 13 12q0 14-14 11q-7-2-10-9q5 17-8 18q-11 0-15-16q-4 16-15 16q-13-1-8-18q-3 7-10 9Q3 86 3 72q11 0 13-12z" />
  ),
  penguin: (
    <>
      <path d="M18 48Q2 58 3 76q10-1 16-8zM82 48q16 10 15 28q-10-1-16-8z" />
      <path d="M16 66V44a34 36 0 0 1 68 0v22q0 23-34 23T16 66z" />
      <path d="M29 83q0-19 21-19t21 19q-8 6-21 6t-21-6z" fill="var(--white)" strokeWidth="3.4" />
      <path d="M24 93q10-12 21 0zM55 93q11-12 21 0z" fill="var(--tangerine)" strokeWidth="3.4" />
    </>
  ),
  dino: (
    <>
      <path d="M77 22l16 1l-9 15l14 7l-14 10l11 9l-13 6z" fill="var(--go)" strokeWidth="3.6" />
      <path d="M16 44a34 36 0 0 1 68 0v24q4 8 14 4q-2 14-22 13v7H60v-7H40v7H24V80q-8-6-8-18z" />
      <path d="M34 84q0-18 14-18t14 18zM37 75h22" fill="var(--cream)" strokeWidth="3" />
    </>
  ),
  slime: (
    <>
      <path d="M50 8c22 0 32 18 35 40c2 16 12 22 12 32c0 9-12 10-20 7q-6 9-14 2q-13 4-26 0q-9 6-15-2c-8 3-19 2-19-7c0-10 10-16 12-32C18 26 28 8 50 8z" />
      <path d="M16 77q4-3 6-9M70 76h0m8-5h0" stroke="var(--white)" opacity="0.6" />
    </>
  ),
}
