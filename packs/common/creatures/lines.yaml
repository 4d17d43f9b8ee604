creatures:
  lines:
    # For a creature that is none of its family's variants, or has no family.
    plain:
      - {
          when: { size: tiny },
          unless: { nature: person },
          text: ["It is {a subject}, small enough to shut in a box.", "This {subject} would fit in two cupped hands."],
        }
      - {
          when: { size: small },
          unless: { nature: person },
          text:
            [
              "It is {a subject}, and comes up to about the knee.",
              "This {subject} is small enough to get under a table.",
            ],
        }
      - {
          when: { size: medium },
          unless: { nature: person },
          text:
            [
              "It is {a subject}, about as big as a grown person.",
              "This {subject} is big enough to knock a person flat.",
            ],
        }
      - {
          when: { size: large },
          unless: { nature: person },
          text: ["It is {a subject}, big enough to fill a doorway.", "This {subject} takes up as much room as a bull."],
        }
      - {
          when: { size: huge },
          unless: { nature: person },
          text: ["It is {a subject}, the size of a small house.", "This {subject} is big enough to block a road."],
        }
      - {
          when: { nature: person },
          text:
            [
              "This is {a subject}, and not one who has come to talk.",
              "{A subject} stands in the way, and has clearly been expecting someone.",
            ],
        }
    plain_lore:
      - when: { nature: animal }
        text:
          - The first report of one came from a child in {town}, who was punished for lying. The second came from the man who had done the punishing.
          - It keeps to one stretch of ground and leaves alone whoever goes around. The way around takes half a day, so every year somebody from {town} does not.
          - "{Surname} of {town} raised one from the size of a thumb, and let it go when it became hard to feed. It still comes toward the sound of a bucket."
          - It feeds at dusk and lies up through the heat of the day. Guides from {town} charge double for an afternoon start, and do not say why.
          - The trackers of {town} find it by listening for where the birds have stopped. They are paid to find it, and they point out that this is all they are paid for.
          - It had no interest in people until {town} began tipping its refuse nearby. Now it knows the smell of them, and connects it with dinner.
      - when: { nature: person }
        text:
          - People in {town} know the face, and could supply a name. They have relatives who live a long way from help, so they do not.
          - The work was meant to last one season, until a debt in {town} was paid. The debt was cleared years ago.
          - There is a reward posted in {town}, with a poor drawing. The subject has been in to complain about the drawing.
      - when: { nature: [dead, spirit] }
        text:
          - It was laid to rest at {town} in a hurry, by people who left out part of the service. Nobody now living knows which part.
          - It takes the same path every night and turns at the same spot. {Surname} of {town} dug there once, filled the hole in, and moved away.
      - when: { nature: made }
        text:
          - It was given one order by an owner who expected to be back within the hour. Nobody in {town} has found the words that cancel it.
          - Its maker's mark has been filed off, but a workshop in {town} closed the same week that it was first seen.
      - when: { nature: growth }
        text:
          - It came to {town} in a pot, as a present. It was thrown out when the cat went missing, and took root where it landed.
          - People from {town} burn it back every spring. It has begun to come up in the places where they stand to watch.
      - when: { nature: other }
        text:
          - Three people from {town} have seen it and come back. Their accounts agree only on the sound, which none of them will imitate.
          - "{Surname} of {town} has kept a list of where it is seen, and when. The places are getting closer together, and closer to {town}."
    plain_name:
      - { when: { tier: minion }, text: "Lesser {base}" }
      - { when: { tier: elite }, text: "Greater {base}" }
      - { when: { tier: [normal, boss] }, text: "{base}" }
    boss_name:
      - { when: { nature: person }, text: ["{given} {surname}", "{surname} of {town}"] }
      - { when: { nature: animal }, text: ["Old {given}", "{surname's} Bane", "The {noun.title} of {town}"] }
      - { when: { nature: [dead, spirit] }, text: ["The Late {given} {surname}", "The {noun.title} of {town}"] }
      - {
          when: { nature: [made, growth, other] },
          text: ["{surname's} [Folly|Ruin|Mistake]", "The {noun.title} of {town}"],
        }
    crowded_name: ["{base} of {town}", "{surname's} {base}"]

    # Where it lives, in a world.
    range:
      - when: { tier: boss }
        text:
          [
            "Anyone who wants the meeting should go to {place}.",
            "The trail ends at {place}.",
            "Every recent report comes from {place}.",
          ]
      - unless: { tier: boss }
        when: { nature: animal }
        text:
          [
            "They are commonest around {place}.",
            "Their traces are all over {place}.",
            "{Place} has more of them every year.",
            "People bound for {place} are warned about them.",
          ]
      - unless: { tier: boss, nature: animal }
        text:
          [
            "The latest report of one came from {place}.",
            "Several have been met at {place}.",
            "They are one reason why people avoid {place}.",
          ]
    # What a setting's own people make of a boss.
    renown:
      - {
          when: { known: faction },
          text:
            [
              "A reward from {faction} for this {noun} has been raised twice, and never claimed.",
              "Six people sent by {faction} to deal with this {noun} are still listed as late.",
            ],
        }
      - {
          when: { known: notable },
          text:
            [
              "{Notable} met this {noun} once, and leaves the room when the story is told.",
              "{Notable} has offered to pay for proof that this {noun} is finished.",
            ],
        }
      - { when: { known: event }, text: ["Since {event}, nobody has had the people to spare for one {noun}."] }

    phase:
      - {
          when: { nature: animal },
          text: "Hurt for the first time in years, it stops giving warnings, and goes after whoever did it.",
        }
      - { when: { nature: person }, text: "The talk stops, the coat comes off, and the fight begins in earnest." }
      - {
          when: { nature: [dead, spirit] },
          text: "It loses the last of its likeness to the living, and no longer moves as they do.",
        }
      - { when: { nature: made }, text: "Its outer casing breaks away, and without the weight it is quicker." }
      - {
          when: { nature: [growth, other] },
          text: "It draws back, swells, and brings out parts of itself that it had kept hidden.",
        }
    last_phase:
      - {
          when: { nature: animal },
          text: "It backs into a corner of its den, and throws itself at anything that moves.",
        }
      - { when: { nature: person }, text: "With no way out left, every blow is thrown as if it were the last." }
      - {
          when: { nature: [dead, spirit] },
          text: "It begins to come apart, and clutches at the nearest living thing to take along.",
        }
      - { when: { nature: made }, text: "It shakes itself to pieces as it fights, and the pieces fly." }
      - { when: { nature: [growth, other] }, text: "It thrashes blindly, and brings its surroundings down with it." }

    # The lore of an item that a creature drops.
    drop_lore:
      - {
          when: { tier: boss },
          text:
            [
              "Anyone in {town} would know whose this was, and what it means that someone else has it.",
              "Laid on a table in {town}, it would settle several bets.",
            ],
        }
      - unless: { tier: boss }
        when: { nature: animal }
        text:
          [
            "Dealers in {town} pay by how cleanly it was taken, and can always find a nick.",
            "It fetches more in {town} than where it is got, since nobody in {town} has to face the {noun}.",
          ]
      - unless: { tier: boss, nature: animal }
        text:
          ["A dealer in {town} buys these, at the back door.", "In {town} it is accepted as proof of one {noun} fewer."]

  # Each says only what no variant's look can contradict.
  strains:
    - id: scarred
      when: { nature: animal }
      names: [Scarred, Battered, Torn]
      look:
        - This {noun} is crossed with old wounds, all of them in front.
        - Something bigger once had this {noun} in its mouth, and the marks go all the way around.
    - id: starving
      when: { nature: animal, band: [low, middle] }
      unless: { tier: boss }
      names: [Starving, Famished, Hungry]
      look:
        - This {noun} has gone so long without food that it has stopped being careful.
        - Hunger has brought this {noun} out at the wrong time of day, and it will not be scared off.
    - id: snared
      when: { body: [beast, gnawer, hoofed, winged, scaled, ape] }
      names: [Snared, Trap-Wise, Lame]
      look:
        - This {noun} has a loop of snare wire grown into one leg, and knows who makes wire.
        - A trap has had part of one foot, and this {noun} now tests the ground before every step.
    - id: maneater
      when: { nature: animal, band: [middle, high] }
      unless: { size: [tiny, small], body: hoofed }
      names: [Man-Eating, Killer, Notorious]
      look:
        - This {noun} has learned how easy people are, and passes other prey to get at them.
        - Buttons and buckles lie thick around the place where this {noun} feeds.
    - id: sick
      when: { body: [beast, gnawer, flitter, ape, hoofed] }
      names: [Rabid, Frothing, Fevered]
      weaknesses: [water]
      look:
        - Foam hangs from the jaws of this {noun}, and it snaps at things that are not there.
        - This {noun} is sick with something that has taken away its fear and left the rest.
    - id: wary
      when: { nature: animal }
      names: [Wary, Cunning, Hunted]
      look:
        - This {noun} has been hunted before, and it watches a person's hands.
        - Bait has been tried on this {noun} so often that it now waits beside the bait for whoever comes to check.
    - id: frost
      when: { habitat: [tundra, ice, taiga, mountains] }
      unless: { nature: [person, spirit], body: [ooze, serpent, amphibian] }
      names: [Frost, Snow, Rime]
      resistances: [ice]
      look:
        - Frost has built up on this {noun} in plates, which crack and slide when it moves.
        - This {noun} lets the snow drift over it, and is taken for a bank until it gets up.
    - id: mire
      when: { habitat: [marsh, sewer, jungle] }
      unless: { nature: [person, spirit], body: [winged, buzzer, flitter, machine] }
      names: [Mire, Mud, Muck]
      resistances: [poison]
      look:
        - Weed and black mud hang from this {noun}, and the smell arrives first.
        - This {noun} is so caked in old mud that small things have made homes in it.
    - id: dune
      when: { habitat: [desert, steppe] }
      unless: { nature: [person, spirit] }
      names: [Dust, Dune, Wind-Scoured]
      look:
        - Blown sand has scoured one side of this {noun} smooth, and pours from it when it moves.
        - This {noun} has worked itself into the dust until only an outline shows.
    - id: deep
      when: { habitat: [cave, mine], nature: animal }
      names: [Deep, Lightless, Pit]
      senses: [vibration]
      weaknesses: [light]
      look:
        - This {noun} has never been above ground, and flinches from a lamp as if from a blow.
        - Raised in the dark, this {noun} turns toward a footstep before it turns toward a light.
    - id: veteran
      when: { nature: person }
      unless: { tier: minion }
      names: [Veteran, Seasoned, Hardened]
      look:
        - This {noun} has outlived three leaders, and wastes no movement at all.
        - Two fingers are gone from one hand, and this {noun} has learned to do better with the rest.
    - id: desperate
      when: { nature: person }
      unless: { tier: boss }
      names: [Desperate, Cornered, Hunted]
      look:
        - This {noun} has not slept for three nights, and has nowhere left to go back to.
        - One more failure will be the end of this {noun}, who has been told so.
    - id: scarred_face
      when: { nature: person }
      names: [Scarred, Marked, Burned]
      look:
        - An old burn covers one forearm, and this {noun} keeps it bare for people to see.
        - This {noun} was once left for dead, and speaks in a whisper because of it.
    - id: turncoat
      when: { nature: person }
      unless: { tier: boss }
      names: [Renegade, Outcast, Disgraced]
      look:
        - This {noun} was thrown out by the others, and hopes that one good fight will mend it.
        - Whatever showed this {noun's} allegiance has been cut away, leaving a clean patch.
    - id: grim
      when: { nature: person }
      names: [Vengeful, Bitter, Grieving]
      look:
        - This {noun} wears a dead friend's boots, and is looking for whoever made them available.
        - A list of names is inked on this {noun's} wrist, and most are crossed out.
    - id: burnt
      when: { nature: [dead, made, growth] }
      names: [Charred, Scorched, Blackened]
      resistances: [fire]
      look:
        - Somebody has tried fire on this {noun}, and all that would burn has burned.
        - This {noun} is scorched down one side, and leaves soot on whatever it touches.
    - id: chained
      when: { nature: [dead, made, other] }
      unless: { body: ooze }
      names: [Chained, Shackled, Unbound]
      look:
        - This {noun} drags six feet of chain, with a piece of wall on the end.
        - An iron band has been riveted around this {noun}, and the ring on it is pulled open.
    - id: ancient
      when: { nature: [dead, made, growth, other], band: [middle, high] }
      unless: { tier: minion, body: machine }
      names: [Ancient, Elder, Age-Old]
      look:
        - This {noun} was here before the paths were, and they bend to avoid it.
        - The ground is worn into a hollow where this {noun} has waited, year upon year.
    - id: hacked
      when: { nature: [dead, growth, other] }
      unless: { body: ooze }
      names: [Mangled, Hacked, Maimed]
      look:
        - The broken end of someone's weapon is still lodged in this {noun}.
        - An earlier party got halfway through this {noun}, and the cut shows where they stopped.
    - id: glutted
      when: { nature: [growth, other] }
      names: [Glutted, Gorged, Bloated]
      look:
        - This {noun} has fed lately, and a boot lies near it with the laces still tied.
        - Good feeding has made this {noun} bold, and it no longer troubles to hide.
    - id: faulty
      when: { body: machine }
      names: [Faulty, Glitching, Sparking]
      look:
        - A fault makes this {noun} stop dead every few seconds, and then hurry to catch up.
        - This {noun} trails a bare cable, which spits whenever it touches the wet.
    - id: patched
      when: { nature: made }
      names: [Patched, Rebuilt, Mended]
      look:
        - This {noun} has been repaired with pieces of two others, and not by an expert.
        - Somebody still looks after this {noun}, for the latest repair is only days old.
    - id: plated
      when: { body: machine, band: [middle, high] }
      names: [Reinforced, Plated, Hardened]
      resistances: [piercing]
      look:
        - Extra plate has been bolted to this {noun}, exactly where the last one was hit.
        - The dents on this {noun} have each been circled in paint, and dated.
    - id: wailing
      when: { nature: spirit }
      names: [Howling, Keening, Shrieking]
      look:
        - This {noun} makes one thin note without a pause, and glass cracks as it passes.
        - Dogs hear this {noun} a mile off, and people at about ten paces.
    - id: bound
      when: { body: [spirit, force] }
      names: [Unbound, Loosed, Wrathful]
      look:
        - This {noun} was shut in a bottle for a long time, and has not forgotten by what sort of creature.
        - Someone has tried to banish this {noun}, and it now goes first for whoever is speaking.
    - id: fading
      when: { nature: spirit }
      names: [Flickering, Guttering, Fitful]
      look:
        - This {noun} goes out for a second at a time, and comes back a yard closer.
        - Only part of this {noun} is there at any moment, and never the part that was aimed at.
