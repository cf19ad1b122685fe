// Holds a result back while the game shows the move that led to it, such as a falling ball.
// Results are told in the order of their answers, while play goes on.
//
// As such a move begins, the table gets a "moving" event, whose detail has:
//   duration    the ms that it should take: 0 if the player wants no motion, or is not looking
//   waitUntil   give it a promise, and the result waits for that and not for the duration
// Moves on the same board may overlap. Another board waits until they have all been shown.
//
// The table gets a "shown" event once all of an answer is on screen.

import { patch } from "../patch.js";
import { action, byId, forms, grid, message, report, table } from "./page.js";
import "./queue.js";

const BOARD = "#grid, .tally";
const RESULTS = `#message, #hint, #spoken, #notes, #ladder, #scene, #balance, #refill, #results,
  #sealed, #autoplay`;
// The next request is made from these data attributes, so they never wait.
const POSITION = ["round", "commitment", "phase", "outcome", "run", "pause"];
const READING_TIME = 1000; // ms for which the last result stays, before Idle replaces it
const MICROS_A_CENT = 10_000;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const balance = byId("balance");

const waiting = []; // answers that are not yet wholly on screen, oldest first
let held = new Map(); // from the answer that is being read: each part, and its new version

const isMove = (board) => Boolean(board?.dataset.duration);
const isOnScreen = (board) => board.dataset.board === grid.dataset.board;
// During a run the Stop button shows the net, so it gives the result away too.
const canWait = (part, fresh) =>
  part === action
    ? part.matches(".stop") && fresh.matches(".stop")
    : part.matches(`${BOARD}, ${RESULTS}`);

function copyPosition(from, to) {
  for (const name of POSITION) {
    if (name in from.dataset) to.dataset[name] = from.dataset[name];
    else delete to.dataset[name];
  }
}

function release(parts, selector = "*") {
  for (const [part, fresh] of parts) {
    if (!part.matches(selector) || !canWait(part, fresh)) continue;
    parts.delete(part);
    copyPosition(part, fresh);
    patch(part, fresh);
  }
}

function begin(answer) {
  const { board, parts } = answer;
  const until = [];
  const pause = (ms) => until.push(new Promise((done) => setTimeout(done, ms)));
  answer.hasBegun = true;
  if (isMove(board)) {
    release(parts, BOARD);
    const duration = stillness.matches || document.hidden ? 0 : Number(board.dataset.duration);
    report("moving", { duration, waitUntil: (promise) => until.push(promise) });
    if (duration && !until.length) pause(duration);
  } else if (parts.has(grid) && board.dataset.phase === "idle") {
    pause(READING_TIME);
  }
  answer.isReady = !until.length;
  Promise.allSettled(until).then(() => {
    answer.isReady = true;
    advance();
  });
}

function advance() {
  for (const answer of [...waiting]) {
    const isFirst = answer === waiting[0];
    if (!answer.hasBegun) {
      const canOverlap = isMove(answer.board) && isOnScreen(answer.board);
      if (!isFirst && answer.parts.has(grid) && !canOverlap) break;
      begin(answer);
    }
    if (!isFirst || !answer.isReady) continue;
    release(waiting.shift().parts);
    update();
    report("shown", answer.detail);
  }
  update();
}

// The balance is the latest one, less the wins that have not been shown yet. A refill waits its
// turn, since a round sum less a win would give that win away.
function update() {
  table.toggleAttribute("data-ui-pending", waiting.length > 0);
  const refill = waiting.findIndex(({ detail }) => detail.request.form === forms.refill);
  const known = refill < 0 ? waiting : waiting.slice(0, refill);
  const balances = known.flatMap(({ parts }) => parts.get(balance) ?? []);
  if (!balances.length) return;
  const latest = balances.at(-1);
  const unshown = balances.reduce((sum, { dataset }) => sum + Number(dataset.win ?? 0), 0);
  const micros = Math.max(0, latest.dataset.micros - unshown);
  const figure = (Math.floor(micros / MICROS_A_CENT) / 100).toLocaleString(
    document.documentElement.lang,
    { minimumFractionDigits: 2, useGrouping: "always" },
  );
  balance.dataset.micros = micros;
  balance.textContent = latest.textContent.replace(/\d([\d,.\s]*\d)?/, figure);
}

// A later answer makes a waiting Idle pointless. Two things of it are kept: a refusal's reason,
// and the pause before a move on another board.
function dropIdle(later) {
  for (const answer of waiting.filter(({ board }) => board?.dataset.phase === "idle")) {
    const keepsPause = isMove(later.get(grid)) && !isOnScreen(answer.board);
    for (const [part, fresh] of answer.parts) {
      const isKept = fresh.matches(".reason") || (part === grid && keepsPause);
      if (later.has(part) && !isKept) answer.parts.delete(part);
    }
    if (!keepsPause) answer.isReady = true;
  }
}

document.addEventListener("htmx:oobBeforeSwap", (event) => {
  if (event.defaultPrevented) return;
  const { target, fragment } = event.detail;
  const fresh = fragment.firstElementChild;
  const isBehindAMove = waiting.length || isMove(target === grid ? fresh : held.get(grid));
  if (!isBehindAMove || !canWait(target, fresh)) return;
  event.preventDefault();
  copyPosition(fresh, target);
  held.set(target, fresh);
});

table.addEventListener("answered", ({ detail }) => {
  const board = held.get(grid);
  if (board) dropIdle(held);
  const interim = held.has(message) && byId("interim").value;
  const isNext = !waiting.some((answer) => isMove(answer.board));
  if (interim && isNext) Object.assign(message, { className: "", textContent: interim });
  waiting.push({ detail, board, parts: held });
  held = new Map();
  advance();
});
