quests:
  troubles:
    - id: they_come_at_harvest
      title:
        - The {band.title} Are Due
        - No More {levy.title}
      theme: revenge
      tags: [revenge]
      tone: [grim, heroic]
      matter: band
      roles:
        villain:
          job: "{chief}"
          at: site
          says:
            offer: We have an arrangement with your town. It's called being alive.
            progress: The price has gone up since you started asking questions.
            completion: Someone worse will have this road by spring.
      text: Last year the {band} {outrage}, and the town has paid them in {levy} ever since. They {habit}. {Who} buried two friends after that first visit, and has been saving up for a different kind of payment.
      stakes: the town cannot pay again and also eat.
      plea: I've carried that tribute out to them four times, and smiled. I've been counting them while I smiled.
      waiting: The council thinks I've sent you to negotiate.
      ending: We kept this quarter's {levy}. Nobody knows what to do with it all.
      turns:
        - id: cut_off_the_head
          goal: kill
          quarry: villain
          site: hideout
          foe: raider
          unless: { terrain: [city, underwater, sky] }
          text: The {band} are six quarreling families, held together by {villain.introduced}. They are camped at {there} with the {ride} up on blocks, and will never be easier to reach.
          informant:
            job: runaway camp servant
            topic: where the {chief} sleeps
            answer: In {inner}, with the {trophy} for a pillow. Nobody's allowed within ten paces.
            afterward: I did the washing for those people for three years.
          outcome: They fought over the {trophy} for two days, and what's left has gone off in four directions.
        - id: take_the_totem
          goal: fetch
          thing: "{trophy}"
          site: den
          foe: raider
          unless: { terrain: [city, underwater, sky] }
          text: Among the {band}, whoever loses the {trophy} is no longer {chief}, and is left on the road without boots. {Villain.introduced} keeps it at {there}, and {giver} would like to be wearing it at the gate when they next call.
          informant:
            job: fence
            topic: how the {trophy} is guarded
            answer: By reputation, mostly. It's in {inner}. Nobody's ever been fool enough.
            afterward: Don't bring it to me. I mean that.
          outcome: You should have seen their faces. Then they all turned, very slowly, and looked at {villain}.
    - id: taken_young
      title:
        - One of the {band.title}
        - Bring Back What They Took
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: band
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: I've done things. You should know that before you take me back.
            progress: They'll notice I'm gone at roll call.
            completion: They kept my cup. It's still on the hook.
      text: Six years ago the {band} {outrage}, and in the confusion {victim.full} was carried off. {Who} is the only family left, and has just recognized {victim} riding on the {ride}, collecting {levy} with the rest. That night a note came over the wall, saying only that one of the {band} wants to come home.
      plea: People say that's a raider now. I know who it is. I know that walk.
      waiting: I've aired the bed. I've also hidden the knives, and I'm ashamed of that.
      ending: We don't talk much yet. We mended a fence together yesterday, and that was all right.
      turns:
        - id: slip_away
          goal: escort
          plight: held
          site: hideout
          foe: raider
          unless: { terrain: [city, underwater, sky] }
          roles: { ward: { is: victim } }
          text: Deserters are dragged behind the {ride}, so it must be done in one try. {Victim} will be on watch at {there}, and has written that the {band} have no answer to {weakness}.
          clue:
            target: Note from the wall
            step: Read the back of the note for the night and the signal.
          outcome: Some of the neighbors won't speak to us. One of them left a pie, though.
        - id: buy_out_the_oath
          goal: fetch
          thing: oath book
          site: den
          foe: raider
          unless: { terrain: [city, underwater, sky] }
          text: The {band} hunt down anyone whose thumbprint is in their {chief's} oath book, and cannot otherwise remember who belongs. Steal it from {there}, and {victim} can simply fail to come back from the next run for {levy}.
          informant:
            job: former raider
            topic: where the oath book is kept
            answer: In {inner}, under the {trophy}. I'm on page four.
            afterward: Could I watch, when you burn it?
          outcome: We burned it in the stove. I hear that eleven others have wandered off since.
    - id: too_well_informed
      title:
        - How Do the {band.title} Know?
        - Regular as Clockwork
      theme: mystery
      tags: [mystery]
      tone: [wry, grim]
      matter: band
      text: The {band} always turn up on the very day when the town has {levy} to take. They {habit}, yet nobody has ever been hurt, and the {ride} leaves by the same road every time. {Who} has begun to wonder why such dangerous people are so easy to live with.
      plea: Last time, one of them wiped his feet.
      waiting: I've been watching the council at meetings. They all look guilty, but they always did.
      turns:
        - id: costumes_in_the_cellar
          goal: discovery
          thing: raiders' wardrobe
          site: store
          foe: deputy
          unless: { terrain: [underwater, sky] }
          roles:
            villain:
              job: militia captain
              at: town
              says:
                offer: Only my vigilance keeps those savages from the door.
                progress: I shall need a larger budget.
                completion: People like to feel protected.
          text: A trader swears that the real {band} were wiped out years ago by {weakness}. Meanwhile {villain.introduced}, who is paid to fight them, always just misses them, and allows nobody into {there}, which is big enough to hold {a ride}.
          informant:
            job: laundress
            topic: what the militia sends to be washed
            answer: War paint, on the collars. And I'm to leave it at {gate} and not look in {inner}.
            afterward: It's murder to get out, that paint.
          step: Find the costumes and the {ride} in {inner}.
          outcome: Twelve costumes, with name tapes sewn in.
          ending: The militia has been sentenced to raid us once a year, for the children, and give it all back.
        - id: the_informer
          goal: fetch
          thing: hidden transmitter
          site: house
          foe: hired gun
          unless: { terrain: [underwater, sky] }
          roles:
            villain:
              job: storekeeper
              at: site
              says:
                offer: I suffer from these raids as much as anyone.
                progress: You look tired. You should drop this.
                completion: I kept it bloodless for six years. You try.
          text: Only {villain.introduced} sees the stock book, and has never lost an ounce of {levy}. A radio mender has heard clicking from {there} on the night before each visit, and the set that made it would prove who is calling the {band}.
          informant:
            job: radio mender
            topic: where the clicking is strongest
            answer: Right by {inner}. The washing line's the antenna. Nothing's ever hung on it.
            afterward: Very tidy sending, I'll say that.
          outcome: It was still tuned to them. I sent "Nothing this year, all dead of plague."
          ending: We've not seen the {ride} since. Someone left flowers at the boundary.
    - id: want_to_settle
      title:
        - Terms for the {band.title}
        - Hanging Up the {trophy.title}
      theme: political
      tags: [political]
      tone: [heroic, cosy, wry]
      matter: band
      text: The {band} are getting old, the {ride} is past mending, and they have asked to join the town. They offer to guard the wall and give back what is left of the {levy}. Half the town remembers how they {outrage}, but {who} has counted the sentries, and means to get the {band} a hearing.
      stakes: the next band along will not be asking.
      plea: I don't like them. I don't have to like them. I'd just rather they were on this side of the wall.
      waiting: They're camped outside, being ostentatiously quiet. One of them has planted something.
      ending: It passed by three votes. They still {habit}, but they're trying to cut down.
      turns:
        - id: bring_the_chief
          goal: escort
          plight: hiding
          site: hideout
          foe: young hothead
          unless: { terrain: [city, underwater, sky] }
          roles:
            ward:
              job: "{chief}"
              says:
                offer: I've never gone in by a gate that was open. What do you do with your hands?
                completion: That was worse than being shot. Was it all right?
          text: "{Ward.introduced} is willing to come unarmed and hear every grievance, however long it takes. The younger {band} would rather have a martyr, so {ward.they} will need an escort from {there}, carrying the {trophy} to hand over."
          informant:
            job: raider's mother
            topic: who means to stop the meeting
            answer: My youngest, and his silly friends. They'll be behind {gate}. Don't hit him in the teeth, he's just had them done.
            afterward: I'd like a window box. That's all I want.
          outcome: It took eleven hours, and {ward} stood for all of it, and didn't say "but" once.
        - id: where_they_lie
          goal: discovery
          thing: burial place
          site: ruin
          loose: true
          unless: { terrain: [city, underwater, sky] }
          text: The bereaved have one condition, which is to be told where the {band} left those who never came home. The {chief} can only remember that it was near {there}, under a door from the old {ride}, so someone must go and find it.
          clue:
            target: Raider's map
            step: Go over the map that the {chief} drew, and ask about each smudge.
          step: Find the graves at {site}, and copy whatever marks them.
          outcome: They'd been buried decently, and someone had kept the weeds down. That swung it.
    - id: the_dead_chiefs_cache
      title:
        - The {chief.title}'s Retirement
        - Twenty Years of {levy.title}
      theme: exploration
      tags: [exploration]
      tone: [wry, heroic]
      matter: band
      text: The {band} squeezed the valley for twenty years, and were finished last month by {weakness}. None of their takings has been found. {Who} bought the wreck of the {ride} for scrap, and has discovered directions scratched inside it in the {chief's} bad spelling.
      plea: Some of that was ours to begin with. I see it as a refund.
      waiting: Three people have offered to buy the {ride} since you left. I've said that it's haunted.
      ending: We're sending a share to every town they robbed. I'm keeping the {trophy}, for my trouble.
      turns:
        - id: follow_the_scratches
          goal: discovery
          thing: raiders' cache
          site: ruin
          unless: { terrain: [city, sky] }
          text: They lead to {there}, and end with a drawing of the {trophy} and the words MIND THE STEP. Find the cache before the surviving {band} think of looking in their own vehicle.
          clue:
            target: Scratched directions
            step: Take a rubbing of the directions, and work out which words are "left."
          obstacle:
            type: puzzle
            target: Rigged step
            step: Find the rigged step inside {gate}, and make it safe.
          step: Find the cache in {inner}.
          outcome: Most of it had been traded for good steel and sound tires. That old monster was saving for a farm.
        - id: the_watchdog
          goal: kill
          quarry: beast
          site: hideout
          unless: { terrain: [city, sky] }
          text: The cache is at {there}, but so is the {chief's} pet, {a beast} that has not been fed since the {band} fell. It has eaten two treasure hunters and is starting on the shepherds, so it must go before anyone counts what twenty years of {levy} has bought.
          informant:
            job: shepherd
            topic: when the animal comes out
            answer: Dusk. It sits at {gate} and looks down the road for the {ride}.
            afterward: I'd be sorry for it, if it hadn't had my uncle.
          outcome: It had a collar with a little bell. I wasn't ready for that.
