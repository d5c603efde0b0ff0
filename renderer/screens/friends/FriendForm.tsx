import { Camera, Minus, Plus, Trash2 } from 'lucide-react'
import { useState, type ComponentProps, type ReactElement, type SyntheticEvent } from 'react'
import { useTranslation } from 'react-i18next'
import {
  MAX_FRIEND_NAME_LENGTH,
  MAX_FRIENDS,
  MAX_PHONE_LENGTH,
  MAX_PHONES,
  type Friend,
} from '../../../shared/formats/friends'
import { tidy } from '../../../shared/text'
import { IMAGE_TYPES, shrink } from '../../platform/images'
import { bytesOf, callOwner } from '../../platform/owner'
import { Button } from '../../ui/controls/Button'
import { Dialog, Fault } from '../../ui/dialogs/Dialog'
import { FileButton } from '../../ui/controls/FileButton'
import { FileDrop } from '../../ui/notices/FileDrop'
import { describeImageFault } from '../gallery/addImages'
import { Portrait } from './Portrait'
import '../../ui/controls/fields.css'

/** Sharp on the friend's page, and small enough to travel in a vCard. */
const PHOTO_PX = 512

interface LineProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string
  onChange: (text: string) => void
}

function Line({ label, onChange, ...input }: LineProps): ReactElement {
  return (
    <label className="friend-line grow">
      <span className="field-label">{label}</span>
      <input
        className="text-input"
        autoComplete="off"
        spellCheck={false}
        maxLength={MAX_FRIEND_NAME_LENGTH}
        onChange={(event) => onChange(event.target.value)}
        {...input}
      />
    </label>
  )
}

interface FriendFormProps {
  /** With none, it adds one. */
  friend?: Friend
  onSaved?: (id: string) => void
  onClose: () => void
}

export function FriendForm({ friend, onSaved, onClose }: FriendFormProps): ReactElement {
  const { t } = useTranslation()
  const [name, setName] = useState(friend?.name ?? '')
  const [nickname, setNickname] = useState(friend?.nickname ?? '')
  const [phones, setPhones] = useState(friend?.phones.length ? friend.phones : [''])
  const [photo, setPhoto] = useState<string | Blob | null>(friend?.photo ?? null)
  const [fault, setFault] = useState('')
  const [isSaving, setSaving] = useState(false)

  async function choosePhoto([file]: [File, ...File[]]): Promise<void> {
    const small = await shrink(file, PHOTO_PX, 'image/jpeg')
    setFault(typeof small === 'string' ? describeImageFault(small) : '')
    if (typeof small !== 'string') setPhoto(small)
  }

  async function save(event: SyntheticEvent): Promise<void> {
    event.preventDefault()
    if (isSaving) return
    if (tidy(name) === '') return setFault(t('friends.form.noName'))
    setSaving(true)
    const newPhoto = typeof photo === 'string' ? undefined : photo && (await bytesOf(photo))
    const saved = await callOwner('friends.save', { id: friend?.id, name, nickname, phones, photo: newPhoto }).finally(
      () => setSaving(false),
    )
    if (saved === 'notAnImage') return setFault(describeImageFault(saved))
    if (typeof saved === 'string') return setFault(t(`friends.form.${saved}`, { friends: MAX_FRIENDS }))
    onClose()
    onSaved?.(saved.id)
  }

  return (
    <Dialog isForm title={t(friend ? 'friends.form.edit' : 'friends.add')} onClose={onClose}>
      <form className="friend-form stack" noValidate onSubmit={(event) => void save(event)}>
        <div className="row">
          <Portrait photo={photo} character={friend?.character ?? null} />
          <FileButton icon={Camera} accept={IMAGE_TYPES} onFiles={(files) => void choosePhoto(files)}>
            {t('friends.form.choosePhoto')}
          </FileButton>
          {photo && (
            <Button look="bare" icon={Trash2} label={t('friends.form.removePhoto')} onClick={() => setPhoto(null)} />
          )}
        </div>
        <Line label={t('friends.form.name')} data-autofocus value={name} onChange={setName} />
        {phones.map((phone, index) => (
          <div key={index} className="friend-phone row">
            <Line
              label={`${t('friends.form.number')} ${index > 0 ? index + 1 : ''}`.trim()}
              type="tel"
              maxLength={MAX_PHONE_LENGTH}
              autoFocus={index > 0 && phone === ''}
              value={phone}
              onChange={(typed) => setPhones(phones.map((old, each) => (each === index ? typed : old)))}
            />
            {phones.length > 1 && (
              <Button
                icon={Minus}
                label={t('friends.form.removeNumber')}
                onClick={() => setPhones(phones.filter((_, each) => each !== index))}
              />
            )}
            {index === phones.length - 1 && phones.length < MAX_PHONES && (
              <Button icon={Plus} label={t('friends.form.addNumber')} onClick={() => setPhones([...phones, ''])} />
            )}
          </div>
        ))}
        <Line
          label={t('friends.form.nickname')}
          placeholder={t('friends.form.nicknameHint')}
          value={nickname}
          onChange={setNickname}
        />
        {fault && <Fault text={fault} />}
        <div className="dialog-actions">
          <Button onClick={onClose}>{t('cancel')}</Button>
          <Button look="go" type="submit">
            {t('friends.form.save')}
          </Button>
        </div>
      </form>
      <FileDrop label={t('friends.form.choosePhoto')} onFiles={(files) => void choosePhoto(files)} />
    </Dialog>
  )
}
