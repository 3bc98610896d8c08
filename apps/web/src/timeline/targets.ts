import { tag, type Markup, type Target } from '@tidepet/report/internal/page';
import { element, setShown } from '../dom.js';

const SELECTOR = '[data-target]';
const ROW_STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };
const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
/** Half a fingertip, in pixels. */
const FINGER_REACH = 22;

export interface TargetActions {
  choose(target: Target): void;
  /** The focus has reached the end of its line, in this direction. */
  passEdge(direction: number): void;
}

function shapeAt({ target }: Event): SVGElement | null {
  return target instanceof Element ? target.closest(SELECTOR) : null;
}

function distanceTo(shape: Element, { clientX, clientY }: MouseEvent): number {
  const { left, right, top, bottom } = shape.getBoundingClientRect();
  const across = Math.max(left - clientX, 0, clientX - right);
  return Math.hypot(across, Math.max(top - clientY, 0, clientY - bottom));
}

/** A finger hides what it aims at, so a near miss counts. */
function shapeNear(body: HTMLElement, event: MouseEvent): SVGElement | null {
  let [nearest, reach]: [SVGElement | null, number] = [null, FINGER_REACH];
  for (const shape of body.querySelectorAll<SVGElement>(SELECTOR)) {
    const distance = distanceTo(shape, event);
    if (distance <= reach) [nearest, reach] = [shape, distance];
  }
  return nearest;
}

/** Lets a person point at a timeline's shapes, or walk them by key. They share one tab stop. */
export class Targets {
  readonly tip = element('div', { class: 'tip', role: 'tooltip', hidden: '' });
  readonly #body: HTMLElement;
  readonly #actions: TargetActions;
  #targets: Target[] = [];
  #stop: SVGElement | undefined;
  /** Of the last press, since not every browser says so in the click. */
  #isFinger = false;

  constructor(body: HTMLElement, actions: TargetActions) {
    this.#body = body;
    this.#actions = actions;
    body.addEventListener('pointermove', (event) => this.#showTip(shapeAt(event), event.clientX));
    body.addEventListener('pointerleave', ({ pointerType }) => {
      if (pointerType !== 'touch') this.#showTip(null);
    });
    body.addEventListener('focusout', () => this.#showTip(null));
    body.addEventListener('focusin', (event) => this.#focus(shapeAt(event)));
    body.addEventListener(
      'pointerdown',
      (event) => (this.#isFinger = event.pointerType === 'touch'),
    );
    body.addEventListener('click', (event) => this.#onClick(event));
    body.addEventListener('keydown', (event) => this.#onKey(event));
  }

  isAt(event: Event): boolean {
    return shapeAt(event) !== null;
  }

  /** Runs a drawing of the body, and keeps the focus on what lies nearest to where it was. */
  redraw(draw: (describe: (shape: Markup, target: Target) => Markup) => void): void {
    const focused = this.#stop === document.activeElement ? this.#stop : undefined;
    const [atMs, name] = [this.#targetOf(focused)?.atMs, focused?.closest('.line')?.ariaLabel];
    this.#targets = [];
    draw((shape, target) => this.#describe(shape, target));
    const lines = this.#lines();
    const line = lines.find(({ ariaLabel }) => ariaLabel === name);
    const next = this.#nearest(
      line ?? this.#body.querySelector('.bars') ?? lines[0],
      atMs ?? -Infinity,
    );
    this.#moveStop(next ?? this.#nearest(lines[0], atMs ?? 0));
    if (focused === undefined) return;
    this.#stop?.focus({ preventScroll: true });
    if (this.#stop?.matches(':focus-visible')) this.#showTip(this.#stop);
  }

  #describe({ name, attributes, children }: Markup, target: Target): Markup {
    const own = {
      role: 'button',
      tabindex: '-1',
      'aria-label': `${target.title} · ${target.detail}`,
      'data-target': String(this.#targets.push(target) - 1),
    };
    return tag(name, { ...attributes, ...own }, ...children);
  }

  #targetOf(shape: SVGElement | null | undefined): Target | undefined {
    return this.#targets[Number(shape?.dataset.target)];
  }

  #lines(): Element[] {
    return [...this.#body.querySelectorAll(`.line:has(${SELECTOR})`)];
  }

  #inOrder(line: Element | null | undefined): SVGElement[] {
    const timeOf = (shape: SVGElement): number => this.#targetOf(shape)?.atMs ?? 0;
    const shapes = [...(line?.querySelectorAll<SVGElement>(SELECTOR) ?? [])];
    return shapes.sort((left, right) => timeOf(left) - timeOf(right));
  }

  #nearest(line: Element | undefined, atMs: number): SVGElement | undefined {
    const shapes = this.#inOrder(line);
    return shapes.findLast((shape) => (this.#targetOf(shape)?.atMs ?? 0) <= atMs) ?? shapes[0];
  }

  #moveStop(shape: SVGElement | undefined): void {
    if (this.#stop?.matches(SELECTOR)) this.#stop.tabIndex = -1;
    this.#stop = shape;
    if (shape !== undefined) shape.tabIndex = 0;
  }

  #focus(shape: SVGElement | null | undefined): void {
    if (!shape) return;
    shape.focus();
    this.#moveStop(shape);
    this.#showTip(shape);
  }

  #choose(shape: SVGElement | null): void {
    const target = this.#targetOf(shape);
    if (target !== undefined) this.#actions.choose(target);
  }

  #onClick(event: MouseEvent): void {
    const shape = shapeAt(event) ?? (this.#isFinger ? shapeNear(this.#body, event) : null);
    if (this.#isFinger) this.#focus(shape);
    this.#choose(shape);
  }

  #onKey(event: KeyboardEvent): void {
    const shape = shapeAt(event);
    if (shape === null) return;
    const [step, rowStep] = [STEPS[event.key], ROW_STEPS[event.key]];
    const line = shape.closest('.line');
    if (event.key === 'Enter') {
      this.#choose(shape);
    } else if (step !== undefined) {
      const shapes = this.#inOrder(line);
      const next = shapes[shapes.indexOf(shape) + step];
      if (next === undefined) this.#actions.passEdge(step);
      else this.#focus(next);
    } else if (rowStep !== undefined) {
      const lines = this.#lines();
      const next = lines[lines.findIndex((other) => other === line) + rowStep];
      this.#focus(this.#nearest(next, this.#targetOf(shape)?.atMs ?? 0));
    } else {
      return;
    }
    event.preventDefault();
  }

  #showTip(shape: SVGElement | null, clientX?: number): void {
    const target = this.#targetOf(shape);
    setShown(this.tip, target !== undefined);
    if (shape === null || target === undefined) return;
    this.tip.replaceChildren(
      element('strong', {}, target.title),
      element('span', {}, target.detail),
    );
    const [box, frame] = [shape.getBoundingClientRect(), this.#body.getBoundingClientRect()];
    const width = this.tip.offsetWidth;
    const left = (clientX ?? box.left + box.width / 2) - frame.left - width / 2;
    this.tip.style.left = `${Math.max(0, Math.min(frame.width - width, left))}px`;
    this.tip.style.top = `${box.top - frame.top + this.#body.offsetTop}px`;
  }
}
