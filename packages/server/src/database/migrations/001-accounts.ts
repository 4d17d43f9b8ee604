export const accounts = `
create table users (
  id text primary key,
  email text not null unique,
  name text not null,
  password_hash text not null,
  awaits_verification boolean not null,
  onboarded boolean not null default false,
  created_at timestamptz not null default now()
);

create table sessions (
  hash text primary key,
  user_id text not null references users on delete cascade,
  remember boolean not null,
  created_at timestamptz not null default now(),
  expires_at timestamptz not null
);
create index on sessions (user_id);

create table api_keys (
  id text primary key,
  user_id text not null references users on delete cascade,
  name text not null,
  prefix text not null,
  hash text not null unique,
  created_at timestamptz not null default now(),
  last_used_at timestamptz
);
create index on api_keys (user_id);

create table mail_links (
  hash text primary key,
  user_id text not null references users on delete cascade,
  purpose text not null,
  expires_at timestamptz not null
);
create index on mail_links (user_id);

create table attempts (
  key text primary key,
  count integer not null,
  resets_at timestamptz not null
);

create table subscriptions (
  user_id text primary key references users on delete cascade,
  plan_code text not null,
  status text not null,
  current_period_starts_at timestamptz,
  current_period_ends_at timestamptz,
  cancel_at_period_end boolean not null default false,
  trial_ends_at timestamptz
);

create table usage (
  user_id text not null references users on delete cascade,
  month text not null,
  generations_count integer not null,
  api_calls_count integer not null,
  primary key (user_id, month)
);

create table contact_messages (
  id text primary key,
  user_id text references users on delete cascade,
  name text not null,
  email text not null,
  category text not null,
  subject text not null,
  message text not null,
  created_at timestamptz not null default now()
);
`;
