import { moonOn } from "../calendar/calendar";
import type { Leg } from "../day/leg";

// Read-aloud lines that suit any system.

const CAMPS: string[] = [
  "You make camp on the driest ground you can find.",
  "Dusk finds you gathering wood and drawing lots for the watches.",
  "You drop the packs while there is still light to cook by.",
  "You eat, bring the map up to date, and sleep.",
  "Night comes down, and you build the fire a little higher than you need.",
  "You pitch camp with something solid at your backs.",
  "By dark the pot is on and the boots are off.",
  "You settle in for the night, and the country goes on talking around you.",
  "Someone starts a song at supper, and is asked to stop.",
  "You bed down in a ring, with the stores in the middle.",
  "The first watch takes a blanket and a seat, and the rest of you turn in.",
  "Supper is burnt, and all of it is eaten.",
  "You bank the fire, and lie down on the one stone you missed.",
];

const INTRUSIONS: string[] = [
  "You are not alone.",
  "Then something moves.",
  "You have company.",
  "Someone hisses for quiet.",
  "One of you stops short, and points.",
];

export function intrusion(leg: Leg): string {
  return leg.phrase("intrusion", INTRUSIONS);
}

export function tellCamp(leg: Leg, hasFire: boolean = true): void {
  leg.tell(
    hasFire ? leg.phrase("camp", CAMPS) : "You light no fire, and eat your supper cold.",
    moonOn(leg.world.campaign.calendar, leg.day) === "full" && "The moon is full.",
  );
}
