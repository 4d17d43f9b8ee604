import { table } from "../../../../text/table";
import { byTopic, FANTASY, SCIFI } from "./topics";

/** Whose work it looks like. Each finishes "…, with". */
const MANNERS = {
  human: "sensible proportions and no wasted effort", elven: "long curves and no visible joins", dwarven: "square corners and twice the strength needed",
  orcish: "every tool mark proudly left in", halfling: "rounded edges and an eye to comfort", gnomish: "more small parts than seem necessary",
  draconic: "a pattern of overlapping scales", celestial: "rays spreading from a single point", infernal: "small barbs and smaller print",
  fey: "no two sides alike", elemental: "shapes that look poured or blown", undead: "the pallor and stiffness of grave goods",
  beast: "a border of claw marks", plant: "lines that branch like roots", construct: "identical parts, each numbered", aberrant: "angles that do not quite add up",
};

const inManner = (line: (culture: string, manner: string) => string) =>
  byTopic(Object.fromEntries(Object.entries(MANNERS).map(([culture, manner]) => [culture, line(culture, manner)])));

export const LOOKS = {
  decoration: byTopic({
    engravings: ["{A motif} is engraved on the {surface}, small enough to cover with a thumb.", "The engraver has fitted [three|five|seven] {motifs} onto the {surface}."],
    etchings: ["An etched {motif} shows on the {surface} when the light is low.", "A line of etched {motifs} runs along the {surface}."],
    inlays: ["{A motif} is inlaid in the {surface} in [black|white|red].", "An inlaid {motif} sits so flush with the {surface} that a fingernail cannot find it."],
    carvings: ["{A motif} is carved deep into the {surface}.", "Someone patient has carved a ring of {motifs} on the {surface}."],
    embossing: ["{A motif} is embossed on the {surface}.", "A border of raised {motifs} has been pressed into the {surface}."],
    embroidery: ["{A motif} is embroidered on the {surface} in [gray|red|yellow] thread.", "A row of tiny stitched {motifs} follows the {surface}."],
    gems: "[Three|Five|Seven] small gems are set in the {surface}.",
    runes: "A line of runes runs across the {surface}.",
    filigree: ["Wire filigree as fine as lace edges the {surface}.", "A band of filigree [vines|knots|scrolls] crosses the {surface}."],
    gilding: ["A thin line of gilding picks out the {surface}.", "The {surface} {surface~be} gilded along one edge."],
    patina: "An even patina has been encouraged on the {surface}.",
    weathering: "The {surface} {surface~have} been weathered on purpose, to look well traveled.",
    polish: "The {surface} {surface~be} polished to a high shine.",
    custom: "The {surface} {surface~be} decorated with {value}.",
  }),
  motif_line: table(["The {surface} {surface~bear} the sign of the {motif}.", "A small {motif} marks the {surface}."]),
  size: byTopic({
    tiny: "{It} {~be} less than half the usual size.", small: "{It} {~be} a size smaller than most.", large: "{It} {~be} half again the usual size.",
    huge: "{It} {~be} big enough for a giant.", custom: "In size {it} {~be} {value}.",
  }),
  heft: byTopic({ light: "Every spare ounce has been pared away.", heavy: "{It} {~weigh} a third more than most of {its} kind." }),
  style: byTopic({
    minimalist: "The design has been pared down to a few clean lines.", ornate: "Hardly an inch of the {surface} has been left plain.", rugged: "Everything about {them} is thick, blunt and made to be dropped.",
    elegant: "{Its} lines are slender and unbroken.", mystical: "Star charts and circles cover the {surface}.", ancient: "The design copies work found in the oldest graves.",
    modern: "The design is this year's, sleek and spare.", tribal: "Bands of clan pattern circle the {surface}.", royal: "The {surface} {surface~bear} a royal cipher.",
    demonic: "A horned face leers from the {surface}.", angelic: "Folded wings frame the {surface}.", natural: "The {material} has been left as near to its natural state as possible.",
    custom: "The style is {value}.",
  }),
  palette: byTopic({
    ...Object.fromEntries(Object.entries({
      monochrome: "black, white and gray", earth_tones: "ochre and umber", jewel_tones: "deep red and bottle green", metallic: "bright metallic tones", pastel: "pale pink and powder blue",
      vibrant: "scarlet and bright yellow", dark: "charcoal and midnight blue", light: "cream and white", warm: "rust and orange", cool: "slate blue and sea green", rainbow: "every color of the rainbow", natural: "moss green and bark brown",
    }).map(([palette, colors]) => [palette, `The {surface} {surface~be} finished in ${colors}.`])),
    custom: "The colors are {value}.",
  }),
  taste: [...inManner((culture, manner) => `The design follows ${culture} taste, with ${manner}.`), ...byTopic({ custom: "The design follows {value} taste." })],
  method: [...inManner((culture, manner) => `{It} {~were} made by ${culture} methods, with ${manner}.`), ...byTopic({ custom: "{It} {~were} made by {value} methods." })],
  period: table(["The pattern dates from the {value} period.", "A collector would place the design in the {value} period."]),
  grade: byTopic({
    crude: "The {material} is the cheapest to be had.", common: "The {material} is of everyday grade.", fine: "The {material} is of a good, even grade.",
    superior: "The {material} was picked from the top of its batch.", masterwork: "The {material} is of a grade that masters keep for themselves.",
    legendary: "Nobody living has seen better {material}.", custom: "The {material} is graded as {value}.",
  }),
  purity: byTopic({ high: "No test can find an impurity in the {material}.", low: "The {material} is speckled with impurities." }),
  flawed: table(["{It} left the workshop with {flaw}.", "The maker let {them} go despite {flaw}."]),
  batch: table([
    { when: FANTASY, text: "A tally mark shows that [two|three|five] hundred more were made to the same pattern." },
    { when: SCIFI, text: "The batch number runs to [six|seven|eight] digits." },
  ]),
  marked: table(["The maker's mark is {mark}.", "The maker has signed the {surface} with {mark}."]),
};
