// The packed command holds copies of its libraries, so it carries their licences. The studio's build writes its own.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** `listing` is the output of `pnpm licenses list --json`. */
export function writeNotices(listing, path) {
  const notices = Object.values(JSON.parse(listing))
    .flat()
    .map(({ name, license, paths: [folder] }) => {
      const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)(\.(md|txt))?$/i.test(file));
      return [`# ${name} (${license})`, ...files.map((file) => readFileSync(join(folder, file), "utf8").trim())].join(
        "\n\n",
      );
    });
  writeFileSync(path, `${notices.sort().join("\n\n")}\n`);
}
