import { FolderOpen } from 'lucide-react'
import { useDeferredValue, useEffect, useMemo, useRef, useState, type ReactElement, type SyntheticEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { MAX_PACK_FILE_BYTES, MAX_PACK_NAME_LENGTH, type Pack } from '../../../shared/formats/packs'
import { packNameOf, readWordsFile } from '../../../shared/packs/file'
import { writeWords } from '../../../shared/packs/read'
import { wordsOf, type WordsRefusal } from '../../../shared/packs/words'
import { tidy } from '../../../shared/text'
import { bytesOf, callOwner } from '../../platform/owner'
import { Button } from '../../ui/controls/Button'
import { Select } from '../../ui/controls/fields'
import { FileButton } from '../../ui/controls/FileButton'
import { Confirm, Dialog, Fault } from '../../ui/dialogs/Dialog'
import { FileDrop } from '../../ui/notices/FileDrop'
import { Columns } from './Columns'
import { NO_WORDS, readDraft, withColumns, withFile, type Draft } from './draft'
import { LIMITS, Preview } from './Preview'
import '../../ui/controls/fields.css'

/** Words are typed, pasted or read from a file into one text, and shown as they will be saved. */
export function PackEditor({ pack, onClose }: { pack: Pack | null; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  /** Null until the owner or a file gives one, and until then a title in the text does. */
  const [givenName, setName] = useState(pack?.name ?? null)
  const [draft, setDraft] = useState<Draft>(() => ({ text: writeWords(pack?.words ?? []) }))
  const [fault, setFault] = useState('')
  const [isSaving, setSaving] = useState(false)
  const [opened] = useState({ name: givenName ?? '', draft })
  const [isAsking, setAsking] = useState(false)
  const settled = useDeferredValue(draft)
  const { table, columns, list } = useMemo(() => readDraft(settled), [settled])
  const name = givenName ?? (table ? packNameOf(table) : '')
  const isUnchanged = name === opened.name && draft.text === opened.draft.text && !draft.chosen
  const leave = (): void => (isUnchanged ? onClose() : setAsking(true))
  const describe = ({ cause, row }: WordsRefusal): string => t(`words.faults.${cause}`, { ...LIMITS, row })
  // The owner may go on typing while a file is read.
  const latest = useRef({ draft, name })
  useEffect(() => void (latest.current = { draft, name }))

  function change(next: Draft): void {
    setFault('')
    setDraft(next)
  }

  async function open([file]: [File, ...File[]]): Promise<void> {
    // One byte past the limit is enough to refuse it, and a dropped folder has none.
    const bytes = await bytesOf(file.slice(0, MAX_PACK_FILE_BYTES + 1)).catch(() => new Uint8Array())
    const read = await readWordsFile(bytes, file.name)
    const turnDown = (refusal: WordsRefusal): void => setFault(`${file.name}: ${describe(refusal)}`)
    if (!read.ok) return turnDown(read)
    const [sheet] = read.sheets
    const typed = readDraft(latest.current.draft).list
    if (!typed.ok && typed.cause !== 'empty') return
    const earlier = typed.ok ? typed : NO_WORDS
    const added = wordsOf(sheet.table, sheet.table.columns, earlier.words)
    if (!added.ok) return turnDown(added)
    change(withFile({ sheets: read.sheets, sheet, columns: sheet.table.columns, earlier }))
    setName(latest.current.name || packNameOf(sheet.table, file.name))
  }

  function chooseSheet(sheetName: string): void {
    const sheet = draft.file?.sheets.find((each) => each.name === sheetName)
    if (draft.file && sheet) change(withFile({ ...draft.file, sheet, columns: sheet.table.columns }))
  }

  async function save(event: SyntheticEvent): Promise<void> {
    event.preventDefault()
    const current = readDraft(draft).list
    if (isSaving || !current.ok) return
    if (tidy(name) === '') return setFault(t('words.faults.noName'))
    const text = writeWords(current.words)
    if (text.length > MAX_PACK_FILE_BYTES) return setFault(t('words.faults.tooLarge', LIMITS))
    setSaving(true)
    const saved = await callOwner('packs.save', { id: pack?.id, name, text }).finally(() => setSaving(false))
    if (typeof saved === 'string') setFault(t(`words.faults.${saved === 'noWords' ? 'empty' : saved}`, LIMITS))
    else onClose()
  }

  const discardWords = t('words.discard', { returnObjects: true })
  const trouble = list.ok || list.cause === 'empty' ? fault : describe(list)
  return (
    <Dialog isWide isForm title={t(pack ? 'words.edit' : 'words.add')} onClose={leave}>
      <form className="pack-editor stack" noValidate onSubmit={(event) => void save(event)}>
        <div className="row">
          <input
            className="text-input grow"
            data-autofocus
            aria-label={t('words.name')}
            placeholder={t('words.name')}
            maxLength={MAX_PACK_NAME_LENGTH}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <FileButton icon={FolderOpen} accept=".txt,.csv,.tsv,.xlsx,.json" onFiles={(files) => void open(files)}>
            {t('words.open')}
          </FileButton>
        </div>
        {draft.file && draft.file.sheets.length > 1 && (
          <Select
            label={t('words.sheet')}
            value={draft.file.sheet.name}
            options={draft.file.sheets.map((sheet) => sheet.name)}
            nameOf={String}
            onChange={chooseSheet}
          />
        )}
        {table && (
          <Columns table={table} columns={columns} onChange={(chosen) => change(withColumns(draft, table, chosen))} />
        )}
        <div className="pack-columns">
          <textarea
            className="text-input"
            aria-label={t('words.words')}
            placeholder={t('words.example')}
            spellCheck={false}
            wrap="off"
            value={draft.text}
            onChange={(event) => change({ text: event.target.value, chosen: draft.chosen })}
          />
          <Preview list={list} name={tidy(name)} table={table} />
        </div>
        {trouble && <Fault text={trouble} />}
        <div className="dialog-actions">
          <Button onClick={leave}>{t('cancel')}</Button>
          <Button look="go" type="submit" disabled={!list.ok || list.words.length === 0}>
            {t('name.save')}
          </Button>
        </div>
      </form>
      {isAsking && <Confirm {...discardWords} onConfirm={onClose} onClose={() => setAsking(false)} />}
      <FileDrop label={t('words.open')} onFiles={(files) => void open(files)} />
    </Dialog>
  )
}
