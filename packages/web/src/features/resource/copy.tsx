import { contentOf, type Stored, titleOf } from "@pcg-forge/core";
import { infoOf } from "../../app/kinds";
import { viewOf } from "../../cards/views";
import { CopyButton } from "../../ui/copy";

export function CopyResource({ resource }: { resource: Stored }) {
  const { copiesName } = viewOf(resource);
  const { kind, one } = infoOf(resource.kind);
  return (
    <CopyButton
      iconOnly
      label={copiesName ? "Copy name" : "Copy as JSON"}
      text={copiesName ? titleOf(resource) : JSON.stringify(contentOf(resource), null, 2)}
      done={`${kind === "voice" ? "Character name" : one} copied to clipboard!`}
    />
  );
}
