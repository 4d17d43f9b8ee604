import { CreditCard, KeyRound, LockKeyhole, LogOut, Trash2, UserRound } from "lucide-react";
import { useState } from "react";
import { api, useApi } from "../../app/api";
import { useServer, useSignOut, useUser } from "../../app/session";
import { Avatar, Badge } from "../../ui/badge";
import { Button, LinkButton } from "../../ui/button";
import { Ask } from "../../ui/dialog";
import { Field, Form, PasswordField, Submit } from "../../ui/form";
import { dateText, figure } from "../../ui/format";
import { Page, Panel } from "../../ui/page";
import { toast } from "../../ui/toasts";
import { FeatureList } from "../billing/plan-cards";
import { UsageMeter } from "../billing/usage";
import { priceText, statusOf, storageText } from "../billing/wording";
import { DeleteAccount, DownloadData } from "./delete-account";

async function rename(value: (name: string) => string): Promise<void> {
  await api.request("PATCH /v1/me", { body: { name: value("name") } });
  toast.success("Profile updated successfully");
}

async function changePassword(value: (name: string) => string): Promise<void> {
  const body = { current_password: value("current_password"), password: value("password") };
  await api.request("POST /v1/me/password", { body });
  toast.success("Password changed");
}

function CurrentPlan() {
  const { plan, subscription } = useUser();
  const interval = useApi("GET /v1/billing").data?.data.interval ?? undefined;
  const { badge, tone, note } = statusOf(subscription);
  const limits = [
    ["Generations a month", figure(plan.generations_limit)],
    ["Active projects", figure(plan.active_projects_limit)],
    ["Team members", figure(plan.team_members_limit)],
    ...(plan.storage_limit > 0 ? [["Storage", storageText(plan)]] : []),
  ];
  const isLimited = useServer()?.plans_enforced;
  return (
    <Panel
      title="Current Plan"
      actions={
        <LinkButton to="/billing" size="small">
          Manage Billing
        </LinkButton>
      }
    >
      <div>
        <p className="flex flex-wrap items-center gap-2">
          <span className="heading mr-1 text-2xl">{plan.name}</span> <Badge tone={tone}>{badge}</Badge>
        </p>
        <p className="text-dim">
          {priceText(plan, interval)}
          {note && ` · ${note}`}
        </p>
      </div>
      <div className="rounded-lg border bg-pit p-3">
        <UsageMeter />
      </div>
      {isLimited ? (
        <>
          <dl className="grid grid-cols-2 gap-x-8 gap-y-3 sm:flex sm:flex-wrap">
            {limits.map(([name, limit]) => (
              <div key={name}>
                <dt className="text-xs text-dim">{name}</dt>
                <dd className="text-base font-semibold">{limit}</dd>
              </div>
            ))}
          </dl>
          <FeatureList plan={plan} className="border-t pt-4 sm:grid-cols-2" />
        </>
      ) : (
        <p className="text-soft">
          Every module, export format and API key is open to you here, with as many projects and members as you need.
        </p>
      )}
    </Panel>
  );
}

export default function Profile() {
  const user = useUser();
  const signOut = useSignOut();
  const [dialog, setDialog] = useState<"password" | "delete">();
  const close = (): void => setDialog(undefined);
  return (
    <Page title="Account Settings" subtitle="Your profile, plan and data." icon={UserRound} width="narrow">
      <div className="grid items-start gap-4 md:grid-cols-[1fr_16rem]">
        <div className="space-y-4">
          <Panel title="Profile">
            <p className="flex items-center gap-3 text-dim">
              <Avatar name={user.name} /> Forging since {dateText(user.created_at)}
            </p>
            <Form failed="Failed to update profile" onSubmit={rename}>
              <div className="grid gap-4 sm:grid-cols-2">
                <Field name="name" label="Name" defaultValue={user.name} maxLength={100} autoComplete="name" required />
                <Field name="email" label="Email" value={user.email} readOnly />
              </div>
              <Submit busyText="Saving...">Save Changes</Submit>
            </Form>
          </Panel>
          <CurrentPlan />
        </div>
        <div className="space-y-4">
          <Panel title="Account">
            <div className="grid gap-2 *:justify-start">
              <LinkButton to="/api-keys" icon={KeyRound}>
                API Keys
              </LinkButton>
              <LinkButton to="/billing" icon={CreditCard}>
                Billing
              </LinkButton>
              <Button icon={LockKeyhole} onClick={() => setDialog("password")}>
                Change Password
              </Button>
              <Button icon={LogOut} onClick={signOut}>
                Sign Out
              </Button>
            </div>
          </Panel>
          <Panel title="Your Data">
            <p className="text-dim">Everything that this server holds about you, as one JSON file.</p>
            <div className="grid gap-2 *:justify-start">
              <DownloadData />
              <Button variant="danger" icon={Trash2} onClick={() => setDialog("delete")}>
                Delete Account
              </Button>
            </div>
          </Panel>
        </div>
      </div>
      {dialog === "delete" && <DeleteAccount onClose={close} />}
      {dialog === "password" && (
        <Ask
          title="Change your password"
          description="Your other browsers will be signed out."
          action="Save Password"
          failed="Failed to change password"
          onSubmit={changePassword}
          onClose={close}
        >
          <Field
            name="current_password"
            type="password"
            label="Current Password"
            autoComplete="current-password"
            required
          />
          <PasswordField label="New Password" isNew />
        </Ask>
      )}
    </Page>
  );
}
