// Where bodies are at any time of the replay, and what they see.
/* global report, valueAt */
/* exported poseAt, trailOf, wallsNear, viewCone */

/** @typedef {{x: number, y: number, floor: number, heading: number}} Pose Heading in degrees. */

/** Metres a second, beyond which a body has teleported. */
const teleportSpeed = 3 * Math.max(report.speed, report.intruderSpeed ?? 3.6);

/** @param {Track} track @param {number} seconds @returns {Pose} */
function poseAt({ interval, poses: track, end }, seconds) {
  const last = track.length / 4 - 1;
  const lastButOne = (last - 1) * interval;
  const samples = end && seconds > lastButOne ? last - 1 + (seconds - lastButOne) / (end - lastButOne) : seconds / interval;
  const along = Math.max(0, Math.min(samples, last));
  const from = 4 * Math.floor(along);
  const to = 4 * Math.ceil(along);
  const share = along % 1;
  const stride = Math.hypot(track[to] - track[from], track[to + 1] - track[from + 1]);
  const glide = stride > teleportSpeed * interval ? Math.round(share) : share;
  const [x, y] = [0, 1].map((part) => track[from + part] + (track[to + part] - track[from + part]) * glide);
  const turn = ((track[to + 3] - track[from + 3] + 540) % 360) - 180;
  return { x, y, floor: track[(share < 0.5 ? from : to) + 2], heading: track[from + 3] + turn * share };
}

/** @param {Track} track @param {number} seconds @returns {number[]} The last few seconds of it on this floor, as x, y, x, y and so on. */
function trailOf(track, seconds) {
  const past = Array.from({ length: 30 }, (_, step) => poseAt(track, seconds - 0.15 * step));
  const longest = teleportSpeed * Math.max(0.15, track.interval);
  const end = past.findIndex(({ x, y, floor }, step) => step > 0 && (floor !== past[0].floor || Math.hypot(x - past[step - 1].x, y - past[step - 1].y) > longest));
  return past.slice(0, end < 0 ? past.length : end).flatMap(({ x, y }) => [x, y]);
}

/** Walls that block sight, as [x, y, x, y], by floor and square of the view's range. @type {Map<string, number[][]>} */
const wallSquares = new Map();
const squareSide = Math.max(report.range, 4);
for (const { floor, points } of report.level.flat && report.level.sight.length === 0 ? report.level.outlines : report.level.sight) {
  for (let index = 0; index + 2 < points.length; index += 2) {
    const wall = points.slice(index, index + 4);
    for (const key of squaresOver(wall, floor)) {
      const walls = wallSquares.get(key) ?? [];
      walls.push(wall);
      wallSquares.set(key, walls);
    }
  }
}

/** @param {number[]} corners Two opposite corners of a box. @param {number} floor @returns {string[]} */
function squaresOver(corners, floor) {
  const [x1, y1, x2, y2] = corners.map((value) => Math.floor(value / squareSide));
  const keys = [];
  for (let x = Math.min(x1, x2); x <= Math.max(x1, x2); x++) {
    for (let y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) keys.push(`${x} ${y} ${floor}`);
  }
  return keys;
}

/** @param {number} x @param {number} y @param {number} floor @param {number} range Metres.
 * @returns {Set<number[]>} The walls that may be within that range. */
function wallsNear(x, y, floor, range) {
  const reach = Math.min(range, 50 * squareSide);
  return new Set(squaresOver([x - reach, y - reach, x + reach, y + reach], floor).flatMap((key) => wallSquares.get(key) ?? []));
}

/** What walls and shut doors leave of a view, or of a lamp's light.
 * @param {Pose} pose @param {number} seconds @param {{range: number, angle: number}} cone
 * @returns {number[]} The outline as x, y, x, y and so on. */
function viewCone(pose, seconds, { range, angle: degrees } = report) {
  const { x, y, floor } = pose;
  const near = wallsNear(x, y, floor, range);
  report.level.doors.forEach(({ at, to, opaque }, door) => {
    if (opaque && at[3] === floor && valueAt(report.doors[door], seconds) > 0) near.add([at[0], at[1], to[0], to[1]]).add([to[0], to[1], at[0], at[1]]);
  });
  const walls = [...near]
    .map(([x1, y1, x2, y2]) => [x1 - x, y1 - y, x2 - x, y2 - y])
    .filter(([x1, y1, x2, y2]) => x1 * y2 > y1 * x2);
  const width = (degrees * Math.PI) / 180;
  const first = (pose.heading * Math.PI) / 180 - width / 2;
  // Rays at even steps for the arc, and to either side of each corner for the edges of shadows.
  const steps = Math.ceil(degrees / 4);
  const angles = Array.from({ length: steps + 1 }, (_, step) => (width * step) / steps);
  for (const [x1, y1, x2, y2] of walls) {
    for (const corner of [Math.atan2(y1, x1), Math.atan2(y2, x2)]) {
      const angle = (corner - first + 8 * Math.PI) % (2 * Math.PI);
      if (angle < width) angles.push(angle - 1e-4, angle + 1e-4);
    }
  }
  const outline = degrees < 360 ? [x, y] : [];
  for (const angle of angles.sort((a, b) => a - b)) {
    const alongX = Math.cos(first + angle);
    const alongY = Math.sin(first + angle);
    let reach = range;
    for (const [x1, y1, x2, y2] of walls) {
      const fromRight = x1 * alongY - y1 * alongX;
      const toLeft = alongX * y2 - alongY * x2;
      if (fromRight >= 0 && toLeft >= 0) reach = Math.min(reach, (x1 * y2 - y1 * x2) / (fromRight + toLeft));
    }
    outline.push(x + alongX * reach, y + alongY * reach);
  }
  return outline;
}
