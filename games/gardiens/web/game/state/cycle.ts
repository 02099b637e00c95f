/** The item that follows `current`, and the first after the last. */
export function after<Item>(current: Item, cycle: readonly Item[]): Item {
  return cycle[(cycle.indexOf(current) + 1) % cycle.length] ?? current;
}
