import { own } from "../../util";
import type { Charm } from "./catalog";
import { type ItemStage, Paragraph } from "./paragraph";
import type { Plan } from "./plan";
import { describeAsked } from "./write-asked";

/** Unasked details stop here, so that a description fits a tooltip. */
const ENOUGH_SENTENCES = 3;
/** After the opening. One remark of this length needs no everyday one beside it. */
const ENOUGH_CHARACTERS = 48;
const FRESH_ITEMS = 4;
/** Goods that show their material as it is, not as ore, dust or a brew. */
const NOTED_FORMS = ["bar", "sheet"];
const POOR_CONDITIONS = ["worn", "damaged", "broken"];

/** What someone holding the item would notice. */
export class Description extends Paragraph {
  constructor(
    private readonly plan: Plan,
    stage: ItemStage,
  ) {
    super(stage, "description", plan.planning.draws);
  }

  write(): string {
    const { planning, base, magic, history, appearance, material } = this.plan;
    const { config, set } = planning.prepared;
    const { random } = this;
    const sound = base.condition !== "damaged" && base.condition !== "broken";
    // The opening comes last, so that it can leave out a part that another sentence speaks of.
    this.sentences = 1;
    const { asked } = planning;
    const plain = base.shape.plain || asked !== undefined;
    if (asked) {
      const { features } = base.shape;
      const isBare =
        features !== undefined &&
        !base.shape.plain &&
        base.shape.equipment &&
        !base.noun.word.includes(" ") &&
        asked.deed === "none";
      describeAsked(
        this,
        asked,
        base.noun.plural ? "they" : "it",
        isBare ? this.speaker.tell(features, random) : undefined,
      );
    }
    if (base.shape.type === "consumable" && !plain) this.add("use");
    // The sign of an enchantment says much the same, so the two seldom stand together.
    else if (
      base.shape.type === "material" &&
      !plain &&
      sound &&
      (this.fresh ? magic.charms.length === 0 : random.chance(0.3))
    )
      this.addIfItFits("craft_use");
    const trace = history.story?.trace;
    // Most traces are scars of some kind, which a pristine item cannot have.
    const traced =
      trace !== undefined &&
      random.chance(config["advanced_options.creativity_level"]) &&
      base.condition !== "pristine";
    const wear = asked ? undefined : own(base.shape.wear ?? {}, base.condition);
    const isWorn = wear !== undefined && random.chance(this.fresh ? 0.8 : 0.1) && this.offer(wear);
    // "This battered rifle" has said so already.
    const isSaid = asked?.thing !== undefined && planning.hints.condition !== undefined;
    const isAsked = !isSaid && (POOR_CONDITIONS.includes(base.condition) || set.condition);
    if (!isWorn && (isAsked || (!traced && !plain && magic.charms.length === 0 && random.chance(0.4))))
      this.about("condition", base.condition);
    if (traced) this.offer(trace);

    // What a request says that it does is sign enough.
    const isTold = asked !== undefined && asked.deed !== "none";
    // Poison is of the element nature, whose signs are leaves and shoots.
    const isVenomous = asked !== undefined && /\b(?:poison|venom|toxic)/.test(base.noun.word);
    const [charm] = isTold || isVenomous ? [] : magic.charms;
    if (charm && base.shape.goods) this.goodsSign(charm);
    else if (charm?.element) {
      const table = charm.purpose === "defensive" ? "ward_sign" : "element_sign";
      this.about(table, (this.plan.facts.element as string | undefined) ?? charm.element, charm.element);
    } else if (charm) this.about("charm_sign", charm.group);
    for (const property of this.plan.properties) {
      if (isTold && property === "cursed") continue;
      if (property === "cursed")
        this.about(base.shape.type === "consumable" ? "aftereffect" : "curse_sign", magic.curse?.stat ?? "any");
      else if (property !== "blessed" || this.sentences < ENOUGH_SENTENCES || magic.cursed)
        this.about("property", property);
    }
    const originAsked =
      set["material_preferences.material_origin"] || set["material_preferences.exotic_material_chance"];
    if (material.origin && material.origin !== "mundane" && (originAsked || this.sentences < ENOUGH_SENTENCES))
      this.about("origin", material.origin);
    const isDecorated =
      set["aesthetic_preferences.decorative_elements"] ||
      set["aesthetic_preferences.visual_complexity"] ||
      set["aesthetic_preferences.symbolic_motifs"];
    // Two remarks on the same part read as a list.
    if (isDecorated || (this.sentences < ENOUGH_SENTENCES && !this.speaksOf("surface"))) this.decorations();
    this.requestedLooks(appearance);
    if (sound && !plain) this.everydayDetails();
    if (asked) return this.text;
    return this.text === "" ? this.opening() : `${this.opening()} ${this.text}`;
  }

  private opening(): string {
    const { base, planning, material } = this.plan;
    const { trimStock, features, plain } = base.shape;
    const { speaker, random, stage } = this;
    // Nobody describes a plank by its wrapping, unless a later sentence speaks of that.
    const bare = material.secondary === material.name || (base.shape.type === "material" && trimStock === "wrap");
    const packed = trimStock === "vessel" || trimStock === "wrap";
    const awaited = packed && material.secondary !== material.name && this.speaksOf("trim");
    const usual = awaited ? "awaited" : bare ? "none" : packed ? "in" : "on";
    const trimmed = material.secondary === undefined ? "none" : planning.prepared.trims.length > 0 ? "asked" : usual;
    const isOwn = features !== undefined && (plain || this.fresh || random.chance(0.15));
    const feature =
      (isOwn ? speaker.tell(features, random) : undefined) ?? this.say(plain ? "plain_feature" : "feature");
    stage.slots.value = feature;
    // A sentence that speaks of the same part leaves no room to name it again, and nor does a feature of two clauses.
    const isFull = this.speaksOf("trim") || feature.includes(", and ");
    stage.facts.topic = trimmed === "on" && isFull ? "none" : trimmed;
    return this.say(plain ? "plain_opening" : "opening");
  }

  /** What an enchantment adds to something that is used up. */
  private goodsSign({ element, purpose, group }: Charm): void {
    const topic = !element || purpose === "utility" ? group : purpose === "defensive" ? "ward" : "strike";
    this.about(this.plan.base.shape.type === "material" ? "lent_sign" : "added_sign", topic);
  }

  /** Fills out a description that has had little to say after its opening. */
  private everydayDetails(): void {
    const { base, planning } = this.plan;
    if (this.sentences >= ENOUGH_SENTENCES || this.text.length >= ENOUGH_CHARACTERS) return;
    const noted = !base.shape.goods || (base.shape.type === "material" && NOTED_FORMS.includes(base.shape.form));
    const note = noted ? base.material.note : undefined;
    const isNoted =
      note && this.random.chance(this.fresh ? 0.3 : 0.1) && !planning.prepared.world.banned?.firstIn(note);
    // One such remark is a detail, and two are a list.
    if (!(isNoted && this.offer(note))) this.addIfItFits("handling");
  }

  private decorations(): void {
    const { decorations = [], motif } = this.plan.appearance;
    for (const decoration of decorations) this.about("decoration", decoration);
    if (motif && !this.speaksOf("motif")) this.about("motif_line", motif);
  }

  /** What only a config asks for. */
  private requestedLooks({ style, palette, culture, period, size }: Plan["appearance"]): void {
    const { planning, crafting, material } = this.plan;
    const { config, set } = planning.prepared;
    if (size && size !== "standard") this.about("size", size);
    if (set["aesthetic_preferences.weight_preference"])
      this.about("heft", config["aesthetic_preferences.weight_preference"]);
    if (style) this.about("style", style);
    if (palette) this.about("palette", palette);
    if (culture) this.about("taste", culture);
    if (period) this.about("period", period);
    if (set["material_preferences.material_quality"]) this.about("grade", material.quality);
    if (material.purity <= 0.2 || material.purity >= 0.9) this.about("purity", material.purity >= 0.9 ? "high" : "low");
    if (crafting?.flaw) this.add("flawed");
    if (crafting?.production === "mass_produced") this.add("batch");
    if (crafting?.mark && set["crafting_preferences.signature_marks"]) this.add("marked");
  }

  /** A subtype has few lines of its own, so a batch of that one subtype uses them mostly at its start. */
  private get fresh(): boolean {
    return !this.plan.planning.prepared.narrow || this.random.position < FRESH_ITEMS;
  }
}
