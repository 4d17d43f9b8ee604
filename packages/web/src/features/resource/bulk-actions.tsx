import { type ConfigValues, hasParts, nameOf } from "@pcg-forge/core";
import { counted } from "@pcg-forge/core/basics";
import type { Stored } from "@pcg-forge/sdk/api";
import { Bookmark, Download, FolderKanban, FolderPlus, Trash2 } from "lucide-react";
import { useState } from "react";
import { api, useApi } from "../../app/api";
import { infoOf } from "../../app/kinds";
import { useUser } from "../../app/session";
import { Button, LinkButton } from "../../ui/button";
import { Ask, Modal } from "../../ui/dialog";
import { Field } from "../../ui/form";
import { Empty, Loaded } from "../../ui/states";
import { toast } from "../../ui/toasts";
import { useLinksTo } from "./broken-links";
import { amend, setSaved } from "./changes";
import { ExportDialog } from "./export-panel";

interface DialogProps {
  resources: readonly Stored[];
  onClose(): void;
}

const idsOf = (resources: readonly Stored[]): string[] => resources.map(({ id }) => id);

/** `"Frostbite"`, or `3 items`. */
export function subjectOf(resources: readonly Stored[]): string {
  const [first] = resources;
  if (first && resources.length === 1) return `“${nameOf(first)}”`;
  return counted(
    resources.length,
    first && resources.every(({ kind }) => kind === first.kind) ? first.kind : "resource",
  );
}

export async function addToProject(id: string, ids: string[]): Promise<void> {
  const { count } = (await api.request("POST /v1/projects/:id/resources", { params: { id }, body: { ids } })).data;
  amend(ids, ({ project_ids }) => ({ saved: true, project_ids: [...new Set([...project_ids, id])] }));
  toast.success(count === 1 ? "Resource added to project" : `${count} resources added to project`);
}

function AddDialog({ resources, onClose }: DialogProps) {
  const query = useApi("GET /v1/projects");
  const projects = query.data?.data.filter(({ role }) => role !== "viewer") ?? [];
  if (projects.length === 0) {
    return (
      <Modal title="Add to Project" onClose={onClose}>
        <Loaded query={query} what="projects">
          {() => (
            <Empty
              icon={FolderKanban}
              title="No projects yet"
              text="A project gathers resources, and shares them with your team."
            >
              <LinkButton to="/projects" variant="primary">
                Create Project
              </LinkButton>
            </Empty>
          )}
        </Loaded>
      </Modal>
    );
  }
  return (
    <Ask
      title="Add to Project"
      description={`Choose where ${subjectOf(resources)} should go.`}
      action="Add"
      failed="Failed to add resource"
      onClose={onClose}
      onSubmit={(value) => addToProject(value("project"), idsOf(resources))}
    >
      <Field as="select" name="project" label="Project">
        {projects.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Field>
    </Ask>
  );
}

export function DeleteDialog({ resources, onClose, onDeleted }: DialogProps & { onDeleted(ids: string[]): void }) {
  const [only] = resources.length === 1 ? resources : [];
  const what = only ? infoOf(only.kind).one : subjectOf(resources);
  const withParts = resources.some(({ kind }) => hasParts(kind))
    ? ", with its places, factions, events and leaders,"
    : "";
  const links = useLinksTo(idsOf(resources));
  async function remove(): Promise<void> {
    await api.request("POST /v1/resources/delete", { body: { ids: idsOf(resources) } });
    toast.success(`${what} deleted successfully`);
    onDeleted(idsOf(resources));
  }
  return (
    <Ask
      danger
      title={`Delete ${subjectOf(resources)}?`}
      description={`This removes it${withParts} from your library, your history and every project. It cannot be undone.`}
      action="Delete"
      failed={`Failed to delete ${what.toLowerCase()}`}
      disabled={!links.isKnown}
      onSubmit={remove}
      onClose={onClose}
    >
      {links.notice}
    </Ask>
  );
}

interface BulkProps {
  resources: readonly Stored[];
  /** The form that made them, for its export options. */
  config?: ConfigValues;
  /** Without it, there is no Delete button. */
  onDeleted?(ids: string[]): void;
}

/** Save, add to a project, export and delete, for several resources at once. */
export function BulkActions({ resources, config, onDeleted }: BulkProps) {
  const { id: userId } = useUser();
  const [open, setOpen] = useState<"add" | "export" | "delete">();
  const dialog = { resources, onClose: () => setOpen(undefined) };
  const areMine = resources.every(({ user_id }) => user_id === userId);
  const canManage = resources.every(({ user_id, can_edit }) => can_edit && (user_id ?? userId) === userId);
  return (
    <>
      {areMine && resources.some(({ saved }) => !saved) && (
        <Button size="small" icon={Bookmark} onClick={() => setSaved(idsOf(resources), true)}>
          Save to Library
        </Button>
      )}
      {canManage && (
        <Button size="small" icon={FolderPlus} onClick={() => setOpen("add")}>
          Add to Project
        </Button>
      )}
      <Button size="small" icon={Download} onClick={() => setOpen("export")}>
        Export
      </Button>
      {canManage && onDeleted && (
        <Button size="small" variant="danger" icon={Trash2} onClick={() => setOpen("delete")}>
          Delete
        </Button>
      )}
      {open === "add" && <AddDialog {...dialog} />}
      {open === "export" && (
        <ExportDialog
          title={`Export ${subjectOf(resources)}`}
          what={{ ids: idsOf(resources) }}
          config={config}
          onClose={dialog.onClose}
        />
      )}
      {open === "delete" && onDeleted && <DeleteDialog {...dialog} onDeleted={onDeleted} />}
    </>
  );
}
