import { clsx } from "clsx";
import { BookOpen, ChevronRight, LayoutDashboard, LogOut } from "lucide-react";
import { useState } from "react";
import { Link, NavLink, useLocation } from "react-router-dom";
import { UsageMeter } from "../features/billing/usage";
import { Avatar, Badge } from "../ui/badge";
import { IconButton } from "../ui/button";
import { SearchBox } from "../ui/inputs";
import { Logo } from "../ui/logo";
import { type Entry, navigation } from "./navigation";
import { useSignOut, useUser } from "./session";

const ROW = "flex h-8.5 items-center gap-2.5 rounded-lg px-2.5";

function EntryLink({ entry: { name, icon: Icon, path }, onNavigate }: { entry: Entry; onNavigate?: () => void }) {
  return (
    <NavLink
      to={path}
      onClick={onNavigate}
      className={({ isActive }) =>
        clsx(
          ROW,
          "transition-colors",
          isActive ? "bg-ember/12 font-medium text-glow" : "text-soft hover:bg-raised hover:text-ink",
        )
      }
    >
      <Icon /> {name}
    </NavLink>
  );
}

function Branch({ entry, onNavigate }: { entry: Entry; onNavigate?: () => void }) {
  const { pathname } = useLocation();
  const [turned, setTurned] = useState<{ on: string; isOpen: boolean }>();
  const { name, below = [] } = entry;
  if (below.length === 0) return <EntryLink entry={entry} onNavigate={onNavigate} />;
  const isOpen = turned?.on === pathname ? turned.isOpen : [entry, ...below].some(({ path }) => path === pathname);
  return (
    <div className="relative space-y-0.5">
      <EntryLink entry={entry} onNavigate={onNavigate} />
      <button
        type="button"
        aria-label={`More of ${name}`}
        aria-expanded={isOpen}
        className="absolute top-0 right-0 grid size-8.5 place-items-center rounded-lg text-dim hover:text-ink"
        onClick={() => setTurned({ on: pathname, isOpen: !isOpen })}
      >
        <ChevronRight className={clsx("size-3.5! transition-transform", isOpen && "rotate-90")} />
      </button>
      <div hidden={!isOpen} className="ml-4 space-y-0.5 border-l pl-1.5">
        {below.map((one) => (
          <EntryLink key={one.name} entry={one} onNavigate={onNavigate} />
        ))}
      </div>
    </div>
  );
}

export function Sidebar({ onNavigate }: { onNavigate?: () => void }) {
  const user = useUser();
  const signOut = useSignOut();
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const groups = navigation()
    .map(({ title, entries }) => ({
      title,
      entries: wanted
        ? entries
            .flatMap(({ below = [], ...entry }) => [entry, ...below])
            .filter(({ name }) => name.toLowerCase().includes(wanted))
        : entries,
    }))
    .filter(({ entries }) => entries.length > 0);

  return (
    <div className="flex h-full flex-col gap-4 overflow-y-auto p-3">
      <div className="flex items-center justify-between px-1.5 pt-2">
        <Logo to="/dashboard" />
        <Badge>BETA</Badge>
      </div>
      <SearchBox label="Search modules..." value={search} onChange={setSearch} />
      <nav aria-label="Studio" className="-m-1 min-h-40 flex-1 space-y-4 overflow-y-auto p-1">
        {!wanted && (
          <EntryLink
            entry={{ name: "Command Center", icon: LayoutDashboard, path: "/dashboard" }}
            onNavigate={onNavigate}
          />
        )}
        {groups.map(({ title, entries }) => (
          <div key={title} className="space-y-0.5">
            <p className="eyebrow px-2.5 pb-1">{title}</p>
            {entries.map((entry) => (
              <Branch key={entry.name} entry={entry} onNavigate={onNavigate} />
            ))}
          </div>
        ))}
        {groups.length === 0 && (
          <div role="status" className="py-6 text-center">
            <p className="font-medium">No modules found</p>
            <p className="text-xs text-dim">Try a different search term</p>
          </div>
        )}
      </nav>
      <a
        href="/api-docs"
        target="_blank"
        rel="noreferrer"
        className={clsx(ROW, "-mb-2 shrink-0 text-dim hover:text-ink")}
      >
        <BookOpen /> API Reference
      </a>
      <div className="panel p-3">
        <UsageMeter />
      </div>
      <div className="flex items-center gap-1">
        <Link
          to="/profile"
          onClick={onNavigate}
          className="flex flex-1 items-center gap-2.5 rounded-lg p-1.5 hover:bg-raised"
        >
          <Avatar name={user.name} />
          <span className="leading-tight">
            <span className="block truncate font-medium">{user.name}</span>
            <span className="block truncate text-xs text-dim">{user.email}</span>
          </span>
        </Link>
        <IconButton icon={LogOut} label="Sign Out" onClick={signOut} />
      </div>
    </div>
  );
}
