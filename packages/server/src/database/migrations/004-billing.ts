export const billing = `
-- null for a plan that an operator granted, and for the free one.
alter table subscriptions add column stripe_subscription_id text;

create table billing_customers (
  user_id text primary key references users on delete cascade,
  customer_id text unique,
  subscription_id text,
  status text,
  billing_interval text,
  reads integer not null default 0,
  stored_read integer not null default 0,
  read_at timestamptz,
  turn text,
  turn_ends_at timestamptz
);
`;
