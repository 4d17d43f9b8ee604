import { PcgError, type ReplyOf, type RouteKey } from "@pcg-forge/core";
import { createClient, type RouteInput } from "@pcg-forge/sdk";
import { keepPreviousData, QueryClient, type UseQueryResult, useQuery } from "@tanstack/react-query";

export const SESSION_KEY = ["GET /v1/auth/session", {}];

// A studio on this machine works while the browser is offline, and the client does its own retries.
export const queries = new QueryClient({ defaultOptions: { queries: { networkMode: "always", retry: false } } });

export const api = createClient({
  retries: 1,
  async fetch(url, request) {
    const response = await fetch(url, request);
    // The session has ended. Without a user, a protected page leads to sign-in and back.
    if (response.status === 401) queries.setQueryData(SESSION_KEY, { data: { user: null } });
    return response;
  },
});

interface ApiOptions {
  enabled?: boolean;
  refetchInterval?: number;
  staleTime?: number;
  /** Shows the last reply while the next one loads, as for a search. */
  keepPrevious?: boolean;
}

/** The query for a route. Its key is the route and its input. */
export function queryOf<Key extends RouteKey>(route: Key, input?: RouteInput<Key>) {
  const request = api.request as (route: Key, input: object) => Promise<ReplyOf<Key>>;
  return {
    queryKey: [route, input ?? {}],
    queryFn: ({ signal }: { signal: AbortSignal }) => request(route, { ...input, signal }),
  };
}

export function useApi<Key extends RouteKey>(
  route: Key,
  input?: RouteInput<Key>,
  { keepPrevious, ...options }: ApiOptions = {},
): UseQueryResult<ReplyOf<Key>> {
  return useQuery({ ...queryOf(route, input), ...options, ...(keepPrevious && { placeholderData: keepPreviousData }) });
}

/** These never change, are kept current by whoever changes them, or must not be sent again. */
const NOT_REFRESHED: readonly unknown[] = [
  "GET /v1/server",
  "GET /v1/openapi.json",
  "GET /v1/resources/:id",
  "POST /v1/billing/sync",
  "POST /v1/auth/verify-email",
];

/** After a change, reads again whatever is on screen. */
export const refresh = (): Promise<void> =>
  queries.invalidateQueries({ predicate: ({ queryKey }) => !NOT_REFRESHED.includes(queryKey[0]) });

export const messageOf = (error: unknown): string =>
  error instanceof PcgError ? error.message : "An unexpected error occurred";

export const codeOf = (error: unknown): string | undefined => (error instanceof PcgError ? error.code : undefined);

export const fieldsOf = (error: unknown): readonly string[] =>
  (error instanceof PcgError && error.details.fields) || [];
