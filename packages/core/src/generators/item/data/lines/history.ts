import { table } from "../../../../text/table";
import { byTopic, FANTASY, GEAR, GOODS, SCIFI } from "./topics";

export const HISTORY = {
  source: table(["The {material} was set aside in the year of {source_event}.", "The {material} comes from a store that was sealed during {source_event}."]),
  making: table([
    "{Maker}, {an artisan} in {maker_town}, spent {hours} on {them}.",
    "{It} came from the workshop of {maker}, {an artisan} in {maker_town}.",
    "The books of the {artisan} {maker} put the work at {hours}.",
    "{It} {~be} the work of {maker}, the best-known {artisan} in {maker_town}.",
  ]),
  technique: byTopic({
    forged: "{It} {~were} forged in a single heat.",
    carved: "{It} {~were} carved from a single piece.",
    woven: "{It} {~were} woven in one piece, without a seam.",
    enchanted: "{Its} power was laid in during the making, not added after.",
    blessed: "A blessing was said over each stage of the work.",
    cursed: "{It} {~were} made with ill intent.",
    alchemical: "The {material} was steeped in reagents for {many} days.",
    runic: "Runes were worked into {them} before the finish went on.",
    elemental_infusion: "Raw elemental force was driven into the {material} as it was worked.",
    soul_binding: "A willing spirit was bound into {them} at the making.",
    custom: "The maker's notes give the technique as {value}.",
  }),
  appraisal: table([
    "{A mage} who examined {them} later judged the {charm} to be sound, and offered to buy.",
    "The {charm} has been tested [twice|three times] since, and has not weakened.",
    "One buyer tried to have the {charm} copied, and gave up after {few} attempts.",
  ]),
  /** For detailed lore. It follows any story, so it leaves the owner out. */
  afterward: table([
    "{It} later spent {few} months in a pawnshop in {elsewhere}, wrongly labeled. The clerk who spotted the mistake was given the afternoon off.",
    "{It} next turned up among the effects of {a tradesman} in {elsewhere}. The heirs could not agree who should have {them}, and so sold up.",
    "Some time afterward {it} {~were} seized at the border by {an official}. The receipt survives, with the value understated by half.",
    "A dealer in {elsewhere} wrote this account down from two people who had never met. They differed only about the weather.",
    "{It} {~were} later found {hideaway} by someone doing repairs. Nobody in the building would admit to knowing how {it} got there.",
    "Since then {it} {~have} been sold [twice|three times] and stolen once. Each seller passed on the story, and the thief left a note of it.",
  ]),
  /** A hook names nobody from the story, so that either can be drawn again alone. */
  hook: table([
    "{A tradesman} in {elsewhere} claims to be the rightful owner, and has papers that look almost right.",
    "Someone has been asking for {them} by description at every {tavern} in {town}.",
    "{An official} in {elsewhere} needs {them} as evidence, and the hearing is in {few} days.",
    "{Notable} has offered twice the market price, on condition that nobody is told.",
    "Agents of {faction} have orders to recover {them}, and have not been told why.",
    "{It} {~appear} on a list of goods lost with {a vehicle} that was never found.",
    {
      when: { group: GEAR },
      text: [
        "An exact twin was found last week beside a body in {elsewhere}.",
        "A dying {tradesman} in {elsewhere} wants to see {them} once more, and will pay with a secret.",
        "Anyone seen with {them} in {elsewhere} will be taken for someone who owes money to {outlaws}.",
        "A slip hidden under the {trim} gives a date next month and an address in {elsewhere}.",
        "{A lord} wants {them} for a collection, and has hired people who do not take refusals.",
        "A child in {elsewhere} has been drawing {them} for months without ever having seen {them}.",
      ],
    },
    {
      when: { group: "quest" },
      weight: 1.5,
      text: [
        "The last two couriers hired to take {them} to {elsewhere} did not arrive.",
        "One buyer in {elsewhere} will pay to have {them}, and another to see {them} destroyed.",
        "A scholar in {elsewhere} can explain {them}, but is in prison.",
        "A good forgery is already on its way to {notable}.",
      ],
    },
    {
      when: { group: GOODS },
      weight: 1.5,
      text: [
        "A buyer in {elsewhere} will take {many} more like it, if the source can be found.",
        "The rest of the shipment is in the hands of {outlaws} outside {elsewhere}.",
        "{A doctor} in {elsewhere} needs exactly this, and cannot wait a week.",
      ],
    },
    { when: { ...FANTASY, fate: "cursed" }, weight: 5, text: "{A priest} in {elsewhere} can lift the curse, but only with the first victim's consent." },
    { when: { ...SCIFI, fate: "cursed" }, weight: 5, text: "An engineer in {elsewhere} can fix the fault, but wants to know who put it there." },
  ]),
};
