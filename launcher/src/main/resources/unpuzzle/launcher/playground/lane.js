/**
 * One run: its progress, and then its answer.
 *
 * @import {Question} from "./api.js"
 */
import { element, Player } from "../picture/player.js";
import { ask, sentence } from "./api.js";

/**
 * Adds the run to the holder, and ends when it does.
 *
 * @param {HTMLElement} holder
 * @param {Question & {algorithm: string}} question
 * @param {AbortSignal} signal
 */
export async function runLane(holder, question, signal) {
  const options = Object.entries(question.algorithm_options ?? {}).map(([name, value]) => ` ${name}=${value}`);
  const title = element("h2", {}, question.algorithm, ...options);
  const verdict = element("p", { className: "verdict", role: "status" }, "Searching…");
  const effort = element("p", { className: "faint effort" });
  const busy = element("progress", { ariaLabel: "Searching" });
  const lane = holder.appendChild(element("article", { className: "lane" }, title, verdict, effort, busy));
  try {
    const answer = await ask("run", question, signal, (words) => (effort.textContent = words));
    if (answer.algorithm !== question.algorithm)
      title.textContent = `${answer.algorithm}, picked by ${question.algorithm}`;
    verdict.textContent = answer.verdict;
    effort.textContent = answer.effort;
    const player = answer.film && new Player(answer.film);
    lane.append(player?.root ?? element("p", { className: "faint" }, `No picture: ${answer.undrawn}.`));
    const separator = answer.steps.some((step) => step.includes(" ")) ? ", " : " ";
    lane.append(element("p", { className: "steps" }, answer.steps.join(separator)));
    player?.begin();
  } catch (thrown) {
    verdict.textContent = sentence(thrown) || "Cancelled.";
  } finally {
    busy.remove();
  }
}
