// What is wrong with a pack's stories, or with how their parts join.
import { listOf } from "../../engine/storylet";
import { shown } from "../../errors";
import { suggestion } from "../../text/nearest";
import { own } from "../../util";
import { TONES } from "../../vocabulary/tones";
import type { QuestsData } from "./pack-shape";
import { joinsOf, LEADS, mattersOf, rolesOf, type Trouble, type Turn, troubleOf, wordsIn, wordsWanted } from "./parts";
import { slotsIn } from "./slots-in";
import { type MatterData, type RoleData, SCENE_SLOTS } from "./story-shape";

export type Path = readonly (string | number)[];
export type Report = (path: Path, message: string) => void;

/** The keys of a role that count only for some. */
const ONLY_FOR: Readonly<Record<string, readonly string[]>> = {
  poor: ["giver"],
  is: ["ward"],
  at: ["villain", "victim"],
  says: ["villain", "victim", "ward"],
};
const ALWAYS_EMPLOYED = ["giver", "villain", "ward"];
/** The keys of a turn that count only for some goals. */
const GOALS_WITH: Readonly<Record<string, readonly string[]>> = {
  thing: ["fetch", "discovery"],
  loose: ["fetch", "discovery"],
  tool: ["fetch"],
  quarry: ["kill"],
  beast: ["kill"],
  plight: ["escort"],
};
const TAKEN = [
  ...SCENE_SLOTS,
  ...LEADS,
  ..."giver aim fee limit stakes of_site count spot person method thug topic clue clue_step".split(" "),
];

class StoryChecker {
  private readonly sorts: readonly string[];
  private readonly words: readonly string[];

  constructor(
    private readonly data: QuestsData,
    private readonly report: Report,
  ) {
    this.sorts = [...new Set(data.terrains.flatMap(({ sites = [] }) => sites.flatMap((site) => site.sorts)))].sort();
    this.words = wordsIn(data);
  }

  check(): void {
    const { stories = [], troubles = [], turns = [], endings = [], matters = {} } = this.data;
    if (stories.length + troubles.length === 0)
      this.report(["stories"], "There is no story. Add one, or leave fewer out.");
    for (const [table, rows] of Object.entries(matters)) this.rows(rows, ["matters", table]);
    for (const story of stories) this.trouble(troubleOf(story), ["stories", story.id], "goals");
    for (const trouble of troubles) {
      this.trouble(trouble, ["troubles", trouble.id], "turns");
      if (stories.some(({ id }) => id === trouble.id))
        this.report(["troubles", trouble.id, "id"], `A story has the id ${shown(trouble.id)} too. Give it its own.`);
    }
    for (const turn of turns) {
      this.turn(turn, ["turns", turn.id]);
      if (!turn.needs?.length) this.report(["turns", turn.id], "Say which troubles it answers, with needs.");
    }
    for (const ending of endings)
      if (ending.when || ending.unless)
        this.report(["endings", ending.id], "An ending joins by its needs and its tone, and takes no condition.");
    for (const key of ["lines", "steps", "voices", "dilemmas", "terrains", "plain"] as const) {
      const named = slotsIn(this.data[key]);
      for (const word of this.words.filter(
        (one) => named.has(one) && !TAKEN.includes(one) && !own(this.data.lines ?? {}, one),
      ))
        this.report([key], `Only a story's own parts can use its word {${word}}.`);
    }
  }

  private wordNames(names: readonly string[], path: Path, roles: object = {}): void {
    for (const word of names)
      if (TAKEN.includes(word) || Object.hasOwn(roles, word) || own(this.data.lines ?? {}, word))
        this.report([...path, word], `{${word}} is already a slot, a role or a part. Give the word another name.`);
  }

  private rows(rows: readonly MatterData[], path: Path): void {
    for (const [i, row] of rows.entries()) {
      const at = [...path, typeof row.id === "string" ? row.id : i];
      if (typeof row.id !== "string") this.report(at, "Give the row an id.");
      for (const tone of listOf(row.tone).filter((one) => !TONES.some((known) => known === one)))
        this.report([...at, "tone"], `There is no tone ${shown(tone)}. Use one of: ${TONES.join(", ")}.`);
      this.wordNames(Object.keys(row), at);
    }
  }

  /** What a trouble and a turn both have. */
  private part(part: Trouble | Turn, path: Path): void {
    const { site, roles = {} } = part;
    if (typeof site === "string" && !this.sorts.includes(site)) {
      const hint = suggestion(site, this.sorts) || ` Use one of: ${this.sorts.join(", ")}.`;
      this.report([...path, "site"], `No site is of the sort ${shown(site)}.${hint}`);
    }
    const terrains = this.data.terrains.map(({ id }) => id);
    if (typeof site === "object" && !terrains.includes(site.terrain))
      this.report(
        [...path, "site", "terrain"],
        `There is no terrain ${shown(site.terrain)}. Use one of: ${terrains.join(", ")}.`,
      );
    for (const key of ["when", "unless"] as const)
      if (Object.keys(part[key] ?? {}).some((fact) => fact !== "terrain"))
        this.report([...path, key], "A story is chosen before anything but the terrain is known, so name only that.");
    for (const [name, role] of Object.entries(roles))
      for (const key of Object.keys(role))
        if (own(ONLY_FOR, key)?.includes(name) === false)
          this.report([...path, "roles", name, key], `${key} is only for the ${ONLY_FOR[key]?.join(" or the ")}.`);
    const { title, words, thing, beast, informant } = part as Partial<Trouble & Turn>;
    const labels = [
      title,
      words,
      thing,
      beast,
      informant?.job,
      part.foe,
      site,
      Object.values(roles).map(({ job }) => job),
    ];
    for (const slot of slotsIn(labels))
      if (!slot.includes(".") && !this.words.includes(slot))
        this.report(
          path,
          `A title, a job or a name can hold only the matter's words, so {${slot}} would not be filled in.`,
        );
  }

  private notes(roles: Readonly<Record<string, RoleData | undefined>>, lines: object, path: Path): void {
    const slots = slotsIn({ ...lines, turns: undefined });
    for (const [name, role] of Object.entries(roles)) {
      const at = [...path, "roles", name];
      if (slots.has(`${name}.kinship`) && !role?.kin) this.report(at, `A line uses {${name}.kinship}. Add kin: any.`);
      if (slots.has(`${name}.job`) && !role?.job && !ALWAYS_EMPLOYED.includes(name))
        this.report(at, `A line uses {${name}.job}. Give the role a job.`);
    }
  }

  private turn(turn: Turn, path: Path): void {
    this.part(turn, path);
    for (const [key, goals] of Object.entries(GOALS_WITH))
      if (key in turn && !goals.includes(turn.goal))
        this.report([...path, key], `${key} is only for the goal ${goals.join(" or ")}.`);
    if (!turn.thing && GOALS_WITH.thing?.includes(turn.goal)) this.report(path, "Say what is sought, with thing.");
    if (turn.roles?.giver) this.report([...path, "roles", "giver"], "Declare the giver under the story's roles.");
    if (turn.roles?.ward && turn.goal !== "escort")
      this.report([...path, "roles", "ward"], "Only an escort has a ward.");
  }

  private trouble(trouble: Trouble, path: Path, turnsKey: string): void {
    const { data, report } = this;
    const { matter, turns = [], words = {} } = trouble;
    this.part(trouble, path);
    this.notes({ giver: {}, ...trouble.roles }, trouble, path);
    this.wordNames(Object.keys(words), [...path, "words"], trouble.roles);
    if (trouble.needs) report([...path, "needs"], "A story is told first, so nothing can have been claimed before it.");
    if (trouble.roles?.ward) report([...path, "roles", "ward"], "Declare the ward under the roles of the escort.");
    if (Array.isArray(matter)) this.rows(matter, [...path, "matter"]);
    const matters = mattersOf(trouble, data);
    if (matters?.length === 0) {
      report([...path, "matter"], `It has no rows.${suggestion(String(matter), Object.keys(data.matters ?? {}))}`);
      return;
    }
    const rowWords = (matters ?? []).flatMap((row) => Object.keys(row.words));
    this.wordNames(
      Object.keys(trouble.roles ?? {}).filter((name) => rowWords.includes(name)),
      [...path, "roles"],
      trouble.roles,
    );
    const made = Object.keys(words);
    for (const [i, word] of made.entries())
      for (const later of made.slice(i).filter((one) => slotsIn(words[word]).has(one) && !rowWords.includes(one)))
        report([...path, "words", word], `It uses {${later}}, which must come before it.`);

    const joined = joinsOf(trouble, matters, data).map(([turn]) => turn);
    for (const turn of turns) {
      const at = [...path, turnsKey, turn.id];
      const roles = rolesOf(trouble, turn);
      this.turn(turn, at);
      this.notes(roles, turn, at);
      if (turn.quarry === "villain" && !roles.villain)
        report([...at, "quarry"], "There is no villain. Declare one under roles.");
      if ((turn.tool || roles.ward?.is) && !roles.victim)
        report(at, "There is no victim to rescue. Declare one under roles.");
      const wanted = wordsWanted(trouble, [turn], data);
      const missing = wanted.find((word) => !rowWords.includes(word));
      if (missing) report(at, `It is never told: its matter has no {${missing}}.`);
      else if (!joined.includes(turn))
        report(at, "It is never told: no row has all its words and shares a tone with it and its trouble.");
    }
    if (turns.length + joined.length > 0) return;
    if (turnsKey === "goals") report([...path, "goals"], "Give it a goal: fetch, kill, escort or discovery.");
    else
      report(
        path,
        "No turn joins it. Give it one under turns, or assert what a shared one needs and supply its words.",
      );
  }
}

export const checkStories = (data: QuestsData, report: Report): void => new StoryChecker(data, report).check();
