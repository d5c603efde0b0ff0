import { useEffect, useState } from 'react'
import { MAX_IMAGE_BYTES } from '../../shared/formats/gallery'
import { callOwner } from './owner'

export const IMAGE_TYPES = 'image/jpeg,image/png,image/gif,image/webp,image/bmp,image/avif'

/** Keeps a very long panorama's small copy small. */
const LONGEST_RATIO = 3

/** An upright copy whose shorter side is at most `sidePx`, or why there can be none. */
export async function shrink(file: File, sidePx: number, type: string): Promise<Blob | 'tooLarge' | 'notAnImage'> {
  if (file.size > MAX_IMAGE_BYTES) return 'tooLarge'
  const bitmap = await createImageBitmap(file).catch(() => null)
  if (!bitmap) return 'notAnImage'
  const { width, height } = bitmap
  const scale = Math.min(1, sidePx / Math.min(width, height), (LONGEST_RATIO * sidePx) / Math.max(width, height))
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale))
  const context = canvas.getContext('2d')
  if (!context) throw new Error('No canvas to draw on')
  // JPEG would turn what is clear to black.
  context.fillStyle = type === 'image/jpeg' ? 'white' : 'transparent'
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.imageSmoothingQuality = 'high'
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height)
  bitmap.close()
  return canvas.convertToBlob({ type, quality: 0.85 })
}

async function fetchImage(file: string): Promise<Blob | null> {
  const bytes = await callOwner('images.get', { file })
  return bytes && new Blob([bytes as BlobPart])
}

/** The address of a stored image or a chosen one. Undefined while it loads, and null if there is none. */
export function useImageUrl(source: string | Blob | null): string | null | undefined {
  const [loaded, setLoaded] = useState<{ source: unknown; url: string | null }>()
  useEffect(() => {
    let [isWanted, url] = [true, null as string | null]
    Promise.resolve(typeof source === 'string' ? fetchImage(source) : source).then((blob) => {
      if (isWanted) setLoaded({ source, url: (url = blob && URL.createObjectURL(blob)) })
    }, console.error)
    return () => {
      isWanted = false
      if (url !== null) URL.revokeObjectURL(url)
    }
  }, [source])
  return source === null ? null : loaded?.source === source ? loaded.url : undefined
}
