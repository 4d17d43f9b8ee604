import { canonicalJson, isRecord, PcgError, parseSetting, type Setting, settingJsonSchema } from "@pcg-forge/core";
import type { Project, ReplyOf } from "@pcg-forge/sdk/api";
import { Dices, TriangleAlert } from "lucide-react";
import { useState } from "react";
import { api, queries, queryOf, refresh, useApi } from "../../../app/api";
import { useUser } from "../../../app/session";
import { useStored } from "../../../app/storage";
import { Badge } from "../../../ui/badge";
import { Button } from "../../../ui/button";

import { Panel } from "../../../ui/page";
import { ErrorBox, Loaded, Notice } from "../../../ui/states";
import { toast } from "../../../ui/toasts";
import { type Draft, withDrawnWorld, withoutBlanks } from "./draft";
import { DownloadButton, ImportButton } from "./file";
import { DraftContext, type Fault, labelAt, Part, type Schema } from "./inputs";
import { Packs } from "./packs";

type Saved = ReplyOf<"GET /v1/projects/:id/setting">["data"];

/** What has been typed, and the version that it started from. */
type Unsaved = { draft: Draft; version: number };

const { $schema: _, ...SCHEMAS } = settingJsonSchema().properties as Record<string, Schema>;

const WORLD = ["name", "genre", "tone", "currency", "premise", "description", "banned_words"];
const LISTS = ["places", "factions", "people", "events"];
const OWN_SECTIONS = [...LISTS, "stats", "rarities", "prices", "cultures"];

const SECTIONS = [
  {
    title: "World",
    about: "Every part is optional. What you leave out is drawn for you, and stays the same across the project.",
    keys: WORLD,
  },
  ...OWN_SECTIONS.map((key) => ({ title: labelAt([key]), about: SCHEMAS[key]?.description, keys: [key] })),
  {
    title: "More Values",
    about: "Item types, races and the like that your game has and ours lack.",
    keys: Object.keys(SCHEMAS).filter((key) => ![...WORLD, ...OWN_SECTIONS, "packs"].includes(key)),
  },
  {
    title: "Packs",
    about: "Your own item subtypes, jobs, cultures, stories and lines, as YAML. Start one with pcg pack new.",
    keys: ["packs"],
  },
];

type Section = (typeof SECTIONS)[number];

const countIn = (draft: Draft, { keys }: Section): number =>
  keys.flatMap((key) => draft[key]).filter((value) => withoutBlanks(value) !== undefined).length;

function faultOf({ message, details }: PcgError): Fault {
  const path = (details.path ?? []) as Fault["path"];
  // The message starts with the path, which the form has no need to spell out.
  const worded = message.replace(/^\w+(?:\[\d+\]|\.\w+)* /, `${labelAt(path)} `);
  return { path, message: worded.replace(/ is missing, but it must be text\.$/, " is required.") };
}

function Editor({ project: { id, role }, saved }: { project: Project; saved: Saved }) {
  const canEdit = role !== "viewer";
  const [stored, setUnsaved] = useStored("sessionStorage", `${useUser().id}:setting:${id}`, (value) =>
    isRecord(value) ? (value as Unsaved) : null,
  );
  const unsaved = canEdit ? stored : null;
  const [section, setSection] = useState(SECTIONS[0] as Section);
  const [fault, setFault] = useState<Fault>();
  const [unread, setUnread] = useState<unknown>();
  const [saving, setSaving] = useState<{ busy?: true; error?: unknown }>({});
  const { draft, version } = unsaved ?? { draft: (saved.setting ?? {}) as Draft, version: saved.version };
  const isStale = version !== saved.version;

  function change(next: Draft | undefined): void {
    const isSame = !next || canonicalJson(next) === canonicalJson(saved.setting ?? {});
    setUnsaved(isSame ? null : { draft: next, version });
    setFault(undefined);
    setUnread(undefined);
    setSaving({});
  }

  /** Nothing where the draft has a fault, which is then shown at its field. */
  function checked(): Setting | undefined {
    try {
      // In a pack, an empty group means something.
      return parseSetting({ ...(withoutBlanks({ ...draft, packs: undefined }) as Draft), packs: draft.packs });
    } catch (error) {
      if (!(error instanceof PcgError)) throw error;
      if (error.code === "invalid_pack") {
        setSaving({ error });
        return undefined;
      }
      const found = faultOf(error);
      setFault(found);
      setSection(SECTIONS.find(({ keys }) => keys.includes(String(found.path[0]))) ?? section);
      setTimeout(() => document.querySelector<HTMLElement>("form [aria-invalid=true]")?.focus(), 50);
      return undefined;
    }
  }

  async function save(over = version): Promise<void> {
    const setting = checked();
    if (!setting) return;
    setSaving({ busy: true });
    try {
      const params = { id };
      const body = { setting: Object.keys(setting).length > 0 ? setting : null, version: over };
      const reply = await api.request("PUT /v1/projects/:id/setting", { params, body });
      queries.setQueryData(queryOf("GET /v1/projects/:id/setting", { params }).queryKey, reply);
      change(undefined);
      toast.success("Setting saved");
    } catch (error) {
      setSaving({ error });
    }
    void refresh();
  }

  /** A file that holds no packs leaves the project's as they are. */
  const takeImported = (setting: Setting): void => change(draft.packs ? { packs: draft.packs, ...setting } : setting);

  async function drawWorld(): Promise<void> {
    const setting = checked();
    if (!setting) return;
    // The server draws a project's history from its id.
    change(await withDrawnWorld(setting, id));
    setSection(SECTIONS[1] as Section);
  }

  const actions = (
    <div className="flex flex-wrap max-sm:-mx-2.5 max-sm:**:[svg]:hidden">
      {canEdit && LISTS.some((list) => !withoutBlanks(draft[list])) && (
        <Button
          size="small"
          variant="ghost"
          icon={Dices}
          title="Writes out the places, factions, people and events that were drawn for this project"
          onClick={drawWorld}
        >
          Fill In the World
        </Button>
      )}
      {canEdit && <ImportButton onRead={takeImported} onFail={setUnread} />}
      {saved.setting && <DownloadButton setting={saved.setting} />}
    </div>
  );
  return (
    <form
      noValidate
      aria-label="Setting"
      className="grid items-start gap-4 lg:grid-cols-[11rem_1fr]"
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <nav aria-label="Parts of the setting" className="flex flex-wrap gap-0.5 lg:sticky lg:top-4 lg:flex-col">
        {SECTIONS.map((one) => (
          <button
            key={one.title}
            type="button"
            aria-pressed={one === section}
            onClick={() => setSection(one)}
            className="flex h-8.5 items-center justify-between gap-2 rounded-lg px-3 text-soft hover:bg-raised aria-pressed:bg-ember/12 aria-pressed:text-glow"
          >
            {one.title}
            {countIn(draft, one) > 0 && (
              <span aria-hidden>
                <Badge>{countIn(draft, one)}</Badge>
              </span>
            )}
          </button>
        ))}
      </nav>
      <div className="space-y-3">
        {unread !== undefined && <ErrorBox title="Failed to import the setting" error={unread} />}
        <Panel title={section.title} actions={actions}>
          <p className="text-dim">{section.about}</p>
          {section.keys.includes("packs") ? (
            <Packs draft={draft} canEdit={canEdit} onChange={change} />
          ) : (
            <DraftContext value={{ draft, fault, canEdit, onChange: change }}>
              <fieldset key={section.title} disabled={!canEdit} className="flex flex-wrap gap-x-3 gap-y-4">
                {section.keys.map((key) => (
                  <Part key={key} path={[key]} schema={SCHEMAS[key] as Schema} titled={section.keys.length > 1} />
                ))}
              </fieldset>
            </DraftContext>
          )}
        </Panel>
        {unsaved && (
          <div className="sticky bottom-3 space-y-3 rounded-xl border border-edge bg-raised p-3 shadow-xl shadow-black">
            {isStale ? (
              <Notice warn icon={TriangleAlert}>
                <p>
                  Someone has saved the setting since you began. Discard your changes to see theirs, or replace theirs
                  with yours.
                </p>
              </Notice>
            ) : (
              saving.error !== undefined && (
                <ErrorBox title="Failed to save the setting" error={saving.error} retry={save} />
              )
            )}
            <div className="flex flex-wrap items-center justify-end gap-2">
              <p className="flex-auto pl-1 text-soft">Unsaved changes</p>
              <Button variant="ghost" onClick={() => change(undefined)}>
                Discard
              </Button>
              {isStale ? (
                <Button variant="danger" busy={saving.busy} onClick={() => save(saved.version)}>
                  Replace Theirs
                </Button>
              ) : (
                <Button type="submit" variant="primary" busy={saving.busy}>
                  Save Setting
                </Button>
              )}
            </div>
          </div>
        )}
      </div>
    </form>
  );
}

export default function SettingTab({ project }: { project: Project }) {
  const query = useApi("GET /v1/projects/:id/setting", { params: { id: project.id } });
  return (
    <Loaded query={query} what="the setting">
      {({ data }) => <Editor project={project} saved={data} />}
    </Loaded>
  );
}
