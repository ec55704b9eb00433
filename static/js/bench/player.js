// Replays a timeline. While it stands at the end, it follows the timeline as it grows.
// Any element with data-seek="ENTRY NUMBER" takes it to that entry.

import { fetchEvents, follow } from "../stream.js";
import { clock } from "./clock.js";
import { Scene } from "./scene.js";
import { Stage } from "./stage.js";

const MAX_PAUSE_SECONDS = 2;
const PASTE_SHOWN = 4;
const MAX_MARKS = 500;

const player = document.querySelector(".player");
const find = (selector) => player.querySelector(selector);
const slider = find("input[type=range]");
const stage = new Stage(player);
const timeFormat = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "short", timeStyle: "medium" });

// Each entry gets a `time`: the seconds from the start, with long pauses cut short.
const entries = [];
let scene = new Scene(player.dataset);
let time = 0;
let following = true;
let frame = null;
let fetching = null;

const length = () => entries.at(-1)?.time ?? 0;

function goTo(seconds) {
  time = Math.min(seconds, length());
  following = time === length();
  if (entries[scene.played - 1]?.time > time) scene = new Scene(player.dataset);
  while (entries[scene.played]?.time <= time) scene.play(entries[scene.played]);
  stage.draw(scene);
  showPosition();
}

function showPosition() {
  slider.max = length();
  player.dataset.hasLength = length() > 0;
  slider.value = time;
  slider.ariaValueText = find(".position").textContent = `${clock(time)} / ${clock(length())}`;
  player.style.setProperty("--length", length() || 1);
  find(".when").textContent = scene.played ? timeFormat.format(entries[scene.played - 1].at * 1000) : "";
  const note = find(".paste-note");
  note.hidden = !scene.paste || time - scene.paste.time > PASTE_SHOWN;
  if (scene.paste) note.textContent = note.dataset.words.replace("#", scene.paste.characters);
}

function setPlaying(playing) {
  cancelAnimationFrame(frame);
  player.dataset.playing = playing;
  let last = performance.now();
  const advance = () => {
    const now = performance.now();
    goTo(time + ((now - last) / 1000) * find("select").value);
    last = now;
    if (following) setPlaying(false);
    else frame = requestAnimationFrame(advance);
  };
  if (playing) frame = requestAnimationFrame(advance);
}

function add(entry) {
  const last = entries.at(-1);
  // A little time for each, so that every entry can be stopped at.
  entries.push({ ...entry, time: last ? last.time + Math.min(Math.max(entry.at - last.at, 0.001), MAX_PAUSE_SECONDS) : 0 });
  const kind = entry.kind === "finished" && entry.last_words === null ? null : entry.kind;
  const mark = find(`.legend [data-mark=${kind}]`)?.cloneNode(true);
  if (!mark || find(".marks").childElementCount >= MAX_MARKS) return;
  mark.dataset.seek = entry.number;
  mark.style.setProperty("--time", entries.at(-1).time);
  find(".marks").append(mark);
}

function addNews(data) {
  const news = JSON.parse(data);
  news.filter(({ number }) => number > entries.length).forEach(add);
  if (!news.length) player.ariaBusy = false;
  goTo(following ? length() : time);
}

// Where no socket can be opened, this alone keeps the replay current.
function fetchNews() {
  fetching ??= fetchEvents(`${player.dataset.stream}?once`, entries.length, addNews).finally(() => (fetching = null));
}

slider.addEventListener("input", () => goTo(slider.valueAsNumber > length() - slider.step ? length() : slider.valueAsNumber));
slider.addEventListener("keydown", (event) => {
  const seconds = { ArrowLeft: -2, ArrowRight: 2 }[event.key];
  if (!seconds) return;
  event.preventDefault();
  goTo(Math.max(time + seconds, 0));
});
find(".play").addEventListener("click", () => {
  const playing = player.dataset.playing !== "true";
  if (playing && following) goTo(0);
  setPlaying(playing);
});
find(".to-end").addEventListener("click", () => goTo(length()));
document.addEventListener("click", ({ target }) => {
  const entry = entries[target.closest("[data-seek]")?.dataset.seek - 1];
  if (!entry) return;
  setPlaying(false);
  goTo(entry.time);
  player.scrollIntoView({ block: "nearest" });
});
new ResizeObserver(() => stage.draw(scene)).observe(find(".terminal-pane .pane-bar"));
follow(() => player.dataset.stream, { onData: addNews, onRetry: fetchNews });
