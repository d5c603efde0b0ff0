import { AlarmClockPlus, Check, Dices, EyeOff, SkipForward } from 'lucide-react'
import type { ReactElement } from 'react'
import { useTranslation } from 'react-i18next'
import type { Calls } from '../../../shared/protocol/answers'
import type { PlayerView } from '../../../shared/protocol/events'
import { EXTRA_TIME } from '../../../shared/protocol/limits'
import type { Payloads } from '../../../shared/protocol/messages'
import { useLanguage } from '../../i18n'
import { Button } from '../../ui/controls/Button'
import { useParty } from '../context'
import './CallsPanel.css'

interface CallsPanelProps {
  calls: Calls
  players: readonly PlayerView[]
  /** For the owner, of a room that they are not in. */
  code?: string
  onCalled: () => void
}

/** A button for each call that the game offers just now. */
export default function CallsPanel({ calls, players, code, onCalled }: CallsPanelProps): ReactElement {
  const { t } = useTranslation()
  const language = useLanguage()
  const { send } = useParty()
  const { turn, skip, addTime, newWord, newWordFor = [], guesses = [], pictureId } = calls
  const nameOf = (playerId: string): string => players.find(({ id }) => id === playerId)?.name ?? ''
  const call = (order: Payloads['referee']) => (): void => void send('referee', { ...order, code }).then(onCalled)
  return (
    <div className="calls">
      {guesses.length > 0 && (
        <ul className="calls-guesses" aria-label={t('referee.guesses')}>
          {guesses.map(({ id, by, text, word }) => (
            <li key={id} className="top-bar">
              <p className="grow">
                <bdi className="display">{text}</bdi>{' '}
                <bdi className="quiet">{t('referee.guessFor', { name: nameOf(by), word: word[language] })}</bdi>
              </p>
              <Button
                icon={Check}
                aria-label={t('referee.countNamed', { text })}
                onClick={call({ call: 'count guess', guessId: id })}
              >
                {t('referee.count')}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {skip && (
        <Button icon={SkipForward} onClick={call({ call: 'skip', turn })}>
          {t('referee.skip')}
        </Button>
      )}
      {addTime && (
        <Button icon={AlarmClockPlus} onClick={call({ call: 'add time', turn })}>
          {t('referee.addTime', { seconds: EXTRA_TIME.eachMs / 1000 })}
        </Button>
      )}
      {newWord && (
        <Button icon={Dices} onClick={call({ call: 'new word', turn })}>
          {t('referee.newWord')}
        </Button>
      )}
      {newWordFor.map((playerId) => (
        <Button key={playerId} icon={Dices} onClick={call({ call: 'new word', turn, playerId })}>
          {t('referee.newWordFor', { name: nameOf(playerId) })}
        </Button>
      ))}
      {pictureId !== undefined && (
        <Button icon={EyeOff} onClick={() => void send('hide', { code, workId: pictureId }).then(onCalled)}>
          {t('match.hidePicture')}
        </Button>
      )}
    </div>
  )
}
