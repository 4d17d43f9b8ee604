import type { Project } from "@pcg-forge/sdk/api";
import {
  Boxes,
  ChartScatter,
  Clock,
  Download,
  FolderX,
  Globe,
  ListChecks,
  MapIcon,
  Pencil,
  Trash2,
  Users,
  Waypoints,
} from "lucide-react";
import { Tabs } from "radix-ui";
import { lazy, Suspense, useState } from "react";
import { useParams, useSearchParams } from "react-router-dom";
import { codeOf, useApi } from "../../app/api";
import { said } from "../../cards/parts";
import { Badge } from "../../ui/badge";
import { Button, IconButton, LinkButton } from "../../ui/button";
import { figure, relativeTime } from "../../ui/format";
import { Figures, Page } from "../../ui/page";
import { Empty, Loaded, Loading } from "../../ui/states";
import { BundleDialog } from "../resource/bundle-dialog";
import { DeleteProjectDialog, ProjectDialog } from "./dialogs";
import { Members } from "./members";
import { Resources } from "./resources";

const TABS = [
  { key: "resources", name: "Resources", icon: Boxes, Content: Resources },
  { key: "map", name: "Map", icon: MapIcon, Content: lazy(() => import("./worlds")) },
  { key: "members", name: "Members", icon: Users, Content: Members },
  { key: "setting", name: "Setting", icon: Globe, Content: lazy(() => import("./setting/tab")) },
  { key: "links", name: "Links", icon: Waypoints, Content: lazy(() => import("./insight/links")) },
  { key: "problems", name: "Problems", icon: ListChecks, Content: lazy(() => import("./insight/problems")) },
  { key: "balance", name: "Balance", icon: ChartScatter, Content: lazy(() => import("./insight/balance")) },
];

function ProjectTabs({ project }: { project: Project }) {
  const [search, setSearch] = useSearchParams();
  const open = TABS.find(({ key }) => key === search.get("tab"))?.key ?? "resources";
  return (
    <Tabs.Root value={open} onValueChange={(tab) => setSearch({ tab }, { replace: true })}>
      <Tabs.List aria-label="Project" className="mb-5 flex flex-wrap border-b">
        {TABS.map(({ key, name, icon: Icon }) => (
          <Tabs.Trigger
            key={key}
            value={key}
            className="-mb-px flex items-center justify-center gap-2 border-b-2 border-transparent py-2.5 font-medium text-dim -outline-offset-2 hover:text-ink aria-selected:border-ember aria-selected:text-ink max-sm:basis-1/4 max-sm:flex-col max-sm:gap-1 max-sm:text-xs sm:px-4"
          >
            <Icon /> {name}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {TABS.map(({ key, Content }) => (
        <Tabs.Content key={key} value={key} tabIndex={-1} className="space-y-4 outline-none">
          <Suspense fallback={<Loading label="Loading..." />}>
            <Content project={project} />
          </Suspense>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}

function ProjectPage({ project }: { project: Project }) {
  const [dialog, setDialog] = useState<"edit" | "delete" | "export">();
  const onClose = (): void => setDialog(undefined);
  const { id, name, description, role, resource_count, member_count } = project;
  const actions = (
    <>
      {role === "owner" ? (
        <>
          <IconButton icon={Pencil} label="Edit Project" onClick={() => setDialog("edit")} />
          <IconButton icon={Trash2} label="Delete Project" onClick={() => setDialog("delete")} />
        </>
      ) : (
        <Badge>Your role: {said(role)}</Badge>
      )}
      <Button variant="primary" icon={Download} disabled={resource_count === 0} onClick={() => setDialog("export")}>
        Export Bundle
      </Button>
    </>
  );
  return (
    <Page title={name} subtitle={description} back="/projects" actions={actions}>
      <Figures
        figures={[
          ["Resources", Boxes, figure(resource_count)],
          ["Members", Users, figure(member_count)],
          ["Updated", Clock, relativeTime(project.updated_at)],
        ]}
      />
      <ProjectTabs project={project} />
      {dialog === "edit" && <ProjectDialog project={project} onClose={onClose} />}
      {dialog === "delete" && <DeleteProjectDialog project={project} onClose={onClose} />}
      {dialog === "export" && (
        <BundleDialog title={`Export “${name}”`} what={{ project_id: id }} onClose={onClose}>
          <p className="text-xs text-dim">
            To keep a game's repository in step, run <code className="text-soft">pcg pull {id}</code> there.
          </p>
        </BundleDialog>
      )}
    </Page>
  );
}

export default function ProjectDetail() {
  const { projectId: id = "" } = useParams();
  const query = useApi("GET /v1/projects/:id", { params: { id } });
  const isMissing = codeOf(query.error) === "not_found";
  if (query.data && !isMissing) return <ProjectPage key={id} project={query.data.data} />;
  return (
    <Page title="Project" back="/projects">
      {isMissing ? (
        <div className="panel">
          <Empty icon={FolderX} title="Project not found" text="It was deleted, or you are not one of its members.">
            <LinkButton to="/projects" variant="primary">
              Back to Projects
            </LinkButton>
          </Empty>
        </div>
      ) : (
        <Loaded query={query} what="project">
          {() => null}
        </Loaded>
      )}
    </Page>
  );
}
