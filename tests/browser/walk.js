// A seeded random walk through the page, and a check of the layout to make on the way.
import { VIEWS } from "./views.js";

export const EVERY_VIEW = VIEWS.map(({ name, link, asksName, drawn }) => ({ name, link, asksName, drawn }));

/**
 * Runs in the page, where an action takes no round trip. It starts from each link in turn, and gives the names of the
 * views that were then drawn. It calls `afterAction` once each action has been drawn, with the element if it was a tap.
 */
export async function walk({ starts, actionsFromEach, seed, avoided, afterAction = () => {} }) {
  const below = (bound) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * bound);
  const any = (items) => items[below(items.length)];
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  // A link that the app leaves to the browser, as it does a locked exercise's, would end the walk with its page.
  addEventListener("click", (event) => event.target.closest("a") && event.preventDefault());

  function giveName() {
    const field = document.querySelector(".sign-in input");
    if (!field) return;
    field.value = "7";
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
  }

  async function startAt({ link, asksName, drawn }) {
    const LONGEST_WAIT_MS = 30_000;
    history.pushState(null, "", link);
    dispatchEvent(new PopStateEvent("popstate"));
    const deadline = Date.now() + LONGEST_WAIT_MS;
    do {
      await pause(10);
      if (asksName) giveName();
    } while (!document.querySelector(drawn) && Date.now() < deadline);
    return document.querySelector(drawn) !== null;
  }

  let tapped;

  /** Whether it found a control of the kind that it drew. */
  function act() {
    const scope = document.querySelector("dialog[open]") ?? document;
    const kind = any([".number", ".number", "[role=gridcell]", "button:not(.number)", "button:not(.number)", "a:not([target])", "summary", "main select, dialog select", "input", "[tabindex='0']"]);
    const target = any([...scope.querySelectorAll(kind)].filter((element) => !new RegExp(avoided).test(element.textContent) && element.type !== "file"));
    target?.scrollIntoView({ block: "nearest" });
    tapped = undefined;
    if (!target) {
      scope.close?.();
      if (!document.querySelector("#app main")) throw new Error(document.body.textContent);
    } else if (kind.endsWith("select")) {
      target.selectedIndex = below(target.length);
      target.dispatchEvent(new Event("change", { bubbles: true }));
    } else if (kind === "input" && target.type !== "checkbox") {
      target.focus();
      target.value = any(["", "0", "2", "3", "4", "7", "13", "20", "64", "256", "1000", "-1", "x", "1,2"]);
      target.dispatchEvent(new Event("input", { bubbles: true }));
      if (below(2)) target.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    } else if (kind.startsWith("[tabindex")) {
      target.dispatchEvent(new KeyboardEvent("keydown", { key: any(["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "End"]), bubbles: true }));
    } else {
      tapped = target;
      // The page stops restoring its scroll position once a finger is down.
      target.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
    return Boolean(target);
  }

  const seen = [];
  for (const start of starts) {
    if (await startAt(start)) seen.push(start.name);
    for (let actions = 0; actions < actionsFromEach; ) {
      if (act()) actions++;
      // Now and then the computer gets the time to reply.
      await pause(below(100) ? 0 : 350);
      await afterAction(tapped);
    }
  }
  document.querySelector("dialog[open]")?.close();
  return seen;
}

/** Runs in the page. `look` adds what is wrong with the layout to `faults`, with the first link at which it was seen. */
export function layoutCheck() {
  const LEAST_TARGET = 40;
  const faults = {};
  const measured = new WeakMap();
  const note = (fault) => (faults[fault] ??= location.search);
  const name = (part) => `${[part.localName, ...part.classList].join(".")} "${(part.ariaLabel ?? part.textContent).trim().slice(0, 30)}"`;

  function isInRunningText(link) {
    if (link.localName !== "a") return false;
    let block = link;
    while (getComputedStyle(block).display === "inline") block = block.parentElement;
    return block.textContent.trim() !== link.textContent.trim();
  }

  /** A tap on a control's label counts, and so does one on an ::after that is spread out for the purpose. */
  function targetSize(control) {
    const { offsetWidth, offsetHeight } = control.closest("label") ?? control;
    const after = getComputedStyle(control, "::after");
    if (after.position !== "absolute") return [offsetWidth, offsetHeight];
    return [Math.max(offsetWidth, parseFloat(after.width)), Math.max(offsetHeight, parseFloat(after.height))];
  }

  function checkSize(control) {
    // The app reuses an element for another control.
    if (measured.get(control) === name(control)) return;
    measured.set(control, name(control));
    if (control.matches(".number, .gapped input") || isInRunningText(control)) return;
    const size = targetSize(control);
    if (Math.min(...size) < LEAST_TARGET) note(`${name(control)} is only ${size.join(" by ")}`);
  }

  /** Nothing covers a control that is out of sight, or behind a dialog. */
  function coverOf(control) {
    const target = control.closest("label") ?? control;
    const [{ x, y, width, height }] = target.getClientRects();
    const centre = [x + width / 2, y + height / 2];
    const top = document.elementFromPoint(...centre);
    if (!top || target.contains(top) || top.closest(".menu-items")) return null;
    return document.elementsFromPoint(...centre).includes(target) ? top : null;
  }

  const isPinned = (part) => part && (["fixed", "sticky"].includes(getComputedStyle(part).position) || isPinned(part.parentElement));

  /** What covers a control even after scrolling. */
  function lastingCoverOf(control) {
    if (!control.checkVisibility()) return null;
    let cover = coverOf(control);
    if (isPinned(cover)) {
      const place = [scrollX, scrollY];
      control.scrollIntoView({ block: "center", inline: "center" });
      if (coverOf(control)) control.scrollIntoView({ block: "start" });
      cover = coverOf(control);
      scrollTo(...place);
    }
    return cover;
  }

  const tapsArrived = new WeakSet();
  document.addEventListener("click", ({ target }) => tapsArrived.add(target), { capture: true });

  /** The places where a reply can appear, as they were at the last press, each with its text. */
  let replies = new Map();
  const replyIn = (place) => (place.matches(".form") ? [...place.querySelectorAll(".form-problem")].at(-1) : place);
  // A field's message is the reply to Enter. After a tap elsewhere, what was tapped has the last word.
  for (const [press, places] of [["click", ".verdict, .followed-reason"], ["keydown", ".verdict, .form"]]) {
    const withText = (place) => [place, replyIn(place)?.textContent];
    document.addEventListener(press, () => (replies = new Map([...document.querySelectorAll(places)].map(withText))), { capture: true });
  }

  /** A busy page places its board, and scrolls, a few tasks after it draws. */
  async function holdsSoon(check) {
    const MOST_TASKS = 20;
    for (let task = 0; task < MOST_TASKS; task++) {
      if (check()) return true;
      await new Promise((resolve) => setTimeout(resolve));
    }
    return false;
  }

  async function checkInSight(reply) {
    const bar = parseFloat(getComputedStyle(document.documentElement).scrollPaddingBottom) || 0;
    const isInSight = ({ top, bottom }) => top > -1 && bottom < innerHeight - bar + 1;
    if (!(await holdsSoon(() => isInSight(reply.getBoundingClientRect())))) note(`${name(reply)} is out of sight`);
  }

  /** A reply is checked as it arrives, and the walk waits for that before it scrolls on. */
  const checksUnderWay = [];
  function checkReplies() {
    for (const [place, before] of replies) {
      const reply = replyIn(place);
      const text = reply?.textContent;
      replies.set(place, text);
      if (text !== before && text?.trim() && !reply.querySelector(".late")) checksUnderWay.push(checkInSight(reply));
    }
  }
  new MutationObserver(checkReplies).observe(document.body, { subtree: true, childList: true, characterData: true });

  async function look(tapped) {
    // A busy page may not have drawn its reply yet, and the next action must not overtake that.
    await new Promise(requestAnimationFrame);
    if (tapped?.isConnected && !tapsArrived.delete(tapped)) note(`a tap on ${name(tapped)} was swallowed`);
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) note(`the page is ${scrollWidth} wide`);
    for (const control of document.querySelectorAll(":is(a, button, input, select, summary, textarea):not(.case, :disabled, [aria-disabled=true])")) {
      if (!control.checkVisibility({ visibilityProperty: true })) continue;
      checkSize(control);
      if (!(await holdsSoon(() => !lastingCoverOf(control)))) note(`${name(control)} is covered by ${name(lastingCoverOf(control))}`);
    }
    while (checksUnderWay.length > 0) await checksUnderWay.pop();
    replies.forEach((_, place) => place.matches(".form") && replies.delete(place));
  }
  return { look, faults };
}
