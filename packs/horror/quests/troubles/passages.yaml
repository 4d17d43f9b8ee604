# It came in on time, and something was wrong aboard.
quests:
  matters:
    passage:
      - id: mail
        craft: night mail train
        run: the moor line
        state: every passenger asleep and facing backward
        freight: a zinc box addressed to the terminus
        hand: train guard
        stop: a station with no name boards
        logbook: guard's journal
      - id: island_steamer
        craft: island steamer
        run: the northern sound
        state: the crew's oilskins working the deck by themselves
        freight: a netted bell furred with weed
        hand: deckhand
        stop: an island that was breathing
        logbook: purser's log
      - id: ferry
        craft: river ferry
        run: the estuary crossing
        state: twice as many passengers as set out
        freight: a hearse with no horses
        hand: ticket collector
        stop: a third bank
        logbook: fare book
      - id: coach
        craft: mail coach
        run: the old turnpike
        state: the horses white with age
        freight: a trunk that had booked an inside seat
        hand: coach guard
        stop: an inn that burned down last century
        logbook: waybill
      - id: tram
        craft: last tram
        run: the cemetery route
        state: earth on all the seats
        freight: a wreath made out to the driver
        hand: conductor
        stop: a new stop inside the gates
        logbook: ticket roll
      - id: sleeper_express
        craft: sleeper express
        run: the mountain line
        state: every lamp and mirror painted black
        freight: a block of ice with a shape in it
        hand: sleeping car attendant
        stop: a city inside the glacier
        logbook: berth list
      - id: canal_packet
        craft: canal packet
        run: the long tunnel route
        state: the passengers unable to bear daylight
        freight: a heap of pale blind fruit
        hand: steersman
        stop: a side tunnel with its own wharf
        logbook: toll book
      - id: liner
        craft: mail steamer
        run: the western crossing
        state: everyone speaking a language that none had known
        freight: a stone cradle
        hand: steward
        stop: a port in the middle of the ocean
        logbook: passenger list
      - id: charabanc
        craft: chapel charabanc
        run: the coast road
        state: the whole party singing one word
        freight: a picnic hamper that drips
        hand: driver
        stop: a beauty spot that is on no map
        logbook: outing program
      - id: motor_omnibus
        craft: motor omnibus
        run: the fen road
        state: frost on the inside of the passengers' spectacles
        freight: an egg the size of a boiler
        hand: conductor
        stop: a village under the dike
        logbook: time sheet
      - id: workmens_train
        craft: workmen's train
        run: the colliery branch
        state: everyone aboard thirty years older
        freight: a tub of warm black glass
        hand: brakeman
        stop: a platform below the lowest seam
        logbook: signal book
      - id: pleasure_steamer
        craft: pleasure steamer
        run: the trip round the bay
        state: the band playing and seawater running from the instruments
        freight: a passenger sewn into a hammock
        hand: bandmaster
        stop: a pier on the wrong side of the horizon
        logbook: passenger tally
  troubles:
    - id: came_in_wrong
      unless:
        terrain:
          - underwater
          - sky
      title:
        - The {craft.title} Is In
        - An Unscheduled Stop
      theme: mystery
      tags:
        - mystery
      tone:
        - grim
      matter: passage
      text: The {craft} has come in from {run} with {state}. Nobody aboard will say what happened. {Who} had a friend on it, who only repeats that they made one extra stop.
      plea: It goes out again on Thursday. They're selling tickets.
      waiting: My friend has started packing. Nothing useful, just a lot of string.
      ending: The service has been withdrawn. They're saying that it didn't pay.
      turns:
        - id: read_the_log
          request: Get me the {logbook}.
          goal: fetch
          site: office
          thing: "{logbook}"
          foe: company watchman
          text: The owners have locked the {logbook} away at {there}, along with {freight}. It should say where that stop was, and what was agreed there.
          informant:
            job: "{hand}"
            topic: what the {logbook} will show
            answer: We put in at {stop}. They let us go on condition that we came back full.
            afterward: I've handed in my cap.
          outcome: I took the page to the newspaper, with everyone's signatures on it.
        - id: what_got_on
          request: Go and see whether it's still in its packing.
          goal: discovery
          site: store
          thing: extra passenger
          foe: company watchman
          text: Something was taken on there, and is entered as {freight}. It has been moved to {there} to await collection. See whether it is still inside its packing.
          informant:
            job: "{hand}"
            topic: where the {craft} stopped
            answer: At {stop}. It was standing there waiting, with its fare in its hand.
            afterward: It said that it had family here.
          step: Find the consignment in {inner}, and see which way the packing was torn.
          outcome: Empty, and a return ticket left in the straw. So it means to go back, at least, when it's finished.
    - id: left_at_the_stop
      title:
        - One Short
        - The Extra Stop
      theme: rescue
      tags:
        - rescue
      tone:
        - heroic
        - grim
      matter: passage
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: I only got down to stretch my legs.
            progress: They've been very hospitable. I haven't eaten any of it.
            completion: Don't look back at it. It takes that as a request.
      text: On {run}, the {craft} made a halt at {stop}, and went on one passenger short. {Who} is sure that it was {giver.their} {victim.kinship} {victim}. The company replies that there is no such place, and has sent back the luggage.
      plea: They've refunded half the fare. They said that {victim} had only used half.
      waiting: I've had a postcard. The picture's of me, reading it.
      ending: "{Victim} is home, and won't so much as get on a bicycle."
      turns:
        - id: the_connection
          step: Meet {victim} at {gate} with a ticket, and walk {victim.them} home.
          request: Be at {site} tomorrow night, and meet {victim} for me.
          goal: escort
          site: ruin
          plight: stranded
          roles:
            ward:
              is: victim
          text: An old {hand} says that those who are left there can walk as far as {there}, on one night in the month, but cannot cross the threshold unless met. That night is tomorrow.
          informant:
            job: retired {hand}
            topic: what to bring
            answer: A ticket for {victim}, properly paid for. They're sticklers. And don't let anyone carry your bag.
            afterward: I was met, myself. Forty years ago.
          outcome: They clipped the ticket, you say, and touched their caps.
    - id: sent_on_purpose
      unless:
        terrain:
          - underwater
          - sky
      title:
        - Heavily Insured
        - The Owner's Orders
      theme: revenge
      tags:
        - revenge
      tone:
        - grim
      matter: passage
      roles:
        villain:
          job: company director
          at: site
          says:
            offer: All travel involves some risk.
            progress: The other party pays by the head, and pays promptly.
            completion: I never go by it myself. No. No, I haven't a ticket.
      text: Three times the {craft} has come back from {run} with {state}. {Who} lost a son on the second trip, and has learned that {villain.introduced} orders the stop at {stop}, and is paid for it.
      plea: They ran a cheap day for apprentices. He was so pleased with the price.
      waiting: There's a poster up for a children's excursion.
      ending: It runs straight through now. I go down and watch it not stopping.
      turns:
        - id: one_way
          request: Finish {villain} before that excursion.
          goal: kill
          site: house
          quarry: villain
          foe: company watchman
          text: The arrangement is personal to {villain}, and lapses at death. {Villain} is at {there}, admiring the last payment, which was {freight}.
          informant:
            job: "{hand}"
            topic: when the next stop is ordered
            answer: Saturday. We're told by a black border on the {logbook}. I've been sick every day this week.
            afterward: No border today.
          outcome: The {craft} went out that night with nobody driving, and I'm told that {villain} was at a window.
        - id: the_agreement
          request: Bring me the agreement. I have a pen.
          goal: fetch
          site: office
          thing: private agreement
          foe: company watchman
          text: The agreement is at {there}, bound into the {logbook}. It promises one more load, and does not say of whom. {Giver} would like to fill in the name.
          clue:
            target: Company accounts
            step: Go through the published accounts for the income that is listed as "sundry landings".
          outcome: I wrote in "the board of directors". They have their annual outing on Friday.
    - id: quarantine_it
      title:
        - Held at the Barrier
        - A Clean Bill
      theme: political
      tags:
        - political
      tone:
        - grim
        - heroic
      matter: passage
      roles:
        giver:
          job: medical officer
        villain:
          job: shipping agent
          says:
            offer: There is nothing in the regulations about it.
            progress: Every day's delay costs forty pounds.
            completion: I was only asked to get it as far as the town.
      text: "{Who} is holding the {craft} outside the town, since it came in from {run} with {state}. {Villain.introduced} has persuaded the council to overrule this at noon tomorrow, so as to unload {freight}."
      plea: I can't find any disease. I just know that I would burn it if I could.
      waiting: They've stopped asking to be let off. They're just standing there, looking at the houses.
      ending: The order stands. It went back the way it came last night, and nobody saw who was steering.
      turns:
        - id: one_who_jumped
          step: Bring {ward} from {inner} to the council before noon.
          request: Have {ward} here by noon.
          goal: escort
          site: refuge
          plight: hiding
          foe: hired bruiser
          roles:
            ward:
              job: "{hand}"
              says:
                offer: I got off before we reached it. I saw the rest from a distance.
                progress: Those aren't my mates. They've got the faces on the wrong ones.
                completion: Ask them to say their own names. Just ask them.
          text: "{Ward.introduced} jumped clear just short of {stop}, and has walked home. {Ward} is lying low at {there}, and is the only one who can tell the council what came back instead."
          clue:
            target: Muster list
            step: Count those aboard against the {logbook}, and find who is missing.
          outcome: The council went down and asked them their names. They all gave the same one.
    - id: ride_it
      title:
        - To the End of the Line
        - The Last {craft.title}
      theme: exploration
      tags:
        - exploration
      tone:
        - heroic
        - grim
        - wry
      matter: passage
      text: The {craft} was taken off {run} years ago, after it came in with {state}. {Who} has seen it go by on three nights this month, lit up, and slowing a little more each time.
      plea: I think that it's going to stop for me. I would like to know where it goes before it does.
      waiting: It stopped last night. The door opened. I pretended to be looking for something.
      ending: It went by at full speed last night. I felt quite snubbed.
      turns:
        - id: the_timetable
          request: Bring me the {logbook}, and an eraser.
          goal: fetch
          site: ruin
          thing: "{logbook}"
          text: Its fittings were dumped at {there}, where someone is still writing up the {logbook}. That will show whom it is calling for, and a name can be rubbed out.
          informant:
            job: retired {hand}
            topic: where it goes now
            answer: Only to {stop}. It picks up those who should have been aboard that night, and missed it.
            afterward: I overslept, that night. Rub mine out too.
          outcome: There I was, between a curate and a crate of hens. I once bought a ticket, and had forgotten.
