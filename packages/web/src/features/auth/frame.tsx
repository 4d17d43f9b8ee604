import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { IconTile } from "../../ui/badge";
import { Logo } from "../../ui/logo";
import { BackToGates } from "../../ui/site";
import { useTitle } from "../../ui/title";

interface FrameProps {
  title: string;
  lead?: ReactNode;
  icon?: LucideIcon;
  /** Under the card: the way to the other account pages. */
  footer?: ReactNode;
  children?: ReactNode;
}

/** The frame of the pages that lead into an account. */
export function AuthFrame({ title, lead, icon, footer, children }: FrameProps) {
  useTitle(title);
  return (
    <main className="forge-glow flex min-h-dvh flex-col items-center justify-center gap-6 px-4 py-10">
      <Logo />
      <div className="panel w-full max-w-md space-y-5 p-5 shadow-2xl shadow-black sm:p-8">
        <div className="space-y-1.5">
          {icon && (
            <div className="mb-4">
              <IconTile icon={icon} />
            </div>
          )}
          <h1 className="heading text-2xl">{title}</h1>
          {lead && <p className="text-soft">{lead}</p>}
        </div>
        {children}
        {footer && <p className="border-t pt-5 text-center text-dim">{footer}</p>}
      </div>
      <BackToGates />
    </main>
  );
}
