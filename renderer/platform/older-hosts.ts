import { defaultSettings } from '../../shared/games/holymoly/settings'
import { defaultRoomSettings } from '../../shared/party/settings'
import type { PartyView, RoomListing, RoomView } from '../../shared/protocol/events'

type Lacking<Whole, Key extends keyof Whole> = Omit<Whole, Key> & Partial<Pick<Whole, Key>>

function completeRoom(room: Lacking<RoomView, 'number' | 'packs' | 'race' | 'cup'>): RoomView {
  const holymoly = { ...defaultSettings(), ...room.settings.holymoly }
  return {
    number: null,
    packs: [],
    race: null,
    cup: null,
    ...room,
    settings: { ...defaultRoomSettings(), ...room.settings, holymoly },
  }
}

/** An installed app keeps its own pages, so it may meet a host of its protocol whose views have fewer fields. */
export function completeView(view: Lacking<PartyView, 'house' | 'standing' | 'overview'>): PartyView {
  return {
    house: { locked: false, chat: true, roomMaking: true },
    standing: { muted: false, turnedOut: false, claims: null, claimEnded: null },
    overview: null,
    ...view,
    rooms: view.rooms.map((listing: Lacking<RoomListing, 'number' | 'play'>) => ({
      number: null,
      play: 'holymoly',
      ...listing,
    })),
    room: view.room && completeRoom(view.room),
  }
}
