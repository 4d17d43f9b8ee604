import { argumentsOf, generatorOf, type Kind, nestConfig, shellLine } from "@pcg-forge/core";
import { useState } from "react";
import type { FormRequest } from "../../form/state";
import { Code } from "../../ui/code";
import { CopyButton } from "../../ui/copy";
import { Modal } from "../../ui/dialog";
import { Chips } from "../../ui/inputs";

function snippetsOf(kind: Kind, request: FormRequest, projectId: string) {
  const { plural, module } = generatorOf(kind);
  const nested = { ...request, config: nestConfig(request.config) };
  const body = JSON.stringify({ module, ...nested, project_id: projectId || undefined });
  return {
    cli: { name: "CLI command", language: "shell", code: `pcg ${shellLine(argumentsOf(kind, request))}` },
    sdk: {
      name: "SDK call",
      language: "javascript",
      code: `import { createForge } from "pcg-forge";\n\nconst { resources } = await createForge().generate("${plural}", ${JSON.stringify(nested, null, 2)});`,
    },
    http: {
      name: "HTTP request",
      language: "shell",
      code: [
        `curl ${location.origin}/v1/generate`,
        '-H "Authorization: Bearer $PCG_API_KEY"',
        '-H "Content-Type: application/json"',
        shellLine(["-d", body]),
      ].join(" \\\n  "),
    },
  };
}

export function CodeDialog({
  kind,
  request,
  projectId,
  onClose,
}: {
  kind: Kind;
  request: FormRequest;
  projectId: string;
  onClose(): void;
}) {
  const snippets = snippetsOf(kind, request, projectId);
  const [shown, setShown] = useState<keyof typeof snippets>("cli");
  const { name, code, language } = snippets[shown];
  return (
    <Modal
      width="medium"
      title="This form as code"
      description="Run it from a terminal, a build script or your own tools."
      onClose={onClose}
    >
      <div className="space-y-3">
        <Chips
          label="Language"
          value={shown}
          onChange={setShown}
          options={(["cli", "sdk", "http"] as const).map((key) => [key, snippets[key].name])}
        />
        <Code wrap label={name} code={code} language={language} className="max-h-96 min-h-28" />
        {projectId && shown !== "http" && (
          <p className="text-xs text-dim">This runs on your machine, without the project's setting and cast.</p>
        )}
        <div className="text-right">
          <CopyButton variant="primary" label={`Copy ${name}`} text={code} />
        </div>
      </div>
    </Modal>
  );
}
