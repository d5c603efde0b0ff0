import { FolderOpen } from 'lucide-react'
import { useDeferredValue, useMemo, useState, type ReactElement, type SyntheticEvent } from 'react'
import { useTranslation } from 'react-i18next'
import {
  MAX_PACK_FILE_BYTES,
  MAX_PACK_NAME_LENGTH,
  MAX_PACK_WORDS,
  MAX_PACKS,
  type Pack,
} from '../../../shared/formats/packs'
import {
  packNameOf,
  readWords,
  readWordsFile,
  writeWords,
  type SkippedWord,
  type WordList,
  type WordsRefusal,
} from '../../../shared/packs/read'
import { MAX_ANSWER_LENGTH } from '../../../shared/protocol/limits'
import { tidy } from '../../../shared/text'
import { callOwner } from '../../platform/owner'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { FileButton } from '../../ui/FileButton'
import { FileDrop } from '../../ui/FileDrop'
import '../../ui/fields.css'

const PREVIEWED = 100
const LIMITS = {
  megabytes: MAX_PACK_FILE_BYTES / 1e6,
  words: MAX_PACK_WORDS,
  packs: MAX_PACKS,
  length: MAX_ANSWER_LENGTH,
}

function Preview({ list, name, leftOut }: { list: WordList; name: string; leftOut: SkippedWord[] }): ReactElement {
  const { t } = useTranslation()
  const [words, skipped] = list.ok ? [list.words, [...leftOut, ...list.skipped]] : [[], leftOut]
  return (
    <section className="pack-preview" aria-label={t('words.preview')} tabIndex={0}>
      <h3 role="status">{words.length > 0 ? t('words.count', { count: words.length }) : t('words.preview')}</h3>
      {skipped.slice(0, PREVIEWED).map(({ row, text, cause }, index) => (
        <p key={index} className="error">
          {t('words.leftOut', { row })} {t(`words.skipped.${cause}`, LIMITS)} {text && <q>{text}</q>}
        </p>
      ))}
      {words.length === 0 && <p className="quiet">{t('words.howTo')}</p>}
      <ul>
        {words.slice(0, PREVIEWED).map(({ ko, en, category, aliases }, index) => (
          <li key={index} className="row">
            <span className="grow">
              <b>{ko === en ? ko : `${ko} · ${en}`}</b> <span className="quiet">{aliases.join(', ')}</span>
            </span>
            {(category || name) && <span className="tag">{category || name}</span>}
          </li>
        ))}
      </ul>
      {words.length > PREVIEWED && <p className="quiet">{t('andMore', { more: words.length - PREVIEWED })}</p>}
    </section>
  )
}

/** Words are typed, pasted or read from a file into one text, and shown as they will be saved. */
export function PackEditor({ pack, onClose }: { pack: Pack | null; onClose: () => void }): ReactElement {
  const { t } = useTranslation()
  const [name, setName] = useState(pack?.name ?? '')
  const [text, setText] = useState(() => writeWords(pack?.words ?? []))
  const [leftOut, setLeftOut] = useState<SkippedWord[]>([])
  const [fault, setFault] = useState('')
  const [isSaving, setSaving] = useState(false)
  const settled = useDeferredValue(text)
  const list = useMemo(() => readWords(settled), [settled])
  const describe = ({ cause, row }: WordsRefusal): string => t(`words.faults.${cause}`, { ...LIMITS, row })

  /** A file's words join those already there. */
  async function open([file]: [File, ...File[]]): Promise<void> {
    const content = await file
      .slice(0, MAX_PACK_FILE_BYTES)
      .text()
      .catch(() => '')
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
    <Dialog isWide isForm title={t(pack ? 'words.edit' : 'words.add')} onClose={onClose}>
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
          <Button onClick={onClose}>{t('cancel')}</Button>
          <Button look="go" type="submit" disabled={!list.ok || list.words.length === 0}>
            {t('name.save')}
          </Button>
        </div>
      </form>
      <FileDrop label={t('words.open')} onFiles={(files) => void open(files)} />
    </Dialog>
  )
}
