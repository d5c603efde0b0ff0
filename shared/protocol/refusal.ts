/** Why the host did not act on a message. Each has a sentence on screen, in every language. */
export type Refusal =
  | 'malformed'
  | 'tooLong'
  | 'unknownEvent'
  | 'hostError'
  | 'needName'
  | 'nameTaken'
  | 'nameReserved'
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
  | 'ownVote'
  | 'inkGap'
  | 'noStroke'
  | 'outOfInk'
  | 'raceGap'
  | 'aheadOfClock'
  | 'illegalAction'
  | 'notOwner'
  | 'locked'
  | 'turnedOut'
  | 'nameFixed'
  | 'muted'
  | 'chatOff'
  | 'roomMakingOff'
  | 'noSeatToClaim'
  | 'tooFast'
  | 'tooManyTries'

/** `detail` names the field at fault, in English, for whoever is writing a client. */
export interface Refused {
  ok: false
  refusal: Refusal
  detail?: string
}

export type Reply = { ok: true } | Refused
