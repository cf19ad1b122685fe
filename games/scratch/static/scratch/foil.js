// One cell's foil. Its face is clipped to the marks that have been rubbed, so the rest stays hidden.
// A point is [x, y], each from 0 to 1 across the cell.

const RADIUS = 0.16; // of a mark
const CORNERS = 11;
const FINE = 16; // marks a side, at most
const SPOTS = Array.from({ length: 36 }, (_, n) =>
  [n % 6, Math.floor(n / 6)].map((each) => (each + 0.5) / 6),
);
const ENOUGH = 0.62; // of the spots; then the rest comes away by itself
const ZIGZAG = [
  [0, 0.2],
  [0.4, 0],
  [0, 0.65],
  [0.85, 0],
  [0.1, 1],
  [1, 0.2],
  [0.55, 1],
  [1, 0.65],
  [0.95, 1],
];

const distance = ([x, y], [u, v]) => Math.hypot(x - u, y - v);

// Its edge is torn, as foil's is.
const markAt = ([x, y]) =>
  Array.from({ length: CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / CORNERS;
    const reach = RADIUS * (0.8 + 0.35 * Math.random());
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });

export class Foil {
  marks = new Map();
  spots = SPOTS;
  isOpen = false;

  constructor(face) {
    this.face = face;
    this.paint();
  }

  get isNearlyOpen() {
    return this.spots.length < SPOTS.length * (1 - ENOUGH);
  }

  // Returns whether any foil came away.
  rub(from, to) {
    const before = this.marks.size;
    const steps = Math.ceil(distance(from, to) * FINE) || 1;
    for (let step = 0; step <= steps; step++) {
      const point = from.map((start, axis) => start + ((to[axis] - start) * step) / steps);
      const place = String(point.map((each) => Math.round(each * FINE)));
      if (this.marks.has(place) || point.some((each) => Math.abs(each - 0.5) > 0.5 + RADIUS))
        continue;
      this.marks.set(place, markAt(point));
      this.spots = this.spots.filter((spot) => distance(spot, point) > RADIUS);
    }
    if (this.isOpen || this.marks.size === before) return false;
    this.paint();
    return true;
  }

  // Rubs what is left away, stroke by stroke.
  async clear(duration) {
    for (let n = 1; duration && n < ZIGZAG.length && !this.isOpen; n++) {
      this.rub(ZIGZAG[n - 1], ZIGZAG[n]);
      await new Promise((done) => setTimeout(done, duration / ZIGZAG.length));
    }
    if (this.isOpen) return; // by now its face may be the next card's
    this.isOpen = true;
    this.paint();
  }

  paint() {
    const { offsetWidth: width, offsetHeight: height, style } = this.face;
    const outlines = Array.from(this.marks.values(), (mark) =>
      mark.map(([x, y]) => `${(x * width).toFixed(1)} ${(y * height).toFixed(1)}`).join(" "),
    );
    style.clipPath = this.isOpen ? "" : `path("M${outlines.join("ZM") || "0 0"}Z")`;
  }
}
