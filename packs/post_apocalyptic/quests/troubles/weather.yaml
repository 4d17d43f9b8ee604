quests:
  troubles:
    - id: nobody_believes_it
      title:
        - Crying {scourge.title}
        - The {forecaster.title}'s Warning
      theme: political
      tags: [political]
      tone: [heroic, wry, grim]
      matter: weather
      roles:
        giver:
          job: "{forecaster}"
        villain:
          job: mayor
          at: town
          says:
            offer: There is no cause for alarm, and the fair will go ahead.
            progress: I won't have visitors frightened.
            completion: I acted on the best advice that I was willing to hear.
      text: Before {a scourge}, {omen}, and {who} has seen it happen twice this week. When it comes, {havoc}. But {villain.introduced} has a trade fair to open, and has forbidden any mention of {a scourge}.
      stakes: six hundred visitors will be camping in the open.
      plea: I'd love to be wrong. I've been wrong before, and it was wonderful.
      waiting: They're putting up bunting. I've been fined for looking at the sky.
      ending: It came on the Saturday. In the morning there was {aftermath}, and not one funeral.
      turns:
        - id: sold_the_stores
          goal: discovery
          thing: empty emergency store
          site: store
          foe: deputy
          unless: { terrain: [underwater, sky] }
          text: The town is supposed to keep {defense} at {there} for just this, and the mayor has stopped anyone from looking. If it has been sold, proving so would get the {exposed} under cover whatever {villain} says.
          informant:
            job: storekeeper
            topic: when the store was last inspected
            answer: The front row's inspected every year. I wouldn't lean on it. Go through to {inner}.
            afterward: I was told that it was being rotated.
          step: Look behind the front row in {inner}, and see how much {defense} is left.
          outcome: One look at those bare shelves and the whole fair packed up and went to the caves.
        - id: sound_the_siren
          goal: fetch
          thing: siren crank
          site: office
          foe: deputy
          unless: { terrain: [underwater, sky] }
          text: People will run for the siren, whoever has forbidden it, so {villain} has locked its crank away at {there}. Get it back in time to call in the {exposed}, who are farthest from shelter.
          clue:
            target: Warning log
            step: Check the log of the last {scourge}, to learn how many hours are left.
          outcome: I wound that thing until my arm gave out, and then {villain's} own mother took over.
    - id: caught_out
      title:
        - Out in the {scourge.title}
        - Bring In the {exposed.title}
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim, cosy]
      matter: weather
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: I got the others under cover. Then there wasn't any more cover.
            progress: Is it over, or is that the middle?
            completion: Next time I'll just shout from the gate.
      text: When {omen}, the town bars its doors, for in {a scourge} {havoc}. {Who} has {a victim.kinship}, {victim}, who on Tuesday ran out instead to warn the {exposed}. They have all come in since, past {aftermath}, and {victim} is not with them.
      plea: They keep coming to thank me. I wish they'd stop.
      waiting: I've kept supper warm. It's been warm for two days.
      ending: The {exposed} have clubbed together and bought {victim} a very loud bell.
      turns:
        - id: went_to_ground
          goal: escort
          plight: stranded
          site: refuge
          unless: { terrain: [city] }
          roles: { ward: { is: victim } }
          text: The last of them saw {victim} making for {there} under a scrap of {defense}. The {forecaster} expects a second {scourge} by tomorrow night, so there is one day in which to get there and back.
          informant:
            job: "{forecaster}"
            topic: how long the lull will last
            answer: Until dusk tomorrow. If you're late, get into {inner} and stay there.
            afterward: I was out by ten minutes. I'm rather upset.
          outcome: You came through the gate with it right on your heels. I've never heard such cheering.
        - id: shared_the_shelter
          goal: kill
          quarry: beast
          site: ruin
          unless: { terrain: [city, underwater, sky] }
          text: "{Victim} reached {there}, and has signaled with a mirror that {a beast} had the same idea. The two kept a truce while the {scourge} lasted, but the animal is now getting hungry."
          clue:
            target: Mirror flashes
            step: Read the flashes from {site}, which say which door to use.
          outcome: "{Victim} is a bit sad about it. They'd been through a lot together."
    - id: shoddy_shelter
      title:
        - Proof Against {scourge.title}
        - Bad {defense.title}
      theme: revenge
      tags: [revenge]
      tone: [grim]
      matter: weather
      roles:
        villain:
          job: contractor
          at: site
          says:
            offer: My goods meet every standard now in force.
            progress: Nothing could have stood up to that.
            completion: I never thought that it would really come.
      text: The {exposed} pooled a year's earnings to buy {defense} from {villain.introduced}, and so stayed put for the {scourge}. It was rubbish with a good layer on top. {Who} went out afterward, past {aftermath}, and counted nineteen of the {exposed} dead.
      plea: They'd put it up so carefully. They'd followed the instructions.
      waiting: I've kept a piece. You can put your thumb through it.
      ending: We've made the next lot ourselves, and I stood behind it for the test.
      turns:
        - id: the_good_stuff
          goal: fetch
          thing: sample of sound {defense}
          site: house
          foe: bodyguard
          unless: { terrain: [underwater, sky] }
          text: "{Villain} swears that nothing better could be had, yet came through the {scourge} at {there} without a mark. A piece of the {defense} from that house, laid beside the other, is all that a jury will need."
          informant:
            job: builder's laborer
            topic: what was used on the contractor's own house
            answer: Triple thickness, and the best is in {inner}. I was told it was the same stuff, only tidier.
            afterward: I'll say so in court, if I can stand at the back.
          outcome: The jury passed the two pieces along the row, and didn't leave the room.
        - id: selling_it_again
          goal: kill
          quarry: villain
          site: hideout
          foe: bodyguard
          unless: { terrain: [underwater, sky] }
          text: "{Villain} fled the sentence, and is at {there} with six more wagons of the same {defense}, bound for a town that gets {a scourge} every year. The survivors want it ended there."
          clue:
            target: Delivery note
            step: Read the delivery note for the next customer and the date.
          outcome: We burned the wagons. They didn't even burn well.
    - id: out_of_season
      title:
        - An Unnatural {scourge.title}
        - No Warning
      theme: mystery
      tags: [mystery]
      tone: [wry, grim]
      matter: weather
      text: Everybody knows that before {a scourge}, {omen}. Yet three times this year the {exposed} have been driven off their ground by an alarm with no such sign, and have come back to find {aftermath}, rather neatly arranged. {Who} has lived through a real {scourge}, and is not convinced.
      plea: The real thing doesn't stop at the property line.
      waiting: There's been another alarm. It was at a very convenient time, just after lunch.
      ending: The {forecaster} has been given a new bell, with a lock on it.
      turns:
        - id: stage_effects
          goal: discovery
          thing: faker's workshop
          site: works
          foe: hired hand
          unless: { terrain: [underwater, sky] }
          roles:
            villain:
              job: land speculator
              at: site
              says:
                offer: Dreadful climate. I'd take that plot off your hands, as a favor.
                progress: I feel another one coming on.
                completion: Do you know how long it took to make all that by hand?
          text: After each scare, {villain.introduced} buys out another family cheaply, and has never troubled to lay in any {defense}. Carts go to {there} the night before, and somebody should see what is being made inside.
          informant:
            job: carter
            topic: what the night loads are
            answer: I'm told it's for a play. It goes in {inner}, and there's a book with pictures of a real {scourge}.
            afterward: I did ask when the play was on.
          step: Find where the signs of the {scourge} are made, in {inner}.
          outcome: All the sales are void, and {villain} has been sent to live on the worst of the plots.
        - id: cover_for_digging
          goal: fetch
          thing: buried strongbox
          site: ruin
          foe: treasure hunter
          loose: true
          unless: { terrain: [city, underwater, sky] }
          text: While the {exposed} are hiding, somebody is digging holes in their ground, each nearer to {there}. Get to whatever is buried there first, and there will be no more need for an imitation {scourge}.
          clue:
            target: Line of holes
            step: Sight along the holes, and work out where the next would be.
          outcome: It was full of old lottery tickets. I've had it left out where they'll find it.
    - id: the_place_it_misses
      title:
        - Out of the {scourge.title}
        - The Sheltered Spot
      theme: exploration
      tags: [exploration]
      tone: [cosy, heroic]
      matter: weather
      text: The {scourge} comes every year, and {havoc}. Afterward the {exposed} start again from nothing. {Who} has gone through forty years of the {forecaster's} records, and has found one small place that the {scourge} has never touched.
      plea: It might be the shape of the hills. It might be that nobody was there to write it down.
      waiting: I've started packing. I know that it's early.
      ending: Six families are moving in the spring. They're still taking {defense}, because you don't like to tempt it.
      turns:
        - id: go_and_look
          goal: discovery
          thing: untouched ground
          site: ruin
          loose: true
          unless: { terrain: [city, underwater, sky] }
          text: It lies just behind {there}. Go and search it for any trace of {aftermath}, and see whether there is water enough for the {exposed} to live.
          informant:
            job: trapper
            topic: what the country is like behind {site}
            answer: I never go. It's too quiet, and there are flowers. The way's through {gate}.
            afterward: Flowers. I ask you.
          step: Walk the ground behind {site}, and look for old damage.
          outcome: Trees sixty years old, with every branch on. I made you tell me twice.
        - id: the_weather_station
          goal: fetch
          thing: recording drum
          site: ruin
          unless: { terrain: [city, underwater] }
          text: The spot is {there}, where someone with the same idea left a clockwork weather station running. Its drum would show whether {a scourge} has ever passed, and the {exposed} will not move on less.
          clue:
            target: Station receipt
            step: Find in the old records who went to wind the station, and where it was put.
          outcome: Nineteen years of the dullest line you ever saw. It's beautiful.
