import "@fontsource/alegreya/400.css";
import "@fontsource/alegreya/400-italic.css";
import "@fontsource/alegreya/700.css";
import type { Resource, ResourceOf } from "@pcg-forge/core";
import { type Atlas, atlasesOf, drawMap, MAP_LAYERS } from "@pcg-forge/core/maps";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { Scan, ZoomIn, ZoomOut } from "lucide-react";
import { useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import { said } from "../../cards/parts";
import { IconButton } from "../../ui/button";
import { ErrorBox } from "../../ui/states";

const STEP = 1.6;
/** Zooming stops when the drawing is this many times its own size. */
const CLOSEST = 2.5;
const STYLE = "svg { display: block; width: 100%; height: 100% } .places use, .labels [data-id] { cursor: pointer }";

interface MapProps {
  /** The world first. */
  resources: readonly Resource[];
  marked: ResourceOf<"place"> | undefined;
  onPick(id: string): void;
}

function Viewer({ svg, atlas, marked, onPick }: Omit<MapProps, "resources"> & { svg: string; atlas: Atlas }) {
  const { width, height } = atlas.world.map;
  const frame = useRef<HTMLDivElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const drawing = useRef<HTMLDivElement>(null);
  const marker = useRef<HTMLSpanElement>(null);
  const [hidden, setHidden] = useState<readonly string[]>([]);
  const [behaviour] = useState(() => zoom<HTMLDivElement, unknown>().clickDistance(4));
  const view = () => select(frame.current as HTMLDivElement);

  // In a shadow root, since two maps on one page give their shapes the same ids. The drawing escapes every name.
  useEffect(() => {
    const host = drawing.current as HTMLDivElement;
    (host.shadowRoot ?? host.attachShadow({ mode: "open" })).innerHTML = `<style></style>${svg}`;
  }, [svg]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new drawing has a new style element.
  useEffect(() => {
    const style = drawing.current?.shadowRoot?.firstElementChild as Element;
    style.textContent = STYLE + hidden.map((layer) => `.${layer} { display: none }`).join("");
  }, [hidden, svg]);

  const pick = useEffectEvent((event: MouseEvent) => {
    const id = (event.composedPath()[0] as Element).closest("[data-id]")?.getAttribute("data-id");
    if (id) onPick(id);
  });
  const natural = Number(/ width="(\d+)"/.exec(svg)?.[1]);
  useEffect(() => {
    const [outer, inner] = [frame.current, sheet.current] as [HTMLDivElement, HTMLDivElement];
    const fit = new ResizeObserver(() => {
      const size: [number, number] = [outer.clientWidth, outer.clientHeight];
      behaviour.scaleExtent([1, Math.max(2, (CLOSEST * natural) / size[0])]).translateExtent([[0, 0], size]);
      select(outer).call(behaviour.transform, zoomIdentity);
    });
    // While it moves the browser stretches what it has drawn, which is quick. It draws afresh when it stops.
    behaviour
      .on("start", () => inner.style.setProperty("will-change", "transform"))
      .on("end", () => inner.style.removeProperty("will-change"))
      .on("zoom", ({ transform: { x, y, k } }: D3ZoomEvent<HTMLDivElement, unknown>) => {
        inner.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
        marker.current?.style.setProperty("scale", String(1 / k));
      });
    select(outer)
      .call(behaviour)
      .on("click", (event: MouseEvent) => pick(event));
    fit.observe(outer);
    return () => fit.disconnect();
  }, [behaviour, natural]);

  const [across, down] = marked ? [(marked.position.x + 0.5) / width, (marked.position.y + 0.5) / height] : [];
  useEffect(() => {
    const outer = frame.current as HTMLDivElement;
    if (across === undefined || down === undefined) return;
    const point: [number, number] = [across * outer.clientWidth, down * outer.clientHeight];
    const [x, y] = zoomTransform(outer).apply(point);
    if (x < 0 || y < 0 || x > outer.clientWidth || y > outer.clientHeight)
      select(outer).call(behaviour.translateTo, ...point);
  }, [behaviour, across, down]);

  const layers = MAP_LAYERS.filter((layer) => svg.includes(`class="${layer}"`));
  return (
    <div>
      <div
        ref={frame}
        style={{ aspectRatio: width / height }}
        className="relative cursor-grab touch-none overflow-hidden bg-pit select-none active:cursor-grabbing"
      >
        <div ref={sheet} data-sheet className="absolute inset-0 origin-top-left">
          <div ref={drawing} role="img" aria-label="Map" className="size-full" />
          <span
            ref={marker}
            hidden={!marked}
            style={{ left: `${(across ?? 0) * 100}%`, top: `${(down ?? 0) * 100}%` }}
            className="pointer-events-none absolute -m-3 size-6 rounded-full border-2 border-ember outline outline-coal"
          />
        </div>
      </div>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 border-t px-3 py-2">
        <fieldset aria-label="Layers" className="flex flex-1 basis-64 flex-wrap gap-1.5">
          {layers.map((layer) => (
            <button
              key={layer}
              type="button"
              className="chip"
              aria-pressed={!hidden.includes(layer)}
              onClick={() =>
                setHidden(hidden.includes(layer) ? hidden.filter((one) => one !== layer) : [...hidden, layer])
              }
            >
              {said(layer)}
            </button>
          ))}
        </fieldset>
        <div className="flex">
          <IconButton icon={ZoomIn} label="Zoom in" onClick={() => view().call(behaviour.scaleBy, STEP)} />
          <IconButton icon={ZoomOut} label="Zoom out" onClick={() => view().call(behaviour.scaleBy, 1 / STEP)} />
          <IconButton icon={Scan} label="Whole map" onClick={() => view().call(behaviour.transform, zoomIdentity)} />
        </div>
      </div>
    </div>
  );
}

export function MapView({ resources, ...rest }: MapProps) {
  const drawn = useMemo(() => {
    try {
      const [atlas] = atlasesOf(resources) as [Atlas];
      return { atlas, svg: drawMap(atlas) };
    } catch (error) {
      return { error };
    }
  }, [resources]);
  if (!drawn.atlas) return <ErrorBox title="Failed to draw the map" error={drawn.error} />;
  return <Viewer svg={drawn.svg} atlas={drawn.atlas} {...rest} />;
}
