import { CUES, grid, rumble, table, tone, tune } from "../js/table/table.js";

const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28];

Object.assign(CUES, {
  start: () => tune([-24, -17, -12], 0.08, { type: "square", length: 0.1, volume: 0.05 }),
  safe() {
    const note = SCALE[grid.querySelectorAll('[data-state="safe"]').length] - 7;
    tone(-14, { type: "square", length: 0.04, volume: 0.06 }); // the lock
    tone(note, { delay: 0.07, length: 0.5 });
    tone(note + 19, { delay: 0.07, type: "sine", length: 0.25, volume: 0.05 });
  },
  mine() {
    rumble(1.1);
    tune([-12, -17, -21, -29], 0.11, { type: "sawtooth", length: 0.16, volume: 0.07 });
  },
  cashed: () => tune([0, 7, 12], 0.09, { length: 0.4 }),
  "max-win": () => tune([0, 0, 0, 7, 12], 0.1, { type: "sawtooth", volume: 0.07 }),
});

// For autoplay, a newly chosen tile takes the place of its floor's other.
table.addEventListener("tile-chosen", ({ detail: { tile, chosen } }) => {
  for (const other of tile.parentElement.children) {
    if (other !== tile) chosen.delete(other.value);
  }
});
