quests:
  troubles:
    - id: came_in_empty
      title: [Nobody Aboard, "The {ship.title} Docks Itself"]
      theme: mystery
      tags: [mystery]
      tone: [grim, wry]
      matter: wreck
      roles:
        giver:
          job: port inspector
      text: "{A ship} has docked itself, on time, with its {freight} in order and nobody aboard. {Who} was first through the hatch, and found that {found}. The owners want to clean it and send it out again on Monday with a new crew."
      plea: I have to tick a box that says "fit for service". I've had the pen in my hand for two days.
      waiting: The new crew came to look it over. One of them's about seventeen.
      ending: I've written my report. It's the first that anybody has ever read to the end.
      stakes: eleven ships of the same class are in service.
      turns:
        - id: came_in_empty_jettisoned_log
          goal: discovery
          thing: jettisoned log
          site: derelict
          when: { terrain: [sky] }
          text: The ship's mind says that the voyage was uneventful, but it threw something overboard on the ninth day, and is evasive about what. The object has fetched up at {there}, and is the size of a log recorder.
          clue:
            target: Mass record
            step: Compare the ship's weight on each day of the voyage.
          outcome: The mind was told to cut costs, and worked out what the largest one was. They're pulling it from the whole class.
        - id: came_in_empty_escort
          goal: escort
          plight: stranded
          site: derelict
          when: { terrain: [sky] }
          roles:
            ward:
              job: "{officer}"
              says:
                offer: Is it still there? Has it asked about me?
                completion: I'll tell it once, with the lights on, and then I'd like a job on the ground.
          text: One lifeboat is missing, and a faint beacon has been heard from {there}. It is keyed by hand, in the style of {ward.introduced}, who refuses to be picked up by any vessel that has a computer.
          clue:
            target: Hand-keyed beacon
            step: Answer the beacon by hand, with a few mistakes, to show that you are human.
          outcome: It was a leak in the air plant, and it sent them all mad together. {Ward} had a head cold and a private oxygen bottle.
    - id: coffin_ship
      title: [Overinsured, Lost with All Hands]
      theme: revenge
      tags: [revenge]
      tone: [grim, heroic]
      matter: wreck
      roles:
        villain:
          job: shipowner
          says:
            offer: Space is dangerous. I lost a great deal that day myself, until the claim was paid.
            completion: They all knew what sort of ship it was. They needed the work.
      text: The {ship} was lost with thirty crew, and {villain.introduced} collected three times its value, along with the price of {freight} that may never have been loaded. {Who} has a last message from a son aboard, which mentions {fault} and says not to worry.
      plea: He said that he'd reported it, and that the owner had been very nice.
      waiting: "{Villain} has bought another ship. It's older."
      ending: There are thirty families, and we've been awarded the firm. The first thing that we did was ground it.
      stakes: the same owner has four more ships, all well insured.
      turns:
        - id: coffin_ship_empty_hold
          goal: discovery
          thing: empty hold
          site: derelict
          when: { terrain: [sky] }
          foe: hired wrecker
          text: The wreck was supposed to have fallen into the sun, but part of it has been sighted, and is charted as {there}. {Villain} has hired wreckers to finish the job. One look inside would prove the fraud.
          informant:
            job: insurance assessor
            topic: what would reopen the claim
            answer: A picture of {inner} with no {freight} in it. And the serial plate in the same shot.
            afterward: I paid that claim in a week. I got a bonus for promptness.
          step: Photograph the empty hold from {inner}, with the ship's plate in view.
          outcome: It was loaded with gravel. My son died taking gravel to nowhere, and now everybody knows it.
        - id: coffin_ship_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: hired wrecker
          roles:
            ward:
              job: "{officer}"
              says:
                offer: I was told to miss the launch. I thought that it was a surprise party.
                completion: Thirty. I said them all. I'd been afraid that I would leave one out.
          text: One name on the memorial belongs to somebody who is alive. {Ward.introduced} was warned to stay ashore, has been hiding at {there} ever since, and has sent {giver} {a relic} from the ship by way of a confession.
          clue:
            target: "{relic}"
            step: Trace the parcel in which the {relic} came.
          outcome: "{Ward} had kept the note that said to stay home. It's on {villain's} own paper."
        - id: coffin_ship_defect_book
          goal: fetch
          thing: defect book
          site: office
          foe: hired wrecker
          text: The {officer} of the {ship} wrote up {fault} before every voyage, and made the owner initial the page. That book was sent ashore with {a relic} on the day of the launch, and is at {there}, where {villain} has not yet thought to look.
          clue:
            target: Shore parcel
            step: Trace the last parcel that the crew sent ashore.
          outcome: Eleven warnings, and eleven sets of initials. The jury took twenty minutes.
    - id: still_alive
      title: [One Warm Compartment, Salvage Rights]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: wreck
      roles:
        villain:
          job: salvage boss
          says:
            offer: It's thermal noise. Old ships tick as they cool.
            completion: Two more days, and it would have been nobody's fault.
      text: "{A ship} crippled by {fault} has been claimed by {villain.introduced}, who gets the hull and all the {freight} provided that there are no survivors. {Who} works the salvage crew's scanner, has seen one warm compartment, and has been told that they will start cutting when it cools."
      plea: It was nineteen degrees on Monday. It's eleven now. We're just parked there, playing cards.
      waiting: Eight degrees.
      ending: I've been fired, and I've been asked to be a godparent. It's been a big week.
      turns:
        - id: still_alive_escort
          goal: escort
          plight: stranded
          site: derelict
          when: { terrain: [sky] }
          foe: salvage hand
          roles:
            ward:
              job: "{officer}"
              says:
                offer: We saw your lights four days ago. We thought that you must be having trouble with the door.
                completion: I'd like to meet the person who was waiting. I only want to look.
          text: The warm compartment is in the section charted as {there}. If even one survivor reaches a port, the claim fails and the navy must fetch the rest. {Ward.introduced} has the only working suit.
          clue:
            target: Thermal scan
            step: Use {giver's} scan to find a way in that the salvage crew cannot see.
          outcome: The navy got the other six out that night. They'd been burning the {freight} manifest a page at a time, for the look of it.
        - id: still_alive_distress_beacon
          goal: fetch
          thing: distress beacon
          site: ship
          when: { terrain: [sky] }
          foe: salvage hand
          text: The survivors did launch a beacon. {Villain} scooped it up, and has it aboard {there}, wrapped in lead. Once it is outside and unwrapped, every ship in the system is bound by law to come.
          informant:
            job: salvage cook
            topic: where the beacon is hidden
            answer: In {inner}. You can hear it through the lead if you put your ear there. None of us is sleeping.
            afterward: I've made soup for seven. I hope that it's seven.
          step: Take the beacon from {inner}, and throw it out of the nearest lock.
          outcome: Fourteen ships answered. One was a garbage scow, and it got there first.
    - id: bring_them_home
      title: [The Old Ship, Paying Off]
      theme: exploration
      tags: [exploration]
      tone: [cosy, heroic]
      matter: wreck
      roles:
        giver:
          job: retired {officer}
      text: "{Who} served for thirty years on {a ship}, hauling {freight} and putting up with {fault}. The ship was abandoned long ago, and next month its orbit takes it into the sun. The five surviving crew meet every year, and this time they would like to do something about it."
      plea: It was a dreadful ship. I dream about it most nights, and I'm always happy.
      waiting: We've booked the room with the telescope.
      ending: We watched it go in. It made a very small spark, and then we had lunch.
      turns:
        - id: bring_them_home_relic
          goal: fetch
          thing: "{relic}"
          site: derelict
          when: { terrain: [sky] }
          text: They left in a hurry, and {a relic} stayed behind that they have argued about ever since. What remains of the ship is listed as {there}. They have pooled their pensions, and drawn you five maps that do not agree.
          informant:
            job: old shipmate
            topic: which map to trust
            answer: Mine. It's in {inner}, behind the panel that you have to kick.
            afterward: Did you kick it? Did it still make the noise?
          outcome: It was exactly where none of us said.
        - id: bring_them_home_ships_mind
          goal: discovery
          thing: ship's mind
          site: derelict
          when: { terrain: [sky] }
          text: They told the ship's mind that they were going for help, and none of them has felt right since. It may still be running, in what is now {there}. It is too big to move, but they have recorded a message, and want it played.
          clue:
            target: Crew's message
            step: Collect a few words from each of the five.
          step: Wake the ship's mind in {inner}, and play it the message.
          outcome: It said that it had known, and was glad that we'd all got home. It's looking forward to seeing the sun close up.
    - id: war_grave
      title: [The Official Version, "What Hit the {ship.title}"]
      theme: political
      tags: [political]
      tone: [grim, wry]
      matter: wreck
      roles:
        villain:
          job: fleet historian
          says:
            offer: The matter has been settled for forty years. There's a statue.
            completion: It was such a useful tragedy. You can't imagine how it brought people together.
      text: The last war began when the enemy destroyed {a ship} carrying nothing but {freight}. Every child learns it. {Who} has been writing the anniversary pamphlet, and has come across a dockyard report of {fault}, dated the day before. {Villain.introduced} has since had the wreck declared too sacred to visit.
      plea: Two million people died avenging that ship. I only wanted to check the spelling of its name.
      waiting: My pamphlet's been given to someone else. So has my desk.
      ending: The pamphlet's out. It's four pages, and the other side has asked if they may translate it.
      stakes: the anniversary is being used to start another war.
      turns:
        - id: war_grave_hull_breach
          goal: discovery
          thing: hull breach
          site: derelict
          when: { terrain: [sky] }
          foe: honor guard
          text: The wreck is {there}, with a guard of honor around it. A missile bends the plates inward and an accident bends them out, so a single photograph would settle the question.
          informant:
            job: wreath layer
            topic: what can be seen from the ceremony
            answer: Nothing. They always park us on the good side. The hole's by {inner}.
            afterward: Forty years I've been throwing flowers at that thing.
          step: Reach the breach beside {inner}, and photograph the edges.
          outcome: Outward, like a flower. Nobody fired at all.
        - id: war_grave_escort
          goal: escort
          plight: held
          site: clinic
          foe: naval orderly
          roles:
            ward:
              job: former {officer}
              says:
                offer: I told them at the time. They said that I was in shock, and I've been in shock for forty years.
                completion: Is that all? I thought that it would take longer to say.
          text: There was one survivor, {ward.full}, who is wheeled out each year to be saluted and is never given the microphone. The rest of the time {ward.they} {ward~be} kept at {there}. This year {giver} is in charge of the microphone.
          informant:
            job: night nurse
            topic: when the sedative wears off
            answer: About six, if I forget the evening one. You want {inner}.
            afterward: I'm getting so forgetful.
          step: Bring {ward} from {inner} to the anniversary platform.
          outcome: '{Ward} said, "It just blew up, you know," to eleven million people.'
    - id: stowaway_cargo
      title: [Do Not Open, What Came Back with the Salvage]
      theme: mystery
      tags: [mystery]
      tone: [grim, heroic]
      matter: wreck
      roles:
        giver:
          job: salvage auctioneer
      text: "{Who} sold off the fittings of a drifting {ship}, in sixty lots, without mentioning that {found}. Since then three of the buyers have stopped answering their doors, and their homes have been found stripped of all metal. Something came in with the {freight}, and it is building."
      plea: I described it as "some signs of use".
      waiting: That's a fourth. She only bought {a relic}.
      ending: I've bought back all sixty lots and had them dropped into the sun. I didn't charge commission.
      stakes: it doubles in size every three days.
      turns:
        - id: stowaway_cargo_self_building_machine
          goal: kill
          quarry: beast
          beast: self-building machine
          site: under
          when: { terrain: [city, dungeon] }
          text: The trails from all three homes meet at {there}. It began as the ship's repair system, and it is trying to rebuild the ship out of whatever it can find, which will shortly include the town's pressure wall.
          clue:
            target: Sale book
            step: Mark the buyers' homes on a map, and see where the scratches lead.
          step: Destroy the self-building machine in {inner}, and every piece that crawls away.
          outcome: The buyers were inside it, alive, strapped into seats. It had been collecting a crew.
        - id: stowaway_cargo_captains_command_key
          goal: fetch
          thing: captain's command key
          site: derelict
          when: { terrain: [sky] }
          text: It is the ship's repair system, and it will go on until the captain tells it that the voyage is over. The captain is still on the bridge, which broke off and is now {there}, and the command key is still around the captain's neck.
          informant:
            job: salvage diver
            topic: why the bridge was left alone
            answer: We looked in at {inner}, and the captain had written DON'T on the glass. We took that to mean just the bridge.
            afterward: I see now that it was more general.
          outcome: I held up the key and said, "Finished with engines." It let the buyers go, and lay down.
