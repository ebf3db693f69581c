// Who is acting and where. The address keeps it, so a second tab can be a second player.

const query = new URLSearchParams(location.search);

export const seat = {
  player: query.get("player") ?? "Player 1",
  channel: query.get("channel") ?? "channel",
  view: null, // the latest that the server sent
  onview: null, // draws one
};

export function url(path) {
  return `/api/${encodeURIComponent(seat.player)}/${encodeURIComponent(seat.channel)}/${path}`;
}

// act sends an action, with its fields or a file, and returns its outcome, which is empty if the seat has since changed.
export async function act(name, input) {
  const target = url(name);
  const isFile = input instanceof File;
  let outcome;
  try {
    const response = await fetch(target, { method: "POST", body: isFile ? input : JSON.stringify(input) });
    outcome = response.ok ? await response.json() : { stopped: await response.text() };
  } catch {
    outcome = { stopped: isFile ? "Not sent: the file could not be uploaded." : "Not sent: the demo is not running." };
  }
  if (target !== url(name)) return {};
  if (outcome.view) seat.onview(outcome.view);
  return outcome;
}
