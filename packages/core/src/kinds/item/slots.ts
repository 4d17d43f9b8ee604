import { PLURAL_NOUN } from "../../engine/speaker";
import { say } from "../../reading/reading";
import { numberWord, plural, withArticle, wordsOf } from "../../text/words";
import { own } from "../../util";
import { castFromWorld, townOf } from "./cast";
import type { Plan } from "./plan";

/** "iron falchion", without saying a word twice where the material and the noun share it. */
export function madeOf(material: string, noun: string): string {
  if (noun === "") return material;
  const space = noun.indexOf(" ");
  const first = space < 0 ? noun : noun.slice(0, space);
  if (!material.toLowerCase().endsWith(first.toLowerCase())) return `${material} ${noun}`;
  return space < 0 ? material : material + noun.slice(space);
}

/** What an item's lines can name. Each is worked out only when a line asks for it, and is the same every time. */
export class ItemSlots {
  /** The value that a line is about: a custom style, a decoration, a property. */
  value = "";

  constructor(private readonly plan: Plan) {}

  // The item. A pair of boots is "they".
  get they() {
    return this.plan.base.noun.plural ? "they" : "it";
  }
  get it() {
    return this.they;
  }
  get them() {
    return this.plan.base.noun.plural ? "them" : "it";
  }
  get its() {
    return this.plan.base.noun.plural ? "their" : "its";
  }
  get thing() {
    const { noun, material } = this.plan.base;
    return noun.short || (noun.unit ? material.name : this.plan.base.shape.subtype);
  }
  get this() {
    return this.plan.base.noun.plural ? "these" : "this";
  }
  get this_thing() {
    return `${this.plan.base.noun.plural ? "these" : "this"} ${this.thing}`;
  }
  /** "an iron falchion", "a pair of oxhide boots". */
  get one() {
    return withArticle(this.counted);
  }
  get this_one() {
    const { noun, material, shape } = this.plan.base;
    if (shape.plain || this.plan.planning.asked?.thing) return `${noun.plural ? "these" : "this"} ${noun.word}`;
    return noun.plural ? `these ${madeOf(material.name, noun.word)}` : `this ${this.counted}`;
  }
  /** The first thing that a request says it does, in the user's words. */
  get does() {
    const [deed] = this.plan.planning.asked?.deeds ?? [];
    return deed ? say(deed, this.they) : "";
  }
  get material() {
    return this.plan.base.material.name;
  }
  get secondary() {
    return this.plan.material.secondary;
  }
  get body() {
    return this.plan.base.shape.body;
  }
  get trim() {
    return this.plan.base.shape.trim;
  }
  /** "a horn grip", "oxhide straps". */
  get fitting() {
    const words = madeOf(this.secondary ?? "", this.trim);
    return PLURAL_NOUN.test(this.trim) ? words : withArticle(words);
  }
  /** Where a mark or a decoration would go. */
  get surface() {
    const { shape } = this.plan.base;
    return shape.goods || shape.form === "vapor" ? shape.trim : shape.body;
  }
  /** What a thing can be tied to: the item, or the container of loose goods. */
  get outside() {
    const { shape } = this.plan.base;
    return shape.goods || shape.form === "vapor" ? `the ${shape.trim}` : this.them;
  }
  get motif() {
    return wordsOf(this.plan.appearance.motif ?? this.data.defaults.motif);
  }
  get motifs() {
    return plural(this.motif);
  }
  get toll() {
    return this.plan.magic.curse?.toll ?? this.data.defaults.toll;
  }
  /** The element as a thing that can hurt: "cold" for ice. */
  get harm() {
    const { element = "" } = this.plan.magic.charms[0] ?? {};
    return own(this.data.harms, element) ?? wordsOf(element);
  }
  get stat() {
    return this.plan.numbers.main.words;
  }
  get source_event() {
    return this.plan.material.source_event;
  }

  // Its making.
  get mark() {
    return this.plan.crafting?.mark;
  }
  get flaw() {
    return this.plan.crafting?.flaw;
  }
  get hours() {
    const hours = this.plan.crafting?.hours ?? 1;
    return hours === 1 ? "an hour" : `${numberWord(hours)} hours`;
  }

  // Its story and its world.
  get kin() {
    return this.settled("kin", this.data.people.kin);
  }
  get elder() {
    return this.settled("elder", this.data.people.elders);
  }
  get town() {
    return townOf(this.plan.planning);
  }
  get elsewhere() {
    return castFromWorld(this.plan.planning, "elsewhere").name;
  }
  get faction() {
    return castFromWorld(this.plan.planning, "faction").name;
  }
  get notable() {
    return castFromWorld(this.plan.planning, "notable").name;
  }
  get coins() {
    return this.plan.planning.prepared.world.currency.plural;
  }
  get few() {
    return this.count("few", 3, 9);
  }
  get many() {
    return this.count("many", 11, 30);
  }

  private get data() {
    return this.plan.planning.prepared.catalog.data;
  }
  private get counted() {
    const { noun, material } = this.plan.base;
    const made = madeOf(material.name, noun.word);
    return noun.unit ? `${noun.unit} of ${made}` : made;
  }

  private settled(name: string, choices: readonly string[]): string {
    const { ledger, draws } = this.plan.planning;
    return ledger.settle(name, draws.stream(name).pick(choices), choices);
  }

  private count(name: string, min: number, max: number): string {
    const { ledger, draws } = this.plan.planning;
    return numberWord(ledger.settle(name, draws.stream(name).int(min, max)));
  }
}
