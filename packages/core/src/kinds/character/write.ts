import type { Random } from "../../engine/random";
import { formOf } from "../../engine/role";
import { recordSaid } from "../../pipeline/amendment";
import type { WriteInput } from "../../pipeline/kind";
import { pronounPair } from "../../text/pronouns";
import { shortNameOf } from "../../text/short-name";
import { wordsOf } from "../../text/words";
import { writeDialogue } from "./dialogue/sets";
import { type SpeechStage, speechStage } from "./dialogue/stage";
import { describeVoice } from "./dialogue/voice";
import { Narrator, proseGender } from "./narrator";
import { FEATURES, known, knownOrCustom, RELATIONSHIP_TYPES, SHOWN_TRAITS } from "./options";
import type { Plan } from "./plan";
import { writeHooks, writePersonality, writeSecrets, writeStory } from "./prose";
import { drawTies } from "./relationships";
import type { Character } from "./result";

function writeEquipment(
  plan: Plan,
  narrator: Narrator,
  { mention }: WriteInput,
  random: Random,
): Character["equipment"] {
  const speaker = narrator.speakerFor("equipment");
  return plan.equipment.map(({ item, itemId, slot, rarity, stats, gear, isSingle }) => {
    narrator.facts.gear = gear;
    narrator.facts.single = isSingle;
    const named = itemId ? { item: mention(itemId), item_id: itemId } : { item };
    return { ...named, slot, rarity, description: speaker.say("gear_detail", random), stats };
  });
}

function writeAppearance({ who, looks, prepared }: Plan, narrator: Narrator, random: Random): Character["appearance"] {
  const { facts, slots } = narrator;
  const speaker = narrator.speakerFor("appearance");
  const features = looks.features.flatMap((kind) => {
    facts.feature = kind === "race" || known(kind, FEATURES) || SHOWN_TRAITS.includes(kind) ? kind : "custom";
    slots.custom_feature = facts.feature === "custom" ? wordsOf(kind).replace(/[.!?]+$/, "") : kind;
    return speaker.tell(prepared.content.data.features, random) ?? [];
  });
  const asked = narrator.teller?.features(speaker, random) ?? [];
  return {
    age: who.age,
    height: looks.height,
    build: looks.build,
    hair_color: looks.hair,
    eye_color: looks.eyes,
    distinguishing_features: [...asked, ...features],
  };
}

/** The story keeps those who are only in a relationship too, so that a new name for one can be followed. */
const STRANGER = "stranger_";

function writeRelationships(
  plan: Plan,
  narrator: Narrator,
  { id, name, mention, draws, ledger }: WriteInput,
): Character["relationships"] {
  const { facts, slots, roles } = narrator;
  const { story, stage } = plan.who;
  const speaker = narrator.speakerFor("relationships");
  const random = draws.stream("relationships");
  for (const [part, role] of Object.entries((plan.fixed.relationships && ledger.earlier?.roles) || {}))
    if (part.startsWith(STRANGER)) ledger.castAs(part, () => role);
  return drawTies(plan, { id, given: shortNameOf(name), ledger }, random).map((tie, i) => {
    const { type } = tie;
    if (tie.with !== "other" && !plan.fixed.relationships)
      ledger.castAs(tie.with, () => ({ ...plan[tie.with], listed_as: type }));
    else if (tie.with === "other" && tie.part && !plan.fixed.relationships)
      ledger.castAs(tie.part, () => ({ ...tie.other, listed_as: type }));
    else if (tie.with === "other" && !tie.other.id && !plan.fixed.relationships)
      ledger.castAs(`${STRANGER}${i}`, () => ({ ...tie.other, listed_as: type }));
    const other = tie.with === "other" ? tie.other : plan[tie.with];
    roles.other = other;
    facts.tie = knownOrCustom(type, RELATIONSHIP_TYPES);
    facts.minors = stage !== "adult" || (tie.with === "other" && tie.isMinor);
    slots.custom_tie = wordsOf(type);
    const text =
      (tie.with === "other" ? undefined : story[tie.with].description) ?? plan.prepared.content.data.relationships;
    const isKin = tie.with === "friend" ? type === "family" : tie.with === "foe" && story.foe.kin;
    const words = random.fork("words").fork(i);
    const bond = narrator.teller?.bond(other, speaker, words);
    const written = {
      name: formOf(other, isKin ? undefined : "full", mention) as string,
      type,
      description: [bond, tie.with === "other" && bond ? undefined : speaker.tell(text, words)]
        .filter(Boolean)
        .join(" "),
    };
    return other.id ? { ...written, character_id: other.id } : written;
  });
}

function writeSets(plan: Plan, { teller }: Narrator, stage: SpeechStage, random: Random): Character["dialogue_sets"] {
  const sets = writeDialogue(plan, stage, random);
  return teller?.dialogue(sets, random) ?? sets;
}

export function write(plan: Plan, _named: unknown, input: WriteInput): Character {
  const { draws, id, name } = input;
  const { who } = plan;
  const { icon, scene } = plan.prepared.config;
  const narrator = new Narrator(plan, input);
  const speech = draws.stream("dialogue_sets");
  const speaking = speechStage(plan, narrator, speech);
  const said = { home: plan.home.name, occupation: who.work.title, gender: proseGender(plan), age: String(who.age) };
  recordSaid(input.ledger, said, plan.fixed.background_story !== undefined);
  const character: Character = {
    id,
    kind: "character",
    name,
    type: who.type,
    role: who.role,
    level: plan.level,
    race: who.race,
    gender: who.gender,
    pronouns: pronounPair(who.gender),
    background: who.background,
    occupation: who.work.title,
    home: plan.home.name,
    ...(plan.home.place && { home_id: plan.home.place.id }),
    ...(plan.home.faction && { faction_id: plan.home.faction.id }),
    ...(plan.home.culture && { culture: plan.home.culture }),
    alignment: who.alignment,
    social_class: who.socialClass,
    combat_style: who.combatStyle,
    story_importance: plan.importance,
    equipment_tier: plan.tier,
    dialogue_style: who.dialogueStyle,
    motivation_type: who.motive,
    backstory_element: who.element,
    stats: plan.stats,
    equipment: writeEquipment(plan, narrator, input, draws.stream("equipment").fork("words")),
    abilities: plan.abilities,
    appearance: writeAppearance(plan, narrator, draws.stream("appearance").fork("words")),
    personality: writePersonality(plan, narrator, draws.stream("personality").fork("words")),
    // Written even where it is fixed, so that the details which it mentions stay in the story.
    background_story: writeStory(plan, narrator, draws.stream("background_story")),
    relationships: writeRelationships(plan, narrator, input),
    secrets: writeSecrets(plan, narrator, draws.stream("secrets")),
    plot_hooks: writeHooks(plan, narrator, draws.stream("plot_hooks")),
    dialogue_sets: writeSets(plan, narrator, speaking, speech),
    voice_description_prompt: describeVoice(plan, speaking, draws.stream("voice_description_prompt")),
    has_secrets: plan.hasSecrets,
    has_tragic_backstory: who.isTragic,
    has_special_abilities: plan.hasSignature,
    is_recurring_character: plan.isRecurring,
  };
  if (icon) character.icon = icon;
  if (scene) character.scene = scene;
  return character;
}
