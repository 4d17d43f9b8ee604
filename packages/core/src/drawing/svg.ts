// The parts of an SVG picture. Numbers are rounded, so that every machine writes the same bytes.

export type Point = readonly [x: number, y: number];
export type Attributes = Readonly<Record<string, string | number | undefined>>;

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** XML has no way to hold control characters or half a pair, so they become spaces. */
export const escapeXml = (text: string): string =>
  text.replace(/[&<>"'\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, (sign) => ENTITIES[sign] ?? " ");

export const tenths = (value: number): number => Math.round(value * 10) / 10 + 0;

/** `inner` is markup. Pass a user's words through `escapeXml`. */
export function tag(name: string, attributes: Attributes = {}, inner?: string | readonly string[]): string {
  let open = `<${name}`;
  for (const key in attributes) {
    const value = attributes[key];
    if (value !== undefined)
      open += ` ${key}="${typeof value === "number" ? Math.round(value * 100) / 100 : escapeXml(value)}"`;
  }
  return inner === undefined ? `${open}/>` : `${open}>${typeof inner === "string" ? inner : inner.join("")}</${name}>`;
}

const SHORT_STEP = 200;
/** Spelling a fraction is the slowest part of a path, and nearly every step is short. */
const SHORT_STEPS = Array.from({ length: SHORT_STEP * 2 }, (_, i) => String((i - SHORT_STEP) / 10));
const stepText = (inTenths: number): string =>
  Math.abs(inTenths) < SHORT_STEP ? (SHORT_STEPS[inTenths + SHORT_STEP] as string) : String(inTenths / 10);

/** Path data in steps from the last point, which is half the size of whole coordinates. */
export function lineThrough(points: readonly Point[], isClosed = false): string {
  let data = "";
  let lastX = 0;
  let lastY = 0;
  for (let i = 0; i < points.length; i++) {
    const point = points[i] as Point;
    const x = Math.round(point[0] * 10);
    const y = Math.round(point[1] * 10);
    data += `${i === 0 ? "M" : i === 1 ? "l" : " "}${stepText(x - lastX)} ${stepText(y - lastY)}`;
    lastX = x;
    lastY = y;
  }
  return isClosed ? `${data}z` : data;
}

/** Cuts each corner of a closed shape. */
export function rounded(ring: readonly Point[]): Point[] {
  const points: Point[] = [];
  for (let i = 0; i < ring.length; i++) {
    const a = ring[i] as Point;
    const b = ring[(i + 1) % ring.length] as Point;
    points.push(
      [a[0] * 0.75 + b[0] * 0.25, a[1] * 0.75 + b[1] * 0.25],
      [a[0] * 0.25 + b[0] * 0.75, a[1] * 0.25 + b[1] * 0.75],
    );
  }
  return points;
}

/** A curve through every point, as `steps` straight pieces between each two. */
export function curved(points: readonly Point[], steps: number): Point[] {
  const line: Point[] = points.slice(0, 1);
  for (let i = 0; i + 1 < points.length; i++) {
    const [b, c] = [points[i] as Point, points[i + 1] as Point];
    const [a, d] = [points[i - 1] ?? b, points[i + 2] ?? c];
    for (let step = 1; step <= steps; step++) {
      const t = step / steps;
      const on = (axis: 0 | 1): number =>
        b[axis] +
        0.5 *
          t *
          (c[axis] -
            a[axis] +
            t *
              (2 * a[axis] - 5 * b[axis] + 4 * c[axis] - d[axis] + t * (3 * (b[axis] - c[axis]) + d[axis] - a[axis])));
      line.push([on(0), on(1)]);
    }
  }
  return line;
}
