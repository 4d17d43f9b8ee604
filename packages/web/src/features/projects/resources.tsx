import { KINDS, type Project, type StoredKind } from "@pcg-forge/core";
import { Boxes, Flame, FolderMinus, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router-dom";
import { api, codeOf, useApi } from "../../app/api";
import { infoOf, KIND_LIST } from "../../app/kinds";
import { Button, IconButton } from "../../ui/button";
import { Select, Tag } from "../../ui/inputs";
import { Menu, MenuItem } from "../../ui/menu";
import { Empty, Notice } from "../../ui/states";
import { attempt } from "../../ui/toasts";
import { Browser, useBrowsing, useSelection } from "../resource/browser";
import { amend } from "../resource/changes";
import { AddResourceDialog } from "./add-resource";

/** Opens a generator with this project picked. */
export function GenerateMenu({ project }: { project: Project }) {
  const navigate = useNavigate();
  return (
    <Menu trigger={<Button icon={Flame}>Generate</Button>}>
      {KINDS.map(infoOf).map(({ path, many, icon }) => (
        <MenuItem key={path} icon={icon} onSelect={() => navigate(path, { state: { projectId: project.id } })}>
          {many}
        </MenuItem>
      ))}
    </Menu>
  );
}

export function Resources({ project }: { project: Project }) {
  const { id } = project;
  const canEdit = project.role !== "viewer";
  const [kind, setKind] = useState<StoredKind>();
  const [adding, setAdding] = useState(false);
  const browsing = useBrowsing(kind);
  const selection = useSelection();
  const query = useApi(
    "GET /v1/projects/:id/resources",
    { params: { id }, query: { ...browsing.query, kind } },
    { keepPrevious: true },
  );
  const deleted = query.data?.meta.deleted ?? [];

  const remove = (ids: string[]): Promise<void> =>
    attempt("Failed to remove resource", async () => {
      for (const resource_id of ids) {
        // A retry meets those that the first try removed.
        await api
          .request("DELETE /v1/projects/:id/resources/:resource_id", { params: { id, resource_id } })
          .catch((error) => {
            if (codeOf(error) !== "not_found") throw error;
          });
      }
      selection.drop(ids);
      amend(ids, ({ project_ids }) => ({ project_ids: project_ids.filter((other) => other !== id) }));
      return ids.length === 1 ? "Resource removed from project" : `${ids.length} resources removed from project`;
    });

  function show(next: StoredKind | undefined): void {
    setKind(next);
    // The other orders each belong to one kind.
    if (browsing.query.sort !== "oldest") browsing.setSort("newest");
  }

  const add = canEdit && (
    <>
      <GenerateMenu project={project} />
      <Button icon={Plus} onClick={() => setAdding(true)}>
        Add Resource
      </Button>
    </>
  );
  return (
    <>
      {deleted.length > 0 && (
        <Notice warn icon={Trash2}>
          <p>These were deleted by whoever made them.</p>
          <ul className="flex flex-wrap gap-1.5">
            {deleted.map((gone) => (
              <Tag
                key={gone.id}
                text={`Deleted ${infoOf(gone.kind).one}`}
                onRemove={canEdit ? () => remove([gone.id]) : undefined}
              />
            ))}
          </ul>
        </Notice>
      )}
      {project.resource_count === 0 ? (
        <div className="panel forge-glow py-6">
          <Empty
            icon={Boxes}
            title="No resources yet"
            text={
              canEdit
                ? "Generate straight into this project, or add what you have already made."
                : "Whatever the team adds will show here."
            }
          >
            {add}
          </Empty>
        </div>
      ) : (
        <Browser
          {...{ browsing, query, selection }}
          plural="resources"
          total={project.resource_count}
          sorts={kind ? infoOf(kind).sorts : { name: "Alphabetical" }}
          actions={add}
          filters={
            <Select
              aria-label="Kind"
              className="w-32!"
              value={kind ?? ""}
              onChange={({ target }) => show((target.value as StoredKind) || undefined)}
            >
              <option value="">All Kinds</option>
              {KIND_LIST.map((info) => (
                <option key={info.kind} value={info.kind}>
                  {info.many}
                </option>
              ))}
            </Select>
          }
          empty={<Empty icon={Boxes} title={`No ${kind ? infoOf(kind).plural : "resources"} in this project`} />}
          tileActions={(resource) =>
            canEdit && (
              <IconButton icon={FolderMinus} label="Remove from Project" onClick={() => remove([resource.id])} />
            )
          }
          selectionActions={(chosen) =>
            canEdit && (
              <Button size="small" icon={FolderMinus} onClick={() => remove(chosen.map((one) => one.id))}>
                Remove
              </Button>
            )
          }
        />
      )}
      {adding && <AddResourceDialog project={project} startKind={kind} onClose={() => setAdding(false)} />}
    </>
  );
}
