// A socket that opens itself again whenever it is lost.

/** @import { Incoming, Outgoing } from "./protocol.js" */

/** The server sends a pulse every 5 seconds, so this long a silence means that the line is dead. */
const SILENCE = 12_000;
const QUICK_TRIES = 60;

/**
 * Returns how long to wait before connecting again: under a second for as long as a restart may take, and then longer.
 * @param {number} failures
 */
export function backoff(failures) {
	return (failures < QUICK_TRIES ? 400 : 4000) * (1 + Math.random());
}

export class Connection {
	/** @type {WebSocket | undefined} */
	#socket;
	#timer = 0;
	#failures = 0;
	#ended = false;

	/**
	 * @param {Outgoing} hello The first message on each socket, which signs the player in.
	 * @param {(message: Incoming) => void} receive
	 * @param {() => void} lost
	 */
	constructor(hello, receive, lost) {
		this.hello = hello;
		this.receive = receive;
		this.lost = lost;
		const hurry = () => this.#socket || this.#ended || this.#open();
		addEventListener("online", hurry);
		addEventListener("offline", () => this.#socket && this.#drop());
		document.addEventListener("visibilitychange", hurry);
		this.#open();
	}

	/** @param {Outgoing} message */
	send(message) {
		if (this.#socket?.readyState === WebSocket.OPEN) {
			this.#socket.send(JSON.stringify(message));
		}
	}

	#open() {
		const socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
		this.#socket = socket;
		this.#after(SILENCE / 2, () => this.#drop());
		socket.onopen = () => this.send(this.hello);
		socket.onclose = () => this.#drop();
		socket.onmessage = (event) => {
			/** @type {Incoming} */
			const message = JSON.parse(event.data);
			this.#after(SILENCE, () => this.#drop());
			if (message.type === "welcome") {
				this.#failures = 0;
			} else if (message.type === "closed") {
				this.#ended = message.final;
				this.#failures = QUICK_TRIES;
			}
			this.receive(message);
		};
	}

	#drop() {
		if (this.#socket) {
			this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
			this.#socket.close();
			this.#socket = undefined;
		}
		this.#after(backoff(this.#failures++), () => this.#ended || this.#open());
		this.lost();
	}

	/**
	 * Sets the connection's one timer.
	 * @param {number} delay
	 * @param {() => void} then
	 */
	#after(delay, then) {
		clearTimeout(this.#timer);
		this.#timer = setTimeout(then, delay);
	}
}
