/** Sent in the handshake. It changes only when an older client could no longer take part. */
export const PROTOCOL_VERSION = 1

/** Sent in `welcome`. It rises when the app's own screens come to need something that older hosts do not send. */
export const VIEW_REVISION = 3

/** Text limits, in characters as a reader counts them. */
export const MAX_NAME_LENGTH = 12
export const MAX_PARTY_NAME_LENGTH = 30
export const MAX_CHAT_LENGTH = 200
export const MAX_ANSWER_LENGTH = 40

/** Of a face that a guest draws. */
export const MAX_FACE = { lines: 60, points: 1500 }

/** A game's three lines, at the pace of someone reading them out. */
export const HOW_TO_MS = 12_000
/** In its place, time to read a game's controls and to try them. */
export const WARM_UP_MS = 40_000

/** What `add time` adds, and the most that it may leave on the clock. */
export const EXTRA_TIME = { eachMs: 30_000, mostMs: 600_000 }

export const ROOM_CODE_LENGTH = 4
export const MAX_ROOMS = 100
export const MAX_ROOM_PLAYERS = 40
/** Players and audience together. Every vote builds a view for each of them. */
export const MAX_ROOM_WITH_AUDIENCE = 100
export const CUP_ROUNDS = { min: 3, max: 7 }
export const MAX_CLASS_ROOMS = 30
export const GROUP_SIZES = { min: 2, max: 30 }
/** The teacher's log keeps this many entries, and a page of it or of a word list has this many. */
export const MAX_LOG_ENTRIES = 20_000
export const LIST_PAGE = 200
export const MAX_TVS_PER_ROOM = 8
export const CHAT_HISTORY_LINES = 100

/** Guests who have gone are remembered, to be told why they lost their seat. Past this, the earliest are forgotten. */
export const MAX_REMEMBERED_GUESTS = 2000

/** A larger packet is not read at all: its connection closes, and the seat waits for the token. */
export const MAX_PACKET_BYTES = 1_000_000

export const MAX_CONNECTIONS = 1000
/** Loopback is exempt: it is the owner's own computer. */
export const MAX_CONNECTIONS_AN_ADDRESS = 50

/** Four times a drawer's rate. The burst has room for a whole turn's ink, sent again after a drop. */
export const MESSAGE_RATE = { perSecond: 120, burst: 2000 }
/** What counts as one more message. */
export const BYTES_A_MESSAGE = 2000
/** A client that has been told `tooFast` this often is not listening. A minute without one clears the count. */
export const FLOOD = { refusals: 2000, forgottenMs: 60_000 }
/** Trying every four-digit code at this rate would take 14 hours. */
export const WRONG_CODE_RATE = { perSecond: 0.2, burst: 10 }
export const REACTION_RATE = { perSecond: 1, burst: 5 }
/** What may wait for a client that has stopped reading. */
export const MAX_BACKLOG = { packets: 5000, bytes: 16_000_000 }

export const AWAY_LIMIT_MS = 90_000
/** A paused room is taking a break, and its phones will lock. */
export const PAUSED_AWAY_LIMIT_MS = 30 * 60_000
/** When a whole room has lost its network, how long the first one back waits for the rest. */
export const REGROUP_MS = 10_000
/** Long enough for a reload, short enough that nobody waits on a sleeping leader. */
export const LEADER_AWAY_LIMIT_MS = 20_000
