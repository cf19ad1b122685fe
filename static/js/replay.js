// Play, pause and step. Each frame comes from the server.

const PAUSE = 800;

const replay = document.getElementById("replay");
const controls = document.getElementById("replay-controls");
const button = document.getElementById("replay-play");
const last = Number(controls.dataset.lastStep);
let step = Number(controls.dataset.step);
let timer;

function setPlaying(playing) {
  clearTimeout(timer);
  button.toggleAttribute("data-ui-playing", playing);
}

function show(wanted) {
  step = Math.min(Math.max(wanted, 0), last);
  htmx
    .ajax("GET", `${location.pathname}?step=${step}`, { source: replay, swap: "none" })
    .catch(() => {}); // explained on the page
}

replay.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) step = Number(controls.dataset.step); // the frame on show
  if (!button.hasAttribute("data-ui-playing")) return;
  setPlaying(Boolean(detail.successful) && step < last);
  if (detail.successful && step < last) timer = setTimeout(() => show(step + 1), PAUSE);
});

controls.addEventListener("click", (event) => {
  const pressed = event.target.closest(".replay-button");
  const go = pressed?.dataset.go;
  if (go) {
    event.preventDefault();
    setPlaying(false);
    show({ first: 0, previous: step - 1, next: step + 1 }[go]);
  } else if (pressed === button) {
    const playing = !button.hasAttribute("data-ui-playing");
    setPlaying(playing);
    if (playing) show(step === last ? 0 : step + 1);
  }
});
