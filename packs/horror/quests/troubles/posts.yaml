# A lonely post, and its standing orders.
quests:
  matters:
    posting:
      - id: light
        outpost: rock lighthouse
        minder: lighthouse keeper
        duty: the seaward blind must be drawn from two until three
        breach: something as tall as the tower has been wading nearer each night
        leftover: sealed spyglass
      - id: box
        outpost: moorland signal box
        minder: signaler
        duty: the line must be cleared every midnight for a train that is not running
        breach: carriage doors have been heard slamming in the village street
        leftover: brass token
      - id: lock
        outpost: summit lock
        minder: lock keeper
        duty: the chamber must be filled and emptied at dusk with no boat in it
        breach: towropes have been found stretched through people's bedrooms
        leftover: spare windlass
      - id: toll
        outpost: marsh tollhouse
        minder: toll collector
        duty: the gate must be opened at moonrise and forty heads counted through
        breach: forty sets of bare footprints have been going round by the school
        leftover: tally stick
      - id: hotel
        outpost: shuttered spa hotel
        minder: winter caretaker
        duty: the dinner gong must be sounded and the dining room left for an hour
        breach: guests in old evening dress have been calling at farms to ask about dinner
        leftover: gong hammer
      - id: pump
        outpost: fen pumping station
        minder: engine driver
        duty: the water must never be let fall below the red mark
        breach: the tops of heads have been showing in the drains
        leftover: depth rod
      - id: ward
        outpost: empty fever hospital
        minder: night porter
        duty: every bed must be turned down and wished good night
        breach: strangers' children have been waking with an old-fashioned rash
        leftover: ward lantern
      - id: museum
        outpost: museum annex
        minder: night attendant
        duty: case nineteen must be dusted without meeting its eye
        breach: bandages have been turning up on the hedges
        leftover: feather duster
      - id: fog
        outpost: foghorn station
        minder: horn keeper
        duty: the horn must answer whenever it is answered
        breach: the other horn has moved inland
        leftover: compressor key
      - id: forest
        outpost: fire lookout
        minder: forest warden
        duty: the trees must be counted from the top platform every dawn
        breach: there has been a new row of pines across the road each morning
        leftover: counting frame
      - id: cemetery
        outpost: cemetery lodge
        minder: gatekeeper
        duty: the roll of the buried must be called at closing time
        breach: several of the buried have been seen at the tram stop
        leftover: roll book
      - id: reservoir
        outpost: reservoir valve tower
        minder: water bailiff
        duty: a hymn must be played down the shaft each Sunday
        breach: the taps in town have begun to sing it for themselves
        leftover: harmonium reed
  troubles:
    - id: orders_ignored
      title:
        - Standing Orders
        - The New {minder.title}
      theme: mystery
      tags:
        - mystery
      tone:
        - grim
      matter: posting
      text: At the {outpost}, {duty}. A new {minder} was appointed {span} ago, and since then {breach}. {Who} has written twice, and had no answer.
      plea: I put that young person up for the job. I said that it was light work.
      waiting: It was worse last night. The neighbors have started on the shutters.
      ending: I've taken the post myself. Somebody has to, and I know the orders.
      turns:
        - id: the_order_book
          goal: fetch
          site: hideout
          thing: "{leftover}"
          request: Get the {leftover} back, and I'll do the rest.
          text: The {minder} was last seen running toward {there} with the {leftover}, without which the duty cannot be done.
          informant:
            job: retired {minder}
            topic: why anyone would run
            answer: There's a night, about the ninth, when it thanks you. Some can't get past that.
            afterward: I did thirty years. You get so that you say "Not at all."
          outcome: You found the {leftover}, and the boots. We needn't go into the rest.
    - id: no_relief
      title:
        - No Relief
        - Forty Nights at the {outpost.title}
      theme: rescue
      tags:
        - rescue
      tone:
        - heroic
        - grim
      matter: posting
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: What day is it? No, don't make me look away.
            progress: I've not missed once. Tell them that.
            completion: Is somebody else doing it? You're sure?
      text: "{Who} has {a victim.kinship}, {victim}, who went to mind the {outpost} for one week. There, {duty}, and nobody may leave unrelieved. No relief has come in forty days, and {victim} must have dozed once, for {breach}."
      plea: The last letter was just the orders, copied out over and over.
      waiting: I've been sitting up too. It doesn't help, but I can't lie down.
      ending: "{Victim} has been asleep for three days, and I go in now and then to listen."
      turns:
        - id: the_relief
          step: Get {ward} on {ward.their} feet, and up to the {outpost}.
          goal: escort
          site: lodging
          plight: hiding
          request: Find the relief, and march {ward.them} up there.
          roles:
            ward:
              job: "{minder}"
              says:
                offer: I got as far as the door, and heard it.
                progress: I did sign. I know that I signed.
                completion: Give me the {leftover}, then. I have the watch.
          text: The relief should have been {ward.introduced}, who drew the pay and has been lying drunk at {there}. Bring {ward.them} to town, sober enough to take over the {leftover}.
          clue:
            target: Pay voucher
            step: Trace the relief's pay voucher to the place where it was cashed.
          outcome: "{Ward} said the words, and {victim} fell over where {victim.they} stood."
    - id: post_abolished
      title:
        - A Saving of Sixty Pounds
        - Surplus to Requirements
      theme: political
      tags:
        - political
      tone:
        - wry
        - grim
      matter: posting
      roles:
        villain:
          job: efficiency expert
          says:
            offer: I asked what the post was for, and the man wept.
            progress: Coincidences often come in runs.
            completion: I have reconsidered. Could somebody walk me home?
      text: "{Villain.introduced} has abolished the post of {minder} at the {outpost}, where for a century the rule has been that {duty}. Since the dismissal, {breach}. {Who} needs grounds on which the board could reverse itself without looking foolish."
      plea: They know perfectly well. They've all sent their families to the seaside.
      waiting: The board has met, in an upstairs room, with the table against the door.
      ending: The post is restored, as Assistant Inspector of Premises. There's a pension.
      turns:
        - id: the_last_economy
          goal: discovery
          site: office
          thing: closed file
          foe: night porter
          request: Find out what happened the last time.
          text: The post was abolished once before, for nine days in the old king's time. The file on that is sealed at {there}, tied up with the first {leftover}.
          informant:
            job: registry clerk
            topic: how to find the file
            answer: It's in {inner}, under "Parishes, Former".
            afterward: There used to be eleven. I had always wondered about the numbering.
          step: Open the file in {inner}, and copy the list of the missing.
          outcome: I only had to read out the total.
    - id: locked_in_with_it
      title:
        - The Ninth {minder.title}
        - No Experience Needed
      theme: revenge
      tags:
        - revenge
      tone:
        - grim
      matter: posting
      roles:
        villain:
          job: district superintendent
          at: site
          says:
            offer: The orders are posted. It is not my fault if they are posted in Latin.
            progress: It's quiet for a year after it has had one. Do you know what that saves?
            completion: I don't know the orders. I never needed to.
      text: The {outpost} is safe so long as its rule is kept, which is that {duty}. {Villain.introduced} has found it cheaper to hire a friendless {minder} each year, and not mention the rule. {Who} was a friend of the ninth.
      plea: They thought that he had nobody. I was only away for the month.
      waiting: The advertisement's in again. It says "would suit orphan".
      ending: The new one's been told everything, and has it painted on the wall.
      turns:
        - id: before_the_tenth
          goal: kill
          site: house
          quarry: villain
          foe: hired bruiser
          request: See that there's a vacancy at the top instead.
          text: The tenth has been engaged, and is to be driven out on Monday. {Villain} keeps the {leftover} at {there} as a souvenir, and will be at home on Sunday night.
          informant:
            job: carrier
            topic: how the new hands are delivered
            answer: I'm told to set them down and not wait for the luggage. The week after, {breach}, and then it's quiet.
            afterward: I used to wish them luck.
          outcome: I'm told that it has been quiet ever since, as if it had been paid.
    - id: why_we_do_it
      title:
        - The Reason for the Rule
        - Retirement of {a minder.title}
      theme: exploration
      tags:
        - exploration
      tone:
        - cosy
        - heroic
        - wry
      matter: posting
      text: For forty years {who} has helped out at the {outpost}, where {duty}. Nobody has ever said why. It was missed once last month, and since then {breach}. {Giver} is about to retire, and would like to understand.
      plea: I don't want to change anything. I would just like to have been introduced.
      waiting: I did it a little slower last night, to make it last.
      ending: They gave me a clock. There was another parcel on the step, very damp, and I like that one better.
      turns:
        - id: the_first_keeper
          goal: discovery
          site: ruin
          thing: first keeper's account
          calm: true
          request: Go and see what the first one wrote.
          text: The first {minder} ended her days at {there}, and is said to have left an account behind a loose stone, with her own {leftover}.
          informant:
            job: oldest resident
            topic: what the first {minder} was like
            answer: Soft-hearted. She would take in anything. We always thought that was how it started.
            afterward: I thought as much.
          step: Find the account behind the loose stone in {inner}, and read it.
          outcome: It was frightened of the dark, once, and she did that to settle it. That's all that we've ever been doing.
