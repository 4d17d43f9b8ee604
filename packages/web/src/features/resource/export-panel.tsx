import { type Audience, type ConfigValues, exportOptionsOf, formatsOf } from "@pcg-forge/core";
import { zipBundle } from "@pcg-forge/sdk";
import type { BodyOf, ReplyOf } from "@pcg-forge/sdk/api";
import { Download, FileArchive } from "lucide-react";
import { useState } from "react";
import { api, useApi } from "../../app/api";
import { Button } from "../../ui/button";
import { Code } from "../../ui/code";
import { CopyButton } from "../../ui/copy";
import { Modal } from "../../ui/dialog";
import { download } from "../../ui/download";
import { Chips } from "../../ui/inputs";
import { Loaded } from "../../ui/states";
import { attempt } from "../../ui/toasts";
import { BrokenLinks } from "./broken-links";
import { LockMark, UpgradePrompt, useFormatLock } from "./plan-lock";

const LANGUAGES: Readonly<Record<string, string>> = {
  jsonl: "json",
  geojson: "json",
  tiled: "json",
  unity: "csharp",
  unreal: "cpp",
  godot: "gdscript",
};
const BUNDLED = ["json", "csv", "unity", "unreal", "godot"] as const;
const PICTURES: Readonly<Record<string, string>> = { svg: "image/svg+xml", png: "image/png" };

const AUDIENCES = [
  ["gm", "With Secrets"],
  ["players", "For Players"],
] as const;

type Exported = ReplyOf<"POST /v1/export">["data"];

const contentOf = ({ content, encoding }: Exported): string | Uint8Array =>
  encoding ? Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0)) : content;

function Preview({ file, format }: { file: Exported; format: string }) {
  const type = PICTURES[format];
  const size = "h-[min(34rem,55dvh)]";
  if (type) {
    const data = file.encoding ? `;base64,${file.content}` : `,${encodeURIComponent(file.content)}`;
    return (
      <img
        alt="Export preview"
        src={`data:${type}${data}`}
        className={`${size} w-full rounded-xl border bg-pit object-contain`}
      />
    );
  }
  // A tabletop's map is megabytes of picture, as text.
  if (file.encoding || format === "uvtt")
    return <p className="rounded-xl border bg-pit p-6 text-center text-dim">Download this file to see it.</p>;
  return <Code label="Export preview" code={file.content} language={LANGUAGES[format] ?? format} className={size} />;
}

interface ExportProps {
  what: Pick<BodyOf<"POST /v1/export">, "ids" | "project_id" | "kind">;
  /** A form's values by path, for the format and the options that they ask for. */
  config?: ConfigValues;
}

async function downloadFile(first: Exported): Promise<void> {
  const { filename, files } = first;
  if (!files || files.length < 2) return download({ filename, blob: new Blob([contentOf(first) as BlobPart]) });
  const zip = await zipBundle(files.map((file) => ({ path: file.filename, content: contentOf(file) })));
  download({ filename: filename.replace(/\.\w+$/, ".zip"), blob: new Blob([zip as BlobPart]) });
}

export function ExportPanel({ what, config = {} }: ExportProps) {
  const isLocked = useFormatLock();
  const asked = exportOptionsOf(config);
  const [format, setFormat] = useState<string>(asked.format ?? "json");
  const [bundling, setBundling] = useState(false);
  const [audience, setAudience] = useState<Audience>("gm");
  const { formats: held, for_players } = useApi("POST /v1/export/check", { body: what }).data?.data ?? {};
  const hasAudience = for_players?.includes(format);
  const body = { ...what, format, options: { ...asked.options, ...(hasAudience && { audience }) } };
  const query = useApi("POST /v1/export", { body }, { enabled: !isLocked(format) });
  const formats = formatsOf();
  const bundled = BUNDLED.find((one) => one === format);

  async function downloadBundle(): Promise<void> {
    if (!bundled) return;
    const { compression: _, batchExport: _each, fileNamingConvention: _name, ...options } = asked.options;
    setBundling(true);
    await attempt("Failed to make the bundle", async () =>
      download(await api.request("POST /v1/bundle", { body: { ...what, format: bundled, options } })),
    );
    setBundling(false);
  }

  const options = (held ?? Object.keys(formatsOf([]))).map(
    (one) =>
      [
        one,
        <>
          {isLocked(one) && <LockMark />}
          {formats[one]?.label}
        </>,
      ] as const,
  );
  return (
    <div className="space-y-3">
      <Chips label="Export Format" options={options} value={format} onChange={setFormat} />
      {hasAudience && <Chips label="Audience" options={AUDIENCES} value={audience} onChange={setAudience} />}
      {isLocked(format) ? (
        <UpgradePrompt />
      ) : (
        <Loaded query={query} what="the preview">
          {({ data: file, meta }) => (
            <>
              <BrokenLinks links={meta.broken_links} />
              <p className="flex flex-wrap justify-between gap-x-4 text-xs text-dim">
                <span className="truncate font-mono text-soft">{file.filename}</span>
                {formats[format]?.about}
                {file.files && ` ${file.files.length} files, in a zip.`}
              </p>
              {file.warnings?.map(({ message }) => (
                <p key={message} role="status" className="text-sm text-soft">
                  {message}
                </p>
              ))}
              <Preview file={file} format={format} />
              <div className="flex flex-wrap gap-2 *:flex-auto">
                {!file.encoding && <CopyButton label="Copy to Clipboard" text={file.content} />}
                {bundled && (
                  <Button icon={FileArchive} busy={bundling} onClick={downloadBundle}>
                    Download Bundle
                  </Button>
                )}
                <Button
                  variant="primary"
                  icon={Download}
                  onClick={() => attempt("Failed to download", () => downloadFile(file))}
                >
                  Download File
                </Button>
              </div>
              {bundled && (
                <p className="text-xs text-dim">A bundle is a zipped folder to drop into your game, with a README.</p>
              )}
            </>
          )}
        </Loaded>
      )}
    </div>
  );
}

export const ExportDialog = ({ title, onClose, ...panel }: ExportProps & { title: string; onClose(): void }) => (
  <Modal width="medium" title={title} onClose={onClose}>
    <ExportPanel {...panel} />
  </Modal>
);
