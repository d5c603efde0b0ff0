import { FolderOpen } from 'lucide-react'
import { useDeferredValue, useMemo, useState, type ReactElement, type SyntheticEvent } from 'react'
import { useTranslation } from 'react-i18next'
import { MAX_PACK_FILE_BYTES, MAX_PACK_NAME_LENGTH, type Pack } from '../../../shared/formats/packs'
import {
  packNameOf,
  readWords,
  readWordsFile,
  writeWords,
  type SkippedWord,
  type WordsRefusal,
} from '../../../shared/packs/read'
import { tidy } from '../../../shared/text'
import { callOwner } from '../../platform/owner'
import { Button } from '../../ui/Button'
import { Confirm } from '../../ui/Confirm'
import { Dialog } from '../../ui/Dialog'
import { FileButton } from '../../ui/FileButton'
import { FileDrop } from '../../ui/FileDrop'
import { LIMITS, Preview } from './Preview'
import '../../ui/fields.css'

/** Words are typed, pasted or read from a file into one text, and shown as they will be saved. */
export function PackEditor({ pack, onClose }: { pack: Pack | null; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const [name, setName] = useState(pack?.name ?? '')
  const [text, setText] = useState(() => writeWords(pack?.words ?? []))
  const [leftOut, setLeftOut] = useState<SkippedWord[]>([])
  const [fault, setFault] = useState('')
  const [isSaving, setSaving] = useState(false)
  const [opened] = useState({ name, text })
  const [isAsking, setAsking] = useState(false)
  const leave = (): void => (name === opened.name && text === opened.text ? onClose() : setAsking(true))
  const settled = useDeferredValue(text)
  const list = useMemo(() => readWords(settled), [settled])
  const describe = ({ cause, row }: WordsRefusal): string => t(`words.faults.${cause}`, { ...LIMITS, row })

  /** A file's words join those already there. */
  async function open([file]: [File, ...File[]]): Promise<void> {
    const bytes = await file
      .slice(0, MAX_PACK_FILE_BYTES)
      .arrayBuffer()
      .catch(() => undefined)
    const content = new TextDecoder().decode(bytes)
    const [read, typed] = [readWordsFile(content, file.size, file.name), readWords(text)]
    if (!read.ok) return setFault(`${file.name}: ${describe(read)}`)
    if (!typed.ok && typed.cause !== 'empty') return
    setFault('')
    setText(writeWords([...(typed.ok ? typed.words : []), ...read.words]))
    setLeftOut([...(typed.ok ? typed.skipped : []), ...read.skipped])
    setName((given) => given || packNameOf(file.name).slice(0, MAX_PACK_NAME_LENGTH))
  }

  async function save(event: SyntheticEvent): Promise<void> {
    event.preventDefault()
    if (isSaving) return
    if (tidy(name) === '') return setFault(t('words.faults.noName'))
    setSaving(true)
    const saved = await callOwner('packs.save', { id: pack?.id, name, text }).finally(() => setSaving(false))
    if (typeof saved === 'string') setFault(t(`words.faults.${saved === 'full' ? 'full' : 'empty'}`, LIMITS))
    else onClose()
  }

  const trouble = list.ok || list.cause === 'empty' ? fault : describe(list)
  return (
    <Dialog isWide isForm title={t(pack ? 'words.edit' : 'words.add')} onClose={leave}>
      <form className="stack" noValidate onSubmit={(event) => void save(event)}>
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
          <FileButton icon={FolderOpen} accept=".txt,.csv,.tsv" onFiles={(files) => void open(files)}>
            {t('words.open')}
          </FileButton>
        </div>
        <div className="pack-columns">
          <textarea
            className="text-input"
            aria-label={t('words.words')}
            placeholder={t('words.example')}
            spellCheck={false}
            wrap="off"
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <Preview list={list} name={tidy(name)} leftOut={leftOut} />
        </div>
        {trouble && (
          <p className="error" role="alert">
            {trouble}
          </p>
        )}
        <div className="dialog-actions">
          <Button onClick={leave}>{t('cancel')}</Button>
          <Button look="go" type="submit" disabled={!list.ok || list.words.length === 0}>
            {t('name.save')}
          </Button>
        </div>
      </form>
      {isAsking && (
        <Confirm
          {...t('words.discard', { returnObjects: true })}
          onConfirm={onClose}
          onClose={() => setAsking(false)}
        />
      )}
      <FileDrop label={t('words.open')} onFiles={(files) => void open(files)} />
    </Dialog>
  )
}
