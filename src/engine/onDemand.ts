export interface OnDemand<Code> {
  load(): Promise<unknown>;
  /** Throws until `load` has finished, since a procedure can't wait. */
  get(): Code;
}

/** Code or tables that a quiet day does without, and so stay out of the launch. */
export function onDemand<Code>(fetch: () => Promise<Code>): OnDemand<Code> {
  let code: Code | undefined;
  return {
    async load() {
      code ??= await fetch();
    },
    get() {
      if (code === undefined) throw new Error("Part of the rules has not loaded yet.");
      return code;
    },
  };
}
