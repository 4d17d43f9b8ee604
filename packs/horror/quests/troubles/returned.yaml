# Someone was lost, and has come back.
quests:
  matters:
    return:
      - {
          id: ice,
          vanished: went through the ice while skating,
          lost_in: mill pond,
          oddity: no longer mists a windowpane,
          nightly: lies in a cold bath with the lamp out,
          keepsake: skate,
          searcher: eel catcher,
        }
      - {
          id: pit,
          vanished: was given up for dead after a roof fall,
          lost_in: colliery,
          oddity: has been eating the coal,
          nightly: taps on the cellar floor and listens,
          keepsake: brass tally,
          searcher: pit deputy,
        }
      - {
          id: fog,
          vanished: walked into the fog after a strayed ewe,
          lost_in: peat moss,
          oddity: leaves brown water in every chair,
          nightly: stands in the garden up to the ankles in earth,
          keepsake: crook,
          searcher: shepherd,
        }
      - {
          id: train,
          vanished: boarded the evening train and did not get off at the other end,
          lost_in: railway tunnel,
          oddity: speaks half a second before the lips move,
          nightly: recites the names of stations that are on no line,
          keepsake: season ticket,
          searcher: platelayer,
        }
      - {
          id: boat,
          vanished: was swept off a herring boat,
          lost_in: tide race,
          oddity: salts the tea and the bedsheets,
          nightly: walks down to the slipway and answers someone,
          keepsake: sea boot,
          searcher: lifeboat coxswain,
        }
      - {
          id: maze,
          vanished: went into the yew hedges at a garden party,
          lost_in: maze,
          oddity: has every mole and scar on the opposite side,
          nightly: paces the bedroom turning only left,
          keepsake: straw hat,
          searcher: undergardener,
        }
      - {
          id: stage,
          vanished: stepped into a conjurer's cabinet and was not there when it opened,
          lost_in: music hall,
          oddity: weighs no more than a coat,
          nightly: folds up in the linen cupboard,
          keepsake: opera glass,
          searcher: stagehand,
        }
      - {
          id: barley,
          vanished: lay down for a nap at harvest and could not be found,
          lost_in: barley field,
          oddity: rustles when embraced,
          nightly: stands at the gate with both arms out,
          keepsake: cider flask,
          searcher: reaper,
        }
      - {
          id: cave,
          vanished: crawled ahead of a caving party and stopped answering,
          lost_in: pothole,
          oddity: has pupils that no longer close,
          nightly: squeezes behind the dresser to sleep,
          keepsake: carbide lamp,
          searcher: quarry worker,
        }
      - {
          id: snow,
          vanished: set out with the mail in a blizzard,
          lost_in: mountain pass,
          oddity: still has unmelted snow in one ear,
          nightly: goes round the house putting out the fires,
          keepsake: mailbag,
          searcher: road mender,
        }
      - {
          id: balloon,
          vanished: went up in a fairground balloon that came down empty,
          lost_in: showground,
          oddity: does not quite touch the stairs,
          nightly: sits on the roof ridge with an open mouth,
          keepsake: silk scarf,
          searcher: balloonist,
        }
      - {
          id: well,
          vanished: went down a well on a rope that came up empty,
          lost_in: parish well,
          oddity: speaks with an echo out of doors,
          nightly: fills every basin in the house and looks into each,
          keepsake: rope harness,
          searcher: well sinker,
        }
      - {
          id: wood,
          vanished: followed a tune into the trees while nutting,
          lost_in: hazel wood,
          oddity: has to be reminded to blink,
          nightly: practices the family's names in the family's voices,
          keepsake: basket,
          searcher: charcoal burner,
        }
      - {
          id: fire,
          vanished: ran back into a burning building for the cashbox,
          lost_in: hotel ruins,
          oddity: scorches the pillowcases,
          nightly: feels each door with the back of one hand,
          keepsake: room key,
          searcher: salvage dealer,
        }

  troubles:
    - id: came_back_wrong
      unless: { terrain: [underwater, sky] }
      title: ["Back from the {lost_in.title}", "Safe and Sound"]
      theme: mystery
      tags: [mystery]
      tone: grim
      matter: return
      roles:
        {
          victim:
            {
              kin: any,
              at: town,
              says:
                {
                  offer: "It is good to be home. This is the home.",
                  progress: "You have been asking about the {lost_in}. I would not.",
                  completion: I did try very hard to be right.,
                },
            },
        }
      text: "{Who} has {a victim.kinship}, {victim}, who {vanished}. After {span}, {victim} came home without a mark, but {oddity}, and each night {nightly}."
      plea: I prayed for somebody to come back from the {lost_in}. I should have said who.
      waiting: I've started locking my bedroom door. It was tried last night, very gently.
      ending: The bed was empty this morning, and made. Nobody in our family ever made a bed.
      turns:
        - id: the_other_body
          request: "Go to {site} and look. If it has the {keepsake}, don't soften it."
          goal: discovery
          thing: unlisted body
          site: grave
          text: The {searcher} who led the search of the {lost_in} paid for a private burial that same week. Get into {there} and see whether the body has {a keepsake} with it.
          informant:
            {
              job: "{searcher}",
              topic: why the family was never told,
              answer: "I was on my way to tell them. Then I saw who opened the door.",
              afterward: "I've not been back to the {lost_in}.",
            }
          step: Open the unmarked coffin in {inner}, and look for the {keepsake}.
          outcome: So the {keepsake} was there, and so was the face.
        - id: keepsake_test
          request: "Bring me the {keepsake}. I want to see what its face does."
          goal: fetch
          thing: "{keepsake}"
          site: store
          text: "{A searcher} found {victim's} {keepsake} at the {lost_in}, and locked it up at {there}. Whatever came home will not go near that place, so {giver} wants the {keepsake} laid on the supper table."
          informant:
            {
              job: "{searcher}",
              topic: "what else was at the {lost_in}",
              answer: "Two sets of tracks. The ones going away started on all fours and got better.",
              afterward: It raised its hat to me yesterday.,
            }
          outcome: It looked at the {keepsake} for a long time, and asked whether that had hurt.

    - id: going_back
      unless: { terrain: [underwater, sky] }
      title: ["On Leave from the {lost_in.title}", "Called Back"]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: return
      roles:
        {
          victim:
            {
              kin: any,
              at: site,
              says:
                {
                  offer: "I was only lent. They were quite clear.",
                  progress: "It doesn't hurt at the {lost_in}. That's what frightens me.",
                  completion: "Keep hold of my sleeve, even if I ask you not to.",
                },
            },
        }
      text: "{Who} has {a victim.kinship}, {victim}, who {vanished}. That was a year ago, and apart from the fact that {victim} {oddity}, the rescue seemed a success. Now {victim.they} {victim~have} gone again, leaving a note to say that it was only ever a year's leave from the {lost_in}."
      plea: I don't care what's changed. I got {victim} back once, and I'll do it again.
      waiting: I've left the door on the latch and a lamp in every window.
      ending: The date has gone by. We'll have to do this every year, I suppose, and we will.
      turns:
        - id: walked_home
          request: "Go to {site} and walk {victim} home. Don't stop for anyone."
          goal: escort
          plight: stranded
          roles: { ward: { is: victim } }
          site: refuge
          text: "The meeting place is {there}, where {victim} is sitting with the old {keepsake}, waiting to be collected. Bring {victim.them} home before dawn, by a road that does not pass the {lost_in}."
          informant:
            {
              job: "{searcher}",
              topic: how the first rescue was managed,
              answer: "I walked in front and never turned round, whatever was said. Some of it was in my mother's voice.",
              afterward: You didn't look. Good.,
            }
          outcome: You came in at five past six, and something stopped at the gate.
        - id: the_collector
          request: "Get between them, and finish it."
          goal: kill
          quarry: beast
          beast: fetch
          site: ruin
          text: A thing called a fetch has come out of the {lost_in} for its due, carrying the {keepsake} that was left behind. It has cornered {victim} at {there}, and must be destroyed before it gets near enough to hand the {keepsake} over.
          clue:
            {
              target: Farewell note,
              step: "Read the back of {victim's} note, which says how the fetch can be told from a person.",
            }
          outcome: I burned the {keepsake} with tongs.

    - id: left_behind
      unless: { terrain: [underwater, sky] }
      title: ["Left at the {lost_in.title}", "The Search Called Off"]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: return
      roles:
        {
          villain:
            {
              job: "{searcher}",
              at: site,
              says:
                {
                  offer: "It was getting dark. Anyone would have turned back.",
                  progress: "I heard calling, yes. I've heard it every night since.",
                  completion: "Is that who I think it is behind you?",
                },
            },
        }
      text: '{Who} once had a friend who {vanished}. {Villain.introduced} heard cries from the {lost_in}, and called off the search. The friend has come back regardless, {nightly}, and says nothing but "{villain}".'
      plea: What's in my spare room can't rest, and it can't explain. It just says that name.
      waiting: It said the name four hundred times last night. I counted.
      ending: The spare room is empty. There's a damp place on the chair, and that's drying.
      turns:
        - id: the_search_log
          request: "Get me that log, and I'll do the reading."
          goal: fetch
          thing: search log
          site: office
          foe: paid watchman
          text: The true log of the search is at {there}, with the hour of the cries and the finding of the {keepsake}. {Giver} means to read it aloud at the {lost_in}.
          informant:
            {
              job: volunteer searcher,
              topic: "why {villain} turned back",
              answer: "There was a debt between them. It was cheaper not to hear.",
              afterward: I heard it too. I was nineteen.,
            }
          outcome: I read out every line, and somebody beside me let go a long breath.
        - id: doing_it_again
          request: "Stop {villain} tonight. I'm past caring how."
          goal: kill
          quarry: villain
          site: hideout
          foe: hired bruiser
          text: "{Villain} has since learned that the {lost_in} pays for what it is left, and has lost three more people there. A fourth is being plied with drink at {there}, and will go tonight unless {villain} dies first."
          clue:
            {
              target: "Pawned {keepsake}",
              step: "Trace the friend's {keepsake} from the pawnshop back to {villain's} door.",
            }
          outcome: They found {villain} at the {lost_in} next morning, though that isn't where you left the body.

    - id: where_they_were
      title: ["The Far Side of the {lost_in.title}", "The Missing Days"]
      theme: exploration
      tags: [exploration]
      tone: [heroic, grim]
      matter: return
      text: "Forty years ago, somebody {vanished}. That stranger has just come back from the {lost_in}, no older. The newcomer {oddity}, and insists that others are still waiting there. {Who} recognizes one of the names."
      plea: My mother's been at the {lost_in} since I was six. Apparently she thinks it's been an afternoon.
      waiting: I keep wondering how I'll explain being older than her.
      ending: I know where she is now, and that she's not frightened. It's more than I had.
      turns:
        - id: the_waiting_room
          request: "Go and count them, and see whether one has a green hat."
          goal: discovery
          thing: waiting place
          site: ruin
          text: The way in has moved from the {lost_in} to {there}. The stranger left {a keepsake} wedged in it to keep it open. Find it, count who is inside, and do not sit down.
          informant:
            {
              job: "retired {searcher}",
              topic: how long it is safe to stay,
              answer: "I put my head in and counted ten. My wife had got the constable by then, and it was Thursday.",
              afterward: "How long was it for you?",
            }
          step: Find the gap held open by the {keepsake}, and count the people beyond it.
          outcome: Thirty-one, you say, and all of them looked up politely.
        - id: the_guide_back
          request: "Take {ward} to {site}, and keep hold of a sleeve."
          goal: escort
          plight: visiting
          roles:
            {
              ward:
                {
                  job: "{searcher}",
                  says:
                    {
                      offer: "I gave up too soon, forty years ago. I would like to finish.",
                      progress: We're close. My watch has stopped.,
                      completion: "There. I can hear them talking.",
                    },
                },
            }
          site: ruin
          text: Only {ward.introduced}, who searched the {lost_in} at the time, can make sense of the stranger's directions. They end at {there}, and {ward} will not go alone.
          clue:
            {
              target: "Stranger's {keepsake}",
              step: "Study the stranger's {keepsake}, on which the turnings are scratched.",
            }
          outcome: "{Ward} called the roll through the wall, and every one of them answered."

    - id: legally_dead
      unless: { terrain: [underwater, sky] }
      title: ["Presumed Dead", "The {lost_in.title} Claim"]
      theme: political
      tags: [political]
      tone: [wry, cosy]
      matter: return
      roles:
        {
          villain:
            {
              job: insurance manager,
              says:
                {
                  offer: "The company paid on a death. Either it has one, or it has its money.",
                  progress: Walking about is not in itself evidence.,
                  completion: I shall have to draft a new clause.,
                },
            },
        }
      text: "{Who} was paid the insurance on a cousin who {vanished}. The cousin is back, {oddity}, and is otherwise no trouble. {Villain.introduced} wants the money returned, and the council must rule on whether this counts as alive."
      plea: Every night my cousin {nightly}. I ask you, is that living? And we've spent it on the roof.
      waiting: We played cribbage last night. It's better company than before, to be truthful.
      ending: The ruling is "deceased, but resident". We keep the money, and there's no vote.
      turns:
        - id: the_precedent
          request: "Find me that minute book before the hearing."
          goal: fetch
          thing: old minute book
          site: office
          calm: true
          text: The {lost_in} gave somebody back once before, and the council of the day decided the point. Their minute book is at {there}, where {villain} has had it misfiled.
          informant:
            {
              job: town clerk,
              topic: where the minute book was put,
              answer: "Under Drains. Ask the old gentleman at the end desk. He was the case.",
              afterward: He's never taken a day's sick leave.,
            }
          outcome: The chairman read the old ruling twice, and moved his chair away from my cousin.
        - id: the_witness
          step: Talk {ward} out of {inner}, and bring {ward.them} to the hearing.
          request: "Coax {ward} out, and say that my cousin bears no grudge."
          goal: escort
          plight: hiding
          roles:
            {
              ward:
                {
                  job: "{searcher}",
                  says:
                    {
                      offer: I know what I saw. I just don't want to say it with it listening.,
                      progress: "Will it be there? In the front row?",
                      completion: It thanked me for my trouble.,
                    },
                },
            }
          site: refuge
          text: "{Ward.introduced} saw the body at the {lost_in}, and took the {keepsake} from it. {Ward} has been hiding at {there} since meeting the deceased in the post office, and must be brought to the hearing."
          clue: { target: Forwarding address, step: "Get {ward's} forwarding address from the post office." }
          outcome: "{Ward} swore to the body, and my cousin very decently agreed."
