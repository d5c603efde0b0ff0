import { Trophy } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Mark } from '../../../shared/drawing/marks'
import type { Debrief as Whole, PlayedWord } from '../../../shared/protocol/answers'
import { useLanguage } from '../../i18n'
import { Keepsake } from '../../match/Keepsake'
import { winnersLine } from '../../ui/scores/Standings'
import { useParty } from '../context'
import { useRolling } from '../show/useRolling'
import { useAnswer } from '../useAnswer'
import { WordList } from './WordList'
import './Debrief.css'

const PAGE_MS = 8000

const isMissed = ({ asked, found }: PlayedWord): boolean => 2 * found < asked

function RoomResult({
  room: { code, number, matchId, places, pictures },
}: {
  room: Whole['rooms'][number]
}): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const { link } = useParty()
  async function load(index: number): Promise<Mark[] | null> {
    const reply = await link.ask('debrief', { code, index })
    return (reply.ok && reply.strokes) || null
  }
  return (
    <li>
      <h3 className="top-bar">
        <span className="tag">{t('room.numbered', { number })}</span>
        <Trophy aria-hidden />
        {winnersLine(t, places)}
      </h3>
      <p className="quiet">{places.map(({ name, points }) => `${name} ${points}`).join(' · ')}</p>
      <ul className="debrief-pictures">
        {pictures.map(({ index, caption: { [language]: word } }) => (
          <li key={`${matchId} ${index}`}>
            <Keepsake {...{ index, load }} artists={places} label={t('match.pictureOf', { word })} />
            <bdi className="display one-line">{word}</bdi>
          </li>
        ))}
      </ul>
    </li>
  )
}

/** After a class's game: each room's winners and pictures, and how the words went. A projector scrolls through it by itself. */
export function Debrief({ edits }: { edits: number }): ReactElement {
  const { t } = useTranslation()
  const { debrief } = useAnswer('debrief', {}, edits)
  const [results, wordsPanel] = [useRolling(PAGE_MS), useRolling(PAGE_MS)]
  const { rooms = [], words = [], unplayed } = debrief ?? {}
  const tag = (word: PlayedWord): ReactElement | false =>
    word.asked > 0 && (
      <span className={`tag ${isMissed(word) ? 'warn' : 'good'}`}>
        {t('debrief.found', { found: word.found, asked: word.asked })}
      </span>
    )
  const parts = { missed: words.filter(isMissed), cameUp: words.filter((word) => !isMissed(word)) }
  return (
    <div className="debrief">
      <section ref={results} className="card stack" tabIndex={0} aria-label={t('debrief.title')}>
        <h1>{t('debrief.title')}</h1>
        <ol className="debrief-rooms">
          {rooms.map((room) => (
            <RoomResult key={room.code} room={room} />
          ))}
        </ol>
      </section>
      <section ref={wordsPanel} className="card stack" tabIndex={0} aria-label={t('study.title')}>
        {debrief && words.length === 0 && <p className="quiet">{t('debrief.noWords')}</p>}
        {(['missed', 'cameUp'] as const).map(
          (part) =>
            parts[part].length > 0 && (
              <div key={part}>
                <h2>{t(`debrief.${part}`, { words: parts[part].length })}</h2>
                <WordList words={parts[part]} tag={tag} />
              </div>
            ),
        )}
        {unplayed && unplayed.total > 0 && (
          <div>
            <h2>{t('debrief.unplayed', { words: unplayed.total })}</h2>
            <p className="quiet">{t('debrief.next')}</p>
            <WordList words={unplayed.words} />
          </div>
        )}
      </section>
    </div>
  )
}
