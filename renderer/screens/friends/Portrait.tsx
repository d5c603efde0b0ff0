import { useState, type ReactElement } from 'react'
import { characterArt } from '../../catalog/art'
import { useImageUrl } from '../../platform/images'
import { Ghost } from '../../ui/art/Ghost'
import './Portrait.css'

interface PortraitProps {
  /** A stored file, or one just chosen. */
  photo: string | Blob | null
  character: string | null
}

/** A photo, or else one of our characters, or else the default picture. */
export function Portrait({ photo, character }: PortraitProps): ReactElement {
  const url = useImageUrl(photo)
  const [brokenUrl, setBrokenUrl] = useState<string>()
  const standIn = characterArt(character) ?? <Ghost mood="happy" />
  return (
    <span className="portrait">
      {url && url !== brokenUrl ? (
        <img src={url} alt="" draggable={false} decoding="async" onError={() => setBrokenUrl(url)} />
      ) : (
        url !== undefined && standIn
      )}
    </span>
  )
}
