quests:
  troubles:
    - id: one_cure_far_off
      title: ["A Cure for {malady.title}", "The {remedy.title}"]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: malady
      unless: { terrain: [underwater, sky] }
      roles:
        victim:
          kin: any
          says:
            offer: It doesn't hurt much. Tell {giver} I said so.
            progress: They've moved me nearer the door. I know what order the beds go in.
            completion: That tasted appalling. Is there any more for the others?
      text: The infirmary has eleven patients who {symptom}. The doctors call it {malady}, and have nothing for it but the name. {Who} goes in every day to sit with {giver.their} {victim.kinship} {victim}, and has been told that {course}.
      stakes: there were four cases last week, and there are eleven now.
      plea: I can sit and I can hold a cup. I need someone who can do something else.
      waiting: There are twelve now.
      ending: "{Victim} complained about the food this morning. I had to go and stand in the corridor."
      turns:
        - id: where_it_is_found
          goal: fetch
          thing: "{remedy}"
          loose: true
          site: cave
          text: An old herbal says that a single {remedy}, {dosing}, will cure a whole ward. The last one was found at {there}, and the people who have gone to look for another have not come back with it.
          informant:
            job: herbalist
            topic: how to tell a true {remedy} from its lookalike
            answer: The true one is cold on the side that faces you. The other kind kills in an hour, so do check.
            afterward: Fifty years in the trade, and I had never seen one. Thank you for letting me hold it.
          outcome: One {remedy} did for all of them, just as the book said.

    - id: where_it_comes_from
      title: ["The Cause of {malady.title}", "What They Had in Common"]
      theme: mystery
      tags: [mystery]
      tone: [grim, wry]
      matter: malady
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: importer
          at: site
          says:
            offer: I've had no complaints. None in writing.
            completion: It was a very large consignment. What was I supposed to do, burn it?
      text: All over town there are people who {symptom}, and the preachers are blaming foreigners. {Who} has gone from door to door with a notebook instead. The sufferers share no street, well or temple, and the only thing that turns up on every page is {source}.
      stakes: a mob is being got up to burn the foreign quarter on market day.
      plea: Sixty households, and I asked them all the same forty questions. It's the {source}. I would stake my life on it.
      waiting: I showed the council my notebook. They admired the handwriting.
      turns:
        - id: condemned_cargo
          goal: discovery
          thing: quarantine seal
          site: port
          foe: dock tough
          asserts: [villain is exposed]
          text: Every trail of {source} runs back to {villain.introduced}, who bought a cargo suspiciously cheap. If it came from a port with {malady}, the crates at {there} will still carry a quarantine seal. Find one.
          informant:
            job: sign painter
            topic: what {villain} wanted painted over
            answer: Yellow circles, on two hundred crates. I skipped the bottom row. My back was going.
            afterward: It's the first time that shoddy work has done anyone any good.
          outcome: The cargo has been burned on the sands, and there hasn't been a new case of {malady} since.

    - id: cure_for_sale
      title: ["The Only {remedy.title}", "What the Cure Will Bear"]
      theme: political
      tags: [political]
      tone: [grim, heroic]
      matter: malady
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: college physician
          at: site
          says:
            offer: If I gave it away, nobody would value it.
            completion: I discovered it. Does that count for nothing?
      text: There is a cure for {malady}, and it takes only {a remedy}, {dosing}. {Villain.introduced} has had every other healer banned from giving it, and charges a year's wages a dose. {Who} has been keeping a list of those who could not pay, and has started a second page.
      stakes: "{malady} does not stay in the streets that cannot pay."
      plea: "{Villain} has a very gentle voice. You should hear it explain about the fee."
      waiting: Three more names. I knew two of them.
      ending: I've ruled a line under my list. I check it every morning, and it's still the last thing there.
      turns:
        - id: the_jailed_healer
          goal: escort
          plight: held
          site: cell
          foe: college porter
          roles:
            ward:
              job: hedge healer
              says:
                offer: Have you brought any clean cloths? No? Then we'll stop for some on the way.
                completion: I'll teach it to anyone who can boil water. They can't lock up the whole town.
          text: "{Ward.introduced} went on curing {malady} for nothing, and has been shut up at {there} for it. Get {ward.them} out and down to the poor streets, where forty people are waiting to learn how the {remedy} is prepared."
          informant:
            job: cured patient
            topic: who at {site} owes {ward} a life
            answer: The porter on the side door. His little girl had it. He won't help, but he'll be looking the other way.
            afterward: I'm one of the forty. I did my first this morning.
          step: Bring {ward} from {inner} to the poor streets.
          outcome: Forty people know the cure now, and {villain's} waiting room is empty.

    - id: spread_for_profit
      title: ["The Sower of {malady.title}", "First on the Scene"]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: malady
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: traveling apothecary
          at: site
          says:
            offer: I've saved hundreds. You could ask any of them.
            completion: I always brought enough. That one time I miscounted.
      text: Five towns in turn have filled with people who {symptom}. Each time, {villain.introduced} has happened by with {a remedy} for sale, and in the fifth there was not enough. {Who} lost a child to {malady} there, and has since learned who had been handing out free {source} the week before.
      stakes: somebody has been seen giving away {source} in the next town.
      plea: I thanked {villain}. I stood in the road and said that I knew {villain.they} had done all {villain.they} could.
      waiting: I've been to see the other four towns. They've put up a statue in one.
      turns:
        - id: before_the_sixth
          goal: kill
          site: lodging
          foe: wagon guard
          text: More {source} and another {remedy} have just been delivered to {there}. No jury of grateful patients would convict, so {giver} asks you to kill the apothecary first.
          clue:
            target: Apothecary's route
            step: Compare the dates of the five outbreaks, to learn which night the wagon will leave.
          ending: They're mourning {villain} in four towns. Let them. The sixth will never know that it had anything to be thankful for.

    - id: caught_on_purpose
      title: ["A Mild Case of {malady.title}", "Excused on Medical Grounds"]
      theme: mystery
      tags: [mystery]
      tone: [cosy, wry]
      matter: malady
      unless: { terrain: [underwater, sky] }
      text: Nine pupils at the dame school have come down with {malady}, or at any rate have brought notes to say that they {symptom}. It strikes only on arithmetic days. {Who} sits on the school board, and would like to be quite sure before sending abroad for {a remedy} at the parish's expense.
      plea: One of the notes is signed My Mother.
      waiting: It has spread to spelling.
      turns:
        - id: the_sickroom
          goal: discovery
          thing: children's den
          calm: true
          site: ruin
          when: { terrain: [city, wilderness] }
          text: All nine invalids have been seen making for {there}, at a run, with a medical dictionary. Find their den, and learn who has been coaching them in {malady}.
          informant:
            job: left-out little brother
            topic: what the password is
            answer: It's {remedy}. They said I was too young to be ill.
            afterward: They've let me in now. I'm going to have gout.
          obstacle:
            type: social
            target: Lookout
            step: Give the password to the six-year-old on guard.
          ending: It was the smallest one, and she has read the whole dictionary. We're apprenticing her to the doctor. The rest are doing fractions.

    - id: walled_in
      title: ["The Street with {malady.title}", "Behind the Cordon"]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: malady
      unless: { terrain: [underwater, sky] }
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: I haven't got it. None of us has, now. We've been shouting that for a week.
            progress: There are forty more behind me. I said that I would come back with someone who would listen.
            completion: They looked at my tongue for an hour. Then they went and got the crowbars.
      text: When a few lodgers were found to have {malady}, the council bricked up the whole building with everyone inside. People who {symptom} are alarming, and nobody objected. {Who} has been throwing bread over the wall to {giver.their} {victim.kinship} {victim}, and has now been told to stop.
      stakes: the council means to burn the building on Sunday, to be safe.
      plea: It comes from {source}. It isn't even catching. I've told them and told them.
      waiting: They're stacking brushwood along the wall.
      turns:
        - id: living_proof
          goal: escort
          plight: held
          site: lodging
          foe: cordon guard
          roles: { ward: { is: victim } }
          text: One healthy person, after so long among the sick, would prove that {malady} does not spread. Get {victim} out of {there} and in front of the college of physicians.
          informant:
            job: bricklayer
            topic: where the wall is weakest
            answer: Behind {inner}. I left the mortar out of that bit. I could hear them talking while I worked.
            afterward: Taking it down was the best day's work I ever did.
          step: Bring {victim} from {inner} to the physicians.
          ending: The wall is down. The sick ones have been given beds, and the rest have been given a form to claim for the inconvenience.

    - id: the_village_that_never_caught_it
      title: ["Where {malady.title} Never Came", "The Wild {remedy.title}"]
      theme: exploration
      tags: [exploration]
      tone: [heroic, cosy]
      matter: malady
      unless: { terrain: [underwater, sky] }
      text: Every few years {malady} comes through the valley and leaves behind people who {symptom}. {Who} has been coloring in a map of the cases, and has been left with one white patch. A hamlet stood there that never lost a soul to it, and its people were laughed at for a daily remedy of their own, which had to be {dosing}.
      stakes: it has been four years since the last outbreak, and the next is due.
      plea: They all moved to town in the end, and gave up the habit so as to fit in. Then they caught it like everyone else.
      waiting: I've been over the map again. It's still white.
      turns:
        - id: their_garden
          goal: discovery
          thing: wild {remedy}
          loose: true
          site: land
          text: Their descendants think that it may have been {a remedy}. The hamlet's land lay around {there}, and has gone back to the wild. See whether any is still to be found.
          informant:
            job: hamlet's last native
            topic: where the children were sent to gather it
            answer: On the north side, past {inner}. We hated it. You could smell us coming.
            afterward: I've started taking it again. It's just as bad, and I cried.
          ending: There's enough for the whole valley, if we're careful. The children are already complaining.
