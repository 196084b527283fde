import { loadRulebook } from "../../content/registry";
import type { Goal } from "../../engine/forecast/goal";
import type { Trial } from "../../engine/forecast/trial";
import type { World } from "../../engine/world/schema";

export interface Job {
  world: World;
  goal: Goal;
  trials: number;
}

export type Report = Trial[] | { fault: string };

const REPORT_EVERY: number = 150;

async function forecast({ world, goal, trials }: Job, send: (report: Report) => void): Promise<void> {
  // Whatever a worker imports statically is bundled with the launch.
  const [rulebook, { trialsOf }] = await Promise.all([
    loadRulebook(world.campaign.system, world.campaign.parts),
    import("../../engine/forecast/trial"),
  ]);
  const play = trialsOf(world, rulebook, goal);
  for (let played = 0; played < trials; ) {
    const batch: Trial[] = [];
    const due = performance.now() + REPORT_EVERY;
    while (played < trials && performance.now() < due) batch.push(play(`forecast ${played++}`));
    send(batch);
  }
}

addEventListener("message", ({ data, ports: [port] }: MessageEvent<Job>) => {
  const send = (report: Report): void => port?.postMessage(report);
  forecast(data, send).catch((error: Error) => send({ fault: error.message }));
});
