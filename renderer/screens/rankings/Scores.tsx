import { FolderOpen } from 'lucide-react'
import { Suspense, useState, type ReactElement, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Entry } from '../../../shared/formats/rankings'
import { ORIGINS } from '../../../shared/formats/run'
import type { Ranked } from '../../../shared/protocol/owner'
import { DAILY_MODES } from '../../../shared/solo/daily'
import { stagesOf } from '../../../shared/solo/progress'
import { isStage, type GameId } from '../../../shared/solo/rules'
import { SOLO_GAMES } from '../../catalog/solo'
import { lengthName, useLanguage } from '../../i18n'
import { useOwnerQuery } from '../../platform/query'
import { ModeFields } from '../../play/ModeFields'
import { modeName } from '../../play/modes'
import { Select, Switch } from '../../ui/controls/fields'
import { FileButton } from '../../ui/controls/FileButton'
import { Dialog } from '../../ui/dialogs/Dialog'
import { dayName } from '../today'
import { lastMode } from '../play/remembered'
import { Replay } from '../play/Replay'
import { describeFault, readRunFile } from '../play/runFiles'
import { pageOf, RankingTable, ROWS_A_PAGE } from './RankingTable'
import { ScoreRow, type Opened } from './ScoreRow'

const TABLES = ['own', ...ORIGINS] as const

function OpenedRun({ verdict, source, onClose }: Opened & { onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  if (verdict.ok) return <Replay verified={verdict} source={source} onClose={onClose} />
  return (
    <Dialog title={t('replay.refused')} onClose={onClose}>
      <p className="quiet">{source}</p>
      <p role="alert">{describeFault(verdict)}</p>
    </Dialog>
  )
}

interface ScoresProps {
  game: GameId
  /** The table to open on. */
  first?: Pick<Entry, 'mode' | 'origin' | 'day' | 'seconds'> & { assisted?: boolean }
  justRanked?: Ranked
  /** Chooses among games, where there is a choice. */
  picker?: ReactNode
  /** Only races are played at parties, so no other table heeds it. */
  party?: string | undefined
}

/** A solo game's tables, and the way into their replays. */
export function Scores({ game, first, justRanked, picker, party }: ScoresProps): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const face = SOLO_GAMES[game]
  const [mode, setMode] = useState(() => first?.mode ?? lastMode(face))
  const [assisted, setAssisted] = useState(first?.assisted ?? false)
  const [table, setTable] = useState<(typeof TABLES)[number]>(first?.origin ?? 'own')
  const [day, setDay] = useState(first?.day)
  const [seconds, setSeconds] = useState(first?.seconds)
  const [offset, setOffset] = useState(pageOf(justRanked?.row ?? 0))
  const [opened, setOpened] = useState<Opened | null>(null)
  const origin = table === 'own' ? undefined : table
  const asked = { game, mode, assisted, origin, day, seconds, ...(origin === 'race' && { party }) }
  const page = useOwnerQuery('rankings.list', { ...asked, offset, limit: ROWS_A_PAGE })

  async function openFile(file: File): Promise<void> {
    setOpened({ verdict: await readRunFile(file), source: file.name })
  }

  function chooseTable(chosen: typeof table): void {
    setTable(chosen)
    // No other mode has daily boards.
    if (chosen === 'daily') setMode(DAILY_MODES[game])
  }

  /** Another table opens at its top. */
  function choosing<Value>(set: (value: Value) => void): (value: Value) => void {
    return (value) => {
      set(value)
      setOffset(0)
    }
  }

  return (
    <>
      <RankingTable
        className="scores"
        tools={
          <>
            {picker}
            <ModeFields game={face} mode={mode} onMode={choosing(setMode)} />
            {face.campaign && (
              <Select
                label={face.campaign(t).name}
                options={['', ...stagesOf(face.rules)]}
                nameOf={(each) => (each === '' ? '–' : modeName(t, face, each))}
                value={isStage(face.rules, mode) ? mode : ''}
                onChange={choosing((each) => setMode(each || lastMode(face)))}
              />
            )}
            <Select
              label={t('rankings.table')}
              options={TABLES}
              nameOf={(each) => t(`rankings.tables.${each}`)}
              value={table}
              onChange={choosing(chooseTable)}
            />
            {page?.day !== undefined && (
              <Select
                label={t('rankings.day')}
                options={page.days}
                nameOf={(each) => dayName(each, language)}
                value={page.day}
                onChange={choosing(setDay)}
              />
            )}
            {page?.seconds !== undefined && (
              <Select
                label={t('rankings.length')}
                options={page.lengths}
                nameOf={(each) => lengthName(t, each)}
                value={page.seconds}
                onChange={choosing(setSeconds)}
              />
            )}
            {'isAssist' in face.rules && (
              <Switch label={t('rankings.assisted')} value={assisted} onChange={choosing(setAssisted)} />
            )}
            <FileButton className="open-run" icon={FolderOpen} accept=".json" onFiles={([file]) => void openFile(file)}>
              {t('replay.open')}
            </FileButton>
          </>
        }
        headings={
          <>
            <th className="figure">{t('rankings.score')}</th>
            <th className="date">{t('rankings.date')}</th>
          </>
        }
        total={page?.total}
        offset={offset}
        onOffset={setOffset}
        whenEmpty={t(assisted ? 'rankings.noAssisted' : origin ? 'rankings.noKnown' : 'rankings.noScores', {
          game: t(`${game}.name`),
          mode: modeName(t, face, mode),
        })}
      >
        {page?.entries.map((entry) => (
          <ScoreRow key={entry.id} entry={entry} isNew={entry.id === justRanked?.entry.id} onOpen={setOpened} />
        ))}
      </RankingTable>
      <Suspense>{opened && <OpenedRun {...opened} onClose={() => setOpened(null)} />}</Suspense>
    </>
  )
}
