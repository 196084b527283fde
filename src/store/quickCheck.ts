import * as v from "valibot";

type Check = (value: unknown) => boolean;

/** The parts of a schema that hold other schemas. Which of them it has depends on its type. */
interface Parts extends v.GenericSchema {
  pipe: [v.GenericSchema, ...v.GenericValidation[]];
  entries: v.ObjectEntries;
  options: v.GenericSchema[];
  wrapped: v.GenericSchema;
  item: v.GenericSchema;
}

/**
 * Says what `v.is` says of a stored record, several times sooner. Valibot copies all that it checks, and ten years of
 * play are a million values, most of them repeats. This walks the record in place, and asks about each value once.
 */
export function quickCheck(schema: v.GenericSchema): Check {
  const { type, pipe, entries, options, wrapped, item } = schema as Parts;
  if (pipe && type === "array") {
    const [list, ...rules] = pipe;
    const [isList, rest] = [quickCheck(list), v.pipe(v.unknown(), ...rules)];
    return (value) => isList(value) && v.is(rest, value);
  }
  switch (pipe ? "pipe" : type) {
    case "string":
      return (value) => typeof value === "string";
    case "optional": {
      const isWrapped = quickCheck(wrapped);
      return (value) => value === undefined || isWrapped(value);
    }
    case "array": {
      const isItem = quickCheck(item);
      // Unlike `every`, this doesn't pass over a hole.
      return (value) => Array.isArray(value) && value.findIndex((each) => !isItem(each)) < 0;
    }
    case "variant": {
      const kinds = options.map(quickCheck);
      return (value) => kinds.some((isKind) => isKind(value));
    }
    case "object": {
      const fields = Object.entries(entries).map(([key, field]) => ({ key, fits: quickCheck(field) }));
      return (value) =>
        typeof value === "object" &&
        value !== null &&
        fields.every(({ key, fits }) => fits((value as Record<string, unknown>)[key]));
    }
  }
  const passed = new Set<unknown>();
  return (value) => {
    if (passed.has(value)) return true;
    const fits = v.is(schema, value);
    if (fits && typeof value !== "object") passed.add(value);
    return fits;
  };
}
