import { drafts } from "../app/preferences";
import { session } from "../app/session";

type Draft<Value> = [value: Value, change: (next: Value) => void, discard: () => void, isChanged: boolean];

export function draftsStarting(prefix: string): unknown[] {
  const start = `${session.value?.campaign.id}/${prefix}`;
  return Object.entries(drafts.value).flatMap(([key, value]) => (key.startsWith(start) ? [value] : []));
}

/** Work in a form, kept until it is saved or dropped, so that closing the form or the app loses none of it. */
export function useDraft<Value>(name: string, opening: Value): Draft<Value> {
  const key = `${session.value?.campaign.id}/${name}`;
  const change = (next: Value): void => {
    drafts.value = { ...drafts.value, [key]: next };
  };
  const discard = (): void => {
    const { [key]: _, ...others } = drafts.value;
    drafts.value = others;
  };
  return [(drafts.value[key] as Value | undefined) ?? opening, change, discard, key in drafts.value];
}
