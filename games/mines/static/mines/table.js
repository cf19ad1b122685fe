import { CUES, grid, rumble, tone, tune } from "../js/table/table.js";

Object.assign(CUES, {
  safe() {
    const climb = Math.min(grid.querySelectorAll('[data-state="safe"]').length, 18);
    tune([climb, climb + 7], 0.05, { type: "sine", length: 0.3 });
  },
  mine() {
    rumble(0.7);
    tone(-22, { type: "sine", length: 0.5, volume: 0.4, slide: -22 });
  },
  "max-win": () => tune([0, 4, 7, 12, 16], 0.08),
  limit: () => tune([12, 12, 19], 0.1),
});
