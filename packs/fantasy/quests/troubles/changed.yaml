quests:
  troubles:
    - id: turned_and_running_out_of_time
      title: ["The {shape.title} in the Family", "The {undoing.title}"]
      theme: rescue
      tags: [rescue]
      tone: [wry, cosy, heroic]
      matter: changed
      unless: { terrain: [underwater, sky] }
      roles: { relative: { kin: any } }
      text: "{Who} has {a relative.kinship}, {relative}, who {offense} and has been {a shape} ever since. There is no doubt which {shape}, because {tell_tale}. The family had been hoping that it would wear off, but now {threat}."
      plea: In some ways we get on better than we did. But it can't go on.
      waiting: I've explained to {relative} that someone is seeing to it. It's hard to tell how that was received.
      ending: "{Relative} is back, and complaining. There are one or two habits of the {shape} left, but we don't mention them."
      turns:
        - id: the_counter_charm
          goal: fetch
          thing: "{undoing}"
          site: lost
          when: { terrain: [city, wilderness] }
          text: A wise woman says that the only thing for it is {a undoing}, and that the last one she heard of was left at {there}. Bring it back while there is still {a shape} to use it on.
          informant:
            job: wise woman
            topic: how the {undoing} must be carried
            answer: In your left hand, without speaking. And have some clothes ready for afterwards. People forget that.
            afterward: Did they remember the clothes? No. They never do.
        - id: an_apology_in_person
          goal: escort
          plight: stranded
          site: hut
          roles:
            ward:
              job: enchanter
              says:
                offer: Did I? I do lose my temper. What did I say that it should be?
                completion: There. I've left the ears a little, as a reminder.
          text: "{Ward.introduced}, who did it, has calmed down and would be willing to take the spell off, but has become too old to travel alone. Fetch {ward.them} from {there}, and be careful what you say on the way, unless you too would like to be {a shape}."

    - id: who_is_it
      title: ["Somebody's {shape.title}", "Not Always {a shape.title}"]
      theme: mystery
      tags: [mystery]
      tone: [cosy, grim]
      matter: changed
      unless: { terrain: [underwater, sky] }
      text: "{Who} came by {a shape} in settlement of a debt, and has begun to think that it used to be somebody. For one thing, {tell_tale}. It would be easy enough to lift the spell with {a undoing}, but that works only if the person is called by name, and nobody nearby is missing."
      plea: I've read it the whole parish register. It just waits for me to finish.
      waiting: I've been trying foreign names. I thought that I got something at Ottoline, but it was a draft.
      turns:
        - id: the_enchanters_daybook
          goal: discovery
          thing: enchanter's daybook
          site: ruin
          when: { terrain: [city, wilderness] }
          text: The {shape} first turned up near {there}, where an enchanter lived until last year. Such people keep a daybook of whom they have turned into what. Find the entry.
          clue:
            target: Bill of sale
            step: Trace the {shape} back through its owners, to learn which year to look under.
          ending: Her name is Annis, and she once {offense}, and that's all. That was sixty years ago. She's staying with us until she has got used to things.

    - id: convenient_transformation
      title: ["The {shape.title} Who Should Be Duke", "Unfit to Inherit"]
      theme: political
      tags: [political]
      tone: [wry, heroic]
      matter: changed
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: regent
          at: site
          says:
            offer: We all pray for his recovery. I have had a very nice place made for him.
            completion: He was so much easier to advise.
      text: On the eve of coming of age, the young duke was turned into {a shape}, supposedly because he {offense}. {Villain.introduced} has nobly agreed to go on governing. {Who} looks after His Grace, and is sure that he is still in there, since {tell_tale}.
      stakes: after a year and a day, the law will regard him as having always been {a shape}.
      plea: He would have been a good duke. He's a very good {shape}.
      waiting: They've stopped putting him at the head of the table.
      turns:
        - id: regent_has_the_cure
          goal: fetch
          thing: "{undoing}"
          site: house
          foe: regent's guard
          asserts: [villain is exposed]
          text: The regent has searched the world for {a undoing}, which would break the spell, and sadly failed. A footman has seen one at {there}, bought a week before the accident. Get it.
          informant:
            job: footman
            topic: where the regent keeps the {undoing}
            answer: In {inner}, in a box labeled Speeches. It's never been disturbed.
            afterward: His Grace has thanked me personally. He still tilts his head a bit.
          outcome: We did it in full council. His first words were to call the guard, and his second were to ask for trousers.
        - id: the_hired_wand
          goal: escort
          plight: held
          site: cell
          foe: regent's guard
          asserts: [villain is exposed]
          roles:
            ward:
              job: jobbing wizard
              says:
                offer: I was told that it was for a birthday surprise. I did think that the fee was high.
                completion: Good as new. He may want to sleep standing up for a bit.
          text: Whoever made the {shape} can unmake it, which is why {ward.introduced} is being kept at {there} without a trial. Get {ward.them} out, and into the same room as the {shape}.
          informant:
            job: prison cook
            topic: how to tell which door is {ward's}
            answer: It's the one where the bread comes back as mice.
            afterward: I shall miss the mice, in a way. They were so well done.
          step: Bring {ward} from {inner} to the duke.
          outcome: His Grace is himself again, and remembers everything that was said in front of the {shape}.

    - id: collector_of_people
      title: ["One More {shape.title}", "For So Small a Thing"]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: changed
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: sorcerer
          at: site
          says:
            offer: People have such bad manners. I like to think that I've raised the tone of the district.
            completion: Over that? You came all this way over that?
      text: "{Who} had a husband who once {offense}. For that, {villain.introduced} made {a shape} of him, and went in to lunch. The neighbors still say that {tell_tale}, but they are being kind, and since spring it has been only {a shape}."
      stakes: there are nineteen others in the district, at various stages.
      plea: There was a day when it didn't know me, and then a day when it did, and I never knew which was going to be the last.
      waiting: I still have the {shape}. It's only {a shape}. I don't know what to do with it.
      turns:
        - id: spells_die_with_the_caster
          goal: kill
          site: house
          foe: enchanted footman
          text: It is too late for him, but there are newer victims whose spells would die with their maker. Kill the sorcerer at {there}.
          clue:
            target: Sorcerer's visiting card
            step: Learn the sorcerer's rules of etiquette, so as to get within reach unchanged.
          ending: Fourteen people walked home last night. Mine didn't, but I knew that. I stood at the gate and counted them by.

    - id: happier_so
      title: ["Content as {a shape.title}", "No Hurry to Change Back"]
      theme: exploration
      tags: [exploration]
      tone: [cosy, wry]
      matter: changed
      unless: { terrain: [underwater, sky] }
      roles: { relative: { kin: sibling } }
      text: "{Who} has spent four years and most of the savings on getting hold of {a undoing}, to restore {a relative.kinship} who was turned into {a shape}. On the morning of the cure the {shape} was gone. It had somehow left a note, which said that it had never been so happy and please not to fuss."
      plea: I won't force it. I would just like to be told to my face, or whatever it has.
      waiting: I've been thinking back. {Relative} did always hate the shop.
      turns:
        - id: where_the_changed_go
          goal: discovery
          thing: sanctuary of the changed
          loose: true
          site: land
          text: There is talk of a sanctuary somewhere around {there}, for people who would rather stay as they have been made. Find it, look for {a shape}, and see for yourself whether {relative} is well.
          obstacle:
            type: social
            target: Talking gatepost
            step: Convince a gatepost, formerly a bishop, that you have not come to cure anybody.
          ending: Well, if {relative} is happy. I'm allowed to visit on the first of the month. I'm using the {undoing} as a paperweight.
