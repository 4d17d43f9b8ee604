# What a parish does every year, and why.
quests:
  matters:
    custom:
      - {
          id: sheaf,
          rite: Crying the Neck,
          doing: one villager is sewn into the last of the barley and carried round the fields,
          chosen: Barley Bride,
          emblem: straw crown,
          boon: no harvest has failed,
          lapse: the bread has begun to bleed when cut,
          officer: miller,
        }
      - {
          id: well,
          rite: the Well Dressing,
          doing: one villager is let down the well with a cake,
          chosen: Well Guest,
          emblem: moss cap,
          boon: no fever has come,
          lapse: hair has begun to come up in the buckets,
          officer: pump warden,
        }
      - {
          id: tide,
          rite: the Wetting,
          doing: one villager is tied in a chair on the sands for the length of a tide,
          chosen: Tide Mayor,
          emblem: shell chain,
          boon: no boat has been lost,
          lapse: the sea has stopped going out,
          officer: harbormaster,
        }
      - {
          id: horse,
          rite: the Gray Mare,
          doing: one villager goes from door to door under a horse's skull,
          chosen: Mare's Legs,
          emblem: ribboned bridle,
          boon: no child has died in winter,
          lapse: hoofprints have been appearing on the roofs,
          officer: farrier,
        }
      - {
          id: bees,
          rite: Telling the Hives,
          doing: one villager is painted with honey and left overnight among the hives,
          chosen: Honey Clerk,
          emblem: wax mask,
          boon: no orchard has been barren,
          lapse: bees have been building in the cradles,
          officer: fruit grower,
        }
      - {
          id: bounds,
          rite: Beating the Bounds,
          doing: one villager is buried to the neck at the farthest boundary stone,
          chosen: Mark Child,
          emblem: willow crown,
          boon: nothing has come in off the moor,
          lapse: the boundary stones have been moving inward,
          officer: parish surveyor,
        }
      - {
          id: fire,
          rite: the Tar Night,
          doing: one villager runs the length of the street under a burning barrel,
          chosen: Ember Jack,
          emblem: scorched hood,
          boon: no house has caught fire,
          lapse: kettles have been boiling on cold stoves,
          officer: cooper,
        }
      - {
          id: apple,
          rite: the Wassail,
          doing: one villager is wedged in the oldest apple tree and sung to,
          chosen: Apple Tenant,
          emblem: mistletoe collar,
          boon: nobody has gone hungry,
          lapse: the apples have been growing teeth for pips,
          officer: cider maker,
        }
      - {
          id: candle,
          rite: the Dumb Supper,
          doing: one villager dines in silence with the year's dead,
          chosen: Table Host,
          emblem: black veil,
          boon: the churchyard has stayed quiet,
          lapse: the dead have been calling at their old addresses,
          officer: sexton,
        }
      - {
          id: hare,
          rite: the Hare Hunt,
          doing: one villager is given long ears and an hour's start,
          chosen: March Puss,
          emblem: fur cap,
          boon: no ewe has miscarried,
          lapse: the lambs have been born already old,
          officer: kennel keeper,
        }
      - {
          id: pit,
          rite: the Knockers' Shift,
          doing: one villager works a night alone in the oldest level of the mine,
          chosen: Odd Hand,
          emblem: candle hat,
          boon: no roof has fallen,
          lapse: knocking has started under the school,
          officer: mine captain,
        }
      - {
          id: stones,
          rite: the Ninth Dancer,
          doing: one villager stands all night in the gap in the stone circle,
          chosen: Gap Maiden,
          emblem: lichen veil,
          boon: no lightning has struck,
          lapse: a tall stone has been found in the market square,
          officer: dancing teacher,
        }
      - {
          id: eel,
          rite: the Eel Fair,
          doing: one villager is floated out on the mere in a wicker trap,
          chosen: Mere Groom,
          emblem: rush ring,
          boon: no dike has broken,
          lapse: eels have been coming out of the taps,
          officer: dike reeve,
        }
      - {
          id: bell,
          rite: Ringing the Devil Down,
          doing: one villager sits inside the great bell while it is rung,
          chosen: Clapper Saint,
          emblem: leather collar,
          boon: nobody has gone mad,
          lapse: the whole village has been humming one note,
          officer: tower captain,
        }

  troubles:
    - id: this_years_choice
      unless: { terrain: [underwater, sky] }
      title: ["This Year's {chosen}", "A Great Honor"]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: custom
      roles:
        victim:
          {
            kin: any,
            at: site,
            says:
              {
                offer: "Everyone's been so kind. They won't let me lift a finger, or near a door.",
                progress: They measured me this morning. Only the length.,
                completion: "They had it over my head. I felt it reach.",
              },
          }
        villain:
          {
            job: "{officer}",
            at: site,
            says:
              {
                offer: It's only a bit of fun for the visitors.,
                progress: "My own sister was {chosen}. We were very proud.",
                completion: "Then you can tell them who it's to be instead.",
              },
          }
      text: "At {rite}, {doing}. {Who} was pleased when {giver.their} {victim.kinship} {victim} was named {chosen}, until {giver.they} tried to find anyone who had been {chosen} before."
      plea: They've all gone to relatives, I'm told. The neighbors have started bringing me pies.
      waiting: They're putting up the bunting.
      ending: We're leaving on the first train. Nobody's angry. They just keep looking at their own children.
      turns:
        - id: taken_from_the_feast
          request: "Get {victim} out before the singing."
          goal: escort
          plight: held
          roles: { ward: { is: victim } }
          site: hideout
          foe: masked villager
          text: "{Villain.introduced} is keeping {victim} at {there}, well fed and already fitted with the {emblem}. Get {victim.them} away before the singing starts."
          informant:
            {
              job: schoolteacher,
              topic: how to pass among the villagers,
              answer: "Wear something green. If anyone says it's a fine night for it, say that it's owed.",
              afterward: I came here for one term.,
            }
          outcome: You got clear with the band already playing.
        - id: no_emblem_no_rite
          step: Take the {emblem} from {inner}, and walk {victim} out while they look for it.
          request: "Bring me the {emblem}. They can't do it without."
          goal: fetch
          thing: "{emblem}"
          tool: true
          site: chapel
          foe: masked villager
          text: The choice is not binding until the {emblem} is put on, and there is only one. {Villain.introduced} guards it at {there}, along with {victim}. Without it, the {chosen} must be let go.
          informant:
            {
              job: seamstress,
              topic: "why no other {emblem} will do",
              answer: "It has a bit of each of them in it. I do the adding.",
              afterward: My hands are my own again.,
            }
          outcome: I put the {emblem} in the stove, and it took all night.

    - id: custom_abolished
      title: ["No More {chosen}", "The Reform"]
      theme: political
      tags: [political]
      tone: [grim, wry]
      matter: custom
      roles: { giver: { job: magistrate } }
      text: "{Who} banned {rite}, at which {doing}. Since then, {lapse}. The parish votes this week on bringing it back, and has somebody in mind to be the {chosen}."
      plea: I was right to stop it. I should like to be able to go on thinking so.
      waiting: Somebody has left {an emblem} on my desk, in my size.
      ending: The ban stands by two votes, and things are back to normal. Nobody has thanked me.
      turns:
        - id: the_first_terms
          request: "Bring me the covenant, and let's see what was really promised."
          goal: fetch
          thing: original covenant
          site: chapel
          text: The oldest accounts suggest that the bargain never called for a person. The covenant itself is at {there}, wrapped around the first {emblem}, and must be read out before the vote.
          informant:
            {
              job: antiquary,
              topic: when the custom changed,
              answer: "In a bad year, when a person came cheaper than what was promised. Nobody changed it back.",
              afterward: I did publish. Eleven copies.,
            }
          outcome: A sheep. It only ever asked for a sheep, and it's been putting up with us for three hundred years.
        - id: the_other_party
          request: "Kill it. I'll sign whatever is needed."
          goal: kill
          quarry: beast
          beast: old tenant
          site: ruin
          text: The village calls the other party to the bargain the old tenant. It has come as near as {there} to ask after its {chosen}, and if it can be killed there will be nothing to vote on.
          informant:
            {
              job: "{officer}",
              topic: what can hurt the old tenant,
              answer: "It has to kneel to take the {emblem}. That's the only time that its neck is in reach.",
              afterward: We'll have bad years now like anyone else.,
            }
          outcome: The village went up to look at it. Several of the old people cried.

    - id: rigged_lot
      title: ["The Marked Bean", "Who Chose the {chosen}"]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: custom
      roles:
        {
          villain:
            {
              job: "{officer}",
              at: site,
              says:
                {
                  offer: The bag is the bag. I only hold it.,
                  progress: Somebody has to think about who can be spared.,
                  completion: I kept this village alive.,
                },
            },
        }
      text: "For as long as {rite} has been kept, {boon}. The {chosen} is picked by lot, and does not come home. {Who} bore it when the lot fell on {giver.their} son, until noticing that it always falls on someone who has crossed {villain.introduced}."
      plea: I could give him to the village. I can't have given him to a quarrel about a hedge.
      waiting: I said good morning to {villain} today. I've been practicing.
      ending: I've put his photograph back up. I couldn't look at it while I thought I had agreed.
      turns:
        - id: the_two_pockets
          request: "Get me the bag."
          goal: fetch
          thing: lot bag
          site: house
          foe: masked villager
          text: The lots are drawn from a bag, which is kept with the {emblem} at {there}. {Giver} wants it turned inside out before the whole village, on the night when {doing}.
          informant:
            {
              job: seamstress,
              topic: how the bag is made,
              answer: "With two pockets. I was told that the second was for luck.",
              afterward: I had a daughter of the right age. I didn't ask.,
            }
          outcome: Nobody shouted. They just fetched the {emblem}, and tried it on {villain}.
        - id: before_the_draw
          request: "See that {villain} isn't at the draw."
          goal: kill
          quarry: villain
          site: chapel
          foe: masked villager
          text: "{Giver} said so aloud, and has one child left. {Villain} keeps vigil with the {emblem} at {there} on the eve of the draw, and must not come out."
          clue:
            { target: Roll of the chosen, step: "Compare the roll of each year's {chosen} with {villain's} lawsuits." }
          outcome: The village has decided that {villain} will count as this year's {chosen}.

    - id: done_properly_and_failed
      unless: { terrain: [underwater, sky] }
      title: ["Something Left Out", "The {emblem.title}"]
      theme: mystery
      tags: [mystery]
      tone: [cosy, wry]
      matter: custom
      roles: { giver: { job: "{officer}" } }
      text: "Every year at {rite}, {doing}, and has a good breakfast afterward. This year it was all done as usual, and yet {lapse}. {Who} chairs the committee, and cannot think what has given offense."
      plea: In four hundred years {boon}. We've always been on such good terms with it.
      waiting: We've tried leaving out a cake. It was returned.
      ending: We did it over on Sunday, properly, and it's all cleared up. There was a nice warm wind afterward.
      turns:
        - id: sent_for_cleaning
          request: "Do go and get the real one."
          goal: fetch
          thing: real {emblem}
          site: store
          calm: true
          text: The {chosen} remembers that the {emblem} smelled of glue. The real one was sent for repair, and a dealer has put it by at {there} and sent back a copy.
          informant:
            {
              job: dealer's assistant,
              topic: whether the dealer will give it up,
              answer: "Gladly. Something's been standing in the yard every night, just waiting. It's in {inner}.",
              afterward: It shut the gate after itself.,
            }
          outcome: It knew its own {emblem}, of course. Wouldn't you?
        - id: the_quiet_part
          request: "Find out what she used to do at {site}."
          goal: discovery
          thing: late organist's errand
          site: chapel
          calm: true
          text: The only change is that the old organist has died. She always slipped away to {there} while the {chosen} was being dressed, and nobody ever asked why.
          clue:
            {
              target: Organist's diary,
              step: 'Look up {rite} in the organist''s diaries, where every entry says "Went round first."',
            }
          step: Find the two chairs in {inner}, and the pack of cards between them.
          outcome: Fifty years she gave it a hand of cribbage beforehand. Nobody had told it that she had died.

    - id: where_the_chosen_go
      unless: { terrain: [underwater, sky] }
      title: ["After {rite.title}", "The Road of the {chosen}"]
      theme: exploration
      tags: [exploration]
      tone: [grim, heroic]
      matter: custom
      text: "At {rite}, {doing}, and by morning only the {emblem} is left. {Who} lost a sister that way twenty years ago, and has just had a note from her. It asks for warmer clothes."
      plea: It's her writing, grown up. Wherever the {chosen} goes, there's somewhere to get older.
      waiting: I've knitted three sizes, to be safe.
      ending: I know the way now. I'm going down on Sunday with a parcel.
      turns:
        - id: the_lower_village
          request: "Go down and see how she's placed."
          goal: discovery
          thing: lower village
          site: ruin
          text: The note was found at {there}, pushed up through the floor. Find the way under, and see how many who were once {chosen} are living there, and on what.
          informant:
            {
              job: "{officer}",
              topic: what the village really knows,
              answer: "That {boon}. Somebody has to be down there doing the work. We send tools, some years.",
              afterward: "Did they ask after us?",
            }
          step: Go down beneath {inner}, and find where the chosen live.
          outcome: Forty of them, and a street laid out like ours, with the same names.
        - id: her_ledger
          request: "Fetch her journal. She always did put things better on paper."
          goal: fetch
          thing: sister's journal
          site: ruin
          text: She writes that she cannot come up, but has left a journal at {there}, under a worn {emblem}. It tells what the {chosen} is kept for, and which door is left unwatched.
          clue: { target: Sister's note, step: "Hold the note to a candle, to read the directions pricked in it." }
          outcome: I've read it through. She has underlined the parts where I'm not to be silly.
