import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { encode as encodeQr } from 'uqr'
import { inviteLink } from '../../../shared/protocol/invite'
import { Dialog } from '../../ui/dialogs/Dialog'
import { addressOf, useParty } from '../context'
import { JoinHelp } from './JoinHelp'
import './Invite.css'

function InviteDetails({ code }: { code: string | undefined }): ReactElement {
  const { t } = useTranslation()
  const { inviteUrl, hosting } = useParty().visit
  return (
    <>
      <QrCode text={inviteLink(inviteUrl, code)} label={t('invite.qr')} />
      <dl>
        <dt className="quiet">{t('invite.orOpen')}</dt>
        <dd className="invite-address">{addressOf(inviteUrl)}</dd>
        {code !== undefined && (
          <>
            <dt className="quiet">{t('hall.code')}</dt>
            <dd className="invite-code display">{code}</dd>
          </>
        )}
      </dl>
      {hosting?.onNetwork === false && <p className="invite-warning error">{t('invite.offNetwork')}</p>}
      <JoinHelp />
    </>
  )
}

/** The three ways in: the QR code, the address and, in a room, its code. */
export function Invite({ code, className = '' }: { code?: string; className?: string }): ReactElement {
  const { t } = useTranslation()
  return (
    <section className={`invite card ${className}`}>
      <h2>{t('invite.scan')}</h2>
      <InviteDetails code={code} />
    </section>
  )
}

export function InviteDialog({ code, onClose }: { code: string; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  return (
    <Dialog title={t('invite.title')} onClose={onClose}>
      <div className="invite">
        <InviteDetails code={code} />
      </div>
    </Dialog>
  )
}

/** A phone's lobby has one out of sight, so it is made, and its library fetched, only once it shows. */
function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const svg = useRef<SVGSVGElement>(null)
  const [encode, setEncode] = useState<typeof encodeQr | null>(null)
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width) import('uqr').then((uqr) => setEncode(() => uqr.encode), console.error)
    })
    if (svg.current?.parentElement) observer.observe(svg.current.parentElement)
    return () => observer.disconnect()
  }, [])
  const { size, path } = useMemo(() => {
    const qr = encode?.(text, { ecc: 'L', border: 3 })
    const squares = qr?.data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    return { size: qr?.size ?? 1, path: squares?.join('') }
  }, [encode, text])
  return (
    <svg
      ref={svg}
      className="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={label}
      aria-hidden={!path}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="var(--white)" />
      <path d={path} fill="var(--night)" />
    </svg>
  )
}
