import { setGeometry } from "../page/cells.js";

const cells = Array.from({ length: 81 }, (_, cell) => cell);
const housesOf = (cell) => [Math.floor(cell / 9), 9 + (cell % 9), 18 + Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3)];

setGeometry({
	size: 9,
	houses: [],
	peers: cells.map((a) => cells.filter((b) => a !== b && housesOf(a).some((house) => housesOf(b).includes(house)))),
});
