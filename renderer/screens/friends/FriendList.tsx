import type { ReactElement } from 'react'
import { VList } from 'virtua'
import type { Friend } from '../../../shared/formats/friends'
import { headingOf } from '../../../shared/friends/search'
import { withPress } from '../../stage/sound'
import { stepFocus } from '../../ui/controls/Menu'
import { Portrait } from './Portrait'

interface FriendListProps {
  friends: readonly Friend[]
  onOpen: (id: string) => void
}

/** Only the rows in sight exist, so 10,000 cost what ten do. */
export function FriendList({ friends, onOpen }: FriendListProps): ReactElement {
  const open = withPress(onOpen)
  return (
    <VList className="friend-list" data={friends} onKeyDown={(event) => stepFocus(event, '.friend-row')}>
      {({ id, name, phones, photo, character }, index) => {
        const [heading, above] = [headingOf(name), friends[index - 1]]
        return (
          <button key={id} type="button" className="friend-row row" onClick={() => open(id)}>
            <span className="friend-heading" aria-hidden>
              {(!above || headingOf(above.name) !== heading) && heading}
            </span>
            <Portrait photo={photo} character={character} />
            <bdi className="display one-line grow">{name}</bdi>
            <span className="quiet one-line">{phones[0]}</span>
          </button>
        )
      }}
    </VList>
  )
}
