// Ways for a line between two dots that keep clear of every other dot, so that it cannot be read as a pair with one of them.

const STEPS = 16, CLEARANCE = 7, LEAST_CLEARANCE = 2;

/** Where the two control points lie to the side of the straight way, the gentlest bends first. */
const BENDS = [0, 8, 16, 24, 34, 46, 60, 80, 105].flatMap((by) => (by ? [[by, by], [0, by], [by, 0], [by, -by]].flatMap(([a, b]) => [[a, b], [-a, -b]]) : [[0, 0]]));

function curve(from, to, bend) {
  const [dx, dy] = [to.x - from.x, to.y - from.y], length = Math.hypot(dx, dy) || 1;
  const control = (aside, i) => ({ x: from.x + (dx * (i + 1)) / 3 - (aside * dy) / length, y: from.y + (dy * (i + 1)) / 3 + (aside * dx) / length });
  return [from, ...bend.map(control), to];
}

/** The point of a cubic curve at a share of the way. */
export function along([a, b, c, d], t) {
  const s = 1 - t, mix = (axis) => s * s * s * a[axis] + 3 * s * s * t * b[axis] + 3 * s * t * t * c[axis] + t * t * t * d[axis];
  return { x: mix("x"), y: mix("y") };
}

/** The least gap between a curve and the rims of some dots. It stops looking at a gap that is no better than "worst". */
function gap(points, dots, worst) {
  let least = Infinity, from = points[0];
  for (let step = 1; step <= STEPS && least > worst; step++) {
    const to = along(points, step / STEPS), dx = to.x - from.x, dy = to.y - from.y;
    for (const { x, y, reach } of dots) {
      const t = Math.max(0, Math.min(1, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1)));
      least = Math.min(least, Math.sqrt((from.x + t * dx - x) ** 2 + (from.y + t * dy - y) ** 2) - reach);
    }
    from = to;
  }
  return least;
}

/** Returns the four points of the straightest clear curve or, failing that, of the clearest. A dot is { x, y, reach }. */
export function routed(from, to, dots) {
  let best = { gap: -Infinity };
  for (const bend of BENDS) {
    const points = curve(from, to, bend), own = gap(points, dots, best.gap);
    if (own > best.gap) best = { points, gap: own, isStraight: !bend.some(Boolean) };
    if (own >= CLEARANCE) break;
  }
  return { ...best, isClear: best.gap >= LEAST_CLEARANCE };
}
