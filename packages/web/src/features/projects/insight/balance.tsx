import { type Report, reportOn } from "@pcg-forge/core";
import type { Project } from "@pcg-forge/sdk/api";
import { useQuery } from "@tanstack/react-query";
import { ChartScatter, CircleCheck } from "lucide-react";
import { api } from "../../../app/api";
import { each } from "../../../cards/parts";
import { useWorld } from "../../../cards/world";
import { figure } from "../../../ui/format";
import { Panel } from "../../../ui/page";
import { Empty, Loaded } from "../../../ui/states";
import { useOpenDetail } from "../../resource/open-detail";
import { GenerateMenu } from "../resources";
import { BreakdownChart, ComparisonChart, TrendChart } from "./charts";
import { contentOfProject } from "./content";

const MOST_FINDINGS = 50;

async function reportOf(id: string, signal: AbortSignal): Promise<Report> {
  const [resources, { data }] = await Promise.all([
    contentOfProject(id, signal),
    api.request("GET /v1/projects/:id/setting", { params: { id }, signal }),
  ]);
  return reportOn(resources, data.setting ?? undefined);
}

function Findings({
  title,
  found,
  none,
}: {
  title: string;
  found: readonly { id: string; name: string; message: string }[];
  none: string;
}) {
  const open = useOpenDetail();
  return (
    <Panel flush title={`${title} (${figure(found.length)})`}>
      {found.length === 0 && (
        <p className="flex items-center gap-2 p-4 text-soft">
          <CircleCheck className="text-good" /> {none}
        </p>
      )}
      <ul className="max-h-80 divide-y overflow-y-auto">
        {each(found.slice(0, MOST_FINDINGS), ({ id, name, message }) => (
          <li>
            <button type="button" className="row-link" onClick={() => open(id)}>
              <span className="text-dim">
                <b className="block font-medium text-ink">{name}</b>
                {message}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

const Gaps = ({ gaps }: Pick<Report, "gaps">) => (
  <Panel flush title={`Gaps (${figure(gaps.length)})`}>
    <ul className="divide-y">
      {each(gaps, ({ message }) => (
        <li className="px-4 py-2.5 text-soft">{message}</li>
      ))}
    </ul>
  </Panel>
);

const Repeats = ({ repeats: { sentences, repeated, commonest } }: Pick<Report, "repeats">) => (
  <Panel title="Repeated sentences">
    <p className="text-soft">
      {figure(repeated)} of {figure(sentences)} sentences repeat an earlier one, names and numbers aside.
    </p>
    {commonest.length > 0 && (
      <ul className="space-y-1.5 text-xs text-dim">
        {each(commonest, ({ sentence, count }) => (
          <li>
            <b className="text-glow">{count}×</b> {sentence}
          </li>
        ))}
      </ul>
    )}
  </Panel>
);

/** What `pcg report` says of the project. */
export default function Balance({ project }: { project: Project }) {
  const world = useWorld(project.id);
  const query = useQuery({
    queryKey: ["report", project.id],
    queryFn: ({ signal }) => reportOf(project.id, signal),
    refetchOnWindowFocus: false,
  });

  function charts({ counts, trends, comparisons, gaps, outclassing, breakdowns, outliers, repeats }: Report) {
    if (counts.length === 0) {
      return (
        <div className="panel forge-glow py-6">
          <Empty
            icon={ChartScatter}
            title="Nothing to weigh yet"
            text="Once the project has content, this charts price, power and rewards by level, and points out what is off."
          >
            {project.role !== "viewer" && <GenerateMenu project={project} />}
          </Empty>
        </div>
      );
    }
    const outlierIds = new Set(outliers.map(({ id }) => id));
    return (
      <>
        <div className="grid gap-4 md:grid-cols-2">
          {comparisons.map((comparison) => (
            <ComparisonChart key={comparison.title} comparison={comparison} />
          ))}
          {gaps.length > 0 && <Gaps gaps={gaps} />}
          {trends.map((trend) => (
            <TrendChart key={trend.title} trend={trend} outliers={outlierIds} world={world} />
          ))}
          <div className="grid gap-4 md:odd:col-span-2 md:odd:grid-cols-2">
            <Findings
              title="Outliers"
              found={outliers}
              none="Every price and budget is near what the rules would give."
            />
            {counts.some(({ kind }) => kind === "item") && (
              <Findings
                title="Items that make others pointless"
                found={outclassing}
                none="Each piece of gear has a reason to be bought."
              />
            )}
            <Repeats repeats={repeats} />
          </div>
        </div>
        <div className="grid grid-cols-[repeat(auto-fit,minmax(min(16rem,100%),1fr))] gap-4">
          {breakdowns.map((breakdown) => (
            <BreakdownChart key={breakdown.title} breakdown={breakdown} world={world} />
          ))}
        </div>
      </>
    );
  }

  return (
    <Loaded query={query} what="the report">
      {charts}
    </Loaded>
  );
}
