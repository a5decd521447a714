// A cache for what is derived from an object that never changes, such as a map.

/** Builds the value once for each object, and keeps it for as long as the object lives. */
export function cached<Key extends object, Value extends object>(build: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => values.get(key) ?? values.set(key, build(key)).get(key)!;
}
