import type { SectionRules } from "../../content/section";
import { shown } from "../../errors";
import { CONCERNS } from "../../reading/concerns";
import { suggestion } from "../../text/nearest";
import { own } from "../../util";
import { ELEMENTS, ITEM_TYPES } from "../../vocabulary/lists";
import { STATS } from "../../vocabulary/stats";
import { TONES } from "../../vocabulary/tones";
import { itemFields } from "./config";
import * as options from "./options";
import { type Build, type ItemStory, type ItemsData, itemsSchema } from "./pack-schema";
import { likeOf, likesOf, MAX_LIKES } from "./shape";

type Problem = ReturnType<NonNullable<SectionRules["problems"]>>[number];
type Path = Problem["path"];

const EITHER = [true, false];
const CHARMS = STATS.flatMap((stat) => [stat, `enemy_${stat}`]);

/** Every value that a part can be about. */
const topicsOf = ({ families, workshop }: ItemsData): string[] => [
  ...Object.values(itemFields).flatMap((field) => field.options ?? []),
  ...Object.values(families).flatMap(({ decorations = [] }) => decorations),
  ...workshop.decorations,
  ...CHARMS,
  ...["custom", "any", "strike", "ward", "high", "low", "none", "on", "in", "awaited", "asked"],
  ...["told", "owner", "after", "from", "kin", "bought"],
];

function storyProblems(story: ItemStory, path: Path): Problem[] {
  // These parts name people, which the check of a story's own slots cannot see.
  const undeclared = /\{[Ww]ho\}/.test(JSON.stringify(story)) && !story.roles?.owner;
  return undeclared ? [{ path, message: "{who} names the owner. Add roles: { owner: {} }." }] : [];
}

function problems(data: ItemsData): Problem[] {
  const found: Problem[] = [];
  const missing = (path: Path, what: string, name: string, known: readonly string[]): void => {
    const hint = suggestion(name, known) || ` Use one of: ${known.join(", ")}.`;
    found.push({ path, message: `There is no ${what} ${shown(name)}.${hint}` });
  };
  const checkStocks = ({ stocks = [], other_stocks = [] }: Build, path: Path): void => {
    for (const stock of [...stocks, ...other_stocks])
      if (!own(data.stocks, stock)) missing([...path, "stocks"], "stock", stock, Object.keys(data.stocks));
  };
  const checkLike = (entry: { type: string; like?: string }, path: Path): void => {
    if (entry.like === undefined || likeOf(entry, data)) return;
    const known = data.subtypes.filter(({ type }) => type === entry.type).map(({ id, subtype = id }) => subtype);
    missing([...path, "like"], `${entry.type} subtype`, entry.like, known);
  };
  const seen = new Map<string, Path>();
  const checkStories = (stories: readonly ItemStory[] = [], path: Path = []): void => {
    for (const story of stories) {
      const at = [...path, "stories", story.id];
      const first = seen.get(story.id);
      // Either may be the user's.
      if (first)
        for (const path of [first, at]) found.push({ path, message: "Another story has this id. Give it its own." });
      seen.set(story.id, at);
      found.push(...storyProblems(story, at));
    }
  };
  checkStories(data.stories);
  checkStories(data.asked_stories);
  for (const entry of data.subtypes) {
    const { id, type, subtype = id } = entry;
    const path = ["subtypes", id];
    checkLike(entry, path);
    if (likeOf(likesOf(entry, data)[0] ?? entry, data))
      found.push({
        path: [...path, "like"],
        message: `like goes round, or through more than ${MAX_LIKES} subtypes. Name one of ours.`,
      });
    checkStocks(entry, path);
    checkStories(entry.stories, path);
    const isOurs = (list: readonly string[]): boolean => list.includes(subtype);
    if (isOurs(options.SUBTYPES) && !isOurs(options.SUBTYPES_BY_TYPE[type]))
      found.push({ path, message: `${shown(subtype)} belongs to another type than ${type}. Give yours another id.` });
  }
  const subtypes = data.subtypes.map(({ id, subtype = id }) => subtype);
  for (const [i, name] of (data.on_request ?? []).entries())
    if (!subtypes.includes(name) && !(options.SUBTYPES as readonly string[]).includes(name))
      missing(["on_request", i], "subtype", name, subtypes);
  for (const [type, build] of Object.entries(data.unknown_subtypes)) checkStocks(build, ["unknown_subtypes", type]);
  return found;
}

export const packRules: SectionRules<ItemsData> = {
  schema: itemsSchema,
  fields: itemFields,
  parts: [
    ...["opening", "feature", "use", "craft_use", "condition", "handling", "hook", "plain_opening", "plain_feature"],
    ...["element_sign", "ward_sign", "charm_sign", "lent_sign", "added_sign", "curse_sign", "aftereffect", "property"],
    ...["origin", "decoration", "motif_line", "size", "heft", "style", "palette", "taste", "period", "grade", "purity"],
    ...["flawed", "batch", "marked", "source", "making", "technique", "method", "appraisal", "afterward"],
    ...[
      "asked_alone",
      "asked_opening",
      "asked_fact",
      "asked_purpose",
      "asked_detail",
      "asked_note",
      "asked_past",
      "asked_later_past",
      "asked_source",
      "asked_hook",
    ],
  ],
  facts: (data) => ({
    group: ["weapon", "armor", "jewel", "consumable", "quest", "material", "other", "plain"],
    form: options.FORMS,
    subtype: data.subtypes.map(({ id, subtype = id }) => subtype).concat(options.SUBTYPES),
    family: [...Object.values(data.stocks).map(({ family }) => family), "custom"],
    rank: ["low", "high", "great"],
    condition: options.CONDITIONS,
    fate: ["none", "cursed", "blessed"],
    production: ["workshop", "commissioned", "mass_produced", "gathered"],
    element: ELEMENTS,
    charm: CHARMS,
    curse: STATS,
    stat: STATS,
    deed: [...Object.keys(data.deeds), "remarked", "particular", "none"],
    concerns: CONCERNS,
    sort: [...ITEM_TYPES, "other"],
    topic: topicsOf(data),
    tone: TONES,
    ...Object.fromEntries(["small", "sealed", "narrow", "enchanted", "ward"].map((fact) => [fact, EITHER])),
  }),
  slots: [
    ...["they", "it", "them", "its", "thing", "this", "this_thing", "one", "this_one", "outside"],
    ...["material", "secondary", "body", "trim", "fitting", "surface", "motif", "motifs", "mark", "flaw", "hours"],
    ...["toll", "harm", "stat", "source_event", "kin", "elder", "town", "coins", "few", "many", "does"],
  ],
  claims: [options.HAS_A_PAST],
  roleNotes: ["town"],
  problems,
};
