quests:
  troubles:
    - id: built_in_leash
      title: [The Monthly Dose, Designed to Need It]
      theme: political
      tags: [political]
      tone: [grim, heroic]
      matter: gene
      roles:
        giver:
          job: "{one}"
        villain:
          job: patent holder
          says:
            offer: Nobody is forced to stay. They're free to go wherever they can get the dose.
            completion: It took our best people six years to make them need it.
      text: The {line} were designed for the {workplace}, and can {trait}. They also die without a monthly ration of {dose}, which only {villain.introduced} may make, and which is paid in place of wages. {Who} has learned that the need was put in on purpose.
      plea: I can live with it that {cost}. That's just engineering. This was somebody's idea.
      waiting: It's the twenty-sixth. You can feel everyone being polite to the foreman.
      ending: The first of the month came, and nobody lined up. We all just stood in our doorways, looking at each other.
      stakes: four thousand people cannot leave or strike.
      turns:
        - id: built_in_leash_production_culture
          goal: fetch
          thing: production culture
          site: lab
          foe: company guard
          text: The stuff is brewed by a yeast that would grow in any kitchen. The only living culture is at {there}, and one spoonful would be enough to start a jar in every home.
          informant:
            job: brewery technician
            topic: how to keep the culture alive
            answer: Warm, with a little sugar. It's in {inner}. Carry it inside your shirt.
            afterward: I've wanted to sneeze in that room and walk out for years.
          outcome: There's a jar on every windowsill. My aunt's has already won a prize.
        - id: built_in_leash_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: company guard
          roles:
            ward:
              job: gene designer
              says:
                offer: I was twenty-six, and it was such an interesting problem. I left a way to undo it. I'd like that noted.
                completion: One injection each. Their children won't need even that.
          text: The designer who did it, {ward.full}, is old and ill and has written to say that it can be reversed. The letter was opened on the way. {Ward} has fled to {there}, with the method in {ward.their} head and nowhere else.
          clue:
            target: Designer's letter
            step: Read the gene sequence at the foot of the letter, which spells an address.
          outcome: "{Ward} did the first hundred personally, and apologized to each. Some of them answered."
        - id: built_in_leash_hidden_stockpile
          goal: discovery
          thing: hidden stockpile
          site: store
          foe: company guard
          text: The {line} would walk out of the {workplace} tomorrow if they had enough {dose} to last until a chemist could copy it. The firm swears that it is made fresh each month. {A one} who drives the van says that ten years' supply is stacked at {there}.
          clue:
            target: Batch numbers
            step: Compare the batch numbers on a year of empty vials.
          outcome: We carried it out in one night, and the chemist needed only six weeks.
    - id: off_spec
      title: [Not What It Says on the Label, "The {one.title} Who Wouldn't"]
      theme: exploration
      tags: [exploration]
      tone: [cosy, wry, heroic]
      matter: gene
      roles:
        victim:
          job: "{one}"
          says:
            offer: I know what I'm for. I just don't see what it has to do with me.
            completion: I'm not very good yet. Isn't it wonderful? I've never been not very good at anything.
      text: Like all the {line}, {victim.full} can {trait}, and has a place waiting in the {workplace}. {Victim} cares for nothing but {dream}. It is a poor fit, since {cost}, but {who} has seen {victim.them} practicing in secret and means to help.
      plea: I've never seen anyone so unsuited to anything, or so happy.
      waiting: The shift starts on the first. They've already sent the overalls.
      ending: "{Victim} has started. Three more of the {line} have come to ask me, very casually, how it was done."
      turns:
        - id: off_spec_escort
          goal: escort
          plight: visiting
          site: field
          when: { terrain: [wilderness] }
          calm: true
          roles:
            ward:
              job: retired teacher
              says:
                offer: I don't take pupils. Built for what? And wants to do this? Well, I'd have to see that.
                completion: Everything is wrong, and I wouldn't change any of it.
          text: An apprenticeship would cancel the work order, but no school will look at {a one}. That leaves {ward.introduced}, who was once famous for {dream}, quarreled with everybody and went to live at {there}.
          clue:
            target: Old reviews
            step: Read the old notices to find the one teacher who never cared for the rules.
          outcome: '{Ward} watched for five minutes, said "Appalling", and signed the papers.'
        - id: off_spec_design_file
          goal: fetch
          thing: design file
          site: data
          foe: records guard
          text: The work order rests on a certificate that {victim} came out as designed. A midwife remembers otherwise. If the file at {there} shows a single gene out of place, {victim} is a reject, and rejects may do as they like.
          informant:
            job: vat midwife
            topic: what was odd about the birth
            answer: I sneezed on the dish. It's all written down, in {inner}.
            afterward: I've always thought of that one as partly mine.
          outcome: One letter wrong in three billion. We've had it printed on a cake.
    - id: discontinued
      title: [The Last Batch, Surplus to Requirements]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: gene
      roles:
        giver:
          job: vat nurse
      text: Machines have taken over the {workplace}, and the firm that grew the {line} has discontinued them. Forty are still in the tanks, six weeks from birth, each able to {trait}. {Who} has been told to drain the tanks on Friday and to book it as spoilage.
      plea: They've got fingernails. Number twelve gets hiccups.
      waiting: I've been reading to them. I've been doing the voices.
      ending: Forty, all breathing. The older {line} have taken one each, and there was nearly a fight over number twelve.
      stakes: there will never be any more of their people.
      turns:
        - id: discontinued_portable_tank_pump
          goal: fetch
          thing: portable tank pump
          site: clinic
          foe: company guard
          text: The grown {line} have a truck, a cellar and forty cradles. What they lack is a pump to keep the tanks going on the road, and the only portable one is at {there}.
          informant:
            job: ambulance driver
            topic: how the pump is run
            answer: Off any battery. It's in {inner}. Keep it level, and don't let it hear you swear.
            afterward: I drove behind you with my lights off. Just in case.
          outcome: We moved them in one night, at four miles an hour. I drained forty empty tanks on Friday, as instructed.
        - id: discontinued_escort
          goal: escort
          plight: held
          site: office
          foe: company guard
          roles:
            ward:
              job: registrar of births
              says:
                offer: I came to register them, and I've been in this waiting room for three days.
                completion: Forty certificates. I ran out of names and had to use my aunts.
          text: Anyone with a birth certificate is a citizen, and the law does not say that the birth must be over. {Ward.introduced} was willing, but called at {there} for permission and has not been allowed to leave.
          informant:
            job: receptionist
            topic: where the registrar has been put
            answer: In {inner}, with a magazine. I'm to say "just a few more minutes" until Saturday.
            afterward: I've said it four hundred times. I'm glad to stop.
          step: Bring {ward} from {inner} to the tank room.
          outcome: Draining them would be forty murders now. The firm has sent a fruit basket.
    - id: same_face
      title: [One of Three Hundred, A Perfect Match]
      theme: mystery
      tags: [mystery]
      tone: [grim, wry]
      matter: gene
      roles:
        giver:
          job: "{one}"
      text: A foreman has been killed in the {workplace}, and the genetic evidence points to {a one}. All three hundred {line} have the same genes, so the court proposes to divide the sentence among them, at two months each. {Who} is one of the three hundred, and is sure that it was none of them.
      plea: We can {trait}, and they think that means we can't tell each other apart. We'd know.
      waiting: Some of us have started packing. We've all packed the same things.
      ending: The charge is dropped. The judge apologized to me, or possibly thought that I was someone else.
      stakes: the ruling would make every one of them guilty of anything that any of them does.
      turns:
        - id: same_face_tissue_stock
          goal: discovery
          thing: tissue stock
          site: lab
          foe: company guard
          roles:
            villain:
              job: personnel manager
              says:
                offer: It's certainly one of them. Does it matter which?
                completion: Two months each. I thought that nobody would mind enough to look.
          text: The traces at the scene had none of the {dose} that is in every living one of them. They came from tissue that has never been a person. The original stock is at {there}, and {villain.introduced}, who owed the foreman money, has a key.
          informant:
            job: lab cleaner
            topic: whether any of the stock is missing
            answer: There's a gap in the rack in {inner}, and a sign-out sheet. People will sign anything that's on a clipboard.
            afterward: I can tell you apart, you know. You're the one who says hello.
          outcome: "{Villain} signed for it. In ink, with the date."
        - id: same_face_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: company guard
          roles:
            ward:
              job: "{one}"
              says:
                offer: I saw who did it. But I'm number three hundred and one, and I'm not supposed to exist.
                completion: They asked me to state my name, and I had one ready.
          text: There was a witness. {Ward.introduced} was grown as a spare, off the books, and lives in the walls near the scene. {Ward} has bolted to {there}, knowing that the firm destroys unlisted stock, but will speak if all the others come and stand in the court too.
          clue:
            target: Ration count
            step: Find out who has been leaving out a three hundred and first dinner.
          outcome: It was the foreman's own brother. The firm came for {ward} afterward, and couldn't tell which of us to take.
    - id: spare_parts
      title: [Grown to Order, The Donor]
      theme: revenge
      tags: [revenge]
      tone: [grim]
      matter: gene
      roles:
        giver:
          job: "{one}"
        villain:
          job: company founder
          says:
            offer: I paid for every cell of them. I'm only making withdrawals.
            completion: I was going to stop at two hundred.
      text: The {line} are told that they were made for the {workplace}, and that those who leave have been promoted. {Who} has just met {villain.introduced}, who is a hundred and sixty years old and can suddenly {trait}. {Giver} recognized a scar on the back of {villain's} hand, having been there when a sister got it.
      plea: She sent postcards for a year. I've looked at them again, and they're all the same postcard.
      waiting: I've been told that I'm being considered for promotion.
      ending: We've read out the names, all sixty-one. Nobody is ever going to be promoted again.
      stakes: another is sent for every few months.
      turns:
        - id: spare_parts_kill
          goal: kill
          quarry: villain
          site: house
          foe: private guard
          text: No court will hear it, since in law the {line} are {villain's} own tissue, and this is self-care. The next operation is in three days, at {there}, and the one who has been chosen is fifteen.
          informant:
            job: private nurse
            topic: when the patient is unattended
            answer: During the blood change, in {inner}. It takes an hour, and the guards can't stand to watch.
            afterward: I have assisted at nineteen. I'll say so to anyone who asks.
          outcome: I asked for the hand. We've buried it under her name.
          roles:
            villain:
              job: company founder
              says:
                offer: I paid for every cell of them. I'm only making withdrawals.
                completion: I was going to stop at two hundred.
              at: site
        - id: spare_parts_donor_ward
          goal: discovery
          thing: donor ward
          site: clinic
          foe: private guard
          text: The surgeons take one part at a time, and keep the rest alive for later. So some of the promoted may still be breathing, at {there}. {Giver} wants pictures that the other {line} cannot explain away, and wants to know about the sister.
          clue:
            target: Postcards
            step: Trace the postmark that is on every one of the postcards.
          step: Find the ward behind {inner}, and film every bed.
          outcome: She's alive. When the pictures went round, the whole shift put down its tools and walked there, and {villain} didn't get out in time.
    - id: first_child
      title: [Not in the Design, Against All Specifications]
      theme: exploration
      tags: [exploration]
      tone: [cosy, heroic]
      matter: gene
      roles:
        giver:
          job: "{one}"
      text: "The {line} were made sterile, to protect the patent. Nobody has told this to the baby that is due next month. {Who} is one of the parents, and is delighted and terrified: their people can {trait}, but {cost}, and no doctor knows what that means for a birth."
      plea: There isn't a book. I went to the library, and there's only a warranty.
      waiting: The whole of the {workplace} is knitting. None of us knows what size.
      ending: Seven pounds, and furious. Nobody designed that. She just came out that way.
      stakes: it would make them a people instead of a product.
      turns:
        - id: first_child_escort
          goal: escort
          plight: stranded
          site: field
          when: { terrain: [wilderness] }
          roles:
            ward:
              job: livestock midwife
              says:
                offer: I've delivered things with six legs in a dust storm. Yours has the usual number? Then cheer up.
                completion: Textbook. Or it will be, when I've written it.
          text: The company's doctors would have to report it. {Ward.introduced} has spent a career on engineered animals, reports nothing to anyone, and has agreed to come, but is cut off at {there} by a washed-out road.
          clue:
            target: Radio schedule
            step: Raise {ward} on the farm band, and agree on a route.
          outcome: "{Ward} arrived with an hour to spare, and spent it making me boil things to keep me quiet."
        - id: first_child_designers_notebook
          goal: fetch
          thing: designer's notebook
          site: ruin
          when: { terrain: [wilderness, dungeon, city, sky] }
          text: The first designer left a notebook at {there}, the lab where the line began. An old technician says that the sterility was always meant to wear off, and that there is a chapter on what to do when it did.
          informant:
            job: retired technician
            topic: what the chapter is called
            answer: '"When They Are Ready." It''s behind a tile in {inner}. She never did like the lawyers.'
            afterward: Five generations, she said. She was out by one.
          outcome: It's all there, down to how much {dose} for a newborn. It ends, "Congratulations."
