import * as z from 'zod'
import { LANGUAGES } from '../language'
import type { Format } from './format'

export const settingsSchema = z.object({
  language: z.enum(['system', ...LANGUAGES]),
  volume: z.int().min(0).max(100),
  music: z.int().min(0).max(100),
  muted: z.boolean(),
  motion: z.enum(['system', 'reduced']),
  /** The last name played under. */
  name: z.string().max(256),
  /** The games whose "how to play" has been shown. */
  explained: z.array(z.string().max(64)).max(64),
  /** What the games' guides may list. */
  met: z.array(z.string().max(64)).max(256),
})

export type Settings = z.infer<typeof settingsSchema>

export const DEFAULT_SETTINGS: Settings = {
  language: 'system',
  volume: 70,
  music: 50,
  muted: false,
  motion: 'system',
  name: '',
  explained: [],
  met: [],
}

export const SETTINGS_FORMAT: Format<Settings> = {
  version: 1,
  schema: settingsSchema.extend({
    explained: settingsSchema.shape.explained.default([]),
    met: settingsSchema.shape.met.default([]),
    music: settingsSchema.shape.music.default(DEFAULT_SETTINGS.music),
  }),
}
