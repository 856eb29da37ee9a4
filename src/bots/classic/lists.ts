// Short lists that change often. Editing one by hand costs a fraction of what `splice` does.

/** An empty list that V8 stores as it does `like`, so that what reads both meets one kind of array. */
export function noneOf<Item>(like: readonly Item[]): Item[] {
  return like.slice(0, 0);
}

/** Adds an item to a list that is kept in order of `index`. */
export function enlist<Item extends { readonly index: number }>(list: Item[], item: Item): void {
  let at = list.push(item) - 1;
  for (; at > 0 && list[at - 1].index > item.index; at--) list[at] = list[at - 1];
  list[at] = item;
}

/** Takes out an item that the list has. */
export function delist<Item>(list: Item[], item: Item): void {
  for (let at = list.indexOf(item) + 1; at < list.length; at++) list[at - 1] = list[at];
  list.pop();
}

/** Setting `length` would give up the array's storage too. */
export function empty(list: unknown[]): void {
  while (list.length > 0) list.pop();
}
