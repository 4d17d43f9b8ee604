# A thing that should have been left where it was.
quests:
  matters:
    curio:
      - {
          id: doll,
          curio: porcelain doll,
          whence: a child's grave,
          habit: is found one room nearer the nursery each morning,
          toll: goes stiff in the joints and smooth in the face,
          dealer: toy mender,
          remedy: wrapped in a shawl,
        }
      - {
          id: whistle,
          curio: bronze whistle,
          whence: a ruined preceptory,
          habit: sounds by itself when anyone is alone on the road,
          toll: is followed by something in a bedsheet,
          dealer: antiquary,
          remedy: stopped with wax,
        }
      - {
          id: portrait,
          curio: wedding portrait,
          whence: a burned house,
          habit: has one guest fewer in it every week,
          toll: is slowly forgotten by friends,
          dealer: picture framer,
          remedy: turned to the wall,
        }
      - {
          id: clock,
          curio: carriage clock,
          whence: a condemned cell,
          habit: strikes eight at all hours,
          toll: wakes with a sore neck and a little taller,
          dealer: clock mender,
          remedy: unwound,
        }
      - {
          id: mirror,
          curio: shaving mirror,
          whence: a sunken liner,
          habit: shows the room filling with water,
          toll: coughs up sand,
          dealer: salvage dealer,
          remedy: wrapped in oilskin,
        }
      - {
          id: teeth,
          curio: dental plate,
          whence: a battlefield,
          habit: chatters in a foreign language at night,
          toll: grows a second row of teeth,
          dealer: dentist,
          remedy: soaked in brandy,
        }
      - {
          id: cradle,
          curio: cradle,
          whence: a baby farm,
          habit: rocks faster when a child is in the house,
          toll: forgets how to walk and then how to speak,
          dealer: furniture broker,
          remedy: weighted with a Bible,
        }
      - {
          id: fiddle,
          curio: fiddle,
          whence: a crossroads burial,
          habit: tunes itself to the voice of whoever will die next,
          toll: dances until the feet wear through,
          dealer: music seller,
          remedy: unstrung,
        }
      - {
          id: fox,
          curio: stuffed fox,
          whence: a hermit's hut,
          habit: has fresh feathers in its mouth every morning,
          toll: takes to sleeping under the porch,
          dealer: taxidermist,
          remedy: blindfolded,
        }
      - {
          id: machine,
          curio: sewing machine,
          whence: a shroud maker's shop,
          habit: runs up small white garments overnight,
          toll: finds stitches at the corners of the mouth,
          dealer: tally clerk,
          remedy: unthreaded,
        }
      - {
          id: globe,
          curio: library globe,
          whence: a mad navigator's cabin,
          habit: shows a new island drifting toward the coast,
          toll: is found at last with lungs full of seawater,
          dealer: map seller,
          remedy: pinned so that it cannot turn,
        }
      - {
          id: house,
          curio: dollhouse,
          whence: a sealed attic,
          habit: acts out a murder by a tiny lamp at one in the morning,
          toll: loses an inch of height a week,
          dealer: auctioneer,
          remedy: latched at the front,
        }
      - {
          id: typewriter,
          curio: typewriter,
          whence: a coroner's office,
          habit: types the last words of people still living,
          toll: runs out of things to say,
          dealer: stationer,
          remedy: without a ribbon,
        }
      - {
          id: head,
          curio: stone head,
          whence: a holy spring,
          habit: turns to watch whoever is youngest,
          toll: grows too heavy for the stairs,
          dealer: museum porter,
          remedy: supplied with milk,
        }

  troubles:
    - id: passed_on
      unless: { terrain: [underwater, sky] }
      title: ["A Gift of {a curio.title}", "With Best Wishes"]
      theme: revenge
      tags: [revenge]
      tone: [grim, wry]
      matter: curio
      roles:
        {
          villain:
            {
              job: "{dealer}",
              at: site,
              says:
                {
                  offer: It was a present. One doesn't take back presents.,
                  progress: "I had it for six years. You've had it a month.",
                  completion: I didn't say thank you. That doesn't count!,
                },
            },
        }
      text: "{Villain.introduced} made a birthday present of {a curio} that {habit}. Whoever owns it {toll}, and {who} learned too late that it can only be given away."
      plea: I wrote a thank-you letter. That's what I can't get over.
      waiting: I keep the {curio} {remedy}. It helps less every day.
      ending: I passed {villain} in the street today. It's started already.
      turns:
        - id: the_thank_you_letter
          request: "Get my letter back. It's on mauve paper."
          goal: fetch
          thing: thank-you letter
          site: house
          foe: hired attendant
          text: The gift holds only because it was accepted in writing. {Villain} keeps the thank-you letter at {there}, and once it is burned the {curio} will go back by itself.
          informant:
            {
              job: previous owner,
              topic: "how the {curio} was last got rid of",
              answer: "It came out of {whence}, and it's been a present ever since. Mine's the letter in the frame. Yours will be in {inner}.",
              afterward: I'm not proud of it.,
            }
          outcome: I burned the letter, and when I looked round there was a clean patch on the table.
        - id: a_trade_in_it
          request: "I want to be the last person that {villain} gives anything to."
          goal: kill
          quarry: villain
          site: store
          foe: hired bruiser
          text: The {curio} returns to {villain} at each death, and goes out again to whomever a client names. It has been given eleven times. {Giver} wants the trade ended at {there}, where it is wrapped.
          clue: { target: Gift wrapping, step: "Trace the wrapping paper, which has been used and ironed many times." }
          outcome: The {curio} went home to its owner, and was buried with {villain}.
          ending: I'm nearly myself again. I don't open parcels.

    - id: put_it_back
      title: ["Back Where It Came From", "The {curio.title}"]
      theme: exploration
      tags: [exploration]
      tone: [grim, heroic]
      matter: curio
      text: "{Who} has inherited {a curio} that {habit}. A label says that it was taken from {whence}, that its owner {toll}, and that the writer is very sorry."
      plea: My uncle had the {curio} for nine years. We thought that it was his nerves.
      waiting: I've been checking myself in the glass. Nothing yet, I think. Would you look?
      ending: The house is so quiet. I hadn't known how much I was listening.
      turns:
        - id: the_empty_place
          request: "Take it to {site}, and find where it goes."
          goal: discovery
          thing: empty niche
          site: ruin
          text: Everything that was found with it was carted to {there}, and has been arranging itself as it used to stand. Find the gap that has been left for the {curio}.
          informant:
            {
              job: "{dealer}",
              topic: "how to carry the {curio} safely",
              answer: "Keep it {remedy}, and when you've set it down, don't straighten anything.",
              afterward: I only valued it. I never touched it.,
            }
          step: Find the gap in {inner}, and set the {curio} in it.
          outcome: You say that the dust closed over it like water.
        - id: the_one_who_took_it
          request: "See that {ward} goes through with it."
          goal: escort
          plight: visiting
          roles:
            {
              ward:
                {
                  job: "{dealer}",
                  says:
                    {
                      offer: I was twenty. It was just lying there.,
                      progress: It knows the way. It's pulling.,
                      completion: I've said that I'm sorry. I think that it's considering.,
                    },
                },
            }
          site: ruin
          text: It must be returned by the hand that took it, which was that of {ward.introduced}. What is left of the place is now at {there}, and {ward} needs company to face it.
          clue: { target: Old label, step: "Soak off the label on the {curio} to find the name beneath." }
          outcome: "{Ward} went in with the {curio}, and came out without it, and without a hair that wasn't white."

    - id: sold_by_mistake
      unless: { terrain: [underwater, sky] }
      title: ["Lot Nineteen", "The Jumble Sale"]
      theme: rescue
      tags: [rescue]
      tone: [wry, cosy, heroic]
      matter: curio
      roles:
        {
          victim:
            {
              job: newlywed,
              at: site,
              says:
                {
                  offer: "Isn't it a darling? And only ninepence.",
                  progress: "I do feel a little odd, now you mention it.",
                  completion: I had been meaning to ask somebody whether that was normal.,
                },
            },
        }
      text: "{Who} has kept {a curio} safely {remedy} for thirty years, since otherwise its owner {toll}. A helpful niece has given it to the church sale, and {victim.full} has bought it."
      plea: It's no trouble if you know its ways. But there weren't any instructions with it.
      waiting: It'll have started by now. It {habit}, and people will take that the wrong way.
      ending: It's back on top of the wardrobe, {remedy}. I've tied on a label.
      turns:
        - id: swap_it
          request: "Get it back, and do try not to hurt anybody's feelings."
          goal: fetch
          thing: "{curio}"
          site: house
          calm: true
          text: "{Victim} has taken it to {there}, and is already too fond of it to sell. Someone must call, admire it, and leave with it."
          informant:
            {
              job: stallholder,
              topic: "what would tempt {victim} out of the room",
              answer: "Mention that the sweep's come. And don't let the {curio} see the bag.",
              afterward: I did think that it was cheap.,
            }
          outcome: I've sent {victim} a nice vase instead. It does nothing at all.
        - id: out_of_the_house
          request: "Go in and fetch {victim} out, there's a dear."
          goal: escort
          plight: stranded
          roles: { ward: { is: victim } }
          site: house
          text: "{Victim} took it to {there}, and for three days no door in the place has led outside. Bring {victim.them} out, and the {curio} will follow its owner home to be dealt with."
          informant:
            {
              job: milk carrier,
              topic: how the milk is still getting in,
              answer: "I go in backward by {gate}. It only minds people who look as if they're arriving.",
              afterward: That's nine pints owing.,
            }
          outcome: "{Victim} has signed it back over to me, and had two boiled eggs."

    - id: it_was_a_guard
      unless: { terrain: [underwater, sky] }
      title: ["After the {curio.title}", "What It Kept Off"]
      theme: mystery
      tags: [mystery]
      tone: grim
      matter: curio
      text: "{Who} grew up in dread of the family's {curio}, which came from {whence} and {habit}. {Giver} sold it the day after the last funeral. Since then something has been trying the windows, and it never did before."
      plea: I thought that the {curio} was the worst thing in that house. I think now that it was on our side.
      waiting: It's found the one with the loose catch.
      ending: I sat up to be sure. Nothing came to the glass.
      turns:
        - id: buy_it_back
          request: "Get it back. I'll take the consequences."
          goal: fetch
          thing: "{curio}"
          site: store
          text: The {dealer} who bought it has fled, leaving it at {there}. Its owner {toll}, but {giver} has seen what is outside and would rather have that.
          informant:
            {
              job: old family servant,
              topic: "why the {curio} was first brought home",
              answer: "Your great-grandfather went a long way to find something that it was afraid of.",
              afterward: He knew the price. He had five children.,
            }
          outcome: The {curio} is in its old place, and I've begged its pardon.
        - id: face_the_caller
          request: "Go while it's light, and kill it."
          goal: kill
          quarry: beast
          beast: night caller
          site: ruin
          text: The {curio} has been broken up, so nothing is left to keep the caller off. It lies up by day at {there}, and has been waiting for this family for ninety years.
          informant:
            {
              job: "{dealer}",
              topic: "what was inside the {curio}",
              answer: "A paper, with a drawing of the thing and a cross under the left arm. I would aim there.",
              afterward: I've given up breaking things open.,
            }
          outcome: Four generations put up with the {curio}, and it could have been done with a gun.

    - id: civic_gift
      unless: { terrain: [underwater, sky] }
      title: ["The {curio.title} Bequest", "For the Public Benefit"]
      theme: political
      tags: [political]
      tone: [grim, heroic]
      matter: curio
      roles:
        {
          villain:
            {
              job: benefactor,
              says:
                {
                  offer: I wish it to belong to everyone.,
                  progress: "Shared among six thousand, they will hardly feel it.",
                  completion: Then it's still mine. Oh.,
                },
            },
        }
      text: "{Villain.introduced} is presenting the town with {a curio} from {whence}. Whoever owns it {toll}. {Who} has read the deed of gift, which makes every ratepayer an owner from noon on Saturday."
      plea: I told the council that it {habit}. They think it'll be a draw.
      waiting: They've ordered the glass case. The schools are getting a half holiday.
      ending: The council has declined with thanks. {Villain} has not been out since.
      turns:
        - id: unsigned_deed
          request: "Bring me that deed before the mayor finds a pen."
          goal: fetch
          thing: deed of gift
          site: office
          foe: private secretary
          text: The deed is at {there}, lacking only the mayor's signature. It was drawn up in an ink that cannot be got again, so without it the {curio} stays where it is.
          informant:
            {
              job: solicitor's clerk,
              topic: how to know the right deed,
              answer: "It's the warm one. It's in {inner}, and it has all our names on the back.",
              afterward: Mine had started to sink in.,
            }
          outcome: I soaked the names off one at a time.
        - id: show_the_heir
          step: Help {ward} out of {inner}, and into the council chamber.
          request: "Bring {ward} to the meeting."
          goal: escort
          plight: held
          roles:
            {
              ward:
                {
                  job: invalid,
                  says:
                    {
                      offer: "It was put in my name when I was nine, to spare the rest of them.",
                      progress: "Go slowly, please. I'm not shaped for stairs now.",
                      completion: I want them to have a good look.,
                    },
                },
            }
          site: house
          foe: hired attendant
          text: The last owner of the {curio} is {ward.introduced}, whom {villain} keeps out of sight at {there}. One look would settle the council's vote.
          informant:
            {
              job: dismissed nurse,
              topic: "where {ward} is kept",
              answer: "In {inner}. Take a blanket, and don't let your face do anything.",
              afterward: "Was I asked after?",
            }
          outcome: "{Ward} took off the blanket in the council chamber, and there was no need for a count."
