import { useNavigate } from "react-router-dom";
import { queries } from "../../app/api";

/** Goes back to the list from a project that can no longer be read, and forgets whatever named it. */
export function useLeaveProject(): () => Promise<void> {
  const navigate = useNavigate();
  return async () => {
    await navigate("/projects", { replace: true, flushSync: true });
    queries.removeQueries({ type: "inactive" });
  };
}
