import { createContext, lazy, type ReactNode, Suspense, useContext, useState } from "react";
import { useLocation } from "react-router-dom";

const DetailDialog = lazy(() => import("./detail-dialog"));

const OpenDetail = createContext<(id: string) => void>(() => {});

/** Opens the detail and export dialog, from any page. */
export const useOpenDetail = (): ((id: string) => void) => useContext(OpenDetail);

export function DetailHost({ children }: { children: ReactNode }) {
  const { key } = useLocation();
  const [open, setOpen] = useState<{ id: string; key: string }>();
  if (open && open.key !== key) setOpen(undefined);
  return (
    <OpenDetail value={(id) => setOpen({ id, key })}>
      {children}
      <Suspense>{open && <DetailDialog id={open.id} onClose={() => setOpen(undefined)} />}</Suspense>
    </OpenDetail>
  );
}
