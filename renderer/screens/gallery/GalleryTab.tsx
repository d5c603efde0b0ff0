import { ImagePlus, Palette, PartyPopper } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import { IMAGE_TYPES } from '../../platform/images'
import { useOwnerQuery } from '../../platform/query'
import { Empty } from '../../ui/notices/Message'
import { Choice } from '../../ui/controls/fields'
import { FileButton } from '../../ui/controls/FileButton'
import { SearchField } from '../../ui/controls/SearchField'
import { FileDrop } from '../../ui/notices/FileDrop'
import { clearNews, tell } from '../../ui/notices/NewsBar'
import { Report } from '../../ui/notices/Report'
import { usePartyFilter } from '../PartyFilter'
import { addImages, type Added } from './addImages'
import { PartiesDialog } from './PartiesDialog'
import { FIRST_PAGE, Wall } from './Wall'
import { searchNames } from './wording'
import './GalleryTab.css'
import { DialogButton } from '../../ui/dialogs/Dialog'
import { Sketchbook } from './Sketchbook'

const FILTERS = ['all', 'drawing', 'sketch', 'image', 'poster'] as const

export default function GalleryTab(): ReactElement | null {
  const { t } = useTranslation()
  const { party, filter: partyFilter } = usePartyFilter()
  const [search, setSearch] = useState('')
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>('all')
  const [waiting, setWaiting] = useState(0)
  const [report, setReport] = useState<Added | null>(null)
  const asked = JSON.stringify([filter, party, search])
  const [more, setMore] = useState({ asked, limit: FIRST_PAGE })
  const shown = useOwnerQuery('gallery.list', {
    ...{ party, search, names: searchNames(t) },
    kind: filter === 'all' ? undefined : filter,
    limit: more.asked === asked ? more.limit : FIRST_PAGE,
  })
  if (!shown) return null

  const emptyKey = `gallery.empty.${party === undefined ? filter : 'party'}` as const
  const summaryOf = ({ added, known }: Added): string =>
    [t('gallery.added', { count: added }), known > 0 ? t('gallery.known', { count: known }) : ''].join(' ')

  async function add(files: File[]): Promise<void> {
    clearNews()
    setSearch('')
    if (filter !== 'image') setFilter('all')
    setWaiting((count) => count + files.length)
    const result = await addImages(files, () => setWaiting((count) => count - 1))
    if (result.troubles.length > 0) setReport(result)
    else tell({ text: summaryOf(result) })
  }

  return (
    <div className="gallery stack">
      <header className="gallery-tools card row">
        <Choice
          label={t('gallery.show')}
          options={FILTERS}
          nameOf={(each) => t(`gallery.filters.${each}`)}
          value={filter}
          onChange={setFilter}
        />
        <SearchField label={t('gallery.search')} hint={t('gallery.searchHint')} value={search} onChange={setSearch} />
        {partyFilter}
        <p className="quiet grow">
          {waiting > 0 ? t('gallery.adding', { waiting }) : t('gallery.count', { count: shown.total })}
        </p>
        <DialogButton look="go" icon={Palette} dialog={(close) => <Sketchbook onClose={close} />}>
          {t('gallery.sketchbook')}
        </DialogButton>
        <DialogButton icon={PartyPopper} dialog={(close) => <PartiesDialog onClose={close} />}>
          {t('evening.parties')}
        </DialogButton>
        <FileButton icon={ImagePlus} accept={IMAGE_TYPES} multiple onFiles={(files) => void add(files)}>
          {t('gallery.add')}
        </FileButton>
      </header>
      {shown.total > 0 ? (
        <Wall key={asked} page={shown} onLimit={(limit) => setMore({ asked, limit })} />
      ) : (
        <Empty text={t(search.trim() === '' ? emptyKey : 'gallery.notFound')} />
      )}
      <FileDrop label={t('gallery.drop')} onFiles={(files) => void add(files)} />
      {report && (
        <Report
          title={t('gallery.someRefused', { count: report.troubles.length })}
          summary={report.added + report.known > 0 ? summaryOf(report) : ''}
          troubles={report.troubles}
          onClose={() => setReport(null)}
        />
      )}
    </div>
  )
}
