// The part of a pack's characters that builds on the words of a request.
import * as z from "zod/mini";
import { described, entry, maybe, storylet, template, text, word, words } from "../../../content/schema";
import { ROLES } from "../../../vocabulary/lists";
import { BACKGROUNDS, BACKSTORY_ELEMENTS, BENTS, MOTIVATIONS, TIE_TYPES, TRAITS } from "../options";
import { SENSES } from "./senses";

const scope = { slots: ["fact", "matter", "wish", "bond", "label", "former"], roles: ["other"] };
const line = (description: string) => described(template(scope), description);
const lines = (description: string) => described(text(scope), description);

const cue = entry({
  sense: described(z.enum(SENSES), "The sort of fact that it marks."),
  words: described(words(), 'How the fact starts after "they". What follows is its {matter}.'),
  anywhere: maybe(z.boolean(), 'The words may stand anywhere before a "who" or "that".'),
  of: maybe(z.enum(["person", "people"]), "It holds only where the matter is one person, or any people."),
  tie: maybe(z.enum(TIE_TYPES), "What a person in the matter is to them."),
  wish: maybe(template(scope), 'What they want, as a clause: "to find {matter}".'),
  motive: maybe(z.enum(MOTIVATIONS), "The sort of want that it is."),
  trait: maybe(z.enum(TRAITS), "A trait that it shows."),
});

const take = storylet({
  motive: described(z.enum(MOTIVATIONS), "The sort of want that it is, unless the cue says."),
  bent: maybe(z.enum(BENTS), "As a want's."),
  element: maybe(z.enum(BACKSTORY_ELEMENTS), "The sort of event that it is. Left out, their walk of life says."),
  cause: maybe(text(scope), "How it began. It is told only where the request does not say."),
  event: lines("Where the fact has led. It names {friend} and {foe}."),
  why: line("The want as a clause, which they also say aloud."),
  goal: line("The next step as a clause, which they also say aloud."),
  hook: line("How the party is drawn in."),
  friend: line("What lies between them and the friend."),
  foe: line("What lies between them and the foe."),
  secret: line("What they hide about it."),
  fear: line("What it has left them afraid of."),
  says: maybe(z.array(template(scope)), "What they say about themselves, after the request's facts."),
});

const walk = entry({
  nouns: described(words(), "Nouns, or the ids of groups of nouns. A noun beats a group."),
  role: maybe(z.enum(ROLES), "Their role."),
  background: described(z.enum(BACKGROUNDS), "Their background."),
  element: maybe(z.enum(BACKSTORY_ELEMENTS), "Their backstory element."),
});

const condition = entry({
  words: described(words(), "The words of a request that say so."),
  feature: line("What people notice."),
  says: lines("What they say of it."),
  avoid: described(words(), "Words that would deny it. Lines that hold one are passed over."),
  eyes: maybe(word(), "Their eye color."),
  voice: maybe(word(), "Their voice description."),
  before_lines: maybe(word(), "Stands before each line of dialogue."),
});

export const requests = z.strictObject({
  cues: described(z.array(cue), "What sorts the facts. The match that reaches furthest wins."),
  takes: described(z.array(take), "Stories that grow from one fact, by its sense."),
  walks: described(z.array(walk), "What a job says of the rest of the sheet."),
  conditions: described(z.array(condition), "What nothing on the sheet may deny."),
  keepers: described(z.record(z.string(), word()), "The job of whoever runs a place."),
  keeper: described(word(), "Follows any other place, to make a job of it."),
  makers: described(
    z.record(z.string(), word()),
    'The job of whoever does this to a thing: "sells soup" is a soup seller.',
  ),
  ties: described(z.partialRecord(z.enum(TIE_TYPES), words()), "The nouns for each relationship."),
  words: described(
    z.record(
      z.enum([
        "old",
        "middle_aged",
        "young",
        "wicked",
        "juniors",
        "charities",
        "former",
        "plain",
        "beasts",
        "talking",
        "tempers",
        "body",
        "hidden",
        "gone",
        "adult",
        "unsaid",
      ]),
      words(),
    ),
    "Words that the rules look for.",
  ),
  styles: described(
    z.record(z.string(), word()),
    "What is drawn in place of a dialogue style that plain words would jar with.",
  ),
  beast: described(z.strictObject({ height: word(), hair: word() }), "The looks of what has no human shape."),
  introduction: lines("Opens the story with {label}."),
  statement: lines("Tells one {fact} in the story."),
  note: lines("Quotes the words that fit no sentence, which are its {matter}."),
  naming: lines("Names {other}, who is the fact's {bond}, by the fact figure."),
  bond: lines("Opens the relationship with {other}."),
  toll: lines("A death, for a tragic backstory that the request does not tell."),
  fear: lines("A fear, from the fact's {matter}."),
  secret: lines("A secret, from the {fact}."),
  aloud: lines("They say one {fact}, in the first person."),
  formerly: lines("They speak of their {former} job."),
});

export type RequestData = z.infer<typeof requests>;
