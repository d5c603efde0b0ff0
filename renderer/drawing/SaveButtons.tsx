import { Download, Film, Hourglass } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Mark } from '../../shared/drawing/marks'
import { Button } from '../ui/controls/Button'
import { showToast } from '../ui/notices/Toasts'
import type { Artist } from './paint'

export type FileKind = 'png' | 'gif'

const ICONS = { png: Download, gif: Film }

/** A button for each kind of file. A GIF takes a few seconds to make, and its button says so meanwhile. */
export function SaveButtons({
  save,
  isBrief,
}: {
  save: (kind: FileKind) => Promise<void>
  isBrief?: boolean
}): ReactElement {
  const { t } = useTranslation()
  const [making, setMaking] = useState<FileKind | null>(null)
  function make(kind: FileKind): void {
    setMaking(kind)
    void save(kind)
      .catch((error: unknown) => {
        console.error(error)
        showToast(t('kit.notSaved'))
      })
      .finally(() => setMaking(null))
  }
  return (
    <>
      {(['png', 'gif'] as const).map((kind) => (
        <Button
          key={kind}
          icon={making === kind ? Hourglass : ICONS[kind]}
          label={t(`kit.save.${kind}`)}
          aria-disabled={making !== null}
          onClick={() => making ?? make(kind)}
        >
          {isBrief ? kind.toUpperCase() : t(making === kind ? 'kit.making' : `kit.save.${kind}`)}
        </Button>
      ))}
    </>
  )
}

/** The encoders load only when a file is asked for. */
export const pictureSaver =
  (marks: readonly Mark[], artists: readonly Artist[], name: string) =>
  async (kind: FileKind): Promise<void> =>
    (await import('./files'))[kind === 'png' ? 'savePng' : 'saveGif'](marks, artists, name)
