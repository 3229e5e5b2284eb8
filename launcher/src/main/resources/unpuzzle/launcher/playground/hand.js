/**
 * The board, on which a person makes moves: by buttons, by typing, or by dragging pieces.
 *
 * @import {Board, Instance} from "./api.js"
 */
import { element, Stage } from "../picture/player.js";
import { ask, Latest, sentence } from "./api.js";
import { find } from "./forms.js";

const GLIDE_MILLISECONDS = 220;
/** In cells. A shorter drag is a click. */
const SHORTEST_DRAG = 0.25;

export class Hand {
  #stage = new Stage();
  #boards = new Latest();
  #hints = new Latest();
  #panel = find("hand", HTMLFieldSetElement);
  #moves = find("moves", HTMLElement);
  #advice = find("advice", HTMLElement);
  /** @type {{instance: Instance, board: Board} | null} */
  #shown = null;
  /** Each move waits for the one before, so that quick ones are not lost. */
  #queue = Promise.resolve();
  /**
   * The last hint's whole solution. A search that is not optimal could give another at every step, and never arrive.
   *
   * @type {string[]}
   */
  #route = [];

  constructor() {
    const typed = find("typed", HTMLInputElement);
    typed.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.#play((steps) => steps, typed.value);
      typed.select();
    };
    find("undo", HTMLButtonElement).onclick = () => this.#play((steps) => steps.slice(0, -1));
    find("reset", HTMLButtonElement).onclick = () => this.#play(() => []);
    find("hint", HTMLButtonElement).onclick = () => this.#queue.then(() => this.#hint());
    this.#stage.root.onpointerdown = (event) => this.#drag(event);
  }

  /** Drops the instance, and all that was asked about it. Its picture stays, switched off, until the next is loaded. */
  drop() {
    this.#shown = null;
    this.#route = [];
    this.#boards.next();
    this.#hints.next();
    this.#panel.disabled = true;
  }

  /**
   * Shows an instance's start, or throws why it cannot be read.
   *
   * @param {Instance} instance
   */
  async load(instance) {
    this.drop();
    const board = await ask("board", instance, this.#boards.next());
    this.#show(instance, board, 0);
    this.#panel.disabled = false;
    return board;
  }

  /**
   * @param {(steps: string[]) => string[]} change
   * @param {string} typed
   */
  #play(change, typed = "") {
    this.#queue = this.#queue
      .then(async () => {
        if (!this.#shown) return;
        const { instance, board } = this.#shown;
        const question = { ...instance, steps: change(board.steps), typed };
        this.#show(instance, await ask("board", question, this.#boards.next()), GLIDE_MILLISECONDS);
      })
      .catch((thrown) => void (this.#advice.textContent = sentence(thrown)));
  }

  /**
   * @param {Instance} instance
   * @param {Board} board
   * @param {number} milliseconds
   */
  #show(instance, board, milliseconds) {
    this.#shown = { instance, board };
    this.#hints.next();
    const holder = find("board", HTMLElement);
    if (!board.film) holder.replaceChildren(element("p", { className: "faint" }, `No picture: ${board.undrawn}.`));
    else if (!this.#stage.root.isConnected) holder.replaceChildren(this.#stage.root);
    if (board.film) this.#stage.show(board.film, 0, milliseconds);
    const movable = new Set(board.moves.flatMap(({ shifts }) => Object.keys(shifts)));
    for (const piece of this.#stage.root.querySelectorAll("[data-piece]")) {
      piece.classList.toggle("movable", movable.has(piece.getAttribute("data-piece") ?? ""));
    }
    const count = board.steps.length;
    const made = count ? `${count} ${count === 1 ? "move" : "moves"}` : "The start";
    const penalty = board.penalty ? `, penalty ${board.penalty}` : "";
    find("standing", HTMLElement).textContent = board.solved ? `Solved${count ? ` in ${made}` : ""}` : made + penalty;
    const how = movable.size ? "Drag a piece, or choose a move." : board.moves.length ? "Choose a move." : "";
    this.#advice.textContent = board.unsolvable ? `Unsolvable: ${board.unsolvable}.` : count ? "" : how;
    const focused = this.#moves.contains(document.activeElement) ? document.activeElement?.textContent : null;
    const buttons = board.moves.map(({ step }) =>
      element("button", { type: "button", onclick: () => this.#play((steps) => [...steps, step]) }, step),
    );
    this.#moves.replaceChildren(...buttons);
    if (focused) (buttons.find((button) => button.textContent === focused) ?? buttons[0])?.focus();
  }

  async #hint() {
    if (!this.#shown) return;
    const say = (/** @type {string} */ words) => void (this.#advice.textContent = words);
    say("Thinking…");
    try {
      const { steps } = this.#shown.board;
      let step = steps.every((made, i) => made === this.#route[i]) ? (this.#route.at(steps.length) ?? null) : null;
      let words = `Try ${step}, which is next in the solution of the last hint.`;
      if (!step) {
        const hint = await ask("hint", { ...this.#shown.instance, steps }, this.#hints.next(), say);
        ({ step, words } = hint);
        this.#route = [...steps, ...hint.route];
      }
      say(words);
      const button = [...this.#moves.querySelectorAll("button")].find((each) => each.textContent === step);
      button?.classList.add("hinted");
      button?.focus();
    } catch (thrown) {
      if (sentence(thrown)) say(sentence(thrown));
    }
  }

  /**
   * Makes the move that takes the piece most nearly as it was dragged. A click makes its only move, if it has just one.
   *
   * @param {PointerEvent} down
   */
  #drag(down) {
    const name = /** @type {Element} */ (down.target).closest("[data-piece]")?.getAttribute("data-piece") ?? "";
    const scale = this.#stage.root.getScreenCTM()?.a ?? 1;
    const release = (/** @type {PointerEvent} */ up) => {
      const [x, y] = [(up.clientX - down.clientX) / scale, (up.clientY - down.clientY) / scale];
      const ways = (this.#shown?.board.moves ?? []).flatMap(({ step, shifts }) => {
        const shift = shifts[name];
        return shift
          ? [{ step, miss: Math.hypot(shift[0] - x, shift[1] - y), agrees: shift[0] * x + shift[1] * y > 0 }]
          : [];
      });
      const fitting =
        Math.hypot(x, y) < SHORTEST_DRAG ? (ways.length === 1 ? ways : []) : ways.filter((way) => way.agrees);
      const best = fitting.sort((one, other) => one.miss - other.miss)[0];
      if (best) this.#play((steps) => [...steps, best.step]);
    };
    addEventListener("pointerup", release, { once: true });
  }
}
