import type { Context } from "../../context";
import type { Database } from "../../database/database";
import { loggable } from "../../http/errors";
import { ENDED, NEVER_PAID, PAID, type Subscription } from "../../providers/payments/subscription";
import { type Customer, paymentsOf } from "./customers";

const CHECKED_AT_ONCE = 50;

/** Of a customer's subscriptions, newest first, the one that decides their plan. */
const decisiveOf = (all: readonly Subscription[]): Subscription | undefined =>
  all.find(({ status }) => PAID.includes(status)) ??
  all.find(({ status }) => !ENDED.includes(status)) ??
  all.find(({ status }) => !NEVER_PAID.includes(status)) ??
  all[0];

/** An unpaid subscription replaces only Stripe's earlier word: never a granted plan, nor the choice of the free one. */
async function storePlan(db: Database, userId: string, found: Subscription): Promise<void> {
  const { id, status, periodStart, periodEnd, stoppedBy, trialEnd } = found;
  await db.run`
    insert into subscriptions as s (user_id, plan_code, status, current_period_starts_at, current_period_ends_at,
      cancel_at_period_end, trial_ends_at, stripe_subscription_id)
    values (${userId}, 'indie', ${status}, ${periodStart}, ${periodEnd}, ${Boolean(stoppedBy)}, ${trialEnd}, ${id})
    on conflict (user_id) do update set
      plan_code = excluded.plan_code, status = excluded.status,
      current_period_starts_at = excluded.current_period_starts_at,
      current_period_ends_at = excluded.current_period_ends_at,
      cancel_at_period_end = excluded.cancel_at_period_end, trial_ends_at = excluded.trial_ends_at,
      stripe_subscription_id = excluded.stripe_subscription_id
    where ${PAID.includes(status)} or s.stripe_subscription_id is not null`;
}

/**
 * Reads a user's subscriptions from Stripe, and stores what they mean. It is the only way that a plan is bought.
 * Each read takes a number first, so that a slow reply cannot overwrite that of a later read.
 */
export async function sync(context: Context, userId: string): Promise<Subscription[]> {
  const customer = await context.db.first<Customer & { reads: number }>`
    update billing_customers set reads = reads + 1, read_at = now()
    where user_id = ${userId} and customer_id is not null
    returning customer_id, subscription_id, reads`;
  if (!customer) return [];
  const all = await paymentsOf(context).subscriptionsOf(customer.customer_id, customer.subscription_id);
  const found = decisiveOf(all);
  await context.db.transaction(async (db) => {
    const isLatest = await db.run`
      update billing_customers set stored_read = ${customer.reads},
        subscription_id = ${found?.id}, status = ${found?.status}, billing_interval = ${found?.interval}
      where user_id = ${userId} and customer_id = ${customer.customer_id} and stored_read < ${customer.reads}`;
    if (isLatest && found && !NEVER_PAID.includes(found.status)) await storePlan(db, userId, found);
  });
  return all;
}

/** Makes up for lost webhooks: asks about subscriptions that are unpaid, or whose period has run out unrenewed. */
export async function syncOverdue(context: Context): Promise<void> {
  if (!context.payments) return;
  const overdue = await context.db.rows<{ user_id: string }>`
    select user_id from billing_customers c left join subscriptions s using (user_id)
    where c.status <> all (${ENDED}) and (
      c.status = any (${PAID}) and s.current_period_ends_at < now() and c.read_at < now() - interval '5 minutes'
      or c.status <> all (${PAID}) and c.read_at < now() - interval '6 hours')
    order by c.read_at limit ${CHECKED_AT_ONCE}`;
  try {
    for (const { user_id } of overdue) await sync(context, user_id);
  } catch (error) {
    // The next round starts with the others, and tidying goes on meanwhile.
    context.log.error({ error: loggable(error) }, "reading a subscription failed");
  }
}
