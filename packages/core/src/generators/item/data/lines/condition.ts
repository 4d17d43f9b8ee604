import { byTopic, GEAR, GOODS } from "./topics";

const KEPT = { group: [...GEAR, "quest", "other"] };

export const CONDITION = {
  condition: [
    ...byTopic(
      {
        pristine: [
          "There is not a mark of wear on {them}.",
          "{It} could have been finished [this morning|yesterday|last week].",
          "The {body} {body~be} still as crisp as new.",
          "Even the {trim} {trim~show} no sign of age.",
          "Someone has kept {them} wrapped and out of the [damp|light|dust].",
          "A close look finds no [scratch|scuff|blemish] anywhere.",
        ],
        excellent: [
          "Only a faint scuff on the {body} shows that {it} {~have} been used.",
          "{It} {~have} been cleaned after every use.",
          "The {trim} {trim~have} just begun to show handling.",
          "Apart from one [small scratch|dull spot|tiny stain], {it} could pass for new.",
          "A careful owner has left hardly a trace on the {body}.",
          "What little wear {it} {~have} is on the {trim}.",
        ],
        good: [
          "The {body} {body~be} scuffed but sound.",
          "{It} {~have} seen regular use and regular care.",
          "The {trim} {trim~have} been replaced once, and [neatly|properly|by someone who knew how].",
          "A few [shallow|old|small] marks on the {body} do no harm.",
          "Handling has darkened the {trim} a little.",
          "Nothing is wrong with {them} that [an hour's|an evening's|a good] cleaning would not fix.",
        ],
        worn: [
          "Long use has rubbed the finish off the {body}.",
          "The {trim} {trim~have} been mended [twice|three times|more than once], and will soon need it again.",
          "Grime has settled into every crease of the {trim}.",
          "{It} {~be} dull with age and loose in places.",
          "The {body} {body~carry} [ten|twenty|many] years of small scars.",
          "Several owners have worn the {trim} smooth.",
        ],
        damaged: [
          "A bad [gash|gouge|split] runs across the {body}.",
          "The {trim} {trim~be} held on with [string|wire|glue].",
          "Fire has got at one side of {them}.",
          "Someone has tried to repair the {body}, and made matters worse.",
        ],
        broken: [
          "The {body} {body~be} in pieces, though none is missing.",
          "{It} {~have} been crushed, and will need rebuilding.",
          "The {trim} {trim~have} been torn away, and the rest barely holds together.",
        ],
        custom: "{Its} condition is best described as {value}.",
      },
      KEPT,
    ),
    ...byTopic(
      {
        pristine: ["It is as fresh as the day it was packed.", "The {trim} has never been opened.", "It has been stored exactly as it should be."],
        excellent: ["It has traveled well.", "The {trim} is barely scuffed.", "It has lost next to nothing in storage."],
        good: ["The {trim} is a little grubby, but has done its job.", "It has been a while on the shelf, and is none the worse.", "A little has been taken off for a sample."],
        worn: [
          "It has been carried about for [months|a year|too long], and looks it.",
          "Age has taken some of the good out of it.",
          "The {trim} is scuffed and the label has faded.",
          "It has been through several hands and at least one [puddle|hot summer|leaking hold].",
        ],
        damaged: ["Damp has got in and spoiled part of it.", "The {trim} has split, and some has been lost."],
        broken: ["Only a little of it can still be used.", "It has been trodden on, and most is past saving."],
        custom: "Its condition is best described as {value}.",
      },
      { group: GOODS },
    ),
  ],
};
