# A treatment that works.
quests:
  matters:
    cure:
      - {
          id: sleep,
          complaint: insomnia,
          treatment: a month of unbroken sleep,
          clinic: rest home,
          result: wake with one another's memories,
          apparatus: ether mask,
          removed: dreams,
          doctor: nerve specialist,
        }
      - {
          id: grief,
          complaint: grief,
          treatment: a small operation behind the ear,
          clinic: private clinic,
          result: ask who the people in their photographs are,
          apparatus: silver probe,
          removed: sorrows,
          doctor: surgeon,
        }
      - {
          id: water,
          complaint: melancholy,
          treatment: longer and longer immersion,
          clinic: hydropathic hotel,
          result: have stopped needing to come up,
          apparatus: bath lid,
          removed: miseries,
          doctor: bath physician,
        }
      - {
          id: stammer,
          complaint: stammering,
          treatment: recitation into a phonograph,
          clinic: speech institute,
          result: all speak in the same dead man's voice,
          apparatus: master cylinder,
          removed: voices,
          doctor: elocutionist,
        }
      - {
          id: age,
          complaint: old age,
          treatment: a course of gland injections,
          clinic: sanatorium,
          result: are cutting milk teeth and losing their words,
          apparatus: glass syringe,
          removed: years,
          doctor: gland specialist,
        }
      - {
          id: blind,
          complaint: blindness,
          treatment: a graft from an unnamed donor,
          clinic: eye hospital,
          result: step around things that nobody else can see,
          apparatus: lens case,
          removed: old eyes,
          doctor: oculist,
        }
      - {
          id: temper,
          complaint: bad temper,
          treatment: galvanic shocks,
          clinic: reformatory,
          result: stay wherever they are put,
          apparatus: induction coil,
          removed: tempers,
          doctor: electrician,
        }
      - {
          id: lungs,
          complaint: consumption,
          treatment: air piped from a cave,
          clinic: chest hospital,
          result: breathe in but never out,
          apparatus: brass valve,
          removed: coughs,
          doctor: chest physician,
        }
      - {
          id: drink,
          complaint: drunkenness,
          treatment: mesmeric passes,
          clinic: temperance home,
          result: all turn their heads when the doctor does,
          apparatus: mesmerist's disk,
          removed: cravings,
          doctor: mesmerist,
        }
      - {
          id: limp,
          complaint: lameness,
          treatment: a night in a plaster cast,
          clinic: orthopedic hospital,
          result: are walked to the same grave every evening,
          apparatus: plaster mold,
          removed: limps,
          doctor: bonesetter,
        }
      - {
          id: face,
          complaint: scarring,
          treatment: warm wax and bandages,
          clinic: beauty institute,
          result: are coming to share one face,
          apparatus: face mold,
          removed: scars,
          doctor: skin specialist,
        }
      - {
          id: fear,
          complaint: night terrors,
          treatment: a week in a lightless room,
          clinic: convalescent home,
          result: cast no shadow and fear nothing,
          apparatus: black shutter,
          removed: shadows,
          doctor: alienist,
        }
      - {
          id: blood,
          complaint: anemia,
          treatment: transfusion from one very old patient,
          clinic: nursing home,
          result: remember the Black Death,
          apparatus: transfusion pump,
          removed: pallors,
          doctor: blood specialist,
        }
      - {
          id: fat,
          complaint: stoutness,
          treatment: a single large pill,
          clinic: spa,
          result: can be heard chewing with their mouths shut,
          apparatus: pill press,
          removed: appetites,
          doctor: dietitian,
        }

  troubles:
    - id: next_on_the_list
      unless: { terrain: [underwater, sky] }
      title: ["Visiting Day", "A Complete Cure"]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: cure
      roles:
        victim:
          {
            kin: any,
            at: site,
            says:
              {
                offer: "Tell them I'm better. Tell them I never had {complaint} at all.",
                progress: That's the trolley. It has one bad wheel.,
                completion: I'll keep what I've got. It's mine.,
              },
          }
        villain:
          {
            job: "{doctor}",
            at: site,
            says:
              {
                offer: A wish to leave is one of the symptoms.,
                progress: Not one of my cures has ever complained.,
                completion: You are condemning that patient to be unwell.,
              },
          }
      text: "{Who} signed {giver.their} {victim.kinship} {victim} into the {clinic}, where {villain.introduced} cures {complaint} by {treatment}. {Giver} has since met some of the cured, who {result}."
      plea: I signed because I was tired. It takes two doctors to unsign it, and they're both in {villain's} pay.
      waiting: I've had a card to say that the patient is comfortable. It's dated Friday.
      ending: The {complaint} is as bad as ever. I sat up with it all last night, and was thankful.
      turns:
        - id: out_before_friday
          request: "Get {victim} out by Thursday night."
          goal: escort
          plight: held
          roles: { ward: { is: victim } }
          site: ward
          foe: cured patient
          text: "{Victim} has been moved to {there}, to begin on Friday. The cured do the nursing there, and nobody is let out uncured."
          informant:
            {
              job: laundry hand,
              topic: how to get a patient past the door,
              answer: "In the hamper, under the sheets from {inner}. Nobody likes to touch those.",
              afterward: I'm a hamper short. I shan't report it.,
            }
          outcome: They had already laid out the {apparatus}.
        - id: without_the_apparatus
          request: "Take the {apparatus}, and let them try it without."
          goal: fetch
          thing: "{apparatus}"
          site: ward
          foe: cured patient
          text: The treatment depends on one {apparatus}, which {villain} did not make and cannot replace. Take it from {there}, and {victim} will be discharged as incurable.
          informant:
            {
              job: instrument maker,
              topic: "where the {apparatus} is kept",
              answer: "In {inner}. I was asked to copy it once. It has no inside, and it was pleased to see me.",
              afterward: Don't bring it here.,
            }
          outcome: The {apparatus} is at the bottom of the canal, and {victim} was put out on the step with a bill.

    - id: what_was_taken_out
      title: ["Where the {removed.title} Go", "The Waste Book"]
      theme: mystery
      tags: [mystery]
      tone: grim
      matter: cure
      roles:
        {
          villain:
            {
              job: "{doctor}",
              says:
                {
                  offer: Nothing is destroyed. That is elementary science.,
                  progress: I had meant to have it put down while it was small.,
                  completion: It calls me Father.,
                },
            },
        }
      text: "{Who} was cured of {complaint} at the {clinic}, by {treatment}. Something now stands under {giver.their} window at night, and {giver} knows it as one knows an old coat. {Villain.introduced} will not say what is done with the patients' {removed}."
      plea: It isn't threatening me. It wants to come back in.
      waiting: It brought some of the others last night.
      ending: There's nothing under the window now. I feel lighter, and I don't like it.
      turns:
        - id: the_store_room
          request: "Follow the van, and tell me where it's been living."
          goal: discovery
          thing: specimen store
          site: store
          foe: hospital porter
          text: A covered van goes from the {clinic} to {there} after every cure. Find out what is kept there, and how one of them got loose.
          informant:
            {
              job: van driver,
              topic: what the van carries,
              answer: "Jars, when I started. Then crates. Now they walk up the ramp by themselves.",
              afterward: I've gone over to coal.,
            }
          step: Find the stalls in {inner}, and the open one with {giver's} name on it.
          outcome: Two hundred stalls, and a name on each. I've been and fetched mine.
          ending: I've got the {complaint} back. It was so glad.
        - id: grown_together
          request: "Put it out of its misery. It's partly mine."
          goal: kill
          quarry: beast
          beast: residue
          site: ruin
          text: All the {removed} were tipped into one pit at {there}, and have grown together. The residue visits each patient in turn, and the first three have been found with the whole lot put back in.
          informant:
            {
              job: "hospital porter",
              topic: what the residue fears,
              answer: "The {apparatus}. I can lend you the case. It doesn't know that it's empty.",
              afterward: I only did the tipping.,
            }
          outcome: I felt it go, at ten past three.

    - id: used_for_practice
      unless: { terrain: [underwater, sky] }
      title: ["The First Forty Cases", "Case Nineteen"]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: cure
      roles:
        {
          villain:
            {
              job: "{doctor}",
              at: site,
              says:
                {
                  offer: The early cases were of great value.,
                  progress: They were paupers. They had never been of use before.,
                  completion: At least write down what I experience.,
                },
            },
        }
      text: "{Villain.introduced} is to be honored for curing {complaint} by {treatment}. The method was perfected on forty paupers, who {result}. {Who} visits one of them every Sunday, and used to be married to her."
      plea: She's in the book as Case Nineteen. It says "instructive".
      waiting: I went on Sunday. I brushed her hair.
      ending: I told her on Sunday. I like to think that something went in.
      turns:
        - id: the_real_casebook
          request: "Get me the book with her name in it."
          goal: fetch
          thing: private casebook
          site: ward
          foe: hired attendant
          text: The published cases leave out what became of them. The private casebook is with the {apparatus} at {there}, and {giver} wants it read out at the banquet.
          informant:
            {
              job: former nurse,
              topic: which book is the true one,
              answer: "The one in {inner} with the drawings. It was clear by Case Six. The other thirty-four were for the statistics.",
              afterward: I held the lamp.,
            }
          outcome: They had stopped eating by Case Four.
        - id: second_series
          request: "There mustn't be a Case Forty-One."
          goal: kill
          quarry: villain
          site: ward
          foe: hired attendant
          text: "{Villain} now wishes to try the {apparatus} on people who have nothing wrong with them, and has been lent an orphanage. The law has approved it. The work begins at {there} this week, if {villain} is alive."
          clue:
            {
              target: Order for cots,
              step: "Follow the {clinic's} order for thirty small cots to its delivery address.",
            }
          outcome: The children have been sent back. They were sorry to miss the ride.

    - id: compulsory_cure
      unless: { terrain: [underwater, sky] }
      title: ["The {complaint.title} Bylaw", "For Their Own Good"]
      theme: political
      tags: [political]
      tone: [wry, grim]
      matter: cure
      roles:
        {
          villain:
            {
              job: medical officer,
              says:
                {
                  offer: Five of my colleagues have had it and would not be without it.,
                  progress: You look as though you might have a touch of it yourself.,
                  completion: We are very disappointed. I am. I am very disappointed.,
                },
            },
        }
      text: "The board of health is about to make {treatment} compulsory for {complaint}. Those who have had it {result}. {Who} sits on the board, and has realized that this now describes five of its eleven members."
      plea: They used to fight about everything. Now they second each other before anyone's spoken.
      waiting: They've sent me a basket of fruit and an appointment card.
      ending: Lost by six to five. The five all thanked me, together.
      turns:
        - id: the_sixth_vote
          step: Get {ward} out of {inner}, and to the board meeting untreated.
          request: "Get {ward} to that meeting untreated."
          goal: escort
          plight: held
          roles:
            {
              ward:
                {
                  job: coal merchant,
                  says:
                    {
                      offer: I only came in about my knee.,
                      progress: I've never been so keen to attend a meeting.,
                      completion: Against. Whatever it is.,
                    },
                },
            }
          site: ward
          foe: cured patient
          text: The deciding vote belongs to {ward.introduced}, whom {villain.introduced} has just diagnosed with {complaint}. Fetch {ward.them} from {there} before the {apparatus} is ready.
          informant:
            {
              job: hall porter,
              topic: "how to tell whether {ward} has been done",
              answer: "Say something about the rates. If there's no swearing, you're too late.",
              afterward: I heard the language from here. Lovely.,
            }
          outcome: "{Ward} voted in a hospital nightshirt."
        - id: the_schedule
          request: "Find out whose names are down."
          goal: discovery
          thing: treatment schedule
          site: office
          foe: cured patient
          text: "{Villain.introduced} swears that only a few bad cases will be sent to the {clinic}. The real schedule is at {there}, and the waverers will want to know whether they are on it."
          informant:
            {
              job: printer,
              topic: how long the schedule is,
              answer: "I didn't have to set it. They just asked for the street directory, with boxes.",
              afterward: I was down for Tuesday.,
            }
          step: Find the schedule in {inner}, and copy the first page.
          outcome: The board's own families were on page one.

    - id: the_shut_clinic
      unless: { terrain: [underwater, sky] }
      title: ["The Old {clinic.title}", "Still Taking Patients"]
      theme: exploration
      tags: [exploration]
      tone: [cosy, wry, heroic]
      matter: cure
      text: "The {clinic} closed thirty years ago, when it was found that people cured of {complaint} there {result}. {Who} has been going through the accounts, and it is still ordering tea for twelve."
      plea: I don't think that anybody told them it had shut. I've been paying the grocer, but someone ought to look in.
      waiting: This week's order has a note on it. They would like a jigsaw.
      ending: I go up on Thursdays now, with the newspaper. You soon stop noticing.
      turns:
        - id: the_back_ward
          request: "Do go and see if they're all right."
          goal: discovery
          thing: occupied day room
          site: ward
          calm: true
          text: The tea is left at {there}, and the empty caddy is put out. Find where the last patients have got to, and ask whether they need anything.
          informant:
            {
              job: grocer's assistant,
              topic: how to avoid alarming them,
              answer: "Cough first, and don't mention the {apparatus}. They're shy about how they've turned out.",
              afterward: "Did they like the ginger nuts?",
            }
          step: Knock at the hidden door behind {inner}, and wait to be asked in.
          outcome: Twelve of them, and they've kept the place beautifully.
        - id: the_old_matron
          request: "Take {ward} up there, and mind the stairs."
          goal: escort
          plight: visiting
          roles:
            {
              ward:
                {
                  job: retired nurse,
                  says:
                    {
                      offer: I told them to wait there until I came back. Then I was given notice.,
                      progress: I've brought their charts.,
                      completion: "Now then. Who's been sitting up past bedtime?",
                    },
                },
            }
          site: ward
          text: They will open the door only to {ward.introduced}, who saw them all through {treatment}. Take {ward.them} to {there}, where the floors are not what they were.
          clue: { target: Staff register, step: "Look through the {clinic's} staff register for anyone still living." }
          outcome: They were all standing by their beds.
