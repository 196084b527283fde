// Every tap replays the day and a forecast plays thousands, so the same few things are asked over and over.

/** Past this many, results are let go, so that memory stays level however long the campaign. */
const MOST_KEPT: number = 1000;

/** For a pure function of a number or a word. */
export function workedOutOnce<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const results = new Map<Key, Value>();
  return (key) => results.get(key) ?? keep(results, key, work(key));
}

export type WhileUnchanged<Value> = (rows: [object, ...object[]], name: string | number, work: () => Value) => Value;

/** For a result that holds while these parts of the world do. They are never changed in place, so identity tells. */
export function whileUnchanged<Value>(): WhileUnchanged<Value> {
  const kept = new WeakMap<object, { rows: object[]; results: Map<string | number, Value> }>();
  return (rows, name, work) => {
    let same = kept.get(rows[0]);
    if (!same?.rows.every((row, place) => row === rows[place])) {
      same = { rows, results: new Map() };
      kept.set(rows[0], same);
    }
    return same.results.has(name) ? (same.results.get(name) as Value) : keep(same.results, name, work());
  };
}

function keep<Key, Value>(results: Map<Key, Value>, key: Key, value: Value): Value {
  if (results.size >= MOST_KEPT) results.clear();
  results.set(key, value);
  return value;
}
