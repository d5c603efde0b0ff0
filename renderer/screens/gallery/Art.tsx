import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Exhibit } from '../../../shared/protocol/gallery'
import { Poster } from '../../catalog/art'
import { Picture, type PictureProps } from '../../drawing/Picture'
import { useImageUrl } from '../../platform/images'
import { useOwnerQuery } from '../../platform/query'
import { StoredStrip } from './StoredStrip'

function StoredImage({ file, label }: { file: string; label: string }): ReactElement | null {
  const { t } = useTranslation()
  const url = useImageUrl(file)
  const [isBroken, setBroken] = useState(false)
  if (url === undefined) return null
  if (url === null || isBroken) return <span className="picture picture-missing">{t('drawing.pictureMissing')}</span>
  return (
    <img
      src={url}
      alt={label}
      draggable={false}
      decoding="async"
      onLoad={({ currentTarget: image }) =>
        image.style.setProperty('--ratio', `${image.naturalWidth / image.naturalHeight}`)
      }
      onError={() => setBroken(true)}
    />
  )
}

interface ArtProps {
  exhibit: Exhibit
  title: string
  size: 'thumbnail' | 'file'
  isReplayed?: boolean
}

export function Art({ exhibit, title, size, isReplayed }: ArtProps): ReactElement {
  switch (exhibit.kind) {
    case 'drawing':
      if (exhibit.parts && size === 'file') return <StoredStrip id={exhibit.id} label={title} isReplayed={isReplayed} />
      return <StoredDrawing id={exhibit.parts?.[0] ?? exhibit.id} label={title} isReplayed={isReplayed} />
    case 'sketch':
      return <StoredDrawing id={exhibit.id} label={title} isReplayed={isReplayed} />
    case 'image':
      return <StoredImage key={exhibit[size]} file={exhibit[size]} label={title} />
    case 'poster':
      return <Poster id={exhibit.id} title={title} />
  }
}

const UNLOADED = { strokes: [], artists: [] }

export function StoredDrawing({
  id,
  ...look
}: Omit<PictureProps, 'strokes' | 'artists'> & { id: string }): ReactElement {
  const picture = useOwnerQuery('pictures.get', { id })
  const { strokes, artists } = picture ?? UNLOADED
  return <Picture strokes={picture === null ? null : strokes} artists={artists} {...look} />
}
