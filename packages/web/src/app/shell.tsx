import { Menu } from "lucide-react";
import { Dialog } from "radix-ui";
import { useState } from "react";
import { Navigate, Outlet, useLocation } from "react-router-dom";
import { DetailHost } from "../features/resource/detail-host";
import { IconButton } from "../ui/button";
import { Logo } from "../ui/logo";
import { ErrorBox } from "../ui/states";
import { Waiting, WHOLE_PAGE } from "./root";
import { ExitContext, UserContext, useSession } from "./session";
import { Sidebar } from "./sidebar";

function PhoneBar() {
  const [open, setOpen] = useState(false);
  return (
    <header className="sticky top-0 z-30 flex h-14 items-center justify-between border-b bg-pit px-4 lg:hidden">
      <Logo to="/dashboard" />
      <Dialog.Root open={open} onOpenChange={setOpen}>
        <Dialog.Trigger asChild>
          <IconButton icon={Menu} label="Open menu" />
        </Dialog.Trigger>
        <Dialog.Portal>
          <Dialog.Overlay className="fixed inset-0 z-40 bg-black/70" />
          <Dialog.Content aria-describedby={undefined} className="fixed inset-y-0 left-0 z-40 w-72 border-r bg-pit">
            <Dialog.Title className="sr-only">Menu</Dialog.Title>
            <Sidebar onNavigate={() => setOpen(false)} />
          </Dialog.Content>
        </Dialog.Portal>
      </Dialog.Root>
    </header>
  );
}

/** The frame of every page behind sign-in. */
export default function Shell() {
  const session = useSession();
  const { pathname, search, hash } = useLocation();
  const [exit, setExit] = useState<string>();
  if (session.isPending) return <Waiting />;
  if (!session.data) {
    return (
      <main className={WHOLE_PAGE}>
        <ErrorBox title="Error loading data" error={session.error} retry={session.refetch} />
      </main>
    );
  }
  const { user } = session.data.data;
  if (exit) return <Navigate to={exit} replace />;
  if (!user) return <Navigate to="/login" replace state={{ from: pathname + search + hash }} />;
  return (
    <UserContext key={user.id} value={user}>
      <ExitContext value={setExit}>
        <a href="#content" className="fixed -top-20 left-3 z-50 rounded-lg bg-ember px-4 py-2 text-coal focus:top-3">
          Skip to content
        </a>
        <aside className="fixed inset-y-0 left-0 hidden w-64 border-r bg-pit lg:block">
          <Sidebar />
        </aside>
        <PhoneBar />
        <main id="content" className="lg:pl-64">
          <DetailHost>
            <Outlet />
          </DetailHost>
        </main>
      </ExitContext>
    </UserContext>
  );
}
