import { ChevronDown } from "lucide-react";
import { type ReactNode, useState } from "react";

/** A section that starts closed, and draws nothing until it is opened. `reveal` holds it open, as for a fault inside. */
export function Fold({
  title,
  aside,
  reveal,
  startOpen = false,
  children,
}: {
  title: ReactNode;
  aside?: ReactNode;
  reveal?: boolean;
  startOpen?: boolean;
  children: ReactNode;
}) {
  const [open, setOpen] = useState(startOpen);
  if (reveal && !open) setOpen(true);
  return (
    <div>
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)} className="row-link font-medium">
        <span className="flex-1">{title}</span>
        {aside}
        <ChevronDown className={`text-dim transition-transform ${open ? "rotate-180" : ""}`} />
      </button>
      {open && <div className="px-4 pt-1 pb-4">{children}</div>}
    </div>
  );
}
