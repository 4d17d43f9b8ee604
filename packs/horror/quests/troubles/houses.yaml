# A house with something wrong in its plan.
quests:
  matters:
    dwelling:
      - id: stairs
        abode: terraced house
        fault: the staircase has one more step going down than going up
        worse: the extra steps now come to a whole flight
        extra: lower landing
        builder: speculative builder
        leaving: carpet rod
      - id: window
        abode: seaside villa
        fault: one window can be seen from the garden but not found indoors
        worse: someone has hung curtains in it
        extra: curtained room
        builder: seaside architect
        leaving: sash weight
      - id: warm
        abode: farmhouse
        fault: one bedroom wall is as warm as a cow's flank
        worse: it shivers when the wallpaper is stripped
        extra: wall cavity
        builder: country builder
        leaving: horsehair lath
      - id: echo
        abode: schoolhouse
        fault: every sound is repeated from the attic a day later
        worse: the attic has begun to get ahead
        extra: upper schoolroom
        builder: board surveyor
        leaving: attendance book
      - id: damp
        abode: lock cottage
        fault: a tidemark climbs the parlor wall though the floor is dry
        worse: the cat has drowned on the hearthrug
        extra: flooded parlor
        builder: canal engineer
        leaving: depth gauge
      - id: doors
        abode: hunting lodge
        fault: all the doors swing shut toward the same cupboard
        worse: the furniture has begun to follow
        extra: cupboard passage
        builder: estate architect
        leaving: door wedge
      - id: paper
        abode: doctor's house
        fault: the figures in the nursery wallpaper change places
        worse: there is a new one in a familiar nightshirt
        extra: papered closet
        builder: villa builder
        leaving: pattern book
      - id: small
        abode: almshouse
        fault: the rooms are an inch smaller every quarter day
        worse: the bed no longer comes out through the door
        extra: innermost room
        builder: charity architect
        leaving: folding rule
      - id: bells
        abode: town mansion
        fault: a servants' bell rings from a room called the Lower Nursery
        worse: the servants have started answering it
        extra: lower nursery
        builder: society architect
        leaving: bell label
      - id: view
        abode: railway cottage
        fault: the back window looks out on the same garden fifty years ago
        worse: the people in it have noticed
        extra: old garden
        builder: company architect
        leaving: window pane
      - id: chimney
        abode: vicarage
        fault: smoke rises from a chimney that has no fireplace
        worse: it smells of somebody's dinner
        extra: hidden kitchen
        builder: diocesan surveyor
        leaving: chimney pot
      - id: corner
        abode: model cottage
        fault: the sitting room has five corners and four walls
        worse: the dog went into the fifth
        extra: fifth corner
        builder: garden-city architect
        leaving: set square
  troubles:
    - id: cheap_rent
      unless: { terrain: [underwater, sky] }
      title:
        - A Desirable {abode.title}
        - Vacant Possession
      theme: mystery
      tags:
        - mystery
      tone:
        - grim
      matter: dwelling
      roles:
        villain:
          job: house agent
          says:
            offer: All old houses have their little ways.
            progress: No tenant has ever complained at the end of a lease.
            completion: It has to be let. You don't know what it does when it's empty.
      text: "{Who} has taken {an abode} at a very low rent. It turns out that {fault}, and since Sunday {worse}. {Villain.introduced} cannot supply the address of any former tenant."
      plea: I've signed for seven years. The agent laughed when I asked about renewing.
      waiting: I've moved us all into the scullery.
      ending: We're at my sister's, five to a bed. I've never slept so well.
      turns:
        - id: the_tenant_book
          request: "Get me the rent book. I want to know how long we've got."
          goal: fetch
          site: office
          thing: rent book
          foe: agent's clerk
          text: The rent book of the {abode} is at {there}. It should show how long each family lasted, and so how long {giver} has.
          informant:
            job: removal man
            topic: how many families have moved out
            answer: Out? I've moved nine in. I've never been asked to do the other thing.
            afterward: I'll do yours for nothing.
          outcome: Ninety days, each of them, and then the rent's marked "paid by the house". We were on eighty-six.
        - id: left_luggage
          request: "See what the agent has been storing."
          goal: discovery
          site: store
          thing: tenants' belongings
          foe: agent's clerk
          text: "{Villain} pays for storage at {there}, and adds to it once a year. See whether what is kept there explains the {extra} that appears on no plan."
          clue:
            target: Scratched message
            step: Take up the linoleum in the {abode}, and read what the last tenant wrote under it.
          step: Find the nine families' belongings in {inner}, and look at their photographs.
          outcome: Nine lots of everything, and in every last photograph they're looking toward the {extra}.
    - id: gone_into_it
      unless: { terrain: [underwater, sky] }
      title:
        - The {extra.title}
        - Somewhere in the House
      theme: rescue
      tags:
        - rescue
      tone:
        - grim
        - heroic
      matter: dwelling
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: I only went to look. I've been walking toward your voice for days.
            progress: Don't take the next door. It's the same as this one, but hungrier.
            completion: Is this the real hall? Knock on something.
      text: In {an abode} that {who} once rented, {fault}. {Giver.Their} {victim.kinship} {victim} went back to measure it, found a way into the {extra}, and has not come out. Now {worse}.
      plea: I can hear {victim} quite plainly from the hall. It's always just the next room.
      waiting: I've been pushing sandwiches through the gap. The plates come back.
      ending: We've had the place boarded up. {Victim} won't go through any door first.
      turns:
        - id: by_the_back_way
          request: "Go in from the other end, and keep calling."
          goal: escort
          site: ruin
          plight: stranded
          roles:
            ward:
              is: victim
          text: The same {builder} put up {there}, and the two buildings share the {extra}, though they stand a mile apart. Go in from that end and lead {victim} out.
          informant:
            job: "{builder's} apprentice"
            topic: how to keep from getting lost
            answer: Carry {a leaving} from the real house, and when two doors look alike, take the shabbier.
            afterward: There are six more of those buildings.
          outcome: You were gone for ten minutes, and your boots were worn through.
    - id: built_on_purpose
      unless: { terrain: [underwater, sky] }
      title:
        - The {builder.title}
        - According to Plan
      theme: revenge
      tags:
        - revenge
      tone:
        - grim
      matter: dwelling
      roles:
        villain:
          job: "{builder}"
          at: site
          says:
            offer: Every house consumes its occupants. Mine are merely efficient.
            progress: I have a waiting list of landlords.
            completion: Not in here. Please. I know what this one does.
      text: "{Who} lost a family to {an abode} where {fault}. {Giver} took it for bad luck, until hearing of another just the same. Both are the work of {villain.introduced}, whose clients all have inconvenient relations."
      plea: My brother-in-law gave us that house. He was so pleased that we liked it.
      waiting: They've started on the roofs of the new ones.
      ending: I walk past the site most days. It's all nettles, and they're the right size.
      turns:
        - id: before_the_terrace
          request: "Don't let {villain} lay another brick."
          goal: kill
          site: works
          quarry: villain
          foe: bricklayer
          text: "{Villain} has now won the contract for two hundred workers' homes, each with its {extra}. The trick has never been written down. It can die with {villain}, at {there}."
          informant:
            job: plasterer
            topic: what goes into the walls
            answer: I do up to a chalk line, and then I'm sent home. In the morning it's finished, and it's breathing.
            afterward: I've gone over to pigsties.
          outcome: The contract has gone to a man who is merely dishonest.
        - id: client_list
          request: "Get me the order book, and I'll buy the stamps."
          goal: fetch
          site: office
          thing: order book
          foe: night porter
          text: The order book at {there} records who commissioned each {abode}, and for whom. {Giver} means to post every page to the people who are living in them.
          clue:
            target: Builder's mark
            step: Find the job number stamped on {a leaving} from the old house.
          outcome: Thirty-one families moved out on one day, and then went to call on their relations.
    - id: condemned
      unless: { terrain: [underwater, sky] }
      title:
        - Fit for Habitation
        - The Inspector Calls Again
      theme: political
      tags:
        - political
      tone:
        - wry
        - grim
      matter: dwelling
      roles:
        villain:
          job: slum landlord
          says:
            offer: It's a feature. I could charge extra.
            progress: Show me the bylaw that says how many rooms a house may grow.
            completion: I'm not going in there. I own it, that's quite different.
      text: "{Villain.introduced} lets {an abode} in which {fault}, and charges the tenants extra for the {extra}. {Who} wants it condemned, but the housing committee can act only on damp, vermin or drains."
      plea: I told them that {worse}. They asked if it smelled.
      waiting: The rent's gone up again. It's by the square foot.
      ending: It's been condemned, on a technicality. The demolition men are being paid by the week, and have brought sandwiches for a year.
      turns:
        - id: bring_the_inspector
          step: Coax {ward} out from under the bed, and bring {ward.them} to the committee.
          request: "Get the inspector out from under that bed."
          goal: escort
          site: refuge
          plight: hiding
          foe: rent collector
          roles:
            ward:
              job: sanitary inspector
              says:
                offer: I went in with a tape measure. I would rather not go into it.
                progress: My report is one word long, and it isn't in the regulations.
                completion: I shall call it a structural defect.
          text: "{Ward.introduced} did inspect it once, and has been under a bed at {there} ever since. Get {ward.them} to the committee before {villain's} collectors find {ward.them}."
          clue:
            target: Unfinished report
            step: Find the inspector's dropped notebook at the {abode}, with an address inside the cover.
          outcome: The committee has ruled that whatever lives in the {extra} counts as vermin.
    - id: chart_it
      unless: { terrain: [underwater, sky] }
      title:
        - Measured Drawings
        - The Rest of the {abode.title}
      theme: exploration
      tags:
        - exploration
      tone:
        - heroic
        - cosy
      matter: dwelling
      text: "{Who} has lived happily for thirty years in {an abode} where {fault}. Now {worse}, and {giver} feels that the house is trying to show {giver.them} something."
      plea: It's been a good house to me. I think that it's in some sort of trouble.
      waiting: I've been patting the banisters and telling it that help's coming.
      ending: It's settled right down. It gave a sort of sigh last night, and all the doors shut properly.
      turns:
        - id: its_other_half
          request: "Do find it before the wreckers start."
          goal: discovery
          site: ruin
          thing: missing room
          calm: true
          text: The {builder} ran out of money, and sold one room of it to be built into {there}, which is about to be pulled down. Find that room, and bring back word of whether it can be moved.
          informant:
            job: "{builder's} grandchild"
            topic: how to recognize the room
            answer: It'll be the only warm one. Take {a leaving} from the house, and see what leans toward it.
            afterward: Grandfather always felt badly about splitting them up.
          step: Find the room behind {inner} that belongs to the {abode}.
          outcome: We've had it brought over on a cart, brick by brick.
        - id: the_keystone
          request: "Would you get it back? I'll pay what he asks."
          goal: fetch
          site: store
          thing: "{leaving}"
          calm: true
          text: It all dates from the spring cleaning, when an old {leaving} went to a dealer at {there}. The house seems to have been feeling about for it.
          clue:
            target: Dealer's receipt
            step: Find the receipt for the {leaving}, which the house keeps leaving on the mat.
          outcome: I put the {leaving} back where it was, and I've apologized.
