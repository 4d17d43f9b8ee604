import type { LucideIcon } from "lucide-react";
import { IconTile } from "../../ui/badge";

export type Point = readonly [icon: LucideIcon, title: string, text: string];

export const Points = ({ points }: { points: readonly Point[] }) => (
  <ul className="grid grid-cols-[repeat(auto-fit,minmax(min(18rem,100%),1fr))] gap-4">
    {points.map(([icon, title, text]) => (
      <li key={title} className="panel p-5">
        <IconTile icon={icon} />
        <h3 className="heading mt-4 text-lg">{title}</h3>
        <p className="mt-1.5 text-soft">{text}</p>
      </li>
    ))}
  </ul>
);
