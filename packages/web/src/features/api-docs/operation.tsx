import type { ReactNode } from "react";
import { Badge, type Tone } from "../../ui/badge";
import { Fold } from "../../ui/fold";
import { bodySchemaOf, curlOf, type OpenApi, type Operation, resolved, type Schema, takesKey } from "./document";
import { Fields } from "./fields";
import { Snippet } from "./snippet";

const TONES: Record<string, Tone> = { GET: "good", POST: "ember", DELETE: "bad" };
const PLACES = { path: "Path", query: "Query", header: "Headers" };

const Part = ({ title, children }: { title: string; children: ReactNode }) => (
  <div className="space-y-2">
    <h3 className="eyebrow">{title}</h3>
    {children}
  </div>
);

function parametersIn({ parameters }: Operation, place: string): Schema | undefined {
  const here = parameters.filter((parameter) => parameter.in === place);
  if (here.length === 0) return undefined;
  return {
    properties: Object.fromEntries(here.map(({ name, description, schema }) => [name, { ...schema, description }])),
    required: here.filter(({ required }) => required).map(({ name }) => name),
  };
}

function accessOf(operation: Operation): string {
  if (operation.security.length === 0) return "Needs no key.";
  return takesKey(operation)
    ? "Takes an API key or a signed-in browser."
    : "Takes only a signed-in browser, not an API key.";
}

function Details({ operation, document }: { operation: Operation; document: OpenApi }) {
  const inputs = [
    ...Object.entries(PLACES).map(([place, title]) => [title, parametersIn(operation, place)] as const),
    ["Body", bodySchemaOf(operation)] as const,
  ];
  const successes = Object.entries(operation.responses).filter(([status]) => status !== "default");
  return (
    <div className="space-y-4">
      <p className="text-soft">
        {operation.description} {accessOf(operation)}
      </p>
      {takesKey(operation) && <Snippet label={`${operation.summary} with curl`} code={curlOf(operation, document)} />}
      {inputs.map(
        ([title, schema]) =>
          schema && (
            <Part key={title} title={title}>
              <Fields schema={resolved(schema, document)} document={document} isInput />
            </Part>
          ),
      )}
      {successes.flatMap(([status, { content }]) =>
        Object.entries(content).map(([type, { schema = {} }]) => {
          const reply = resolved(schema, document);
          return (
            <Part key={status + type} title={`Reply: ${status}`}>
              {reply.properties ? (
                <Fields schema={reply} document={document} isInput={false} />
              ) : (
                <p className="text-soft">
                  A document of the type <code>{type}</code>.
                </p>
              )}
            </Part>
          );
        }),
      )}
    </div>
  );
}

export function OperationRow({
  operation,
  document,
  startOpen,
}: {
  operation: Operation;
  document: OpenApi;
  startOpen: boolean;
}) {
  const { operationId, method, path, summary } = operation;
  const title = (
    <span className="flex flex-wrap items-center gap-x-3 gap-y-1">
      <span className="w-14 shrink-0 font-mono">
        <Badge tone={TONES[method] ?? "warn"}>{method}</Badge>
      </span>
      <code className="flex-1 basis-40 text-xs sm:flex-none sm:basis-auto">{path}</code>
      <span className="font-normal text-dim max-sm:w-full">{summary}</span>
    </span>
  );
  return (
    <li id={operationId}>
      <Fold title={title} startOpen={startOpen}>
        <Details operation={operation} document={document} />
      </Fold>
    </li>
  );
}
