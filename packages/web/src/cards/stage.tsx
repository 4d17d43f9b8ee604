import type { Resource } from "@pcg-forge/core";
import { Suspense } from "react";
import { Loading } from "../ui/states";
import type { StageProps } from "./kind-view";
import { viewOf } from "./views";

/** A resource's picture, where its kind has one. */
export function Staged(props: StageProps<Resource>) {
  const { Stage } = viewOf(props.resource);
  return (
    Stage && (
      <Suspense fallback={<Loading label="Drawing..." />}>
        <Stage key={props.resource.id} {...props} />
      </Suspense>
    )
  );
}
