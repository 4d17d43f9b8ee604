import { useNavigate } from "react-router-dom";
import { queries } from "../../app/api";

/** Goes back to the list from a project that can no longer be read, and forgets whatever may name it. */
export function useLeaveProject(id: string): () => Promise<void> {
  const navigate = useNavigate();
  return async () => {
    await navigate("/projects", { replace: true });
    queries.removeQueries({ predicate: (query) => !query.isActive() || query.queryHash.includes(id) });
  };
}
