// These tables are the truth about a job. The queue only hands out their parts, and is filled again from them.
export const jobs = `
create table jobs (
  id text primary key,
  user_id text not null references users on delete cascade,
  type text not null,
  kind text not null,
  status text not null default 'queued',
  total integer not null,
  done integer not null default 0,
  units integer not null,
  by_key boolean not null,
  month text not null,
  input json not null,
  meta json,
  error json,
  created_at timestamptz not null default now(),
  ended_at timestamptz
);
create index on jobs (user_id, created_at);
create index unfinished_jobs on jobs (user_id) where ended_at is null;

-- A job's rows go when it ends.
create table job_parts (
  id uuid primary key default gen_random_uuid(),
  job_id text not null references jobs on delete cascade,
  first integer not null,
  count integer not null,
  units integer not null,
  stored boolean not null default false,
  kept json,
  unique (job_id, first)
);
`;
