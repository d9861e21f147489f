// Deciding on a draft. An edit stays in this tab's storage until a decision on its task has applied.

const form = one("#decision");
const [task, wait] = [JSON.parse(form.dataset.task), form.dataset.wait];  // an attribute would change its line ends
const {draft, intent} = form.elements;
const [proposed, guessed] = [draft.value, intent.value];
const slot = `edit ${task}`;
const buttons = all("button", form);

const kept = JSON.parse(sessionStorage.getItem(slot));
if (kept) {
  [draft.value, intent.value] = [kept.draft ?? proposed, kept.intent ?? guessed];
  one("#restored").hidden = draft.value === proposed;
  one("#outdated").hidden = kept.wait === wait;
}

function keep() {
  const changed = (field, before) => (field.value === before ? undefined : field.value);
  sessionStorage.setItem(slot, JSON.stringify({wait, draft: changed(draft, proposed), intent: changed(intent, guessed)}));
}
form.addEventListener("input", keep);

one("#discard").addEventListener("click", () => {
  draft.value = proposed;
  one("#restored").hidden = true;
  keep();
  draft.focus();
});

function refuse(reason) {
  one("#refusal span").textContent = sentence(reason);
  one("#refusal").hidden = false;
  one("#refusal").scrollIntoView({block: "nearest"});
}

const DONE = {approve: "Approved", resolve: "Resolved", reject: "Rejected"};

async function decide(kind, text) {
  if (form.ariaBusy) return;
  const items = all("[data-item]");
  const at = items.findIndex((item) => item.ariaCurrent);
  const next = [...items.slice(at + 1), ...items.slice(0, Math.max(at, 0))].find((item) => !("queued" in item.dataset));
  const busy = (is) => {
    form.ariaBusy = is ? "true" : null;
    draft.readOnly = is;
    for (const button of buttons) button.disabled = is;
  };
  // A guess that was left alone is not the reviewer's word.
  const corrected = (intent.value !== guessed && intent.value.trim()) || undefined;
  busy(true);
  const answer = await post("/api/signals", {task_id: task, wait_id: wait, kind, text, intent: corrected});
  if (!answer.ok) {
    busy(false);
    return refuse(answer.detail);
  }
  const applied = answer.status === "applied";
  if (applied) sessionStorage.removeItem(slot);
  const told = applied ? [`${DONE[kind]} ${task}.`, "good"] : [`Your decision on ${task} is stored. It takes effect when a worker comes to it.`, "warn"];
  sessionStorage.setItem("told", JSON.stringify(told));
  location.assign(next?.href ?? "/reviews");
}

function approve() {
  if ("sends" in form.dataset && !draft.value.trim()) return refuse("there is no reply to approve. Write one, or resolve the ticket");
  decide("approve", draft.value === proposed ? undefined : draft.value);
}
// Neither the second half of a double click nor a key that is held down may approve the next draft too.
one("#approve").addEventListener("click", ({detail}) => detail < 2 && approve());
form.addEventListener("submit", (event) => event.preventDefault());

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.repeat || one("dialog[open]")) return;
  event.preventDefault();
  const {top, bottom} = draft.getBoundingClientRect();
  if (top < innerHeight - 40 && bottom > 40) approve();
  else draft.focus();  // which brings it onto the screen
});

for (const dialog of all("dialog[data-kind]")) {
  const {kind} = dialog.dataset;
  one(`#${kind}`).addEventListener("click", () => dialog.showModal());
  dialog.addEventListener("submit", ({submitter}) => submitter.value && decide(kind, one("input", dialog).value.trim() || undefined));
}

const current = one(".queue [aria-current]");
if (current) one(".queue").scrollTop = current.offsetTop - one(".queue").clientHeight / 2;
