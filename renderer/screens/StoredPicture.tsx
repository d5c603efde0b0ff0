import type { ReactElement } from 'react'
import { Picture, type PictureProps } from '../games/holymoly/Picture'
import { useOwnerQuery } from '../platform/query'

export function StoredPicture({ id, ...picture }: Omit<PictureProps, 'strokes'> & { id: string }): ReactElement {
  const strokes = useOwnerQuery('pictures.get', { id })
  return <Picture strokes={strokes === undefined ? [] : strokes} {...picture} />
}
