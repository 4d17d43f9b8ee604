quests:
  troubles:
    - id: keystone
      title: [After the Cull, "What the {creatures.title} Were For"]
      theme: mystery
      tags: [mystery]
      tone: [wry, heroic]
      matter: xeno
      roles:
        giver:
          job: field ecologist
      text: The {creatures} {way}, and the town put a bounty on them because {nuisance}. The cull was a great success. Now the ground has begun to smell of vinegar and something is hatching out of it by the million, and {who} thinks that the two facts are related.
      plea: We've been here thirty years. We don't know what anything on this planet is for.
      waiting: They're in the flour now. They're in my other boots.
      ending: The bounty's been turned into a fine. It's the same form, with a minus sign.
      stakes: the hatchlings will reach the crops in a week.
      turns:
        - id: keystone_clutch_of_eggs
          goal: fetch
          thing: clutch of eggs
          site: cave
          when: { terrain: [dungeon, wilderness, underwater] }
          text: The hatchlings must be what the {creatures} kept down. The last known nest is at {there}, where the bounty hunters did not care to go, and one clutch, kept warm, could restock the valley by spring.
          informant:
            job: "{hunter}"
            topic: where the last of them went
            answer: Into {inner}. I had one in my sights, and it was sitting on something, so I went home.
            afterward: Don't tell anyone that I missed on purpose.
          outcome: They hatched on my kitchen table, and went straight out and started on the pests.
        - id: keystone_brood_queen
          goal: kill
          quarry: beast
          beast: brood queen
          site: cave
          when: { terrain: [dungeon, wilderness, underwater] }
          text: All the hatchlings come from one queen, at {there}, which the {creatures} used to keep to the size of a cat. She is now the size of a bus. Somebody will have to do their job until they recover.
          clue:
            target: Hatchling trail
            step: Follow the hatchlings backward, against the stream.
          outcome: That buys us five years. I've counted nine {creatures} left, and I've named them all.
        - id: keystone_escort
          goal: escort
          plight: stranded
          site: field
          when: { terrain: [wilderness] }
          roles:
            ward:
              job: "{hunter}"
              says:
                offer: I've been paid for two hundred tails, and I've never hurt one. They grow back.
                completion: Sixty head, all fat. You might have asked sooner.
          text: "{Ward.introduced} claimed more bounties than anyone, yet still sells fresh {yield} and buys {a lure} every week. {Giver} suspects a hidden herd of {creatures} at {there}, which the hatchlings have now surrounded. Nobody else can lead the animals back."
          clue:
            target: Bounty book
            step: Compare the bounty book with the sales of {yield}.
          outcome: They came down the main street behind {ward}, eating as they went.
    - id: they_talk
      title: [Livestock, Counting to Seven]
      theme: political
      tags: [political]
      tone: [heroic, grim]
      matter: xeno
      roles:
        giver:
          job: "{hunter}"
        villain:
          job: processing magnate
          says:
            offer: They're clever, I grant you. So are pigs.
            completion: I've known for years. One of them used to wish me good morning.
      text: The town lives on {yield}, which is got by killing {creatures}. Everyone knows that they {way}. Only {who} knows that they also count, because one of them laid out the prime numbers in pebbles while it waited in the pen. {Villain.introduced} has had the pen swept.
      plea: It got to seventeen, and then it looked at me, and it was my turn.
      waiting: The season opens on Monday. I've handed in my gear.
      ending: The season's cancelled for good. I go out most evenings with a bag of pebbles. We're on fractions.
      stakes: the harvest would be murder, and the town has no other trade.
      turns:
        - id: they_talk_escort
          goal: escort
          plight: held
          site: works
          foe: plant guard
          roles:
            ward:
              job: sapience assessor
              says:
                offer: I've been given a lovely room and a tour of everything but the pens.
                completion: It corrected my second question.
          text: A government assessor, {ward.full}, came to test the {creatures} a month ago, and has been {villain's} guest at {there} ever since, behind a door that happens to stick. Get {ward.them} out to the herd for one hour.
          informant:
            job: plant cook
            topic: where the guest's meals go
            answer: To {inner}. The last plate came back with HELP written in the gravy.
            afterward: I've gone vegetarian. It's awkward, in my job.
          step: Take {ward} from {inner} to the open range.
          outcome: "{Ward} signed the order on the spot, using my back as a desk."
        - id: they_talk_suppressed_study
          goal: discovery
          thing: suppressed study
          site: lab
          foe: plant guard
          text: The firm's own scientists studied the {creatures} for ten years, to find out how they kept escaping. The study was stopped suddenly, and is locked up at {there}. If it says what {giver} thinks, the harvest ends the day it is published.
          informant:
            job: former researcher
            topic: why the study was stopped
            answer: We got an answer. It's in {inner}. The last forty pages weren't written by us.
            afterward: I still dream in their notation.
          outcome: The appendix is a letter from them. It's very polite, and it asks us to stop.
    - id: pet
      title: [Not Allowed Indoors, "The {creature.title} Called Biscuit"]
      theme: rescue
      tags: [rescue]
      tone: [cosy, wry]
      matter: xeno
      text: "{Who} has raised {a creature} from the egg, in an apartment, against every quarantine rule. They {way}, so it was never going to stay a secret. A neighbor complained, the biosecurity van came, and Biscuit is to be incinerated on Friday as a foreign organism."
      plea: Foreign! We're the ones from another planet.
      waiting: I keep putting out {a lure} at six o'clock, out of habit.
      ending: Biscuit's home, and has been sick on the rug. I've never been so happy.
      turns:
        - id: pet_quarantine_crate
          goal: fetch
          thing: quarantine crate
          site: lab
          foe: biosecurity officer
          text: Biscuit is in a crate at {there}. Biosecurity counts its crates but seldom looks into them, and {giver} has made a convincing substitute out of a mop.
          informant:
            job: kennel hand
            topic: how to keep Biscuit quiet
            answer: "{A lure} does it. The crate's in {inner}. We've all been taking turns to visit."
            afterward: We incinerated the mop with full precautions.
          step: Swap the crates in {inner}, and carry Biscuit out.
          outcome: I've got a death certificate, so officially there's nothing to complain about.
        - id: pet_escort
          goal: escort
          plight: visiting
          site: field
          when: { terrain: [wilderness] }
          calm: true
          roles:
            ward:
              job: retired {hunter}
              says:
                offer: Working animal, is it? What does it do? Well, we'll think of something.
                completion: I've put down "morale".
          text: Working animals are exempt, if a licensed handler vouches for them. The last license belongs to {ward.introduced}, who has kept {creatures} for their {yield} out at {there} for fifty years, and dislikes towns, forms and people.
          clue:
            target: License register
            step: Search the register for a handler's license that has not lapsed.
          outcome: Biscuit has a little vest now, and a tax number.
    - id: maneater
      title: [The Tagged One, Wrong Biochemistry]
      theme: revenge
      tags: [revenge]
      tone: [grim, heroic]
      matter: xeno
      text: "{Creatures} {way}, and have never harmed anyone, since human flesh is poison to them. Yet one has now killed five homesteaders. {Who} lost a husband to it, and says that there was a metal box bolted behind its head."
      plea: It didn't eat him. It didn't even want to. It was shaking the whole time.
      waiting: Two more families sold up today.
      ending: The others have come back to the ridge. I thought that I'd hate the sight of them, and I don't.
      stakes: the homesteads are emptying, and somebody is buying them.
      turns:
        - id: maneater_wired_creature
          goal: kill
          quarry: beast
          beast: wired {creature}
          site: cave
          when: { terrain: [dungeon, wilderness, underwater] }
          text: Whoever fitted the box has lost control of it, and the animal now attacks anything warm. It lies up at {there} between fits. The vet says that the wires go too deep to take out, and that killing it is the only kindness left.
          informant:
            job: "{hunter}"
            topic: how to draw it out
            answer: Put {a lure} down outside {inner}. It'll come. It still remembers liking things.
            afterward: I knew that one as a youngster. It used to follow my truck.
          outcome: The box had a maker's plate, and the marshals have gone to see the maker.
        - id: maneater_control_console
          goal: discovery
          thing: control console
          site: field
          when: { terrain: [wilderness] }
          foe: company guard
          roles:
            villain:
              job: land agent
              says:
                offer: Dangerous country, this. I'm offering what I can.
                completion: It was only meant to frighten them. The dial's very sensitive.
          text: Each attack came a day after the victim refused to sell to {villain.introduced}. A box like that needs a transmitter on high ground, and the agency has lately put a new mast on {there}.
          clue:
            target: Radio log
            step: Check the homestead's radio for interference at the time of each attack.
          step: Find the console in {inner}, copy its log and switch it off.
          outcome: Five dates, five signals. When you switched it off, the poor thing just lay down and slept.
    - id: migration
      title: [The Long Year, "Where the {creatures.title} Go"]
      theme: exploration
      tags: [exploration]
      tone: [heroic, cosy, wry]
      matter: xeno
      roles:
        giver:
          job: "{hunter}"
      text: The planet's year is forty of ours, and nobody has yet seen its winter. This week every {creature} in the district stopped what it was doing and set off in the same direction. The town knows that they {way}, and very little else. {Who} thinks that the town had better find out what they know.
      plea: All my life the complaint has been that {nuisance}. Now it's stopped, and I don't like it.
      waiting: Even the old lame one's gone. It went past my door on three legs.
      ending: We start moving the town next month. We'll be the last to arrive, and I hope that they've left us room.
      stakes: the town was sited in summer, by people who stayed a week.
      turns:
        - id: migration_wintering_ground
          goal: discovery
          thing: wintering ground
          site: cave
          when: { terrain: [dungeon, wilderness, underwater] }
          text: "{Giver} tied a beacon to one of them, and its signal has stopped moving at {there}. If they have somewhere to sit out ten years of cold, there may be space in it for four thousand people."
          clue:
            target: Tracking beacon
            step: Follow the beacon's record, and mark where the herd found water.
          step: Go down to {inner} without waking anything, and measure it.
          outcome: Warm, dry and eleven miles long. They've been using it for a million years.
        - id: migration_survey_probes_record
          goal: fetch
          thing: survey probe's record
          site: ruin
          when: { terrain: [wilderness, dungeon, city, sky] }
          text: An unmanned probe sat through the last winter, before anyone came, and its record was never collected. It is at {there}, right in the path of the herds, and will say how bad things get and how soon.
          informant:
            job: colony archivist
            topic: why nobody read the record
            answer: The brochure had already been printed. It'll be in {inner}.
            afterward: I've filed the brochure under fiction.
          outcome: Ninety feet of snow, and some of it is air. We have fourteen months.
    - id: bitten
      title: [Host, Something in the Blood]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: xeno
      roles:
        victim:
          kin: any
          says:
            offer: I'm not ill. I can feel where all the others are. It's only that I keep forgetting which one is me.
            completion: It's so quiet. I know that you did right. Give me a while.
      text: "{Victim.full} was gathering {yield} when {a creature} broke the skin, and something from it has taken root. {Victim} has stopped eating, and stands for hours answering calls that only the {creatures} can hear. {Who} has {giver.their} {victim.kinship} locked in the bathroom, because the official treatment is a furnace."
      plea: It's still {victim}, most of the day. Mornings are best.
      waiting: There were six of them outside the house last night, just standing.
      ending: "{Victim} ate a boiled egg today, and complained about it. That's my {victim.kinship}."
      stakes: if it can cross to one person, it can cross to everyone.
      turns:
        - id: bitten_trial_serum
          goal: fetch
          thing: trial serum
          site: lab
          foe: biosecurity officer
          text: This has happened before, to someone important, and a serum was made. The two doses left over are at {there}. Asking for one would bring the furnace van, so it will have to be taken.
          informant:
            job: struck-off doctor
            topic: how late the serum can be given
            answer: Until they stop answering to their name. It's in the cold box in {inner}.
            afterward: Burn the needle. And get some sleep yourself.
          outcome: It took all night, and I held on through the whole of it.
        - id: bitten_parent_creature
          goal: kill
          quarry: beast
          beast: parent {creature}
          site: cave
          when: { terrain: [dungeon, wilderness, underwater] }
          text: The growth takes its orders from the animal that planted it, and withers if that one dies. {Victim} always faces the same way now, even asleep, and the line runs straight to {there}.
          clue:
            target: Compass bearings
            step: Take a bearing on the way that {victim} faces, from two different rooms.
          outcome: "{Victim} screamed at ten past three, and then asked what day it was. I knew that you'd done it."
