/** The smallest party game: everyone picks a number in secret, and the lowest that nobody shares wins. */
export const lowestSpec = {
  id: 'lowest',
  viewKey: 'lowest',
  defaults: { seconds: 20 },
  change: (settings, patch) => ({ ...settings, ...patch }),
  seats: () => ({ least: 2, most: 9 }),
  fit: (settings, players) => (players >= 2 && players <= 9 ? settings : null),
  canPause: true,
}
