/** For a pure function that every day of travel asks about the same few numbers or words. */
export function workedOutOnce<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  return keptIn(new Map(), work);
}

/** The same for a row of the world. Rows are never changed in place, so a result holds for as long as its row lives. */
export function workedOutOnceARow<Row extends object, Value>(work: (row: Row) => Value): (row: Row) => Value {
  return keptIn(new WeakMap(), work);
}

function keptIn<Key, Value>(
  kept: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  work: (key: Key) => Value,
): (key: Key) => Value {
  return (key) => {
    let value = kept.get(key);
    if (value === undefined) {
      value = work(key);
      kept.set(key, value);
    }
    return value;
  };
}
