characters:
  wants:
    - id: podcast
      needs: [blamed]
      motive: revenge
      tone: [wry, heroic]
      want: "{Self.again} has recorded nine episodes of a podcast about {foe}, and is saving the proof for the tenth."
      obstacle: It has fourteen listeners, and one is {foe's} lawyer.
      why: to make {foe} famous for the right reason
      goal: get one insider to speak on tape
      hook: "{Self} needs someone to keep a nervous source company until the recording is done."
    - id: wear_a_wire
      needs: [ousted]
      motive: knowledge
      tone: [grim, heroic]
      want: "{Self.again} has bought a recorder the size of a shirt button, and means to get {foe} talking about {crux}."
      obstacle: "{Foe} now holds all difficult conversations in a sauna."
      why: to get it from {foe} in so many words
      goal: find somewhere that {foe} feels safe enough to boast
      hook: "{Self} asks the party to pose as people whom {foe} would want to impress."
    - id: moving_day
      needs: [robbed]
      motive: revenge
      tone: [wry, heroic]
      want: "{Self.again} has learned that {foe} is moving house, and that {crux} will spend one afternoon in a van."
      obstacle: The movers are bonded, sober and on time.
      why: to take back {crux} in broad daylight
      goal: get onto the moving crew
      hook: "{Self} has four sets of overalls, and asks the party for their sizes."
    - id: storage_auction
      needs: [robbed]
      motive: wealth
      tone: [wry, cosy]
      want: "{Foe} keeps {crux} in a storage unit, and {self.again} has been intercepting the rent reminders so that it will go to auction."
      obstacle: A television crew has picked that auction to film.
      why: to buy back {crux} for forty dollars
      goal: keep the other bidders away
      hook: "{Self} asks the party to spread a rumor about bedbugs."
    - id: one_star
      needs: [ousted]
      motive: revenge
      tone: [wry, cosy]
      want: "{Self.again} knows every code violation at {crux}, having committed most of them, and is reporting one a week."
      obstacle: The inspector has begun to wonder how the caller knows.
      why: to make {crux} more trouble than it is worth
      goal: get a photograph of the wiring
      hook: "{Self} wants the party to call on {foe} and ask to use the bathroom."
    - id: camera_footage
      needs: [blamed]
      motive: redemption
      tone: [grim, heroic]
      want: A gas station camera was pointing the right way that day, and {self.again} has traced its old hard drive to a scrap dealer.
      obstacle: There are four thousand drives in the bin, and {foe} has offered to buy the lot.
      why: to have one thing that is not just {self.their} word
      goal: find the drive before the bin is sold
      hook: "{Self} needs help getting half a ton of scrap out of a yard by Monday."
    - id: search_results
      needs: [blamed]
      motive: survival
      tone: [wry, grim]
      want: "The story is the first thing that comes up under {self's} name, and {self.again} wants one day of meeting people who have not read it."
      obstacle: The reporter who could correct the story is now {foe's} press agent.
      why: to be able to give {self.their} real name
      goal: get the correction printed
      hook: "{Self} asks the party to find out what the reporter left out, and was paid for."
    - id: parole_of_records
      needs: [bereaved]
      motive: knowledge
      tone: [grim, heroic]
      want: "{Self.again} has filed sixty requests for the records of the death, and has at last been sent a page."
      obstacle: All of it is blacked out but {foe's} initials and a time.
      why: to read the rest of that page
      goal: find the clerk who held the marker
      hook: A records clerk will meet {self} in a parking garage, and {self} does not want to go alone.
    - id: spare_room
      needs: [parted]
      motive: love
      tone: [heroic, cosy]
      want: "{Self.again} has a room ready for {crux}, a full tank and a route with no toll cameras."
      obstacle: "{Foe} has put a tracker on every car that has ever visited."
      why: to bring {crux} home
      goal: borrow a car that {foe} has never seen
      hook: "{Self} asks the party to be parked outside a dentist's at ten past two, with the engine on."
    - id: phone_came_on
      needs: [missing]
      motive: love
      tone: [grim, heroic]
      want: "{Self.again} has kept paying for {crux's} phone, and last month it came on for forty seconds, somewhere in one square mile."
      obstacle: Most of that mile belongs to {foe}.
      why: to stand where that phone was
      goal: get past {foe's} fence
      hook: "{Self} has divided a map into squares, and offers the party the ones with dogs."
    - id: streaming_account
      needs: [missing]
      motive: knowledge
      tone: [wry, cosy]
      want: "{Self.again} has noticed that {crux's} television account is halfway through a baking show, and has been leaving messages in the profile names."
      obstacle: The only reply so far is "ask {foe}".
      why: to get an answer before the season ends
      goal: find out where the account is logged in
      hook: "{Self} knows someone at the cable company, who wants a small and illegal favor first."
    - id: one_run
      needs: [indebted]
      motive: wealth
      tone: [grim, wry]
      want: "{Foe} has offered to release {crux} if {self.again} will drive a car across the state and not open the trunk."
      obstacle: "{Self.again} has opened the trunk."
      why: to get clear of {foe} without delivering
      goal: find someone safe to tell
      hook: "{Self} is parked outside, and asks the party to come and look at something."
    - id: quiz_show
      needs: [indebted]
      motive: wealth
      tone: [wry, cosy]
      want: "{Self.again} has worked out that three nights on a television quiz would save {crux}, and has passed the audition."
      obstacle: The taping is on the day when {foe} forecloses.
      why: to pay {foe} with a giant cardboard check
      goal: delay {foe} by one day
      hook: "{Self} asks the party to keep a process server busy until six."
    - id: money_orders
      needs: [guilty]
      motive: redemption
      tone: [grim, heroic]
      want: "{Self.again} works a second job and sends the wages, unsigned, to the people hurt by {crux}."
      obstacle: One of them has hired a detective in order to say thank you, and the detective has found {foe}.
      why: to pay it off before anyone learns why
      goal: get the detective off the case
      hook: "{Self} asks the party to claim to be the mysterious benefactor."
    - id: statute
      needs: [guilty]
      motive: survival
      tone: [grim, wry]
      want: In five months it will be too late to charge anyone over {crux}, and {self.again} is crossing off the days.
      obstacle: "{Foe} has the same calendar, and has named a price."
      why: to get through five more months
      goal: find out what proof {foe} really has
      hook: "{Self} wants the party to look through {foe's} computer, and not to read anything."
    - id: federal_case
      needs: [hunted]
      motive: duty
      tone: [grim, heroic]
      want: "{Self.again} has found a federal agent who will raid {crux}, given a floor plan and one current photograph."
      obstacle: Getting the photograph means going back, and {foe} knows every way in.
      why: to get the others out
      goal: get one picture from inside {crux}
      hook: "{Self} asks the party to turn up at {crux} as new recruits."
    - id: class_action
      needs: [afflicted]
      motive: duty
      tone: [grim, heroic]
      want: "{Self.again} has found eleven other people with stories like {self.theirs}, and a lawyer who will sue {foe} if there are twelve."
      obstacle: The twelfth has signed something, and been given a boat.
      why: to get {foe} in front of a jury
      goal: talk the twelfth into giving back the boat
      hook: "{Self} asks the party to come to a marina and be persuasive."
    - id: dead_mans_switch
      needs: [entrusted]
      motive: survival
      tone: [grim, wry]
      want: "{Self.again} has arranged for three newspapers to hear about {crux} unless {self.they} {self~log} in every morning."
      obstacle: "{Self.again} has forgotten the password once already, and {foe} has started cutting the cable."
      why: to stay worth more alive
      goal: find a safer home for {crux}
      hook: "{Self} has until nine to reach a working computer, and the street is being watched."
    - id: cold_case_unit
      needs: [witnessed]
      motive: duty
      tone: [grim, heroic]
      want: A new prosecutor has reopened the case, and {self.again} has agreed to testify.
      obstacle: The witness list was leaked to {foe} within the hour.
      why: to say it once under oath
      goal: stay alive until the ninth
      hook: "{Self} has turned down police protection, having seen who it would be, and asks the party instead."
    - id: viral
      needs: [threatened]
      motive: love
      tone: [cosy, wry]
      want: "{Self.again} believes that one popular video would save {crux}, and has made thirty-one."
      obstacle: The only one that anybody watched shows {self.them} shouting at {foe}.
      why: to fill {crux} for one night
      goal: get somebody famous through the door
      hook: "{Self} has learned that a film star's bus will pass through {home}, and asks the party to make it break down."
    - id: game_film
      needs: [outdone]
      motive: power
      tone: [wry, cosy]
      want: "{Self.again} has video of {foe} at {crux} from four angles, and goes through it nightly with a laser pointer."
      obstacle: It shows nothing so far but talent.
      why: to beat {foe} with everyone watching
      goal: find out how {foe} prepares
      hook: "{Self} asks the party to go through {foe's} recycling."
