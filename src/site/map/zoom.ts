interface Point {
  clientX: number;
  clientY: number;
}

const closest = 8;
const keyFactors: Partial<Record<string, number>> = { '+': 2, '=': 2, '-': 0.5, '0': 0 };

/**
 * Zooming only widens the picture in a frame that scrolls. So one finger and the arrow keys pan as the browser
 * always does, and move the page once the map has no further to go.
 */
export function makeZoomable(map: HTMLElement): void {
  const view = map.querySelector<HTMLElement>('.map-view')!;
  const picture = view.querySelector('img')!;
  let zoom = 1;

  /** A place's own pin, or the last to have had the focus, which a tap on a zoom button takes away. */
  let chosenPin = map.querySelector('.lone .pin');
  view.addEventListener('focusin', ({ target }) => {
    const pin = (target as Element).closest('.pin');
    chosenPin = pin ?? chosenPin;
    // A browser would only bring the pin to the frame's edge, with its label cut off.
    if (pin?.matches(':focus-visible')) zoomBy(1, undefined, true);
  });

  /** Keeps `point` still. Without one it centres the chosen pin, unless the reader has panned away from that. */
  function zoomBy(factor: number, point?: Point, seeksPin = false): void {
    const frame = view.getBoundingClientRect();
    const pin = chosenPin?.getBoundingClientRect();
    const aim = pin && (seeksPin || overlaps(pin, frame)) ? pin : frame;
    const x = (point?.clientX ?? aim.left + aim.width / 2) - frame.left;
    const y = (point?.clientY ?? aim.top + aim.height / 2) - frame.top;
    const [left, top] = [(view.scrollLeft + x) / zoom, (view.scrollTop + y) / zoom];
    zoom = Math.min(closest, Math.max(1, zoom * factor));
    map.style.setProperty('--zoom', `${zoom}`);
    map.classList.toggle('near', zoom >= 2);
    picture.sizes = `${Math.round(frame.width * zoom)}px`;
    view.scrollTo(left * zoom - (point ? x : frame.width / 2), top * zoom - (point ? y : frame.height / 2));
  }

  for (const button of map.querySelectorAll<HTMLElement>('[data-zoom]')) {
    button.onclick = () => zoomBy(Number(button.dataset['zoom']));
  }
  view.onkeydown = ({ key, ctrlKey, metaKey }) => {
    const factor = keyFactors[key];
    if (factor !== undefined && !ctrlKey && !metaKey) zoomBy(factor);
  };
  view.onwheel = (event) => {
    // A trackpad's pinch arrives as a wheel with Ctrl. A plain wheel is the page's.
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomBy(2 ** Math.max(-0.5, Math.min(0.5, -event.deltaY / 100)), event);
  };
  followPinch(view, zoomBy);
  followDrag(view);
}

function overlaps(a: DOMRect, b: DOMRect): boolean {
  return a.right > b.left && a.left < b.right && a.bottom > b.top && a.top < b.bottom;
}

function followPinch(view: HTMLElement, zoomBy: (factor: number, point: Point) => void): void {
  let lastSpan = 0;
  function follow(event: TouchEvent): void {
    const [one, other] = event.touches;
    if (!one || !other) return;
    if (event.cancelable) event.preventDefault();
    const span = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
    const middle = { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 };
    if (event.type === 'touchmove' && lastSpan) zoomBy(span / lastSpan, middle);
    lastSpan = span;
  }
  view.addEventListener('touchstart', follow, { passive: false });
  view.addEventListener('touchmove', follow, { passive: false });
}

function followDrag(view: HTMLElement): void {
  let travelled = 0;
  view.onpointerdown = () => (travelled = 0);
  view.onpointermove = ({ pointerType, buttons, movementX, movementY }) => {
    if (pointerType !== 'mouse' || buttons !== 1) return;
    travelled += Math.hypot(movementX, movementY);
    view.scrollBy(-movementX, -movementY);
  };
  // The click that ends a drag chooses nothing. One from the keyboard has no `detail`.
  view.addEventListener('click', (event) => travelled > 5 && event.detail && event.preventDefault(), true);
}
