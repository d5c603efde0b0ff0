import * as z from 'zod'
import { fileIdSchema, type Format } from './format'
import { imageFileSchema } from './gallery'

export const MAX_FRIENDS = 50_000
export const MAX_FRIENDS_FILE_BYTES = 50_000_000
export const MAX_FRIEND_NAME_LENGTH = 200
export const MAX_PHONES = 50
export const MAX_PHONE_LENGTH = 100

export const friendSchema = z.object({
  id: fileIdSchema,
  name: z.string(),
  /** What they go by at parties, if that is not their name. */
  nickname: z.string(),
  phones: z.array(z.string()),
  photo: imageFileSchema.nullable(),
  /** One of our characters, who stands in for a photo. */
  character: z.string().nullable(),
})

const friendsBookSchema = z.object({
  friends: z.array(friendSchema),
  /** Where version 1.0 kept the friends that it had deleted. They move to Recently deleted at the start. */
  bin: z.array(friendSchema),
  /** The last party whose players were added or turned down. */
  answeredPartyId: z.string().nullable(),
})

export type Friend = z.infer<typeof friendSchema>
export type FriendsBook = z.infer<typeof friendsBookSchema>

export const FRIENDS_FORMAT: Format<FriendsBook> = { version: 1, schema: friendsBookSchema }
