import { generatorOf, hasParts, type Kind, type Meta, type Resource } from "@pcg-forge/core";
import { Link2 } from "lucide-react";
import { Fragment, useEffect, useEffectEvent, useRef, useState } from "react";
import { useLocation, useNavigate } from "react-router-dom";
import { codeOf, fieldsOf, messageOf, useApi } from "../../app/api";
import { infoOf } from "../../app/kinds";
import { labelled } from "../../app/labels";
import { useUser } from "../../app/session";
import { useStored } from "../../app/storage";
import { Card } from "../../cards/card";
import { Staged } from "../../cards/stage";
import { wordingOf } from "../../cards/views";
import { useWorld } from "../../cards/world";
import { FormModel, type FormState, readForm } from "../../form/state";
import { Button } from "../../ui/button";
import { Page, Panel } from "../../ui/page";
import { Empty, ErrorBox, Loading, Notice } from "../../ui/states";
import { toast } from "../../ui/toasts";
import { generate, type Outcome, previewOf, readOutcome } from "./batch";
import { JobResults } from "./job";
import { readLink } from "./link";
import { Parameters } from "./parameters";
import { gridOf, Results } from "./results";

/** After React has drawn what it should scroll to. */
const soon = (act: () => void): void => void setTimeout(act, 50);

function scrollToResults(results: HTMLElement | null): void {
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
  if (matchMedia("(min-width: 64rem)").matches) window.scrollTo({ top: 0, behavior });
  else results?.scrollIntoView({ behavior });
}

const focusFault = (): void => soon(() => document.querySelector<HTMLElement>("form [aria-invalid=true]")?.focus());

export default function GeneratorPage({ kind }: { kind: Kind }) {
  const user = useUser();
  const { title, summary, fields } = generatorOf(kind);
  const info = infoOf(kind);
  const wording = wordingOf(kind);
  const [stored, setStored] = useStored("localStorage", `${user.id}:form:${kind}`, (value) => readForm(fields, value));
  const [outcome, setOutcome] = useStored("sessionStorage", `${user.id}:results:${kind}`, readOutcome);
  const [running, setRunning] = useState<AbortController>();
  const [failure, setFailure] = useState<{ error: unknown; isLink?: boolean }>();
  const [preview, setPreview] = useState<Resource[]>();
  const results = useRef<HTMLElement>(null);

  const projectList = useApi("GET /v1/projects");
  const projects = projectList.data?.data.filter(({ role }) => role !== "viewer");
  const isGone =
    projects !== undefined && !projectList.isFetching && !projects.some(({ id }) => id === stored.projectId);
  const state = isGone ? { ...stored, projectId: "" } : stored;
  const world = useWorld(projects?.find(({ id }) => id === state.projectId)?.id, kind);
  const model = new FormModel(kind, state, world);
  const refused = Object.fromEntries(
    fieldsOf(failure?.error).map((path) => [path.replace(/^vary\./, ""), messageOf(failure?.error)]),
  );

  function change(next: FormState): void {
    setStored(next);
    if (Object.keys(refused).length > 0) setFailure(undefined);
  }

  function show(next: Outcome): void {
    setOutcome(next);
    setPreview(undefined);
    setFailure(undefined);
  }

  function check(form: FormModel, except?: string): boolean {
    const isValid = Object.keys(form.faults()).every((path) => path === except);
    if (!isValid) focusFault();
    return isValid;
  }

  async function run(form = model): Promise<void> {
    if (running || !check(form)) return;
    const controller = new AbortController();
    setRunning(controller);
    setFailure(undefined);
    soon(() => scrollToResults(results.current));
    try {
      show(await generate(form, user, controller.signal));
    } catch (error) {
      if (codeOf(error) === "unauthenticated") toast.error(`Please log in to generate ${info.plural}`);
      else if (codeOf(error) !== "cancelled") setFailure({ error: labelled(error, fields) });
    }
    setRunning(undefined);
  }

  function tryExample(text: string): void {
    change({ ...state, text });
    void run(new FormModel(kind, { ...state, text }, world));
  }

  const { hash, pathname, state: arrival } = useLocation();
  const navigate = useNavigate();
  const followLink = useEffectEvent(async (fragment: string) => {
    try {
      const linked = readLink(fragment, model);
      if (!linked) return;
      const { form: filled, ids } = linked;
      setStored(filled);
      setFailure(undefined);
      const form = new FormModel(kind, filled, world);
      if (ids) {
        const meta = { seed: filled.seed, writer: filled.writer, warnings: [] } as unknown as Meta;
        show({ ids, kept: [], meta, request: form.request(), projectId: filled.projectId });
      } else if (filled.seed && check(form)) setPreview(await previewOf(kind, form.request()));
    } catch (error) {
      setFailure({ isLink: true, error: labelled(error, fields) });
    }
    // From here on the form is the user's, and a reload must not undo their changes.
    void navigate(pathname, { replace: true });
  });
  useEffect(() => void followLink(hash), [hash]);

  const pickProject = useEffectEvent((projectId?: string) => {
    if (!projectId) return;
    setStored({ ...stored, projectId });
    void navigate(pathname, { replace: true });
  });
  useEffect(() => pickProject(arrival?.projectId), [arrival]);

  return (
    <Page title={title} subtitle={summary} icon={info.icon} width="wide">
      <div className="grid items-start gap-5 lg:grid-cols-[23rem_1fr]">
        <Parameters
          model={model}
          onChange={change}
          faults={{ ...refused, ...model.faults() }}
          projects={projects ?? []}
          busy={running !== undefined}
          onGenerate={() => run()}
          check={(except) => check(model, except)}
          batch={!preview && outcome && "ids" in outcome ? outcome : undefined}
          onJob={(jobId) => show({ jobId })}
        />
        <section
          ref={results}
          aria-label="Results"
          aria-busy={running !== undefined}
          className="space-y-4 max-lg:min-h-[calc(100dvh-5rem)]"
        >
          {failure && (
            <ErrorBox
              title={failure.isLink ? "This link cannot be opened" : `Failed to generate ${info.plural}`}
              error={failure.error}
              retry={failure.isLink ? undefined : () => run()}
            />
          )}
          {running ? (
            <div className="relative">
              <Loading label={wording.working} />
              <Button
                size="small"
                variant="ghost"
                className="absolute -top-1.5 right-0"
                onClick={() => running.abort()}
              >
                Cancel
              </Button>
            </div>
          ) : preview ? (
            <>
              <Notice icon={Link2}>
                <h2>These are the link's results. Press {wording.generate} to keep, edit and export them.</h2>
              </Notice>
              <div className={gridOf(kind)}>
                {preview
                  .filter((one) => one.kind === kind || !hasParts(kind))
                  .map((resource) => (
                    <Fragment key={resource.id}>
                      <Staged resource={resource} others={preview} />
                      <Card resource={resource} />
                    </Fragment>
                  ))}
              </div>
            </>
          ) : outcome && "jobId" in outcome ? (
            <JobResults key={outcome.jobId} kind={kind} id={outcome.jobId} />
          ) : outcome ? (
            <Results
              kind={kind}
              batch={outcome}
              onChange={setOutcome}
              onUseSeed={(seed) => change({ ...state, seed })}
            />
          ) : (
            <Panel title={`Generated ${info.many}`} flush>
              <div className="forge-glow grid place-items-center lg:min-h-[calc(100dvh-10.5rem)]">
                <Empty
                  icon={info.icon}
                  title={wording.ready}
                  text={`Press ${wording.generate} as the form stands${wording.examples.length > 0 ? ", or start from one of these" : ""}.`}
                >
                  {wording.examples.map((text) => (
                    <button key={text} type="button" className="chip bg-panel" onClick={() => tryExample(text)}>
                      {text}
                    </button>
                  ))}
                </Empty>
              </div>
            </Panel>
          )}
        </section>
      </div>
    </Page>
  );
}
