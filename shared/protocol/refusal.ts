import type { Answers } from './answers'

/** Why the host did not act on a message. Each has a sentence on screen, in every language. */
export type PartyRefusal =
  | 'malformed'
  | 'tooLong'
  | 'unknownEvent'
  | 'hostError'
  | 'needName'
  | 'nameTaken'
  | 'nameReserved'
  | 'foulName'
  | 'foulText'
  | 'keptInGroup'
  | 'enoughTime'
  | 'noSuchRoom'
  | 'roomFull'
  | 'tooManyRooms'
  | 'inRoom'
  | 'notInRoom'
  | 'notSeated'
  | 'notLeader'
  | 'noSuchPlayer'
  | 'colourTaken'
  | 'tooFewPlayers'
  | 'tooManyPlayers'
  | 'notAllReady'
  | 'noWords'
  | 'gameRunning'
  | 'noGame'
  | 'paused'
  | 'outOfTurn'
  | 'notInPreset'
  | 'inkGap'
  | 'noStroke'
  | 'outOfInk'
  | 'noPicture'
  | 'noSuchChoice'
  | 'noSuchWork'
  | 'notOwner'
  | 'locked'
  | 'turnedOut'
  | 'nameFixed'
  | 'muted'
  | 'chatOff'
  | 'reactionsOff'
  | 'roomMakingOff'
  | 'noSeatToClaim'
  | 'tooFast'
  | 'tooManyTries'

/** A game may add codes of its own, whose sentences are in its wording. */
export type Refusal = PartyRefusal | (string & {})

/** `detail` names the field at fault, in English, for whoever is writing a client. */
export interface Refused {
  ok: false
  refusal: Refusal
  detail?: string
}

export type Reply = ({ ok: true } & Partial<Answers>) | Refused
