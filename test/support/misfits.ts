// Finds the words and controls that a person could not read or press. It runs in the page, so it stands alone.

/**
 * Each line of text and each control is scrolled to, as far as a person could scroll, and its box is compared with
 * the window's safe area, with every box that clips it, and with whatever is drawn over it. Under a dialog, only that counts.
 * `except` is a selector for what may be out of sight.
 */
export function findMisfits(except) {
  const SLACK = 2;
  const SMALLEST_TEXT = 10.5;
  const CONTROLS = 'button, a[href], input, select, textarea, summary';
  const styleOf = (element) => getComputedStyle(element);
  const isShown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const nameOf = (element) => [element.localName, ...element.classList].join('.');
  const opacityOf = (element) => lineage(element).reduce((left, each) => left * styleOf(each).opacity, 1);
  const isForScreenReaders = (element) =>
    (element.offsetWidth <= 1 && styleOf(element).overflow !== 'visible') || styleOf(element).clipPath === 'inset(50%)';
  const holds = (box, x, y) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

  /** Without the room above and below the letters. */
  function linesOf(text) {
    const range = document.createRange();
    range.selectNodeContents(text);
    return [...range.getClientRects()]
      .filter(({ width }) => width > SLACK)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
  }
  const textsOf = (element) => [...element.childNodes].filter((node) => node instanceof Text && node.data.trim());

  /** The boxes that it is laid out in, innermost first. They end with the page, unless it is fixed to the window. */
  function containersOf(element) {
    if (element.matches(':modal') && styleOf(element).position === 'fixed') return [];
    const { position } = styleOf(element);
    const container = lineage(element.parentElement).find((each) => {
      const style = styleOf(each);
      const isTrap =
        /paint|layout|strict|content/.test(style.contain) ||
        ['transform', 'translate', 'scale', 'rotate', 'filter'].some((name) => style[name] !== 'none');
      if (isTrap || !/absolute|fixed/.test(position)) return true;
      return position === 'absolute' && (style.position !== 'static' || each === document.documentElement);
    });
    return container ? [container, ...containersOf(container)] : [];
  }

  const AXES = [
    { start: 'left', end: 'right', overflow: 'overflowX', scroll: 'scrollLeft', size: 'clientWidth' },
    { start: 'top', end: 'bottom', overflow: 'overflowY', scroll: 'scrollTop', size: 'clientHeight' },
  ];
  const page = document.documentElement;
  const edges =
    styleOf(page)
      .getPropertyValue('--unsafe-edges')
      .match(/[\d.]+/g) ?? [];
  const [top = 0, right = 0, bottom = 0, left = 0] = edges.map(Number);
  const windowBox = { left, top, right: page.clientWidth - right, bottom: innerHeight - bottom };
  const frameOf = (container) => (container === page ? windowBox : container.getBoundingClientRect());
  const sticksOut = (box, frame, { start, end }) => box[start] < frame[start] - SLACK || box[end] > frame[end] + SLACK;
  /** A page may be long, but never wide. */
  const scrolls = (container, { overflow }) =>
    container === page
      ? overflow === 'overflowY' && !/hidden|clip/.test(styleOf(page).overflowY + styleOf(document.body).overflowY)
      : /auto|scroll/.test(styleOf(container)[overflow]);

  const scrolled = new Map();
  function scrollTo(measure, containers) {
    for (const container of containers) {
      for (const axis of AXES.filter((each) => scrolls(container, each))) {
        const [box, frame] = [measure(), frameOf(container)];
        if (!scrolled.has(container)) scrolled.set(container, { left: container.scrollLeft, top: container.scrollTop });
        const by = (box[axis.start] + box[axis.end] - frame[axis.start] - frame[axis.end]) / 2;
        container.scrollBy({ [axis.start]: by, behavior: 'instant' });
      }
    }
  }

  /** Narrows `box` to what can be seen of it at once. */
  function clipping(box, containers) {
    for (const container of containers.filter((each) => each !== page && each !== document.body)) {
      const [style, frame] = [styleOf(container), frameOf(container)];
      for (const axis of AXES.filter((each) => sticksOut(box, frame, each))) {
        if (style[axis.overflow] === 'visible' && !/paint|strict|content/.test(style.contain)) continue;
        const isLong = scrolls(container, axis) && box[axis.end] - box[axis.start] > container[axis.size];
        const hasDots = style.textOverflow === 'ellipsis' || style.webkitLineClamp !== 'none';
        if (!isLong && !hasDots) return `is clipped by ${nameOf(container)}`;
        box[axis.start] = Math.max(box[axis.start], frame[axis.start]);
        box[axis.end] = Math.min(box[axis.end], frame[axis.end]);
      }
    }
    return AXES.some((axis) => sticksOut(box, windowBox, axis)) ? 'is off the screen' : undefined;
  }

  function spilling(box, containers) {
    const edge = containers.find((each) => each.matches('button, .panel') || styleOf(each).position === 'absolute');
    const isOut = edge?.matches('button, .panel') && AXES.some((axis) => sticksOut(box, frameOf(edge), axis));
    return isOut ? `spills out of ${nameOf(edge)}` : undefined;
  }

  function paintsAt(element, x, y) {
    if (element.matches(except) || opacityOf(element) < 0.5) return false;
    const { backgroundColor, backgroundImage } = styleOf(element);
    const isSolid = (colour) => Number(/(?:rgba\(.*,|\/) ([\d.]+)\)$/.exec(colour)?.[1] ?? 1) > 0.5;
    return (
      isSolid(backgroundColor) ||
      (backgroundImage.match(/rgba?\(.*?\)/g)?.every(isSolid) ?? false) ||
      element.matches('img, canvas, path, rect, circle, use') ||
      textsOf(element).some((text) => linesOf(text).some((line) => holds(line, x, y)))
    );
  }

  function covering(box, element) {
    // The parts of one picture may overlap.
    const whole = element.closest('svg, [role=img]') ?? element;
    const inset = Math.min(4, (box.right - box.left) / 2);
    const y = (box.top + box.bottom) / 2;
    for (const share of box.right > box.left && box.bottom > box.top ? [0, 0.25, 0.5, 0.75, 1] : []) {
      const x = box.left + inset + share * (box.right - box.left - 2 * inset);
      const stack = document.elementsFromPoint(x, y);
      const depth = stack.findIndex((each) => each.contains(element));
      const cover = stack.slice(0, depth).find((each) => !whole.contains(each) && paintsAt(each, x, y));
      if (cover) return `is covered by ${nameOf(cover.closest('.panel, button') ?? cover)}`;
    }
    return undefined;
  }

  /** Even a layer that cannot be seen takes the press. */
  function blocking(box, control) {
    if (control.disabled || styleOf(control).pointerEvents === 'none') return undefined;
    const hit = document.elementFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2);
    const isReached = !hit || (control.closest('label') ?? control).contains(hit) || hit.matches(except);
    return isReached ? undefined : `is covered by ${nameOf(hit)}`;
  }

  function judge(what, measure, containers, ...checks) {
    scrollTo(measure, containers);
    const box = measure().toJSON();
    const fault = checks.reduce((found, check) => found ?? check(box), clipping(box, containers));
    return fault ? [`"${what.trim().slice(0, 40)}" ${fault}`] : [];
  }

  /** A gauge has no words to be covered, and the stick is clear, but a thumb lies on it. */
  function underThumbs(parts) {
    const controls = [...document.querySelectorAll('.controls-button, .controls-stick')].filter(isShown);
    return parts.flatMap((part) => {
      const box = part.getBoundingClientRect();
      const control = controls.find((each) => {
        const { x, y, width } = each.getBoundingClientRect();
        const [middleX, middleY] = [x + width / 2, y + width / 2];
        const gap = (middle, start, end) => Math.max(start - middle, middle - end, 0);
        return Math.hypot(gap(middleX, box.left, box.right), gap(middleY, box.top, box.bottom)) < width / 2 - SLACK;
      });
      return control ? [`${nameOf(part)} meets the ${control.dataset.button ?? 'stick'} control`] : [];
    });
  }

  /** Text is at its smallest in the normal size, which needs no second look at the rest. */
  function tinyTexts(elements) {
    const scale = page.style.getPropertyValue('--text-wish');
    page.style.setProperty('--text-wish', 1);
    const found = elements.flatMap((element) => {
      const [text] = textsOf(element);
      // One letter in a drawing is a mark on it, and shrinks with it.
      if (!text || (element instanceof SVGElement && text.data.length === 1)) return [];
      const { a, b } = element.getScreenCTM?.() ?? { a: 1, b: 0 };
      const size = Number.parseFloat(styleOf(element).fontSize) * Math.hypot(a, b);
      return size && size < SMALLEST_TEXT ? [`"${text.data.trim().slice(0, 40)}" is only ${size.toFixed(1)} px`] : [];
    });
    page.style.setProperty('--text-wish', scale);
    return found;
  }

  if (window.transparency) window.transparency.disabled = true;
  for (const animation of document.getAnimations()) {
    if (animation.playbackRate && Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  }
  const topmost = (selector) => [...document.querySelectorAll(selector)].findLast(isShown);
  const scope = topmost(':modal') ?? topmost('[role=dialog]') ?? topmost('.cover') ?? document.body;
  const elements = [...scope.querySelectorAll('*')].filter(
    (each) => isShown(each) && !each.matches(except) && !each.closest('[inert], option'),
  );
  const seen = elements.filter((each) => !lineage(each).some(isForScreenReaders));
  const faults = seen
    .filter((each) => each.matches(CONTROLS))
    .flatMap((control) => {
      const what = control.ariaLabel || control.textContent || nameOf(control);
      const measure = () => control.getBoundingClientRect();
      return judge(what, measure, containersOf(control), (box) => blocking(box, control));
    });
  // What lets presses through still hides things, so from here on everything can be hit.
  const solid = new CSSStyleSheet();
  solid.replaceSync('* { pointer-events: auto !important }');
  document.adoptedStyleSheets.push(solid);
  for (const element of seen) {
    for (const text of textsOf(element)) {
      const containers = [element, ...containersOf(element)];
      const checks = [(box) => spilling(box, containers), (box) => covering(box, element)];
      for (const line of linesOf(text).keys())
        faults.push(...judge(text.data, () => linesOf(text)[line], containers, ...checks));
    }
  }
  document.adoptedStyleSheets.pop();
  faults.push(...underThumbs(seen.filter((each) => each.matches('.hud :is(.panel, .hud-bar, button, kbd)'))));
  faults.push(...tinyTexts(seen));
  for (const [container, place] of scrolled) container.scrollTo({ ...place, behavior: 'instant' });
  if (page.scrollWidth > page.clientWidth) faults.push('The page is wider than the window');
  if (!seen.length) faults.push('Nothing can be seen');
  if (window.transparency) window.transparency.disabled = false;
  return [...new Set(faults)];
}
