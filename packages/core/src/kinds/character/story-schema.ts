// The part of a pack's characters that tells of their lives: stories, wants and jobs.
import * as z from "zod/mini";
import { described, maybe, storylet, template, text, tones } from "../../content/schema";
import {
  BACKGROUNDS,
  BACKSTORY_ELEMENTS,
  BENTS,
  FOE_TIES,
  FRIEND_TIES,
  MOTIVATIONS,
  SOCIAL_CLASSES,
  TRAITS,
} from "./options";

/** Words that are settled before any prose is written, and so can hold only one slot. */
export const wordsWith = (slot: string): z.ZodMiniString<string> =>
  z
    .string()
    .check(
      z.regex(
        new RegExp(`^(?:[^{}[\\]]|\\{(?:${slot}(?:\\.title)?|[^{}]*[Tt]erm\\.[^{}]+)\\})+$`),
        `hold no slot but {${slot}}`,
      ),
    );

const bent = maybe(
  z.enum(BENTS),
  "shady suits nobody lawful, kind nobody evil, cruel nobody good, and official nobody chaotic.",
);
const flag = (description: string) => maybe(z.boolean(), description);
const tone = tones("The tones that it can be told in. Any, when left out.");
const early = flag("It needs someone of the generation before to be alive, so it is not told of the old.");

export const want = storylet({
  motive: described(z.enum(MOTIVATIONS), "The sort of want that it is."),
  tone,
  bent,
  want: maybe(text(), "Follows the event in the story."),
  obstacle: maybe(text(), "Follows the want, and comes of the same event."),
  why: described(template(), 'The want as a clause, which they also say aloud: "to see {self.their} twin again".'),
  goal: described(template(), 'The next step as a clause, which they also say aloud: "get the roof on".'),
  hook: described(template(), "How the party is drawn in."),
  secret: maybe(template(), "What they hide about it. It follows the event's secret."),
});

export const tie = storylet({
  tone,
  type: maybe(z.enum(FRIEND_TIES), "An ally, when left out."),
  text: described(text(), "Brings {friend} into the story, between the wound and the want."),
  description: described(template(), "What lies between them, for the relationships."),
  hook: maybe(template(), "How the friend draws the party in."),
  early,
});

const tieDescription = maybe(template(), "What lies between them, for the relationships.");

const aftermath = {
  roles: maybe(
    z.strictObject({
      friend: maybe(
        z.strictObject({ tie: maybe(z.enum(FRIEND_TIES), "An ally, when left out."), description: tieDescription }),
        "Alive, near and on good terms. Other lines count on it.",
      ),
      foe: maybe(
        z.strictObject({
          tie: maybe(z.enum(FOE_TIES), "An enemy, when left out."),
          kin: flag("The foe is of their own family."),
          description: tieDescription,
        }),
        "Alive and within reach. Other lines count on it.",
      ),
    }),
    "The two people whom the event introduces.",
  ),
  secret: maybe(template(), "What they hide about it."),
  fear: maybe(template(), "What it has left them afraid of."),
};

export const untoldStory = z.strictObject({ ...aftermath, secret: template(), fear: template(), wants: z.array(want) });

/** What a whole story and a wound both have. */
const happening = {
  element: described(z.enum(BACKSTORY_ELEMENTS), "The sort of event that it is."),
  tone,
  crux: maybe(template(), 'What the harm that it asserts is about, as a singular noun phrase: "the ferry bell".'),
  toll: maybe(text(), "The death that it caused, for a tragic backstory."),
  means: maybe(z.enum(["small", "any"]), "small: money or a title would solve it. any: it would trouble even a boss."),
  early,
  alone: flag("They have no family within reach."),
  apart: flag("They are hiding from the foe, or cannot find the foe, so the two have no dealings."),
  well_off: flag("They move in good society, so their work is a noble's or a merchant's where it can be."),
  lay: flag("They are at odds with the priesthood, so their work is not a cleric's."),
  grave: flag("It is too dark for a cheerful speaker."),
  belies: maybe(z.array(z.enum(TRAITS)), "Traits that it would contradict. They are given only when asked for."),
  wants: maybe(z.array(want), "Wants that come of this event alone. It also takes the shared ones that follow it."),
};

export const story = storylet({
  ...happening,
  event: described(text(), "What happened. It names {friend} and {foe}, and is true of any race, job and alignment."),
  life: maybe(
    z.strictObject({ background: z.enum(BACKGROUNDS), past: maybe(text(), 'Worded to follow "spent six years".') }),
    "The life that the event belongs to. Without it, any background fits.",
  ),
  ...aftermath,
});

export const wound = storylet({
  ...happening,
  event: described(text(), "What happened. It names {foe} and no friend, and is true of any race, job and alignment."),
  background: maybe(z.enum(BACKGROUNDS), "The earlier life that the event tells of. Without it, any fits."),
  foe: tieDescription,
  rival: flag("The foe is a rival, and not an enemy."),
  kin: flag("The foe is of their own family."),
  secret: aftermath.secret,
  fear: aftermath.fear,
});

export const job = storylet({
  title: described(wordsWith("art"), "A common noun. {art} is what a trainer of their role teaches."),
  does: maybe(text(), 'What its holder does, worded to follow "who".'),
  class: maybe(z.enum(SOCIAL_CLASSES), "The social class that goes with it. A commoner's, when left out."),
  tone: tones("The tones that does suits. In any other, the job is named without it."),
  bent,
  conspicuous: flag("It brings its holder before a crowd, a court or the law, so nobody in hiding has it."),
});
