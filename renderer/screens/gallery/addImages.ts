import { t } from 'i18next'
import { MAX_IMAGE_BYTES, MAX_OWN_IMAGES } from '../../../shared/formats/gallery'
import type { OwnerOutput } from '../../../shared/protocol/owner'
import { shrink } from '../../platform/images'
import { bytesOf, callOwner } from '../../platform/owner'
import type { Trouble } from '../../ui/notices/Report'

const THUMBNAIL_PX = 360

type Outcome = OwnerOutput<'gallery.add'> | 'tooLarge'

export function describeImageFault(cause: Exclude<Outcome, 'added' | 'known'>): string {
  return t(`gallery.faults.${cause}`, { megabytes: MAX_IMAGE_BYTES / 1e6, images: MAX_OWN_IMAGES })
}

async function addImage(file: File): Promise<Outcome> {
  const thumbnail = await shrink(file, THUMBNAIL_PX, 'image/webp')
  if (typeof thumbnail === 'string') return thumbnail
  return callOwner('gallery.add', { name: file.name, image: await bytesOf(file), thumbnail: await bytesOf(thumbnail) })
}

export interface Added {
  added: number
  known: number
  troubles: Trouble[]
}

/** One at a time, since a decoded photo can take hundreds of megabytes. */
export async function addImages(files: readonly File[], onEach: () => void): Promise<Added> {
  const result: Added = { added: 0, known: 0, troubles: [] }
  for (const file of files) {
    const outcome = await addImage(file).catch(() => 'notStored' as const)
    if (outcome === 'added' || outcome === 'known') result[outcome]++
    else result.troubles.push({ where: file.name, why: describeImageFault(outcome) })
    onEach()
  }
  return result
}
