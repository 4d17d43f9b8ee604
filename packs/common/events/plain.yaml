# The stories are for a genre that has no history of its own. One that has leaves out the tag.
events:
  years_ago:
    ruin: { from: 60, to: 320 }
    war: { from: 24, to: 110 }
    alliance: { from: 14, to: 70 }
    grudge: { from: 6, to: 36 }
  stories:
    - id: plain_prize
      tags: [plain]
      type: discovery
      outcome: prize
      name: ["The {place} [Boom|Find]"]
      text:
        - "Rich ore was found at {place}, and its population doubled in a year."
      legacy:
        - "The ore has run out, and the claims are still disputed."
    - id: plain_hardship
      tags: [plain]
      type: plague
      outcome: hardship
      name:
        - "The {place} [Fever|Outbreak]"
      text:
        - "A fever went through {place}, and for a season nobody was let in or out."
      legacy:
        - "Visitors are still asked where they have been."
    - id: plain_conquest
      tags: [plain]
      type: war
      outcome: conquest
      name:
        - "The [Taking|Fall] of {place}"
      text:
        - "After months of pressure, {first} took {place} from {second}."
      legacy:
        - "The border has run on the far side of it ever since."
    - id: plain_stalemate
      tags: [plain]
      type: war
      outcome: stalemate
      name:
        - "The [Struggle|Fight] for {place}"
      text:
        - "For two years {first} tried to take {place}, and {second} held on to it."
      legacy:
        - "The border did not move, and both sides are still paying for it."
    - id: plain_peace
      tags: [plain]
      type: treaty
      outcome: peace
      name:
        - "The {place} [Accord|Agreement]"
      text:
        - "At {place}, {first} and {second} agreed to leave the border where it was."
      legacy:
        - "The agreement has held, though each side reads it differently."
    - id: plain_unrest
      tags: [plain]
      type: uprising
      outcome: unrest
      name:
        - "The {place} [Rising|Revolt]"
      text:
        - "The people of {place} rose against {first}, counting on help from {second} that never came."
      legacy:
        - "The anniversary is forbidden, and is always kept."
    - id: plain_alliance
      tags: [plain]
      type: treaty
      outcome: alliance
      name: ["The {place} [Pact|Relief]"]
      text:
        - "Food and medicine from {first} kept {place} alive, and {second} promised to return the favor."
      legacy:
        - "The promise has been called in once, and was kept."
    - id: plain_ruin
      tags: [plain]
      type: disaster
      outcome: ruin
      name:
        - "The [Loss|Leaving] of {place}"
      text:
        - "The water at {place} turned bad, and within a year everyone had left."
      legacy:
        - "Whatever was too heavy to carry is still there."
    - id: plain_refuge
      tags: [plain]
      type: founding
      outcome: refuge
      name: ["The Founding of {place}"]
      text:
        - "People from {cause_place} stopped at {place}, meaning to move on."
      legacy:
        - "Its districts have the names of the ones that they left."
    - id: plain_grudge
      tags: [plain]
      type: scandal
      outcome: grudge
      name:
        - "The {place} [Affair|Betrayal]"
      text:
        - "At {place}, {second} took payment from {first} and then denied the bargain."
      legacy:
        - "The two have not dealt with each other since."
  lines:
    because:
      - when: { cause: ruin }
        text: ["It began with {cause}."]
    plain:
      - when: { type: war }
        unless: { second: none }
        weight: 99
        text:
          - "It was fought between {first} and {second}, {years} ago, and the fighting came within sight of {place}."
          - "The armies of {first} marched on {place} {years} ago, and those of {second} came out to meet them."
      - "It happened at {place}, {years} ago."
    plain_legacy:
      - "People in {place} still speak of it."
