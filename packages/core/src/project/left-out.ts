import type { Story } from "../engine/ledger";
import { shown } from "../errors";
import type { Slot } from "../pipeline/batch";
import type { Problem } from "../pipeline/kind";
import type { Run } from "../pipeline/run";
import { isProse } from "../schema/notes";
import { textFieldsOf } from "../schema/walk";
import { draftOf, open } from "./drafts";
import type { Content } from "./fields";
import { leftOutLines } from "./left-lines";
import { identityFields } from "./tracked";
import type { Fault } from "./trials";

/** What the setting's packs leave out, found against the same request with nothing left out. */
export class LeftOut {
  private constructor(
    private readonly run: Run,
    private readonly whole: Run,
    private readonly saysLine: (text: string) => boolean,
  ) {}

  static async of(run: Run): Promise<LeftOut | undefined> {
    const { setting } = run.request;
    if (!setting?.packs?.some((pack) => pack.leave_out)) return undefined;
    const packs = setting.packs.map(({ leave_out: _, ...pack }) => pack);
    const whole = await open({ ...run.request, setting: { ...setting, packs } }, true);
    return whole && new LeftOut(run, whole, await leftOutLines(run));
  }

  /** Its subtype, race and the like, unless the config asks for them by name. */
  choicesIn(resource: Content, slot: Slot): Problem[] {
    const [now, all] = [this.run, this.whole].map(({ batch }) => batch.rules.options?.(batch.worldAt(slot).content));
    const { config, vary } = this.run.request;
    return Object.entries(all ?? {}).flatMap(([field, options]) => {
      const value = resource[field] as string;
      const isGone = options?.includes(value) && !now?.[field]?.includes(value);
      return isGone && config[field] !== value && !vary?.[field]
        ? [{ field, message: `It is ${shown(value)}, which a pack leaves out.` }]
        : [];
    });
  }

  /** The fields whose prose says a line that is left out. */
  linesIn(resource: Content): Fault[] {
    const texts = textFieldsOf(resource).filter(({ note, value }) => isProse(note) && this.saysLine(value));
    const message = "It says a line that a pack leaves out.";
    return [...new Set(texts.map(({ path }) => String(path[0])))].map((field) => ({
      field,
      message,
      isIn: this.saysLine,
    }));
  }

  /** The parts of its story that can be told again only with what is left out. */
  storyIn(resource: Content, story: Story | undefined, slot: Slot): Problem[] {
    if (!story?.told) return [];
    const fixed = { ...slot.fixed };
    for (const field of identityFields(resource.kind)) fixed[field] = resource[field];
    const [now, all] = [this.run, this.whole].map((run) => draftOf(run, { ...slot, story, fixed })?.origin.story?.told);
    return Object.entries(story.told)
      .filter(([part, id]) => now && all?.[part] === id && now[part] !== id)
      .slice(0, 1)
      .map(([, id]) => ({ field: "hidden.story", message: `a pack leaves out the story ${shown(id)}` }));
  }
}
