// The messages of the socket, as types. Their Go side is in ../protocol.go.
// A cell is its index from 0 to 80 in reading order. A set of digits is a number with bit d set for the digit d.

/**
 * @typedef {object} Square What stands in one cell.
 * @property {number} [digit]
 * @property {boolean} [given]
 * @property {number} [by] The seat of the player who placed the digit.
 * @property {number} [centre]
 * @property {number} [corner]
 * @property {number} [out] The digits that are ruled out.
 * @property {number} [colour] From 1 to 9.
 * @property {boolean} [pending] Set by the page alone: a change here is not yet saved.
 */

/**
 * @typedef {object} Player
 * @property {string} key Tells players apart. Empty for one who has been forgotten.
 * @property {string} name
 * @property {number} [found] How many cells they found first. Sent once the game is over.
 */

/**
 * @typedef {object} Shape As package sudoku/shape describes it. Lengths are in cells.
 * @property {"path" | "box" | "text"} kind
 * @property {[number, number][]} points
 * @property {string} [stroke]
 * @property {string} [fill]
 * @property {number} [thickness]
 * @property {boolean} [dashed]
 * @property {boolean} [over]
 * @property {number} [width]
 * @property {number} [height]
 * @property {boolean} [round]
 * @property {number} [angle]
 * @property {string} [text]
 */

/** @typedef {{cells: number[], text: string, sets?: string}} Clue What it demands of its cells, and the sets of digits that could fill them. */

/**
 * @typedef {object} Puzzle What does not change during a game, in the player's language.
 * @property {string} game
 * @property {number} size
 * @property {[number, number]} box The rows and columns between thick lines.
 * @property {number[][]} houses The cells of each.
 * @property {number[][]} peers By cell.
 * @property {Shape[]} shapes
 * @property {number[]} margins How many cells the shapes reach past the top, the right, the bottom and the left.
 * @property {Clue[]} clues
 * @property {string[]} rules In sentences. A classic has none.
 * @property {string} [name] Its title, or else its size and variant.
 * @property {string} [setter]
 */

/** @typedef {{seat: number, verb: string, text: string, point: number}} FeedEvent */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} revision
 * @property {string} mode
 * @property {string} level
 * @property {string} [day]
 * @property {string} [technique] The one that a practice position is for.
 * @property {boolean} [places] That technique places a digit, and does not rule one out.
 * @property {string} [status] How the game ended, if it has.
 * @property {Square[]} squares
 * @property {Player[]} players In the order of their seats, which count from 1.
 * @property {FeedEvent[]} feed The last few actions, oldest first.
 * @property {number} played Milliseconds on the clock.
 * @property {number} runs For how many more milliseconds the clock runs if nobody moves.
 * @property {number} hints
 * @property {boolean} [assisted] It is timed, and help was taken.
 * @property {boolean} [checkpoint]
 * @property {Request[]} requests
 */

/**
 * @typedef {object} Request What a player has asked the others to agree to.
 * @property {string} game The page's own, or one that it has replaced.
 * @property {number} seat
 * @property {number} stamp
 * @property {Player} asker
 * @property {Player} [target] Whose actions it would take back.
 * @property {string} text What it is for, and what it would take off the board.
 */

/**
 * @typedef {object} Lane How one racer stands.
 * @property {string} key
 * @property {string} name
 * @property {number} filled
 * @property {number} [time] In milliseconds, once they have finished.
 * @property {number} [place] A finish without one is unranked.
 * @property {boolean} [assisted]
 */

/**
 * @typedef {object} Race It holds no digits. The racer's own game comes once the countdown is over.
 * @property {string} id Actions name it in place of a game until the racer has one.
 * @property {boolean} started
 * @property {number} startsIn Milliseconds of the countdown that are left.
 * @property {boolean} over
 * @property {boolean} [rematch] Another race is waiting for racers.
 * @property {number} blanks
 * @property {Lane[]} lanes The leader first.
 */

/** @typedef {{key: string, name: string, cells: number[]}} Person Someone with the board open, and their selection. */

/** @typedef {"digit" | "corner" | "centre" | "out" | "colour"} Mode What the digit keys write. */

/**
 * @typedef {object} Action A panel's buttons may carry more fields, which the page sends back as they came.
 * @property {string} do A mode, "clear" for all of a cell's marks, or a tool such as "undo".
 * @property {number[]} [cells]
 * @property {number} [digit] Zero erases a digit or a colour.
 * @property {boolean} [off] Takes the mark away.
 * @property {Pick<Request, "game" | "seat" | "stamp">} [request] The request that it answers.
 * @property {number} [point] Of the history.
 */

/** @typedef {{type: "act", id: string, game: string, seen: number, action: Action}} Act */

/** @typedef {{from: number[], to: number[], fromDigit: number, toDigit: number, strong: boolean}} Link */

/**
 * @typedef {object} Figure A hint's reasoning, to draw on the grid. Its sets of digits are listed by cell.
 * @property {number[]} [houses] By their place in the puzzle's.
 * @property {number[]} [covers]
 * @property {number[]} [cells]
 * @property {number[]} [otherCells]
 * @property {number[]} [crossed]
 * @property {number[]} candidates
 * @property {number[]} struck
 * @property {number[]} on
 * @property {number[]} off
 * @property {number[]} placed
 * @property {Link[]} [links]
 */

/** @typedef {{label: string, action: Action}} Button */

/** @typedef {{name: string, label: string, value: string, options: [string, string][]}} Choice Each option is a value and its label. */

/**
 * @typedef {object} Panel Something to read and answer, such as a hint or a question.
 * @property {string} [title]
 * @property {string} text
 * @property {Figure} [figure]
 * @property {Square[]} [squares] A board to show in place of the game's.
 * @property {{latest: number}} [timeline] The history has the points from 0 to this.
 * @property {Choice[]} [choices] Their values go into a button's action, under their names.
 * @property {Button[]} [buttons]
 * @property {() => void} [closed] Set by the page alone: runs once the player has answered or closed it.
 */

/**
 * @typedef {object} Reply The answer to an Act. A change is on disk, and its game sent, before this is.
 * @property {"reply"} type
 * @property {string} id
 * @property {boolean} [retry] The action should be sent again shortly.
 * @property {boolean} [refused]
 * @property {string} [text]
 * @property {number[]} [cells] The cells that the text or the panel speaks of.
 * @property {Panel} [panel]
 * @property {Panel} [finish] What to add to the end of the game.
 */

/**
 * @typedef {Reply
 *   | {type: "welcome", you: string, room: string}
 *   | {type: "puzzle", puzzle: Puzzle}
 *   | {type: "game", game: Game | null}
 *   | {type: "reopenings", requests: Request[]}
 *   | {type: "race", race: Race}
 *   | {type: "link", link: string}
 *   | {type: "people", people: Person[]}
 *   | {type: "pulse", behind: boolean}
 *   | {type: "closed", reason: string, final: boolean}} Incoming
 */

/** @typedef {Act | {type: "hello", link: string, language: string} | {type: "select", cells: number[]}} Outgoing */

export {};
