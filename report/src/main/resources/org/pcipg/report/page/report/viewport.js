// Zooming and panning of the map. The wheel alone still scrolls the page, and so does a finger until the map is zoomed.
import { build, whenSized } from "../kit/dom.js";

const MAX_ZOOM = 30;

/** Keeps a group of discs fitted to its canvas, on its side if the canvas is upright, and calls back when it moves. */
export function viewport(canvas, world, discs, moved) {
  const [[left, right], [top, bottom]] = ["x", "y"].map((axis) =>
    [Math.min(...discs.map((disc) => disc[axis] - disc.r)) - 60, Math.max(...discs.map((disc) => disc[axis] + disc.r)) + 60]);
  let width = 0, height = 0, upright = false, zoom = 1, pan = [0, 0], travel = 0;
  const turned = (x, y) => (upright ? [y, x] : [x, y]);
  const scale = () => {
    const [across, down] = turned(right - left, bottom - top);
    return zoom * Math.min(width / across, height / down, 0.4);
  };

  function place({ x, y, r }) {
    const [u, v] = turned(x - (left + right) / 2, y - (top + bottom) / 2).map((offset, i) => offset * scale() + pan[i]);
    const radius = r * scale();
    return { x: u + width / 2, y: v + height / 2, r: radius, visible: Math.abs(u) < width / 2 + radius && Math.abs(v) < height / 2 + radius };
  }

  function move(dx, dy) {
    const slack = [width, height].map((side) => (side * (zoom - 1)) / 2);
    pan = [pan[0] + dx, pan[1] + dy].map((offset, i) => Math.max(-slack[i], Math.min(slack[i], offset)));
    const { x, y } = place({ x: 0, y: 0 });
    world.setAttribute("transform", `matrix(${turned(scale(), 0)} ${turned(0, scale())} ${x} ${y})`);
    canvas.style.touchAction = zoom > 1 ? "none" : "";
    canvas.tabIndex = zoom > 1 ? 0 : -1;
    moved();
  }

  function zoomBy(factor, about = [0, 0]) {
    const change = Math.max(1, Math.min(MAX_ZOOM, zoom * factor)) / zoom;
    zoom *= change;
    move(...pan.map((offset, i) => (offset - about[i]) * (change - 1)));
  }

  build(canvas, {
    pointerdown: () => (travel = 0),
    pointermove: ({ buttons, movementX, movementY }) => {
      if (!buttons || zoom <= 1) return;
      travel += Math.hypot(movementX, movementY);
      move(movementX, movementY);
    },
    wheel: (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const box = canvas.getBoundingClientRect();
      zoomBy(event.deltaY < 0 ? 1.2 : 1 / 1.2, [event.clientX - box.x - width / 2, event.clientY - box.y - height / 2]);
    },
    keydown: (event) => {
      const step = { ArrowLeft: [80, 0], ArrowRight: [-80, 0], ArrowUp: [0, 80], ArrowDown: [0, -80] }[event.key];
      if (!step || zoom <= 1) return;
      event.preventDefault();
      move(...step);
    },
  });
  whenSized(canvas, () => {
    [width, height] = [canvas.clientWidth, canvas.clientHeight];
    upright = height > width;
    build(world.ownerSVGElement, { width, height, viewBox: `0 0 ${width} ${height}` });
    move(0, 0);
  });
  return { place, zoom: zoomBy, dragged: () => travel > 4 };
}
