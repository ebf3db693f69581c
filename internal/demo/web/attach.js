// The file that waits above the text box, to go with the next message or command.

import { $ } from "./dom.js";
import { act } from "./seat.js";

/** @type {File | undefined} */
let file;

export const hasFile = () => Boolean(file);

export const chooseFile = () => $("file").click();

/** @param {File} [chosen] None removes the file. */
function hold(chosen) {
  file = chosen;
  $("attached").hidden = !file;
  $("attached-name").textContent = file?.name ?? "";
  $("file").value = ""; // Otherwise choosing the same file again would be no change.
}

/**
 * Sends a message or a command with the file, which stays if nothing could be sent.
 * @param {string} text
 * @returns {Promise<{stopped?: string, failed?: boolean, form?: object}>}
 */
export async function sendWithFile(text) {
  const outcome = await act(`send-file?${new URLSearchParams({ name: file.name, text })}`, file);
  if (!outcome.stopped) hold();
  return outcome;
}

$("attach").addEventListener("click", chooseFile);
$("detach").addEventListener("click", () => hold());
$("file").addEventListener("change", () => hold($("file").files[0]));
$("input").addEventListener("paste", (event) => event.clipboardData.files.length > 0 && hold(event.clipboardData.files[0]));
