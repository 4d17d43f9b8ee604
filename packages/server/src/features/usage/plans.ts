import type { FormatName } from "@pcg-forge/core";
import { PLAN_CODES, type User } from "@pcg-forge/sdk/api";
import { apiError } from "../../http/errors";
import type { Settings } from "../../settings";
import { plans } from "./prices";

type Subscription = User["subscription"];

export type SubscriptionRow = { [Field in Exclude<keyof Subscription, "expired">]: Subscription[Field] | null } & {
  stripe_subscription_id: string | null;
};

const NEVER_SUBSCRIBED: SubscriptionRow = {
  plan_code: null,
  status: null,
  current_period_starts_at: null,
  current_period_ends_at: null,
  cancel_at_period_end: null,
  trial_ends_at: null,
  stripe_subscription_id: null,
};

/** As long as Stripe goes on trying to deliver a webhook. */
const GRACE_MS = 3 * 86_400_000;

/** A paid plan counts only while it is active or on trial, and its period has not ended. */
export function planInEffect(found: SubscriptionRow | null): Pick<User, "plan" | "subscription"> {
  const row = found ?? NEVER_SUBSCRIBED;
  const code = PLAN_CODES.find((known) => known === row.plan_code) ?? "hobbyist";
  const status = row.status ?? "active";
  // Stripe renews at the period's end, and says so later. Only its word that the payment failed cuts this short.
  const grace = row.stripe_subscription_id && !row.cancel_at_period_end ? GRACE_MS : 0;
  const hasPassed = (time: string | null): boolean => time !== null && Date.parse(time) + grace <= Date.now();
  const isLive = status === "active" || (status === "trialing" && !hasPassed(row.trial_ends_at));
  const expired = code !== "hobbyist" && (!isLive || hasPassed(row.current_period_ends_at));
  return {
    plan: plans()[expired ? "hobbyist" : code],
    subscription: {
      plan_code: code,
      status,
      expired,
      current_period_starts_at: row.current_period_starts_at,
      current_period_ends_at: row.current_period_ends_at,
      cancel_at_period_end: row.cancel_at_period_end ?? false,
      trial_ends_at: row.trial_ends_at,
    },
  };
}

export function requirePlan({ enforcePlans }: Settings, isIncluded: boolean, what: string): void {
  if (!enforcePlans || isIncluded) return;
  throw apiError("plan_required", `${what} needs the Indie plan. Upgrade to use it.`, { plan: "indie" });
}

export function requireApiAccess(settings: Settings, { plan }: User): void {
  requirePlan(settings, plan.api_access, "API access");
}

export function requireFormat(settings: Settings, { plan }: User, format: FormatName): void {
  requirePlan(settings, plan.export_formats.includes(format), `Export for ${format}`);
}
