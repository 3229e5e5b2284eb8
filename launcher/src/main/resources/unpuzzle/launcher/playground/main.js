/**
 * Connects the page's fields to the set-up, the board and the runs.
 *
 * @import {Board} from "./api.js"
 */
import { ask, catalogue as loadCatalogue, Latest, sentence } from "./api.js";
import { choiceForm, find, isInUse, optionFields } from "./forms.js";
import { Hand } from "./hand.js";
import { runLane } from "./lane.js";
import { commandLine, exampleOf, fromAddress, toAddress } from "./setup.js";

const TYPING_PAUSE_MILLISECONDS = 150;

const form = find("setup", HTMLFormElement);
const puzzles = find("puzzle", HTMLSelectElement);
const examples = find("example", HTMLSelectElement);
const text = find("text", HTMLTextAreaElement);
const seed = find("seed", HTMLInputElement);
const race = find("race", HTMLInputElement);
const cancel = find("cancel", HTMLButtonElement);
const generate = find("generate", HTMLButtonElement);
const puzzleOptions = find("puzzle-options", HTMLElement);
const error = find("error", HTMLElement);
const handPanel = find("hand", HTMLElement);
const answers = find("answers", HTMLElement);

const catalogue = await loadCatalogue().catch((thrown) => {
  form.replaceWith(sentence(thrown));
  throw thrown;
});
const hand = new Hand();
const searches = new Latest();
let setup = fromAddress(catalogue, location.hash);
/** @type {Pick<Board, "algorithms" | "settings">} */
let known = { algorithms: [], settings: {} };
/** @type {ReturnType<typeof choiceForm>[]} */
let choiceForms = [];
let typing = 0;

function instance() {
  return { puzzle: setup.puzzle.name, text: setup.text, puzzle_options: { ...setup.options } };
}

function publish() {
  history.replaceState(null, "", toAddress(setup));
  examples.value = exampleOf(setup)?.name ?? "";
  find("command", HTMLElement).textContent = setup.choices
    .map((choice) => commandLine(catalogue, setup, choice))
    .join("\n\n");
}

function showChoices() {
  choiceForms = setup.choices.map((choice, side) =>
    choiceForm(side ? "Rival" : "Algorithm", choice, catalogue, known.algorithms, publish),
  );
  find("choices", HTMLElement).replaceChildren(...choiceForms.map(({ root }) => root));
}

function showPuzzleOptions() {
  puzzleOptions.replaceChildren(...optionFields(setup.puzzle.options, setup.options, known.settings, reloadSoon));
}

function stop() {
  cancel.disabled = true;
  generate.textContent = "Generate";
  return searches.next();
}

function reloadSoon() {
  hand.drop();
  publish();
  clearTimeout(typing);
  typing = setTimeout(reload, TYPING_PAUSE_MILLISECONDS);
}

async function reload() {
  clearTimeout(typing);
  typing = 0;
  stop();
  publish();
  answers.hidden = true;
  try {
    const { algorithms, settings } = await hand.load(instance());
    const changed = JSON.stringify({ algorithms, settings }) !== JSON.stringify(known);
    known = { algorithms, settings };
    if (changed) choiceForms.forEach(({ refit }) => refit(algorithms));
    if (changed && !isInUse(puzzleOptions)) showPuzzleOptions();
    error.textContent = "";
    handPanel.hidden = !answers.hidden;
  } catch (thrown) {
    if (!sentence(thrown)) return;
    error.textContent = sentence(thrown);
    handPanel.hidden = true;
  }
}

/** @param {string} instanceText */
function setText(instanceText) {
  setup.text = text.value = instanceText;
  text.rows = Math.max(2, Math.min(9, instanceText.split("\n").length));
  reload();
}

function showSetup() {
  known = { algorithms: [], settings: {} };
  puzzles.value = setup.puzzle.name;
  const listed = setup.puzzle.examples.map(({ name, summary }) => new Option(`${name}: ${summary}`, name));
  examples.replaceChildren(...listed, new Option("your own", ""));
  find("description", HTMLElement).textContent = `${setup.puzzle.summary}\n\n${setup.puzzle.description}`;
  seed.value = setup.seed;
  race.checked = setup.choices.length > 1;
  showPuzzleOptions();
  showChoices();
  setText(setup.text);
}

async function solve() {
  if (typing) reload();
  const signal = stop();
  const lanes = find("lanes", HTMLElement);
  // Both sides of a race get the same seed.
  const runSeed = setup.seed || String(Math.floor(Math.random() * 1e9));
  lanes.replaceChildren();
  [handPanel.hidden, answers.hidden, cancel.disabled] = [true, false, false];
  answers.scrollIntoView({ block: "nearest" });
  await Promise.all(
    setup.choices.map(({ algorithm, options }) =>
      runLane(lanes, { ...instance(), algorithm, algorithm_options: options, seed: runSeed }, signal),
    ),
  );
  if (!signal.aborted) cancel.disabled = true;
}

generate.onclick = async () => {
  const signal = stop();
  cancel.disabled = false;
  generate.textContent = "Generating…";
  try {
    const distance = find("distance", HTMLInputElement).value;
    setText((await ask("generate", { ...instance(), distance }, signal)).text);
  } catch (thrown) {
    if (signal.aborted) return;
    stop();
    error.textContent = sentence(thrown);
  }
};
puzzles.onchange = () => (location.hash = `#${new URLSearchParams({ puzzle: puzzles.value })}`);
examples.onchange = () => setText(setup.puzzle.examples.find(({ name }) => name === examples.value)?.text ?? "");
text.oninput = () => {
  setup.text = text.value;
  reloadSoon();
};
seed.oninput = () => {
  setup.seed = seed.value.trim();
  publish();
};
race.onchange = () => {
  setup.choices = race.checked ? [setup.choices[0], { algorithm: "auto", options: {} }] : [setup.choices[0]];
  showChoices();
  publish();
};
cancel.onclick = stop;
find("back", HTMLButtonElement).onclick = () => {
  stop();
  [handPanel.hidden, answers.hidden] = [Boolean(error.textContent), true];
  find("hint", HTMLButtonElement).focus();
};
form.addEventListener("submit", (event) => {
  event.preventDefault();
  solve();
});
addEventListener("keydown", (event) => event.key === "Escape" && stop());
addEventListener("hashchange", () => {
  setup = fromAddress(catalogue, location.hash);
  showSetup();
});

puzzles.replaceChildren(...catalogue.puzzles.map(({ name }) => new Option(name)));
const limits = Object.entries(catalogue.limits).map(([name, value]) => `--${name} ${value}`);
find("limits", HTMLElement).textContent =
  `Each run here has one thread, and ${limits.join(" ")}. Times include starting cold; launcher compare measures them fairly.`;
showSetup();
// Only now, since what was typed or clicked any sooner would be lost.
form.hidden = false;
