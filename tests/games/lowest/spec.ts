import * as z from 'zod'

/** The smallest party game: everyone picks a number in secret, and the lowest that nobody shares wins. */
export const lowestSpec = {
  id: 'lowest',
  viewKey: 'lowest',
  defaults: { seconds: 20 },
  patch: z.object({ seconds: z.int().min(2).max(60) }).partial(),
  change: (settings, patch) => ({ ...settings, ...patch }),
  seats: () => ({ least: 2, most: 9 }),
  fit: (settings, players) => (players >= 2 && players <= 9 ? settings : null),
  commands: { pick: { schema: z.object({ number: z.int().min(1).max(9) }) } },
  canPause: true,
}
