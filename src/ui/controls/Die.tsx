import type { JSX } from "preact";

const KITE: string = "M24 3 44 21v8L24 45 4 29v-8ZM24 3l11 24-11 7-11-7ZM4 29l9-2M44 29l-9-2M24 34v11";
const TWENTY: string =
  "M24 3l19 10.5v21L24 45 5 34.5v-21ZM24 12l11 19H13ZM24 3v9M5 13.5 24 12l19 1.5L35 31l8 3.5M5 13.5 13 31l-8 3.5M13 31l11 14 11-14";

const OUTLINES: Record<number, string> = {
  4: "M24 5 45 41H3ZM24 5v24L3 41M24 29l21 12",
  6: "M13 6h22a7 7 0 0 1 7 7v22a7 7 0 0 1-7 7H13a7 7 0 0 1-7-7V13a7 7 0 0 1 7-7ZM15 16a1 1 0 1 0 2 0 1 1 0 1 0-2 0M23 24a1 1 0 1 0 2 0 1 1 0 1 0-2 0M31 32a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  8: "M24 3l19 10.5v21L24 45 5 34.5v-21ZM24 3l19 31.5H5Z",
  10: KITE,
  12: "M24 3l12.3 4L44 17.5v13L36.3 41 24 45l-12.3-4L4 30.5v-13L11.7 7ZM24 12l11.4 8.3L31 33.7H17l-4.4-13.4ZM24 3v9M44 17.5l-8.6 2.8M36.3 41 31 33.7M11.7 41l5.3-7.3M4 17.5l8.6 2.8",
  20: TWENTY,
  100: KITE,
};

export function Die({ sides, size = 48 }: { sides: number; size?: number }): JSX.Element {
  return (
    <svg class="die" width={size} height={size} viewBox="0 0 48 48" aria-hidden="true">
      <path d={OUTLINES[sides === 66 || sides < 4 ? 6 : sides] ?? TWENTY} />
    </svg>
  );
}
