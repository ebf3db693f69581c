// Shows the bot's modals.

import { $, el, say } from "./dom.js";
import { act } from "./seat.js";

let formID;

export function openForm(form) {
  formID = form.id;
  $("form-title").textContent = form.title;
  $("form-fields").replaceChildren(...form.components.map(field));
  say($("form-problem"), "");
  $("form").showModal();
}

// A field is a label around an input.
function field(holder) {
  const c = holder.component;
  const required = c.required ?? true;
  const input = el(c.style === 2 ? "textarea" : "input", {
    name: c.custom_id, placeholder: c.placeholder, required, maxlength: c.max_length ?? 4000, spellcheck: "false",
  });
  input.value = c.value ?? "";
  return el("label", {}, el("span", { class: required && "required" }, holder.label), input);
}

$("form-cancel").addEventListener("click", () => $("form").close());

$("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const submit = $("form-submit");
  if (submit.ariaBusy) return;
  submit.ariaBusy = "true";
  const values = [...$("form-fields").querySelectorAll("input, textarea")].map((input) => input.value);
  const outcome = await act("submit", { id: formID, values });
  submit.ariaBusy = null;
  const problem = outcome.failed ? "Something went wrong. Try again." : outcome.stopped;
  if (problem) say($("form-problem"), problem);
  else $("form").close();
});
