/** Where a figure's circles and totals go. Lengths are in the service's units, in which the figure spans 1. */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {object} Plan
 * @property {number} radius of a circle
 * @property {{end: Point, at: Point}[]} totals each line's total stands beyond one end of the line
 * @property {Point & {width: number, height: number}} frame holds all of it
 */

/** As a share of the distance between the two closest cells. */
const RADIUS = 0.43;
const LARGEST_RADIUS = 0.16;
/** These are in radii. */
const TOTAL_DISTANCE = 1.95;
const TOTAL_REACH = 0.85;
const CIRCLE_REACH = 1.2;

/**
 * @param {Point} from
 * @param {Point} to
 */
export function distance(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/**
 * @param {Point[]} centres
 * @param {number[][]} lines
 * @returns {Plan}
 */
export function planOf(centres, lines) {
  const gaps = centres.flatMap((centre, k) => centres.slice(0, k).map((other) => distance(centre, other)));
  const radius = Math.min(RADIUS * Math.min(...gaps), LARGEST_RADIUS);
  const totals = lines.map((line) => {
    const [start, end] = endsOf(line, centres, lines).map((cell) => centres[cell]);
    const beyond = (TOTAL_DISTANCE * radius) / distance(start, end);
    return { end, at: { x: end.x + (end.x - start.x) * beyond, y: end.y + (end.y - start.y) * beyond } };
  });
  const discs = [
    ...centres.map((centre) => ({ ...centre, reach: CIRCLE_REACH * radius })),
    ...totals.map(({ at }) => ({ ...at, reach: TOTAL_REACH * radius })),
  ];
  const [x, width] = extent(discs.flatMap((disc) => [disc.x - disc.reach, disc.x + disc.reach]));
  const [y, height] = extent(discs.flatMap((disc) => [disc.y - disc.reach, disc.y + disc.reach]));
  return { radius, totals, frame: { x, y, width, height } };
}

/**
 * A line's two ends, with the one for its total last. That is the end on fewer lines. Between equal ends, totals go
 * right, up left or down left: those directions are a third of a turn apart, so no two totals meet.
 * @param {number[]} line
 * @param {Point[]} centres
 * @param {number[][]} lines
 */
function endsOf(line, centres, lines) {
  const [first, last] = [line[0], line[line.length - 1]];
  const [linesAtFirst, linesAtLast] = [first, last].map((end) => lines.filter((each) => each.includes(end)).length);
  const angle = Math.atan2(centres[last].y - centres[first].y, centres[last].x - centres[first].x);
  const isLastBetter = linesAtFirst === linesAtLast ? Math.cos(3 * angle) > 0 : linesAtLast < linesAtFirst;
  return isLastBetter ? [first, last] : [last, first];
}

/**
 * The least of some numbers, and how far they reach from it.
 * @param {number[]} numbers
 */
function extent(numbers) {
  const least = Math.min(...numbers);
  return [least, Math.max(...numbers) - least];
}
