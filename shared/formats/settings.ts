import * as z from 'zod'
import { LANGUAGES } from '../language'
import { DEFAULT_SETTINGS, type Settings } from '../settings'
import type { Format } from './format'

export const settingsSchema = z.object({
  language: z.enum(['system', ...LANGUAGES]),
  volume: z.int().min(0).max(100),
  music: z.int().min(0).max(100),
  muted: z.boolean(),
  motion: z.enum(['system', 'reduced']),
  name: z.string().max(256),
  explained: z.array(z.string().max(64)).max(64),
  met: z.array(z.string().max(64)).max(256),
})

export const SETTINGS_FORMAT: Format<Settings> = {
  version: 1,
  schema: settingsSchema.extend({
    explained: settingsSchema.shape.explained.default([]),
    met: settingsSchema.shape.met.default([]),
    music: settingsSchema.shape.music.default(DEFAULT_SETTINGS.music),
  }),
}
