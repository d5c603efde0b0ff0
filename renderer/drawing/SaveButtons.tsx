import { Download, Film, Hourglass } from 'lucide-react'
import { createContext, use, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Mark } from '../../shared/drawing/marks'
import { useLanguage } from '../i18n'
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

/** When the pictures within were drawn, if it was not today. */
export const PlayedOn = createContext<string | null>(null)

export function usePlayedOn(): string {
  const [at, language] = [use(PlayedOn), useLanguage()]
  return new Intl.DateTimeFormat(language, { dateStyle: 'medium' }).format(at === null ? undefined : new Date(at))
}

type SavePicture = (
  kind: FileKind,
  marks: readonly Mark[],
  artists: readonly (Artist & { name?: string })[],
  title: string,
) => Promise<void>

/** The encoders load only when a file is asked for. */
export function usePictureSaver(): SavePicture {
  const date = usePlayedOn()
  return async (kind, marks, artists, title) => {
    const names = artists.flatMap(({ id, name }) =>
      name !== undefined && marks.some(({ by }) => by === id) ? name : [],
    )
    const credit = [names.join(', '), date].filter(Boolean).join(' · ')
    await (await import('./files'))[kind === 'png' ? 'savePng' : 'saveGif'](marks, artists, { title, credit })
  }
}
