/** Works each answer out once. */
export function remembered<Answer, Key = string>(work: (key: Key) => Answer): (key: Key) => Answer {
  const known = new Map<Key, Answer>();
  return (key) => known.get(key) ?? known.set(key, work(key)).get(key)!;
}
