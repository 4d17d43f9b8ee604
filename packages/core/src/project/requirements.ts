import { shown, unlessRefused } from "../errors";
import { bannedFields, type Slot } from "../pipeline/batch";
import type { Problem } from "../pipeline/kind";
import type { ParsedRequest } from "../pipeline/request";
import { Run } from "../pipeline/run";
import { infoOf, type Resource } from "../schema/kind-table";
import { isProse } from "../schema/notes";
import { mapTextFields, textFieldsOf } from "../schema/walk";
import type { World } from "../setting/world";
import { BannedWords } from "../text/banned-words";
import { once, perObject } from "../util";
import { isStoryLost, open } from "./drafts";
import { isOwnAt } from "./edits";
import { type Content, hashValue, isSame, typeAt } from "./fields";
import { LeftOut } from "./left-out";
import { nameFieldOf, type Tracked } from "./tracked";
import { type Fault, pick, type Trial, trialsBetween } from "./trials";

const NAMED = ["places", "factions", "people", "events"] as const;

/** What a request asks of stored resources that an earlier request made. */
export class Requirements {
  private constructor(
    /** Of the present request, with the built-in writer. */
    readonly run: Run,
    private readonly earlier: Run | undefined,
    private readonly trials: readonly Trial[],
    private readonly leftOut: LeftOut | undefined,
  ) {}

  /** Without the `before`, only the kind's own check and the banned words judge. */
  static async of(request: ParsedRequest, before: ParsedRequest | undefined): Promise<Requirements> {
    const run = await Run.start({ ...request, writer: "builtin" }, { marks: true });
    const earlier = before && (await open(before, false));
    return new Requirements(run, earlier, earlier ? await trialsBetween(run, earlier) : [], await LeftOut.of(run));
  }

  /** The config fields that have a new value, and that are not among the reasons for these changes. */
  idleBeside(why: readonly Problem[]): string[] {
    return this.trials.flatMap(({ path, why: reason }) =>
      path && !why.some(({ message }) => message === reason) ? path : [],
    );
  }

  /** Whether the packs have lost a resource's story. The earlier request asks, since the present one may rule it out. */
  hasLostStoryOf(tracked: Tracked, slot: Slot): boolean {
    return isStoryLost(this.earlier ?? this.run, tracked, slot);
  }

  /** The names that have left the setting, where a person's own text still has them. */
  retiredInEdits(tracked: Tracked, slot: Slot): { field: string; word: string }[] {
    const earlier = unlessRefused(() => this.earlier?.batch.worldAt(slot));
    const words = earlier && this.retired(this.run.batch.worldAt(slot))(earlier);
    return (words ? textFieldsOf(tracked.resource) : []).flatMap(({ path, value }) => {
      const word = words?.firstIn(value);
      return word && isOwnAt(tracked, path) ? { field: String(path[0]), word } : [];
    });
  }

  /** What is plainly wrong with a resource now, and was not before. */
  faultsIn(resource: Content, slot: Slot): Fault[] {
    const { batch } = this.run;
    const stored = resource as Partial<Resource>;
    const world = batch.worldAt(slot);
    const problems = batch.unmetBy(stored, slot);
    const old =
      problems.length === 0
        ? []
        : (unlessRefused(() => this.earlier?.batch.unmetBy(stored, slot)) ?? batch.rules.check(stored, { world }));
    const earlierWorld = unlessRefused(() => this.earlier?.batch.worldAt(slot));
    return [
      ...problems.filter((problem) => !old.some((one) => isSame(one, problem))),
      ...saying(resource, world.banned, "is banned"),
      ...saying(resource, earlierWorld && this.retired(world)(earlierWorld), "has left the setting"),
      ...(this.leftOut?.choicesIn(resource, slot) ?? []),
      ...(this.leftOut?.linesIn(resource) ?? []),
      ...this.trials.flatMap(
        ({ why, faultsIn }) => faultsIn?.(resource, world).map((field) => ({ field, message: why })) ?? [],
      ),
      ...(earlierWorld ? lostValues(resource, world, earlierWorld) : []),
    ];
  }

  /** For changes that a resource does not show: the fields that they decide, and that it has otherwise. */
  movedIn({ resource, entry }: Tracked, free: Slot): Fault[] {
    const held = once(() => ({ ...free, story: entry.story, fixed: this.factsOf(resource, free) }));
    return [
      ...this.trials.flatMap(
        ({ why, movedIn, isAlone, isBinding }) =>
          movedIn?.({ resource, free, held }).map((field) => ({ field, message: why, isAlone, isBinding })) ?? [],
      ),
      ...(this.leftOut?.storyIn(resource, entry.story, free) ?? []),
    ];
  }

  /** What most changes must leave alone: the resource's name, level and choices. */
  private factsOf(resource: Content, slot: Slot): Record<string, unknown> {
    const { kind } = resource;
    const lost = this.faultsIn(resource, slot).map(({ field }) => field);
    const isFact = (field: string): boolean => {
      const type = typeAt(kind, field);
      const isChoice = type?.is === "text" && type.note.choice !== undefined;
      return isChoice || field === nameFieldOf(kind) || field === infoOf(kind)?.levelField;
    };
    const facts = Object.keys(resource).filter((field) => isFact(field) && !lost.includes(field));
    return {
      ...slot.fixed,
      ...pick(
        resource,
        facts.filter((field) => hashValue(resource[field]) !== ""),
      ),
    };
  }

  /** The names that the user's setting had, and has no more. */
  private readonly retired = perObject((world: World) =>
    perObject((earlier: World) => {
      const [now, was] = [this.run.request.setting, this.earlier?.request.setting];
      const plain = (name: string): string => name.replace(/^the /i, "");
      const present = NAMED.flatMap((part) => world[part].map(({ name }) => plain(name)));
      const names = NAMED.flatMap((part) => was?.[part]?.map(({ name }) => plain(name)) ?? []);
      const { singular, plural } = earlier.currency;
      // Money with no plural, such as gold, is also a word for other things.
      if (!isSame(now?.currency, was?.currency) && singular !== plural) names.push(plural);
      present.push(world.currency.plural);
      const gone = names.filter((name) => !new BannedWords([name]).firstIn(present));
      return gone.length > 0 ? new BannedWords(gone) : undefined;
    }),
  );
}

function saying(resource: Content, words: BannedWords | undefined, reason: string): Fault[] {
  const found = words ? bannedFields(resource, words) : [];
  if (!words || found.length === 0) return [];
  const facts = mapTextFields(resource, ({ value, note }) => (isProse(note) ? "" : value));
  const inFacts = bannedFields(facts, words).map(([field]) => field);
  return found.map(([field, word]) => ({
    field,
    message: `It says ${shown(word)}, which ${reason}.`,
    ...(!inFacts.includes(field) && { isIn: (text: string) => words.firstIn(text) !== undefined }),
  }));
}

/** Stats, rarities, races and the like that the setting had, and has no more. */
function lostValues(resource: Content, { vocabulary }: World, { vocabulary: earlier }: World): Problem[] {
  if (vocabulary === earlier) return [];
  const choices = textFieldsOf(resource).flatMap(({ path, value, note }) => {
    const list = note.choice?.vocabulary;
    const isLost = list && earlier.values(list).includes(value) && !vocabulary.values(list).includes(value);
    return isLost ? [[String(path[0]), value]] : [];
  });
  const stats = Object.entries(resource).flatMap(([field, value]) =>
    field === "custom_attributes"
      ? []
      : keysIn(value)
          .filter((key) => earlier.stat(key) && !vocabulary.stat(key))
          .map((key) => [field, key]),
  );
  return [...choices, ...stats].map(([field = "", value]) => ({
    field,
    message: `It has ${shown(value)}, which has left the setting.`,
  }));
}

const keysIn = (value: unknown): string[] =>
  typeof value === "object" && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => [key, ...keysIn(inner)])
    : [];
