// What all pages share: calls to the API, live refresh and the keys.

const one = (selector, root = document) => root.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

const REFRESH_MS = 2000;

const login = () => ({"X-Pipeline-Key": localStorage.getItem("key") ?? ""});

/** Gives the answer's JSON, with `ok` and, if that is false, a `detail`. It never throws. */
async function post(path, body) {
  const headers = {"Content-Type": "application/json", ...login()};
  try {
    const response = await fetch(path, {method: "POST", headers, body: JSON.stringify(body)});
    if (response.status === 401) return {ok: false, detail: "your login has ended. Reload the page to log in again."};
    return {ok: response.ok, ...(await response.json())};
  } catch {
    return {ok: false, detail: "the monitor did not answer, so this may or may not have been done."};
  }
}

const sentence = (text) => text[0].toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");

let fading;
function tell(text, tone) {
  Object.assign(one("#outcome"), {textContent: text, className: `notice ${tone}`, hidden: false});
  clearTimeout(fading);
  if (tone === "good") fading = setTimeout(() => (one("#outcome").hidden = true), 4000);
}

// Live refresh. A part marked data-live="swap" is replaced unless somebody is at it. One marked "append" only grows.

const shown = new Map(all("[data-live]").map((part) => [part.id, part.innerHTML]));

function inUse(part) {
  const selection = getSelection();
  return (
    part.matches(":has(:focus-visible, details[open], :is(a, button, circle):hover)") ||
    (!selection.isCollapsed && selection.containsNode(part, true))
  );
}

function swap(part, next) {
  const focused = part.contains(document.activeElement) && document.activeElement.id;
  const places = all(".scroll, .well", part).map((box) => [box.scrollLeft, box.scrollTop]);
  shown.set(part.id, next.innerHTML);
  part.replaceChildren(...next.childNodes);
  all(".scroll, .well", part).forEach((box, index) => box.scrollTo(...(places[index] ?? [0, 0])));
  if (focused) document.getElementById(focused)?.focus({preventScroll: true});
}

// Whoever has just pressed a button is waiting for its part to change.
let pressed = {};

async function refresh() {
  const response = await fetch(document.body.dataset.source || location.href, {headers: login()}).catch(() => null);
  one("#stale").hidden = Boolean(response) && response.status < 500 && response.status !== 401;
  if (!response?.ok) return;
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  if ("vacant" in document.body.dataset && !("vacant" in fresh.body.dataset)) return location.reload();
  for (const part of all("[data-live]")) {
    const next = fresh.getElementById(part.id);
    if (!next || next.innerHTML === shown.get(part.id)) continue;
    if (part.dataset.live === "append") {
      part.append(...[...next.children].filter((child) => !document.getElementById(child.id)));
    } else if ((part === pressed.part && Date.now() < pressed.until) || !inUse(part)) {
      swap(part, next);
    }
  }
}

async function keepFresh() {
  if (!document.hidden) await refresh().catch(console.error);
  setTimeout(keepFresh, REFRESH_MS);
}
setTimeout(keepFresh, REFRESH_MS);

// A button with data-post sends its data-body there.

function account(answer, button) {
  if (answer.status === "queued") return ["Stored. It takes effect when a worker comes to it.", "warn"];
  if (!answer.redriven) return [button.dataset.done, "good"];
  const left = answer.left.length ? ` ${answer.left.length} left alone, since an effect could be repeated.` : "";
  return [`Redriving ${answer.redriven.length} ${answer.redriven.length === 1 ? "task" : "tasks"}.${left}`, left ? "warn" : "good"];
}

document.addEventListener("click", async ({target}) => {
  const button = target.closest("[data-post]");
  if (!button || button.ariaBusy || (button.dataset.confirm && !confirm(button.dataset.confirm))) return;
  const part = button.closest("[data-live]");
  button.ariaBusy = "true";
  const answer = await post(button.dataset.post, JSON.parse(button.dataset.body ?? "{}"));
  button.ariaBusy = null;
  if (!answer.ok) return tell(sentence(answer.detail), "bad");
  if (button.id === "logout") {
    sessionStorage.clear();
    localStorage.clear();
    return location.assign("/login");
  }
  tell(...account(answer, button));
  pressed = {part, until: Date.now() + 3 * REFRESH_MS};
  await refresh();
});

// Keys. An element with data-key is pressed, or entered, by that key.

function step(by) {
  const items = all("[data-item]");
  const current = items.findIndex((item) => item.ariaCurrent);
  if (current >= 0) return items[current + by]?.click();
  items[Math.max(0, items.indexOf(document.activeElement) + by)]?.focus();
}

let prefix = "";
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || one("dialog[open]")) return;
  if (event.key === "Escape") {
    one("#outcome").hidden = true;
    return document.activeElement.blur();
  }
  // The field of a dialog that has just closed has the focus for one more frame.
  if (event.target.matches(":is(input, textarea, select):not(dialog *)")) return;
  const key = prefix + event.key;
  prefix = key === "g" ? "g " : "";
  if (key === "j" || key === "k") return step(key === "j" ? 1 : -1);
  const target = all("[data-key]").findLast((element) => element.dataset.key === key);
  if (!target) return;
  event.preventDefault();
  if (target.matches("input, textarea")) target.focus();
  else target.click();
});

one("#show-keys").addEventListener("click", () => one("#keys").showModal());
one("#outcome").addEventListener("click", () => getSelection().isCollapsed && (one("#outcome").hidden = true));

// An edit whose review has ended is still its author's to copy.
for (const field of all("[data-kept]")) {
  field.value = JSON.parse(sessionStorage.getItem(`edit ${JSON.parse(field.dataset.kept)}`))?.draft ?? "";
  field.parentElement.hidden = !field.value;
}

if (sessionStorage.getItem("told")) tell(...JSON.parse(sessionStorage.getItem("told")));
sessionStorage.removeItem("told");
