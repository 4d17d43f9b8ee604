import type { FormatName } from "@pcg-forge/core";
import { Lock } from "lucide-react";
import { useServer, useUser } from "../../app/session";
import { LinkButton } from "../../ui/button";
import { Empty } from "../../ui/states";

/** Whether the user's plan leaves a format out, on a server that enforces plans. */
export function useFormatLock(): (format: FormatName) => boolean {
  const { plan } = useUser();
  const isEnforced = useServer()?.plans_enforced ?? false;
  return (format) => isEnforced && !plan.export_formats.includes(format);
}

export const LockMark = () => <Lock aria-label="Locked" role="img" className="size-3!" />;

export const UpgradePrompt = () => (
  <div className="rounded-xl border bg-pit">
    <Empty
      icon={Lock}
      title="Upgrade to Indie Plan"
      text="Get access to Unity ScriptableObjects, Unreal UDataAssets, and Godot Resources export formats."
    >
      <LinkButton to="/upgrade" variant="primary">
        Upgrade Plan
      </LinkButton>
    </Empty>
  </div>
);
