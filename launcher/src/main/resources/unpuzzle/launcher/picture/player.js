/**
 * Shows and plays films. It imports nothing, since a picture's page holds it whole.
 *
 * @typedef {[name: string, x: number, y: number, part: number]} Layer The name is empty unless it is a piece.
 * @typedef {{step: number, caption: string, width: number, height: number, layers: Layer[]}} Frame
 * @typedef {{note: string, frames: Frame[], parts: string[], curve?: string}} Film
 *   The parts and the curve are SVG in which the launcher has escaped all text.
 */

const SPEEDS = [0.5, 1, 2, 4, 8, 16, 64];
const MILLISECONDS_A_FRAME = 700;

/**
 * An element. Strings among its children stay text.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 */
function shape(tag, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  return made;
}

/** One position at a time. A piece keeps its element from one to the next, and so glides. */
export class Stage {
  root = shape("svg", { class: "stage", role: "img", "aria-label": "The board" });
  /** The inner element cuts off what is drawn outside the board. */
  board = this.root.appendChild(shape("svg", { "text-anchor": "middle", "font-weight": "600" }));
  /** @type {Map<string, {group: SVGGElement, part: string}>} */
  #shown = new Map();

  /**
   * @param {Film} film
   * @param {number} index
   * @param {number} milliseconds how long pieces glide
   */
  show(film, index, milliseconds) {
    const { width, height, layers } = film.frames[index];
    this.root.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.root.style.aspectRatio = `${width} / ${height}`;
    this.root.style.setProperty("--aspect", String(width / height));
    this.root.style.setProperty("--glide", `${milliseconds}ms`);
    const before = this.#shown;
    this.#shown = new Map();
    let backgrounds = 0;
    for (const [name, x, y, number] of layers) {
      const key = name && !this.#shown.has(name) ? name : `background ${backgrounds++}`;
      const { group, part } = before.get(key) ?? { group: shape("g", name ? { "data-piece": name } : {}), part: "" };
      if (part !== film.parts[number]) group.innerHTML = film.parts[number];
      group.style.transform = `translate(${x}px, ${y}px)`;
      before.delete(key);
      this.#shown.set(key, { group, part: film.parts[number] });
    }
    before.forEach(({ group }) => group.remove());
    // Moving an element ends its glide, so pieces stay in their order, and only the rest is put around them.
    let previous = /** @type {Element | null} */ (null);
    for (const { group } of this.#shown.values()) {
      if (!group.isConnected || (!group.dataset.piece && group.previousElementSibling !== previous)) {
        if (previous) previous.after(group);
        else this.board.prepend(group);
      }
      if (!previous || previous.compareDocumentPosition(group) & Node.DOCUMENT_POSITION_FOLLOWING) previous = group;
    }
  }
}

/** A stage with pause, step, scrub, speed and keys. */
export class Player {
  #film;
  #stage = new Stage();
  #index = 0;
  #timer = 0;
  #caption = element("output", { className: "caption", ariaLive: "off" });
  #toggle = element("button", { type: "button", className: "toggle", onclick: () => this.toggle() }, "Play");
  #scrubber = element("input", { type: "range", min: "0", value: "0", ariaLabel: "Position" });
  #speed = element("select", { ariaLabel: "Speed" }, ...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed))));
  #curve = shape("svg", {
    class: "curve",
    viewBox: "0 0 520 170",
    role: "img",
    "aria-label": "The penalty over the moves",
  });

  /** @param {Film} film */
  constructor(film) {
    this.#film = film;
    const last = film.frames.length - 1;
    this.#scrubber.max = String(last);
    this.#scrubber.oninput = () => this.#stop(this.#scrubber.valueAsNumber);
    this.#speed.value = last > 300 ? "16" : last > 40 ? "4" : last > 15 ? "2" : "1";
    this.#curve.innerHTML = film.curve ?? "";
    /** @type {(label: string, text: string, target: () => number) => HTMLElement} */
    const button = (label, text, target) =>
      element("button", { type: "button", ariaLabel: label, title: label, onclick: () => this.#stop(target()) }, text);
    const controls = element(
      "div",
      { className: "controls" },
      button("To the start", "«", () => 0),
      button("Step back", "‹", () => this.#index - 1),
      this.#toggle,
      button("Step forward", "›", () => this.#index + 1),
      button("To the end", "»", () => last),
      this.#scrubber,
      this.#speed,
    );
    const keys = "Space plays and pauses, ← and → step, Home and End jump, + and − change the speed.";
    this.root = element(
      "div",
      { className: "player", tabIndex: 0, role: "group", ariaLabel: "Player" },
      this.#stage.root,
    );
    if (last > 0) this.root.append(this.#caption, controls);
    if (film.curve) this.root.append(this.#curve);
    if (last > 0) this.root.append(element("p", { className: "faint keys" }, `${film.note} ${keys}`));
    this.root.onkeydown = (event) => this.press(event);
    this.#go(0);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const onControl =
      event.target instanceof HTMLSelectElement || (event.key === " " && event.target instanceof HTMLButtonElement);
    /** @type {(by: number) => void} */
    const hurry = (by) => {
      this.#speed.selectedIndex = Math.max(0, Math.min(SPEEDS.length - 1, this.#speed.selectedIndex + by));
    };
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      " ": () => this.toggle(),
      ArrowLeft: () => this.#stop(this.#index - 1),
      ArrowRight: () => this.#stop(this.#index + 1),
      Home: () => this.#stop(0),
      End: () => this.#stop(Infinity),
      "+": () => hurry(1),
      "=": () => hurry(1),
      "-": () => hurry(-1),
    };
    const action = actions[event.key];
    if (action && !onControl && !event.defaultPrevented && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  }

  /** Plays, unless the reader has asked for little motion. */
  begin() {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.toggle();
  }

  toggle() {
    if (this.#timer) return this.#stop(this.#index);
    if (this.#index === this.#film.frames.length - 1) this.#go(0);
    this.#toggle.textContent = "Pause";
    this.#schedule();
  }

  #pace() {
    return MILLISECONDS_A_FRAME / Number(this.#speed.value);
  }

  #schedule() {
    this.#timer = setTimeout(() => {
      if (this.#index + 2 >= this.#film.frames.length || !this.root.isConnected) return this.#stop(this.#index + 1);
      this.#go(this.#index + 1);
      this.#schedule();
    }, this.#pace());
  }

  /** @param {number} index */
  #stop(index) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#toggle.textContent = "Play";
    this.#go(index);
  }

  /** @param {number} wanted */
  #go(wanted) {
    const frames = this.#film.frames;
    const index = Math.max(0, Math.min(frames.length - 1, wanted));
    this.#stage.show(this.#film, index, Math.abs(index - this.#index) > 1 ? 0 : 0.7 * this.#pace());
    this.#index = index;
    this.#scrubber.valueAsNumber = index;
    this.#scrubber.ariaValueText = this.#caption.value = frames[index].caption;
    const mark = this.#curve.querySelector(".mark");
    mark?.setAttribute("transform", `translate(${frames[index].step * Number(mark.getAttribute("data-scale"))} 0)`);
  }
}

/** Starts a picture's own page. */
export function playPage() {
  const player = new Player(JSON.parse(document.getElementById("film")?.textContent ?? ""));
  document.getElementById("player")?.replaceChildren(player.root);
  document.onkeydown = (event) => player.press(event);
  player.begin();
}
