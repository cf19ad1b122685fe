// Every cue is synthesised. The server names the cue in each answer.

import { grid, look, message, table } from "./page.js";

let audio;

function envelope(at, length, volume) {
  const gain = audio.createGain();
  gain.gain.setValueAtTime(0.0001, at);
  gain.gain.exponentialRampToValueAtTime(volume, at + 0.008);
  gain.gain.exponentialRampToValueAtTime(0.0001, at + length);
  gain.connect(audio.destination);
  return gain;
}

// `note` is in semitones from C5.
export function tone(
  note,
  { delay = 0, length = 0.22, type = "triangle", volume = 0.16, slide = 0 } = {},
) {
  const hertz = (semitones) => 523.25 * 2 ** (semitones / 12);
  const at = audio.currentTime + delay;
  const oscillator = audio.createOscillator();
  oscillator.type = type;
  oscillator.frequency.setValueAtTime(hertz(note), at);
  oscillator.frequency.exponentialRampToValueAtTime(hertz(note + slide), at + length);
  oscillator.connect(envelope(at, length, volume));
  oscillator.start(at);
  oscillator.stop(at + length);
}

export function tune(notes, gap, options) {
  for (const [index, note] of notes.entries()) tone(note, { ...options, delay: index * gap });
}

// Noise, through a filter that moves between two frequencies.
export function rumble(length, { type = "lowpass", from = 1800, to = 80, volume = 0.6 } = {}) {
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  const noise = buffer.getChannelData(0).map(() => Math.random() * 2 - 1);
  buffer.copyToChannel(noise, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type, frequency: from });
  filter.frequency.exponentialRampToValueAtTime(to, audio.currentTime + length);
  source.connect(filter).connect(envelope(audio.currentTime, length, volume));
  source.start();
}

// By outcome or event. A game's script adds its own; "won" and "lost" stand in for any outcome.
export const CUES = {
  start: () => tune([-12, -5], 0.07, { length: 0.14 }),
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
  won: () => tune([7, 12, 16], 0.07, { length: 0.35 }),
  lost: () => tone(-12, { type: "sine", volume: 0.1, slide: -4 }),
  "big-win": () => tune([0, 4, 7, 12, 7, 12, 16, 19, 24], 0.1, { length: 0.55 }),
  refill: () => tone(-5, { type: "sine", length: 0.35, slide: 19 }),
  refused: () => tone(-20, { type: "square", length: 0.12, volume: 0.05 }),
};

export function withSound(play) {
  if (!("sound" in look.dataset) || "turbo" in grid.dataset) return;
  wake();
  play();
}

table.addEventListener("shown", ({ detail: { request } }) => {
  const { cue } = message.dataset;
  if (!cue || !request.swaps("message")) return;
  delete message.dataset.cue; // so that it is played once
  withSound(CUES[cue] ?? (message.classList.contains("won") ? CUES.won : CUES.lost));
});

// Safari starts audio only from within a gesture, and an answer comes after that.
function wake() {
  if (!("sound" in look.dataset)) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
}
table.addEventListener("click", wake);
