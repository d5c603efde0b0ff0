import { Download, Import, Plus } from 'lucide-react'
import { useDeferredValue, useMemo, useRef, useState, type ReactElement } from 'react'
import { flushSync } from 'react-dom'
import { useTranslation } from 'react-i18next'
import { searchFriends, sortFriends } from '../../../shared/friends/search'
import { useLanguage } from '../../i18n'
import { useOwnerQuery } from '../../platform/query'
import { Button } from '../../ui/controls/Button'
import { DialogButton } from '../../ui/dialogs/Dialog'
import { Empty } from '../../ui/notices/Message'
import { FileButton } from '../../ui/controls/FileButton'
import { SearchField } from '../../ui/controls/SearchField'
import { FileDrop } from '../../ui/notices/FileDrop'
import { clearNews, tell } from '../../ui/notices/NewsBar'
import { Report } from '../../ui/notices/Report'
import { FriendForm } from './FriendForm'
import { FriendList } from './FriendList'
import { FriendPage } from './FriendPage'
import { exportFriends, importFiles, type Imported } from './transfer'
import './FriendsTab.css'

const FILE_TYPES = '.vcf,.vcard,.csv,.tsv,.xlsx,.json'

export default function FriendsTab(): ReactElement | null {
  const { t } = useTranslation()
  const language = useLanguage()
  const friends = useOwnerQuery('friends.list', null)
  const [typed, setTyped] = useState('')
  const [openId, setOpenId] = useState<string | null>(null)
  const [importing, setImporting] = useState(0)
  const [report, setReport] = useState<Imported | null>(null)
  const opener = useRef<Element | null>(null)
  const query = useDeferredValue(typed)
  const sorted = useMemo(() => sortFriends(friends ?? [], language), [friends, language])
  const found = useMemo(() => searchFriends(sorted, query), [sorted, query])
  if (!friends) return null
  const opened = friends.find(({ id }) => id === openId)

  function open(id: string): void {
    opener.current = document.activeElement
    setOpenId(id)
  }
  function back(): void {
    flushSync(() => setOpenId(null))
    if (opener.current instanceof HTMLElement) opener.current.focus()
  }

  async function take(files: File[]): Promise<void> {
    clearNews()
    setOpenId(null)
    setTyped('')
    setImporting((count) => count + 1)
    const imported = await importFiles(files).finally(() => setImporting((count) => count - 1))
    if (imported.troubles.length > 0) setReport(imported)
    else tell({ text: imported.summary })
  }

  return (
    <div className="friends">
      {/* It stays under a friend's page, so that Back returns to the same place in it. */}
      <section className={`friends-book card ${opened ? 'friends-book-under' : ''}`}>
        <header className="friends-tools row">
          <SearchField label={t('friends.search')} hint={t('friends.searchHint')} value={typed} onChange={setTyped} />
          <p className="quiet grow" role="status">
            {importing > 0 ? t('friends.importing') : t('friends.count', { count: found.length })}
          </p>
          <FileButton icon={Import} accept={FILE_TYPES} multiple onFiles={(files) => void take(files)}>
            {t('friends.import')}
          </FileButton>
          <Button icon={Download} disabled={friends.length === 0} onClick={() => void exportFriends()}>
            {t('friends.export')}
          </Button>
        </header>
        <DialogButton
          look="go"
          className="friends-add"
          icon={Plus}
          label={t('friends.add')}
          dialog={(close) => <FriendForm onSaved={open} onClose={close} />}
        />
        {found.length > 0 ? (
          <FriendList key={query} friends={found} onOpen={open} />
        ) : (
          <Empty text={friends.length === 0 ? t('friends.empty') : t('friends.noMatch', { query })} />
        )}
      </section>
      {opened && <FriendPage key={opened.id} friend={opened} onBack={back} />}
      <FileDrop label={t('friends.drop')} onFiles={(files) => void take(files)} />
      {report && (
        <Report
          title={t(report.summary === '' ? 'friends.noneImported' : 'friends.someSkipped')}
          {...report}
          onClose={() => setReport(null)}
        />
      )}
    </div>
  )
}
