import { Toaster, toast } from "react-hot-toast";
import { codeOf, messageOf, refresh } from "../app/api";
import { Button } from "./button";

export { toast };

export const Toasts = () => (
  <Toaster
    position="top-right"
    containerClassName="toasts"
    toastOptions={{
      className: "border border-edge bg-raised! text-ink!",
      success: { iconTheme: { primary: "var(--color-good)", secondary: "var(--color-pit)" } },
      error: { iconTheme: { primary: "var(--color-bad)", secondary: "var(--color-pit)" } },
    }}
  />
);

/**
 * Does a change that has no form to show its failure in. A failure becomes a toast with a retry.
 * Whatever text `work` returns is its message of success.
 */
export async function attempt(failed: string, work: () => Promise<unknown>): Promise<void> {
  try {
    const done = await work();
    if (typeof done === "string") toast.success(done);
  } catch (error) {
    if (codeOf(error) === "unauthenticated") return void toast.error("Please log in to continue", { id: "session" });
    if (!codeOf(error)) console.error(error);
    const retry = (): void => {
      toast.remove(id);
      void attempt(failed, work);
    };
    const id = toast.error(
      <span className="flex items-center gap-3">
        <span>
          <b className="block font-medium">{failed}</b>
          <span className="text-soft">{messageOf(error)}</span>
        </span>
        <Button size="small" onClick={retry}>
          Retry
        </Button>
      </span>,
      { duration: 8000 },
    );
  }
  void refresh();
}
