import { ShieldCheck } from "lucide-react";
import { useApi } from "../../app/api";
import { Page } from "../../ui/page";
import { ErrorBox, Loaded } from "../../ui/states";
import { NoLimitsNotice, PlanPicker } from "./plan-picker";
import { CurrentSubscription } from "./subscription";
import { useSync } from "./use-billing";

export default function BillingPage() {
  const query = useApi("GET /v1/billing");
  const sync = useSync(query.data?.data.has_portal === true);
  return (
    <Page title="Billing" subtitle="Your plan, payments and invoices." back="/profile" width="narrow">
      <NoLimitsNotice />
      {sync.isError && <ErrorBox title="This page may be out of date" error={sync.error} retry={sync.refetch} />}
      <Loaded query={query} what="subscription data">
        {({ data: billing }) => (
          <>
            <CurrentSubscription billing={billing} />
            <h2 className="heading pt-3 text-center text-xl">Available Plans</h2>
            <PlanPicker billing={billing} />
            <p className="flex justify-center gap-2 text-xs text-dim">
              <ShieldCheck />
              {billing.intervals.length > 0
                ? "Billing is handled by Stripe. Your card details never reach this server."
                : "This server takes no payments. Its operator can grant you a plan."}
            </p>
          </>
        )}
      </Loaded>
    </Page>
  );
}
