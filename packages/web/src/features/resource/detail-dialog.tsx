import { generatorOf, isRecord, nameOf } from "@pcg-forge/core";
import type { ReplyOf, Stored } from "@pcg-forge/sdk/api";
import { useQuery } from "@tanstack/react-query";
import { infoOf } from "../../app/kinds";
import { Rows, Section, said, valueText } from "../../cards/parts";
import { Staged } from "../../cards/stage";
import { viewOf } from "../../cards/views";
import { Modal } from "../../ui/dialog";
import { Loaded } from "../../ui/states";
import { resourceQuery } from "./changes";
import { ExportPanel } from "./export-panel";
import { LiveCard } from "./live-card";

type Request = ReplyOf<"GET /v1/resources/:id">["meta"]["request"];

function plainly(value: unknown): string {
  if (Array.isArray(value)) return value.map(plainly).join(typeof value[0] === "number" ? "–" : ", ");
  if (isRecord(value))
    return Object.entries(value)
      .map(([key, inner]) => `${key} ${plainly(inner)}`)
      .join(", ");
  return valueText(value);
}

const timeText = (time: string): string =>
  new Date(time).toLocaleString("en-US", { dateStyle: "medium", timeStyle: "short" });

function Origin({ resource, request }: { resource: Stored; request: Request }) {
  const { config, vary, ...rest } = request ?? {};
  const fields = request ? generatorOf(resource.kind).fields : {};
  const parameters = Object.entries({ ...rest, ...config, ...vary });
  return (
    <div className="grid gap-x-8 gap-y-4 px-1 text-xs sm:grid-cols-2">
      <Section title="Configuration Parameters" when={parameters.length}>
        <Rows
          rows={parameters.map(([path, value]) => [
            fields[path]?.label ?? said(path.replaceAll(".", "_")),
            plainly(value),
          ])}
        />
      </Section>
      <Section title="Record">
        <Rows
          rows={[
            ["ID", resource.id],
            ["Created", timeText(resource.created_at)],
            ["Updated", timeText(resource.updated_at)],
          ]}
        />
      </Section>
    </div>
  );
}

export default function DetailDialog({ id, onClose }: { id: string; onClose(): void }) {
  const query = useQuery(resourceQuery(id));
  const found = query.data?.data;
  return (
    <Modal
      width="large"
      title={found ? nameOf(found) : "Details"}
      description={found && `${infoOf(found.kind).one} from ${infoOf(found.kind).module}`}
      onClose={onClose}
    >
      <Loaded query={query} what="resource details">
        {({ data: resource, meta }) => {
          const { Aside } = viewOf(resource);
          return (
            <div className="grid items-start gap-6 lg:grid-cols-2">
              <div className="empty:hidden lg:col-span-2">
                <Staged resource={resource} />
              </div>
              <div className="space-y-5">
                <LiveCard resource={resource} full />
                <Origin resource={resource} request={meta.request} />
              </div>
              <div className="lg:sticky lg:top-0">
                {Aside ? (
                  <Aside resource={resource} />
                ) : (
                  <ExportPanel what={{ ids: [id] }} config={meta.request?.config} />
                )}
              </div>
            </div>
          );
        }}
      </Loaded>
    </Modal>
  );
}
