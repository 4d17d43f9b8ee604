quests:
  troubles:
    - id: bought_it_cheap
      title: ["The {former_owner.title}'s {dwelling.title}", "Some Work Needed"]
      theme: mystery
      tags: [mystery]
      tone: [cosy, wry]
      matter: house
      unless: { terrain: [underwater, sky] }
      text: "{Who} has bought an old {dwelling} for a surprisingly low price, and has found out why: {oddity}. The deeds show that it once belonged to {a former_owner}. The seller has moved abroad, and answers letters only with the words No Refunds."
      plea: I could live with it if I knew what it was for. It's the not knowing.
      waiting: It did it again last night. I've started saying good night to it.
      turns:
        - id: the_previous_owners_things
          goal: fetch
          thing: "{find}"
          site: store
          foe: auction porter
          text: The trouble began when the {former_owner's} belongings were cleared out, and the neighbors think that the {dwelling} is missing something. The only lot left unsold is {a find}, now at {there}, and the auctioneer will not release it without twelve years' storage. Get it back.
          informant:
            job: auctioneer's clerk
            topic: which lot number the {find} was given
            answer: Two hundred and six, in {inner}. It keeps working its way toward the door.
            afterward: We're all glad to see it go, to be honest.
          ending: It seems that {history}. I've put the {find} back, and now the place only does it on birthdays.
        - id: a_professional_opinion
          goal: discovery
          thing: "{former_owner}'s diary"
          site: lost
          when: { terrain: [city, wilderness] }
          text: The {former_owner} was buried at {there}, along with a diary that the family thought better out of circulation. Find it, and read whatever it says about the {dwelling}.
          ending: So {history}. Well, that's reasonable. Now that I know, I think I'll keep it as it is.

    - id: swallowed_by_the_house
      title: ["Lost in the {dwelling.title}", "The Door in the {dwelling.title}"]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: house
      unless: { terrain: [underwater, sky] }
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: I only opened a cupboard. How long have I been? It feels like about ten minutes.
            progress: Don't open anything. Don't even lean on anything.
            completion: I'm going to live in a tent.
      text: Children are told to keep away from the {former_owner's} {dwelling}, where {oddity}. {Victim} was paid to go in and take an inventory, and got as far as "one {find}" before the writing stops. {Who} has been through every room, calling, and can hear {giver.their} {victim.kinship} answering from a long way off.
      plea: I've had the floor up. There's nothing under it but floor.
      waiting: The voice is fainter today. It's still going on with the inventory.
      turns:
        - id: the_other_end
          goal: escort
          plight: stranded
          site: lost
          roles: { ward: { is: victim } }
          text: It is said that {history}, and the {dwelling} has not been entirely in one place since. The same voice has now been heard at {there}, miles away. Go in from that end, and lead {victim} out.
          clue:
            target: Unfinished inventory
            step: Read the inventory to learn which door {victim} opened last, so as not to open its twin.
          ending: "{Victim} has handed in the inventory and asked to be paid by the mile."

    - id: condemned_for_a_road
      title: ["Save the {dwelling.title}", "Of No Historical Interest"]
      theme: political
      tags: [political]
      tone: [wry, cosy]
      matter: house
      unless: { terrain: [underwater, sky] }
      words: { decree: demolition order }
      roles:
        villain:
          job: borough surveyor
          says:
            offer: I've inspected it thoroughly from the carriage, and there's nothing unusual about it.
            completion: It followed me home, you know. In a manner of speaking.
      asserts: [villain rules by a document]
      text: The town is rather proud of its old {dwelling}, where {oddity}. Now {villain.introduced} has an order to pull it down for a carriage drive, which happens to lead to {villain.their} own gate. {Who} has warned that such a place may not take kindly to crowbars, and has been told that the {former_owner} who built it is no longer a ratepayer.
      stakes: nobody knows what will be let out when the walls come down.
      plea: It's never done anyone any harm. Not on purpose.
      waiting: The workmen have come to look at it. It has been looking back.
      ending: The {dwelling} is staying. I went and told it so, and I'm nearly sure that it was pleased.

    - id: let_to_tenant_after_tenant
      title: ["{dwelling.title} to Let", "A Year's Rent in Advance"]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: house
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: landlord
          at: site
          says:
            offer: Every old building has its little ways.
            completion: Not in there. Please. Anywhere but in there.
      text: "In the old {former_owner's} {dwelling}, {oddity}. They say that {history}, and nobody who sleeps there lasts a month. {Villain.introduced} therefore lets the {dwelling} twelve times a year, to strangers who pay in advance. {Who} has come a long way after a daughter, and has found her room already advertised."
      stakes: a family with three small children moves in on the first.
      plea: Her last letter says that it's a bit odd but very cheap, and that the landlord has been so kind.
      waiting: I found her trunk in a secondhand shop. There were eleven others.
      turns:
        - id: twelve_leases
          goal: fetch
          thing: bundle of leases
          site: office
          foe: rent collector
          text: Twelve leases on one {dwelling}, all for the same year, would prove that the landlord knew. Get them from {there}.
          informant:
            job: sign writer
            topic: about the To Let board on the {dwelling}
            answer: I've a standing order, first of the month. The papers go in a deed box in {inner}. I never liked to think about it.
            afterward: I've painted one more, for nothing. It says Keep Out.
          ending: The court has put {villain} under house arrest. It was I who suggested which house.

    - id: the_twin_house
      title: ["The Other {dwelling.title}", "Half of {a find.title}"]
      theme: exploration
      tags: [exploration]
      tone: [heroic, cosy]
      matter: house
      unless: { terrain: [underwater, sky] }
      text: "{Who} grew up in {a dwelling} where {oddity}, and thought until the age of ten that all homes did that. Lately it has been doing it less, and the family is worried. Now {a find} has turned up under the floor, with a letter from the {former_owner} who built the place. It says that the {dwelling} is one of a pair, and that neither will outlast the other."
      plea: It's been good to us. You would do the same for a dog.
      waiting: Nothing at all last night. It was like living in a building.
      turns:
        - id: find_the_pair
          goal: discovery
          thing: second {dwelling}
          loose: true
          site: land
          text: The letter puts the second {dwelling} somewhere near {there}, where nobody has lived for a lifetime. Find it, and see what it needs.
          clue:
            target: "{find}"
            step: Hang the {find} from a rope, and see which way it pulls.
          ending: Only a tree through the roof! We're going up on Sunday with a saw. Ours started again the moment you got there, and woke the baby.
