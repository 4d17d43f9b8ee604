quests:
  troubles:
    - id: money_for_repairs
      title: ["The {structure.title} Fund", "Paid For in Full"]
      theme: political
      tags: [political]
      tone: [wry, grim]
      matter: works
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: commissioner of works
          at: site
          says:
            offer: The {structure} has been fully repaired. I have the receipts.
            completion: It would have lasted my time. That's all that anyone builds for.
      text: According to the accounts, the {structure} was rebuilt last year with the best {material}. According to anyone who goes and looks, {failing}. {Who} pointed this out at a public meeting on behalf of the {reliant}, and was ruled out of order by {villain.introduced}.
      stakes: the {structure} will not see out the winter, and the {reliant} have nowhere else to turn.
      plea: I put my thumb into it. You shouldn't be able to put your thumb into {a structure}.
      waiting: They've dealt with it. They've put up a notice.
      turns:
        - id: it_went_to_the_villa
          goal: discovery
          thing: town's {material}
          loose: true
          site: house
          foe: groundsman
          asserts: [villain is exposed]
          text: The commissioner has meanwhile been making improvements to {there}. Every load of the town's {material} was stamped with its crest, so get inside and see whether the crest turns up.
          step: Search {site} for {material} with the town's crest on it.
          outcome: The crest was everywhere, even in the privy. It's all being carted to the {structure} now.
        - id: the_honest_builder
          goal: escort
          plight: hiding
          foe: hired bruiser
          asserts: [villain is exposed]
          roles:
            ward:
              job: "{builder}"
              says:
                offer: I was told to paint it to look mended. I've kept the note.
                completion: They've asked me to do the job properly. I've asked for the money first.
          text: "{Ward.introduced} refused to sign for the {material}, and has been lying low at {there} since someone set fire to {ward.their} bed. The auditors sit on Friday. See that {ward.subject} gets there."
          step: Bring {ward} from {inner} to the auditors.
          outcome: The auditors listened for an hour, and then went and put their own thumbs in the {structure}.

    - id: the_only_spare
      title: ["The Spare {piece.title}", "Before the {structure.title} Goes"]
      theme: exploration
      tags: [exploration]
      tone: heroic
      matter: works
      unless: { terrain: [underwater, sky] }
      text: The {piece} of the {structure} has cracked after three hundred years, and nobody living can make another. {Who} has organized the {reliant} into shifts to hold things together by hand. They have kept it up for {span}, and people are starting to fall asleep on their feet.
      stakes: if one shift falters, the {structure} is lost for good.
      plea: We have grandmothers on the night shift. They won't be sent home. I've tried.
      waiting: We nearly lost it at four this morning. Somebody started a song.
      turns:
        - id: they_made_two
          goal: fetch
          thing: spare {piece}
          site: lost
          text: The first {builder} is said to have made two of everything. The spares were put away at {there}, which has been shut up ever since. If there is a second {piece} anywhere, it is there.
          clue:
            target: Cracked {piece}
            step: Measure the cracked {piece}, so that you do not carry back the wrong one.
          ending: It went in as if it had been made yesterday. There was a note tied to it that said, You took your time. Then we all lay down where we were.

    - id: nightly_damage
      title: ["Something in the {structure.title}", "Undone by Morning"]
      theme: mystery
      tags: [mystery]
      tone: [wry, heroic]
      matter: works
      unless: { terrain: [underwater, sky] }
      words: { spoiled: "{material}" }
      asserts: [something was tampered with]
      text: Each day's repairs to the {structure} are undone by morning, with the new {material} spoiled and the {piece} worked loose. Two {builder.plural} have resigned and a third has taken to religion. {Who} stood surety for the work, and will be ruined if it is not finished by quarter day.
      stakes: the {reliant} cannot manage much longer without it.
      plea: We've mended the same six feet nineteen times. It's the best-practiced six feet in the country.
      waiting: Twenty times.
      ending: Yesterday's work was still there this morning. The crew stood around it with their hats off.
      turns:
        - id: built_on_a_doorstep
          goal: discovery
          thing: end of the footprints
          loose: true
          site: under
          tone: wry
          text: Whoever does it stacks the {material} tidily afterwards, and leaves very small footprints. They lead down into {there}. Follow them, and find out what the {structure} is doing to somebody.
          obstacle:
            type: social
            target: Gnome householder
            step: Let a furious gnome in a nightshirt finish speaking.
          outcome: We had been walling up their front door. We've moved everything a yard to the left.

    - id: blamed_for_the_collapse
      title: ["Who Broke the {structure.title}", "The {builder.title}'s Name"]
      theme: revenge
      tags: [revenge]
      tone: [grim, heroic]
      matter: works
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: contractor
          at: site
          says:
            offer: Somebody had to be responsible, and the {builder} was so good at it.
            completion: It said urgent. Everything says urgent.
      text: When the {structure} failed, thirty people died and the {builder} was hanged for it. {Who} is that {builder's} only child, and has grown up being spat at. {Giver.subject} has now found copies of six letters, each begging {villain.introduced} to replace the {piece}.
      stakes: "{villain} has just won the contract for the new {structure}."
      plea: Six letters. The last one is dated the day before, and it says please.
      waiting: Somebody has chalked the usual word on my door. I've left it, for now.
      ending: They're moving the grave inside the churchyard wall. I've been asked if I would like to say anything, and I would.
      turns:
        - id: the_originals
          goal: fetch
          thing: bundle of letters
          site: office
          foe: contractor's watchman
          text: Copies prove nothing, and the contractor swore in court that nobody ever mentioned the {piece}. But {villain.subject} files everything. The originals will be at {there}, marked with the day that they came.
          informant:
            job: retired filing clerk
            topic: where letters went that {villain} did not want to answer
            answer: A box in {inner}, marked Later. I put them there myself, and I've thought about it every day.
            afterward: I've been to the grave. I should have gone to the trial.
          outcome: All six had been opened. On the last, {villain} had worked out the cost of {a piece} and crossed it out.
        - id: the_same_rope
          goal: kill
          site: house
          foe: contractor's watchman
          tone: grim
          text: The judge who would have to reopen the case of the {structure} is the one who passed the sentence, and he has declined. The contractor is giving a dinner at {there} on the anniversary. {Giver} does not want {villain.them} to see the end of it.
          outcome: With {villain} dead, the clerks have all started remembering the letters.

    - id: trapped_inside
      title: ["Inside the {structure.title}", "The Last {builder.title} Out"]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: works
      unless: { terrain: [underwater, sky] }
      roles:
        victim:
          job: "{builder}"
          kin: any
          at: site
          says:
            offer: Did the {material} get through? Never mind me, did it get through?
            progress: I can't feel that foot. It's probably for the best.
            completion: Give me a day in bed, and then somebody carry me to the {structure}.
      text: The {structure} is close to giving way, and the one {builder} who understands it went off {span} ago to find {material}. The mule has come home alone. {Who} cares a good deal less about the {structure} than about {giver.their} {victim.kinship} {victim}, who was riding it.
      stakes: "{failing}, and nobody else knows what to do about it."
      plea: Everyone keeps asking me what will become of the {reliant}. Nobody has asked what's become of {victim}.
      waiting: I've been out to look at the mule again. It doesn't tell me anything.
      turns:
        - id: under_the_old_store
          goal: escort
          plight: stranded
          site: mine
          roles: { ward: { is: victim } }
          text: The first builders left a stock of {material} at {there}, and part of the roof there has newly fallen in. Someone underneath is tapping. Dig the {builder} out, and bring {victim.them} home.
          obstacle:
            type: puzzle
            target: Fallen beam
            step: Shift the {count.words} fallen beams in the order that {victim} calls out.
          ending: "{Victim} is directing the repairs from a stretcher. I've been told to stop fussing, and I have no plans to."

    - id: something_nesting
      title: ["The Tenant of the {structure.title}", "No Work on the {structure.title}"]
      theme: rescue
      tags: [rescue]
      tone: [heroic, wry]
      matter: works
      unless: { terrain: [underwater, sky] }
      text: At the {structure}, {failing}. It would be a week's work to put right, and the {material} is stacked ready. But every {builder} who goes near is carried off or chased home, and {who} has been asked by the {reliant} to find someone with a different set of tools.
      stakes: the weather will break in a fortnight, and the {structure} with it.
      plea: We've tried going very early, and we've tried going in a group. It seemed to prefer the group.
      waiting: It has taken the foreman's ladder. We don't know what for.
      turns:
        - id: clear_the_site
          goal: kill
          site: cave
          text: The cause is {a beast}, which has come to regard the {structure} as its own and sleeps nearby at {there}. It has already dragged off the new {piece} to lie on. Kill it, so that the work can start.
          informant:
            job: "{builder}"
            topic: what the {beast} does when it attacks
            answer: It goes for whoever is holding the plans. We've been taking turns.
            afterward: We got the {piece} back. It's a bit chewed, but it's within tolerance.
          ending: The crew went up at dawn. I never thought that I would be so glad to be woken by hammering.

    - id: toll_on_the_commons
      title: ["Who Owns the {structure.title}", "A Penny a Time"]
      theme: political
      tags: [political]
      tone: [wry, heroic]
      matter: works
      unless: { terrain: [underwater, sky] }
      words: { decree: deed }
      roles:
        villain:
          job: financier
          says:
            offer: People don't value what they get for nothing. I'm teaching them to value it a great deal.
            completion: I was going to have it painted.
      asserts: [villain rules by a document]
      text: The {reliant} built the {structure} themselves, carrying the {material} on their backs, and it never occurred to them to write down whose it was. Now {villain.introduced} has arrived with a deed, put a padlock on the {piece}, and begun charging by the day. {Who} has a grandmother's initials to show in the foundations.
      stakes: those who cannot pay are already packing to leave.
      plea: Thirteen people died building that. I would like to know where {villain's} family was.
      waiting: There's a charge for looking at it now.
      ending: We've written it down this time. It says that the {structure} is everybody's, and everybody has signed.
