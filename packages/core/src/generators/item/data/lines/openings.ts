import { table } from "../../../../text/table";
import { FANTASY, GOODS, SCIFI } from "./topics";

const SOLID = ["weapon", "armor", "jewel", "other"];
const SWALLOWED = ["dose", "drink"];
const use = (stat: string, ...text: string[]) => ({ when: { stat }, unless: { form: ["bomb", "coating"] }, text });

export const OPENINGS = {
  /** `value` is a feature, and the topic says whether there is a second material. */
  opening: table([
    { text: ["{One}, {value}.", "{This_one} {~be} {value}."] },
    { when: { topic: "usual", group: SOLID }, weight: 1.5, text: ["{One}, {value}, with {fitting}.", "{This_one} {~have} {fitting}, and {~be} {value}.", "{One} with {fitting}. {It} {~be} {value}."] },
    { when: { topic: "usual", form: ["dose", "drink", "coating", "vapor", "bomb", "powder"] }, weight: 1.5, text: ["{One} in {fitting}, {value}.", "{This_one} comes in {fitting}, and is {value}."] },
    { when: { topic: "asked" }, weight: 1000, text: ["{One} trimmed with {secondary}, {value}.", "{This_one} {~be} {value}, and trimmed with {secondary}."] },
  ]),

  /** For a batch of one subtype, and for subtypes that we do not know. */
  feature: table([
    {
      when: { group: SOLID },
      text: [
        "made for use and not for show",
        "plainer than most of {its} kind",
        "finished as carefully inside as out",
        "built to a pattern long out of fashion",
        "made to be taken apart for cleaning",
        "lighter than {it} {~look}",
        "free of anything that could rattle",
        "of a kind common around {town}",
      ],
    },
    {
      when: { group: "weapon" },
      text: [
        "quick to bring on guard",
        "balanced for a long arm",
        "suited to either hand",
        "built for someone short and strong",
        "dulled in color so that {it} will not flash",
        "forgiving in a beginner's hands",
        "made to be carried all day",
      ],
    },
    {
      when: { form: "blade" },
      text: [
        "thick in the spine and thin at the edge",
        "ground to a chisel edge",
        "hollowed along both faces",
        "stiff enough to punch through armor",
        "serrated for the last few inches",
        "sharpened a short way down the back",
        "flexible enough to spring back true",
      ],
    },
    { when: { group: "armor" }, text: ["cut for a broad frame", "adjustable by a good two sizes", "padded wherever {it} would chafe", "quick to put on in the dark", "made to be slept in"] },
    { when: { group: "jewel" }, text: ["discreet enough for daily wear", "made to be noticed across a room", "smooth on the side that touches the wearer", "delicate but hard to bend"] },
    {
      when: { form: SWALLOWED },
      text: [
        "sour enough to water the eyes",
        "smelling of wet hay",
        "oily and slow to pour",
        "pale green against the light",
        "peppery going down",
        "gritty toward the bottom",
        "almost tasteless",
        "dark as strong tea",
        "salty, with an aftertaste of iron",
      ],
    },
    { when: { group: [...GOODS, "quest"] }, weight: 0.5, text: ["packed for a long journey", "labeled in a careful hand", "of a kind traded in {town}", "tagged with a lot number"] },
  ]),

  /** What a consumable does, by its main stat. */
  use: table([
    use(
      "health",
      "It closes a fresh cut in about [ten|twenty|thirty] breaths.",
      "Bleeding stops almost at once, though the [itch|ache|scar] lasts for days.",
      "It will put someone with [cracked ribs|a gashed leg|a bad burn] back on their feet.",
      "Bruises fade from purple to yellow as you watch.",
      "Wounds knit quickly after it, and leave the patient [ravenous|thirsty|drowsy].",
    ),
    use(
      "stamina",
      "It is worth [two|three|four] hours of sleep.",
      "Tired legs find another [five|six|ten] miles in it.",
      "It takes the ache out of a day's [climbing|digging|marching].",
      "A stitch or a cramp lets go within moments.",
    ),
    {
      when: { ...FANTASY, stat: "mana" },
      text: [
        "A spent caster feels the words come back.",
        "It refills a drained mage, with a [ringing in the ears|taste of copper|fit of sneezing].",
        "It is good for [two|three] more spells at the end of a long day.",
      ],
    },
    { when: { ...SCIFI, stat: "mana" }, text: ["Drained implants come back online with a click.", "It tops up a flat power reserve in [five|ten] seconds."] },
    use("strength", "For a short while, a [barrel|grown man|door] weighs about as much as a chair.", "Users should be careful with handshakes."),
    use("dexterity", "It steadies the hands enough to thread a needle at a run.", "Dropped things seem to wait to be caught."),
    use("constitution", "For a while afterward, neither cold nor bad water does much harm.", "It settles the stomach and slows the pulse."),
    use("intelligence", "Long sums come out right at the first try.", "For a few minutes, everything once read can be recalled."),
    use("wisdom", "It quiets the mind enough to notice a bad idea.", "Panic gives way to a slow, level calm."),
    use("charisma", "The right thing to say arrives in time, for once.", "Strangers find the user oddly easy to agree with."),
    use("luck", "For a few minutes, tossed coins fall as called.", "Near misses tend to stay misses while it lasts."),
    use("speed", "Everyone else seems to be wading.", "It is best used with a clear run ahead."),
    use("stealth", "Eyes slide off the user until it wears away.", "It muffles footsteps, even on [gravel|stairs|broken glass]."),
    use("perception", "A whisper carries across a [street|hall|yard] while it lasts.", "It sharpens the eyes until dusk looks like noon."),
    use("resistance", "Venom and fumes lose most of their bite.", "Whatever is burning in the blood cools within a minute."),
    use("armor", "Blows land as if through a mattress.", "For a short time, the skin will turn a knife."),
    use("spell_power", "Whatever power the user calls on next comes out louder.", "It lends more force than a beginner can safely steer."),
    { when: { form: "bomb" }, text: ["It will clear a [small room|stairwell|narrow street].", "Anyone within [five|six|eight] paces should be behind something."] },
    { when: { form: "coating", stat: "damage" }, text: ["A scratch is enough to [numb a whole limb|bring on cramps|start a fever].", "It does nothing on the skin and a great deal under it."] },
    { when: { form: "coating" }, unless: { stat: "damage" }, text: ["A treated weapon moves as if it knew the way.", "One coat lasts about as long as a fight."] },
    { when: { stat: ["damage", "attack_bonus", "critical_chance", "healing"] }, unless: { form: ["bomb", "coating"] }, text: "It gives a short, sharp rise in {stat}." },
  ]),
};
