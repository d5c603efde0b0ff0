/** Objects that are used again, since thousands come and go in a game. `live` is oldest first. */
export interface Pool<Item> {
  live: Item[]
  spare: Item[]
}

/** Every field is given anew, so nothing of an item's last life is left. */
export function take<Item extends object>(pool: Pool<Item>, fields: Item): void {
  const spare = pool.spare.pop()
  pool.live.push(spare ? Object.assign(spare, fields) : fields)
}

/** Visits each live item, and returns to the pool those for which `isDone` is true. */
export function sweep<Item>(pool: Pool<Item>, isDone: (item: Item) => boolean): void {
  let kept = 0
  for (const item of pool.live) {
    if (isDone(item)) pool.spare.push(item)
    else pool.live[kept++] = item
  }
  if (kept < pool.live.length) pool.live.length = kept
}
