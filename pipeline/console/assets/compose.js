// Submitting a ticket by hand.

const dialog = one("#ticket");
// Sent twice, it is the same ticket.
const id = `console-${[...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("")}`;

one("#compose").addEventListener("click", () => dialog.showModal());
dialog.addEventListener("submit", async (event) => {
  if (event.submitter.value === "back") return;
  event.preventDefault();
  const {text, customer} = event.target.elements;
  const answer = await post("/api/tickets", {id, text: text.value, customer_id: customer.value.trim() || undefined});
  if (answer.ok) return location.assign(`/task?${new URLSearchParams({id, new: 1})}`);
  Object.assign(one(".notice", dialog), {textContent: sentence(answer.detail), hidden: false});
});
