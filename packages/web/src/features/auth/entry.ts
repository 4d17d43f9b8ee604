import { useLocation } from "react-router-dom";
import { useSession } from "../../app/session";

/** What a page can hand to the account pages when it leads there. */
interface Handed {
  /** The protected page that was asked for. */
  from?: string;
  email?: string;
}

export const useHanded = (): Handed => (useLocation().state as Handed | null) ?? {};

/** Where a signed-in user goes from the account pages: to the page that they asked for, or else the dashboard. */
export function useWayIn(): string | undefined {
  const { from = "/dashboard" } = useHanded();
  const user = useSession().data?.data.user;
  return user ? from : undefined;
}
