import { ChevronRight, Heart } from 'lucide-react'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { useStore } from 'zustand'
import type { Mark } from '../../../shared/drawing/marks'
import type { AlbumView, PageView } from '../../../shared/games/relay/view'
import type { ShownPlayer } from '../../../shared/party/players'
import { Easel } from '../../drawing/Canvas'
import { Flipbook } from '../../drawing/Flipbook'
import { Picture } from '../../drawing/Picture'
import { HideButton } from '../../match/HideButton'
import { MatchHeader } from '../../match/MatchHeader'
import { Hearts, StripSaveButtons } from '../../match/Strip'
import { PauseCover, Studio } from '../../match/Studio'
import { Revealed } from '../../match/Word'
import { Avatar } from '../../ui/art/Avatar'
import { Button } from '../../ui/controls/Button'
import type { ScreenProps } from './props'
import './Album.css'

const NO_MARKS: readonly Mark[] = []
/** So that a picture is seen whole before its page turns. */
const REPLAY = { share: 0.5, longestMs: 5000 }

interface Leaf extends PageView {
  author: ShownPlayer | undefined
  /** Null for a sentence. */
  marks: readonly Mark[] | null
}

interface ThreadProps {
  leaves: Leaf[]
  pictureOf: (leaf: Leaf) => ReactElement
  open: Leaf | undefined
  onOpen: (id: string) => void
}

/** The chain so far. Pressing a page opens it on this screen alone, until the next is turned. */
function Thread({ leaves, pictureOf, open, onOpen }: ThreadProps): ReactElement {
  const { t } = useTranslation()
  const list = useRef<HTMLOListElement>(null)
  useEffect(() => {
    list.current?.scrollTo({ left: list.current.scrollWidth, top: list.current.scrollHeight })
  }, [leaves.length])
  return (
    <ol ref={list} className="thread" aria-label={t('relay.chain')}>
      {leaves.map((leaf) => (
        <li key={leaf.id}>
          <button type="button" aria-pressed={leaf === open} onClick={() => onOpen(leaf.id)}>
            {leaf.marks ? pictureOf(leaf) : <bdi className="thread-text display">{leaf.text}</bdi>}
            <span className="thread-by">
              <Avatar of={leaf.author} />
              <bdi className="one-line">{leaf.author?.name}</bdi>
              {leaf.hearts > 0 && <Hearts count={leaf.hearts} />}
            </span>
          </button>
        </li>
      ))}
    </ol>
  )
}

export function Album({ phase, ...props }: ScreenProps & { phase: AlbumView }): ReactElement {
  const { view, streams, youId, isTv, countdown, canLead, send, onHide, frame } = props
  const { t } = useTranslation()
  const { turn, players, autoTurn, durationMs } = view
  const { opening, revealed, whole, chain, chains } = phase
  const frames = useStore(streams.pages)
  const [picked, setPicked] = useState({ turn, id: '' })
  const leaves = phase.pages.map((page): Leaf => ({
    ...page,
    author: players.find(({ id }) => id === page.by),
    marks: page.text === undefined ? (frames.find(({ id }) => id === page.id)?.strokes ?? NO_MARKS) : null,
  }))
  const isFlipbook = view.preset === 'flipbook'
  const chosen = leaves.find(({ id }) => picked.turn === turn && id === picked.id)
  const open = chosen ?? (isFlipbook ? undefined : leaves.at(-1))
  const earlier = open ? leaves.slice(0, leaves.indexOf(open)) : []
  // A description is shown on the picture that it describes, under the words that the picture was drawn from.
  const shown = open?.marks ? open : earlier.at(-1)
  const subject = earlier.reduce((words, { text }) => text ?? words, opening)

  const pictureOf = ({ id, marks }: Leaf, isReplayed: boolean): ReactElement => (
    <Picture
      key={id}
      strokes={marks}
      artists={players}
      label={t('drawing.picture')}
      isReplayed={isReplayed}
      longestMs={Math.min(REPLAY.longestMs, REPLAY.share * durationMs)}
    />
  )
  const page = (
    <>
      {!open && <Flipbook>{leaves.map((leaf) => pictureOf(leaf, false))}</Flipbook>}
      {shown?.marks && pictureOf(shown, shown === open && !chosen)}
      {open?.text !== undefined && (
        <div key={`said ${open.id}`} className={shown?.marks ? 'board-news' : 'cover'} role="status">
          {!shown?.marks && <Avatar of={open.author} mood="happy" />}
          <bdi className={shown?.marks ? 'relay-bubble' : 'relay-sentence display'}>{open.text}</bdi>
        </div>
      )}
      {open && <HideButton look="plain" workId={open.id} text={open.text} onHide={onHide} />}
      {countdown.isPaused && <PauseCover>{frame.whilePaused}</PauseCover>}
    </>
  )
  const strip = {
    opening: opening === null ? null : { ko: opening, en: opening },
    isAnimated: isFlipbook,
    pages: leaves.map(({ id, by, text, hearts, marks }, index) => ({
      id,
      by,
      text,
      hearts,
      ...(marks && { picture: index }),
    })),
  }
  const step = (
    <div className="album-controls">
      {!isTv && !open && <p className="studio-note grow">{t('relay.pickFrame')}</p>}
      {!isTv && open && (
        <Button
          className="album-heart grow"
          icon={Heart}
          label={t('relay.heart')}
          aria-pressed={open.loved}
          disabled={open.by === youId}
          onClick={() => void send('heart', { turn, pageId: open.id, on: !open.loved })}
        >
          {String(open.hearts)}
        </Button>
      )}
      {whole && (
        <StripSaveButtons
          isBrief
          strip={strip}
          artists={players}
          load={(index) => Promise.resolve(leaves[index]?.marks ?? null)}
        />
      )}
      {canLead && !whole && (
        <Button onClick={() => void send('skip chain', { turn }, { quiet: true })}>{t('relay.skip')}</Button>
      )}
      {canLead && (
        <Button
          look="go"
          className="album-next grow"
          icon={ChevronRight}
          label={t('match.next')}
          onClick={() => void send('end turn', { turn }, { quiet: true })}
        >
          {t('match.next')}
        </Button>
      )}
    </div>
  )
  return (
    <Studio
      {...{ turn, step }}
      className="album studio-busy"
      isPaused={countdown.isPaused}
      cue={{ sound: whole ? 'caught' : 'swish', needs: chain === 1 && leaves.length === 1 && 'screen' }}
      side={frame.side()}
    >
      <MatchHeader
        caption={t('relay.chainOf', { chain, chains })}
        title={open ? t(open.marks ? 'relay.drew' : 'relay.wrote', { name: open.author?.name }) : t('match.film')}
        step={view}
        countdown={autoTurn ? countdown : null}
        controls={frame.controls}
      >
        <bdi className="subject-sentence">
          {revealed && subject === opening ? <Revealed word={revealed} /> : (subject ?? t('relay.begins'))}
        </bdi>
      </MatchHeader>
      <Easel>{() => page}</Easel>
      <Thread
        {...{ leaves, open }}
        pictureOf={(leaf) => pictureOf(leaf, !isFlipbook && leaf === leaves.at(-1))}
        onOpen={(id) => setPicked({ turn, id: id === chosen?.id ? '' : id })}
      />
    </Studio>
  )
}
