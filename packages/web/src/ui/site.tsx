import { ArrowLeft, Menu, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { useSession } from "../app/session";
import { IconButton, LinkButton } from "./button";
import { Logo } from "./logo";
import { useTitle } from "./title";

const SECTIONS = [
  ["Benefits", "/#benefits"],
  ["Pricing", "/#pricing"],
] as const;
const FOOTER = [
  ...SECTIONS,
  ["Sign In", "/login"],
  ["About", "/about"],
  ["Contact", "/contact"],
  ["Privacy Policy", "/privacy"],
  ["Terms of Service", "/terms"],
] as const;

export const SITE_WIDTH = "mx-auto w-full max-w-6xl px-4 sm:px-6";

function Navbar() {
  const [open, setOpen] = useState(false);
  const user = useSession().data?.data.user;
  return (
    <header className="sticky top-0 z-30 border-b bg-ground">
      <nav aria-label="Site" className={`${SITE_WIDTH} flex min-h-15 flex-wrap items-center justify-between`}>
        <span className="flex h-15 items-center">
          <Logo />
        </span>
        <IconButton
          icon={open ? X : Menu}
          label="Menu"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
          className="md:hidden"
        />
        <div className={`gap-1 max-md:w-full max-md:flex-col max-md:pb-4 md:flex ${open ? "flex" : "hidden"}`}>
          {SECTIONS.map(([name, to]) => (
            <LinkButton key={to} to={to} variant="ghost" onClick={() => setOpen(false)}>
              {name}
            </LinkButton>
          ))}
          <LinkButton to="/api-docs" target="_blank" variant="ghost">
            API
          </LinkButton>
          {!user && (
            <LinkButton to="/login" variant="ghost">
              Sign In
            </LinkButton>
          )}
          <LinkButton to={user ? "/dashboard" : "/signup"} variant="primary" className="md:ml-2">
            {user ? "Dashboard" : "Get Started"}
          </LinkButton>
        </div>
      </nav>
    </header>
  );
}

/** The frame of the public pages. */
export function Site({ title, children }: { title: string; children: ReactNode }) {
  useTitle(title);
  return (
    <div className="flex min-h-dvh flex-col">
      <Navbar />
      <main className="flex-1">{children}</main>
      <footer className="border-t bg-pit">
        <div className={`${SITE_WIDTH} flex flex-wrap items-center justify-between gap-6 py-10`}>
          <Logo />
          <nav aria-label="Footer" className="flex flex-wrap gap-x-6 gap-y-3 text-dim">
            {FOOTER.map(([name, to]) => (
              <Link key={to} to={to} className="hover:text-ink">
                {name}
              </Link>
            ))}
          </nav>
        </div>
      </footer>
    </div>
  );
}

export const BackToGates = () => (
  <Link to="/" className="inline-flex items-center gap-2 text-dim hover:text-ink">
    <ArrowLeft /> Back to the Gates
  </Link>
);

export function InfoPage({
  title,
  lead,
  wide,
  children,
}: {
  title: string;
  lead: ReactNode;
  wide?: boolean;
  children: ReactNode;
}) {
  return (
    <Site title={title}>
      <div className={`mx-auto space-y-10 px-4 py-12 sm:px-6 ${wide ? "max-w-6xl" : "max-w-3xl"}`}>
        <div>
          <BackToGates />
          <h1 className="heading mt-6 text-4xl sm:text-5xl">{title}</h1>
          <p className="mt-4 max-w-3xl text-lg text-soft">{lead}</p>
        </div>
        {children}
      </div>
    </Site>
  );
}
