import type { Project } from "@pcg-forge/sdk/api";
import { Globe } from "lucide-react";
import { useState } from "react";
import { useApi } from "../../app/api";
import { infoOf } from "../../app/kinds";
import { Staged } from "../../cards/stage";
import { LinkButton } from "../../ui/button";
import { Chips } from "../../ui/inputs";
import { Empty, Loaded } from "../../ui/states";

/** The map of a project's world. */
export default function Worlds({ project }: { project: Project }) {
  const [chosenId, setChosenId] = useState<string>();
  const query = useApi("GET /v1/projects/:id/resources", {
    params: { id: project.id },
    query: { kind: "world", sort: "oldest" },
  });
  return (
    <Loaded query={query} what="the map">
      {({ data }) => {
        const worlds = data.flatMap((one) => (one.kind === "world" ? one : []));
        const world = worlds.find(({ id }) => id === chosenId) ?? worlds[0];
        if (!world)
          return (
            <div className="panel">
              <Empty
                icon={Globe}
                title="No world yet"
                text="Give the project a world, and its map, places and history show here."
              >
                {project.role !== "viewer" && (
                  <LinkButton to={infoOf("world").path} state={{ projectId: project.id }} variant="primary">
                    Open WorldBuilder
                  </LinkButton>
                )}
              </Empty>
            </div>
          );
        return (
          <>
            {worlds.length > 1 && (
              <Chips
                label="World"
                options={worlds.map(({ id, name }) => [id, name])}
                value={world.id}
                onChange={setChosenId}
              />
            )}
            <Staged resource={world} />
          </>
        );
      }}
    </Loaded>
  );
}
