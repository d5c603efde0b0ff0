import { Heart } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Strip } from '../../shared/formats/results'
import type { Seat } from '../../shared/party/contract'
import { Flipbook } from '../drawing/Flipbook'
import { SaveButtons, usePlayedOn, type FileKind } from '../drawing/SaveButtons'
import type { Panel } from '../drawing/strip-files'
import { useLanguage } from '../i18n'
import { Avatar } from '../ui/art/Avatar'
import { HideButton } from './HideButton'
import { Keepsake, type LoadPicture } from './Keepsake'
import './Strip.css'

interface StripProps {
  strip: Strip
  artists: readonly Seat[]
  load: LoadPicture
}

export function StripSaveButtons({ strip, artists, load, isBrief }: StripProps & { isBrief?: boolean }): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const [opening, date] = [strip.opening?.[language], usePlayedOn()]
  async function save(kind: FileKind): Promise<void> {
    const panels: Panel[] = opening === undefined ? [] : [{ name: t('match.opening'), text: opening }]
    for (const { by, text = '', picture } of strip.pages) {
      const name = artists.find(({ id }) => id === by)?.name ?? ''
      const marks = picture === undefined ? undefined : await load(picture)
      if (marks === null) throw new Error('A picture is gone')
      panels.push(marks ? { name, marks } : { name, text })
    }
    const [{ saveTallPng, saveStripGif }, [first]] = [await import('../drawing/strip-files'), panels]
    const label = { name: first && 'text' in first ? first.text : t('match.untitled'), date }
    const hasFrames = strip.isAnimated && panels.some((panel) => 'marks' in panel)
    await (kind === 'png' ? saveTallPng(panels, artists, label) : saveStripGif(panels, artists, label, hasFrames))
  }
  return <SaveButtons {...{ save, isBrief }} />
}

interface PagesProps extends StripProps {
  isReplayed?: boolean | undefined
  onHide?: ((workId: string) => void) | undefined
}

/** A finished strip, all at once. */
export function StripPages({ strip, artists, load, isReplayed, onHide }: PagesProps): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const { opening, isAnimated, pages } = strip
  const pictureAt = (index: number, replays?: boolean): ReactElement => (
    <Keepsake key={index} {...{ index, load, artists }} label={t('drawing.picture')} isReplayed={replays} />
  )
  return (
    <ol className="strip">
      {opening && (
        <li>
          <bdi className="strip-text display">{opening[language]}</bdi>
          <p className="strip-by quiet">{t('match.opening')}</p>
        </li>
      )}
      {isAnimated && pages.length > 1 && (
        <li>
          <Flipbook>{pages.map(({ picture = 0 }) => pictureAt(picture))}</Flipbook>
          <p className="strip-by quiet">{t('match.film')}</p>
        </li>
      )}
      {pages.map(({ id, by, text, picture, hearts }) => {
        const artist = artists.find((each) => each.id === by)
        return (
          <li key={id}>
            {picture === undefined ? <bdi className="strip-text display">{text}</bdi> : pictureAt(picture, isReplayed)}
            <p className="strip-by">
              <Avatar of={artist} />
              <bdi className="one-line">{artist?.name}</bdi>
              {hearts > 0 && <Hearts count={hearts} />}
              <HideButton workId={id} {...{ text, onHide }} />
            </p>
          </li>
        )
      })}
    </ol>
  )
}

export function Hearts({ count }: { count: number }): ReactElement {
  return (
    <span key={count} className="hearts display" role="img" aria-label={useTranslation().t('match.hearts', { count })}>
      <Heart aria-hidden />
      {count}
    </span>
  )
}
