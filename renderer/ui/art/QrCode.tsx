import { useMemo, type ReactElement } from 'react'
import { encode } from 'uqr'

export function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { size, path } = useMemo(() => {
    const qr = encode(text, { ecc: 'L', border: 3 })
    const squares = qr.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    return { size: qr.size, path: squares.join('') }
  }, [text])
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shapeRendering="crispEdges">
      <rect width={size} height={size} fill="var(--white)" />
      <path d={path} fill="var(--night)" />
    </svg>
  )
}
