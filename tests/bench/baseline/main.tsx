// The least that an app on this stack can do: read one row at launch, and store one durably before each paint.
import { signal } from "@preact/signals";
import Dexie from "dexie";
import { render } from "preact";

const db = new Dexie("baseline", { chromeTransactionDurability: "strict" });
db.version(1).stores({ days: "" });
const days = db.table<number, string>("days");
const day = signal((await days.get("today")) ?? 1);

async function nextDay(): Promise<void> {
  await days.put(day.value + 1, "today");
  day.value += 1;
}

render(
  <main>
    <h1>Day {day}</h1>
    <p data-testid="save-state">Saved</p>
    <button type="button" data-testid="primary" onClick={nextDay}>
      Next day
    </button>
  </main>,
  document.body,
);

import("workbox-window").then(({ Workbox }) => new Workbox("./sw.js").register());
