import type { ReactElement } from 'react'
import type { Sticker } from '../../../shared/protocol/face'
import '../../ui/art/Ghost.css'

const head = (tint: string): ReactElement => <circle cx="50" cy="50" r="42" fill={`var(--${tint})`} />

const ART: Record<Sticker, ReactElement> = {
  laugh: (
    <>
      {head('go')}
      <path d="M28 32l13 7l-13 7M72 32l-13 7l13 7" />
      <path d="M28 56h44a22 24 0 0 1-44 0z" fill="var(--night)" />
      <path d="M39 74q11-10 22 0q-11 7-22 0z" fill="var(--blush)" stroke="none" />
    </>
  ),
  love: (
    <>
      <path d="M50 90C16 66 6 50 6 34a23 23 0 0 1 44-8a23 23 0 0 1 44 8c0 16-10 32-44 56z" fill="var(--blush)" />
      <path d="M19 36q0-11 11-12" stroke="var(--white)" />
    </>
  ),
  wow: (
    <>
      {head('mint')}
      <circle cx="34" cy="40" r="11" fill="var(--white)" />
      <circle cx="66" cy="40" r="11" fill="var(--white)" />
      <path d="M34 40h0M66 40h0" strokeWidth="8" />
      <ellipse cx="50" cy="70" rx="8" ry="10" fill="var(--night)" />
    </>
  ),
  star: (
    <>
      <path d="M50 6l14 27l30 5l-21 22l4 31l-27-14l-27 14l4-31L6 38l30-5z" fill="var(--go)" />
      <path d="M41 47v4M59 47v4M43 60q7 6 14 0" />
    </>
  ),
  fire: (
    <>
      <path
        d="M52 4q2 20 18 30q2-6 1-12q16 18 14 40C83 82 68 94 50 94S15 82 15 60q0-16 12-28q1 9 7 13Q32 20 52 4z"
        fill="var(--tangerine)"
      />
      <path d="M50 52q18 16 16 28a16 13 0 0 1-32 0q-2-12 16-28z" fill="var(--go)" stroke="none" />
    </>
  ),
  tears: (
    <>
      {head('lilac')}
      <path d="M26 46h12v42l-12-4zM74 46H62v42l12-4z" fill="var(--sky)" stroke="none" />
      <path d="M23 44q9 5 18-2M77 44q-9 5-18-2" />
      <path d="M42 72a8 12 0 0 1 16 0z" fill="var(--night)" />
    </>
  ),
}

export function StickerArt({ sticker }: { sticker: Sticker }): ReactElement {
  return (
    <svg className="sticker" viewBox="0 0 100 100" aria-hidden>
      {ART[sticker]}
    </svg>
  )
}
