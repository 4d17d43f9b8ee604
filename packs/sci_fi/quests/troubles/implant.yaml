quests:
  troubles:
    - id: repossession
      title: [Three Payments Behind, "The {device.title} Goes Back"]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: implant
      roles:
        victim:
          kin: any
          says:
            offer: They've drawn on me. There's a dotted line.
            completion: It's mine? All of it? I keep wanting to ask somebody if I can use it.
      text: "{Victim.full}, {a user}, bought {a device} on credit in order to {benefit}, and has missed three payments. The {maker} has sent a van. Without the thing, {without}, and {who} has until the surgeon's next free slot to save {giver.their} {victim.kinship}."
      plea: We've paid for it twice over. That was just the interest, apparently.
      waiting: They've sent me the aftercare leaflet. It's very short.
      ending: "{Victim} is home, in one piece. I never used to think about that expression."
      stakes: half the town is behind on some part of itself.
      turns:
        - id: repossession_escort
          goal: escort
          plight: held
          site: clinic
          foe: repossession agent
          roles:
            ward:
              is: victim
            victim:
              kin: any
              says:
                offer: They've drawn on me. There's a dotted line.
                completion: It's mine? All of it? I keep wanting to ask somebody if I can use it.
              at: site
          text: "{Victim} is being held at {there}, already prepped. The {device} reports its position every minute, so {giver} has sewn a coat out of cooking foil, and knows a technician who can silence it for good."
          informant:
            job: orderly
            topic: when the ward is least watched
            answer: During the sales meeting. You want {inner}. Bring shoes, because they take those first.
            afterward: I marked the bed as recovered. It's true, in a way.
          step: Get {victim} into the foil coat and out of {inner}.
          outcome: As far as the {maker} knows, that {device} is on a garbage scow heading for the sun.
        - id: repossession_title_chip
          goal: fetch
          thing: title chip
          tool: true
          site: office
          foe: repossession agent
          text: Whoever holds the title chip owns the implant, and the {maker} has bundled this one with ten thousand others at {there}, to be sold as an investment. No surgeon will cut without seeing it.
          informant:
            job: debt clerk
            topic: how to find one title among so many
            answer: They're in {inner}, by body part. Nobody's ever checked that they're all there.
            afterward: You could have taken the whole drawer, you know. I'd left it unlocked.
          outcome: I showed the surgeon the chip, and she took off her gloves and said thank God.
    - id: secondhand
      title: [One Previous Owner, Not Wiped]
      theme: mystery
      tags: [mystery]
      tone: [grim, wry]
      matter: implant
      roles:
        giver:
          job: "{user}"
      text: "{Who} needed {a device} to {benefit}, and could afford only a used one. It works well, except that {glitch}. The serial number has been ground off, and the dealer, who swore that it came from an elderly lady who hardly used it, has left town."
      plea: I don't think it's broken. I think it's trying to finish something.
      waiting: It happened again last night. I've started saying "I know, I'm working on it."
      ending: It's behaved perfectly ever since. I almost miss the company.
      stakes: a great many cheap implants have come on the market lately.
      turns:
        - id: secondhand_donors_body
          goal: discovery
          thing: donor's body
          site: cold
          foe: parts runner
          text: "A technician has coaxed one fact out of it: the place where it was last switched off, which is {there}. That is not a hospital. {Giver} wants to know who had the {device} before, and whether they had finished with it."
          informant:
            job: bench technician
            topic: what else the implant remembers
            answer: A heart rate of a hundred and ninety, and then {inner}. I'd rather not have seen it.
            afterward: No charge. Please don't bring me any more.
          step: Search the drawers in {inner} for a body that lacks {a device}.
          outcome: Her name was on a missing poster outside my own building. I've been to see her mother.
        - id: secondhand_kill
          goal: kill
          quarry: villain
          site: den
          foe: parts runner
          roles:
            villain:
              job: implant harvester
              at: site
              says:
                offer: I remember that one. It came out beautifully.
                completion: It's recycling. Everybody's in favor of recycling.
          text: Yesterday it went wild as a stranger passed in the street. That was {villain.introduced}, who is wanted on three worlds for selling the same implants over and over, and who took a long look at {giver}. Get to {there} first.
          clue:
            target: Dealer's receipts
            step: Trace the {device} back through its last four sales, and look up the buyers.
          outcome: My name was in the appointment book, for Thursday.
        - id: secondhand_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: parts runner
          roles:
            ward:
              job: former {user}
              says:
                offer: That's mine. No, keep it. I only want to tell somebody who took it.
                completion: Look after it. It doesn't like the cold.
          text: The {maker} still lists the {device} as fitted to {ward.introduced}, who is alive, at {there}, and did not give it up willingly. For {ward.them}, {without}. The people who took it have just learned that they left a witness.
          clue:
            target: Warranty record
            step: Match the implant's pairing code to its first warranty.
          outcome: "{Ward} named them all, and the court is buying {ward.them} a new one."
    - id: end_of_support
      title: [No Longer Supported, Legacy Hardware]
      theme: exploration
      tags: [exploration]
      tone: [cosy, wry, heroic]
      matter: implant
      text: The {maker} has gone out of business, and at the end of the month every {device} that it sold will ask for an update, get no answer and shut down. {Who} runs a club for sixty elderly owners, who got theirs to {benefit}. Without it, {without}.
      plea: They sent a very nice letter. It thanked us for being part of their journey.
      waiting: We've been practicing doing without. It wasn't a cheerful meeting.
      ending: All sixty updated on the stroke of midnight. We had sherry.
      stakes: thousands more were sold on other worlds.
      turns:
        - id: end_of_support_update_server
          goal: fetch
          thing: update server
          site: ruin
          when: { terrain: [wilderness, dungeon, city, sky] }
          text: The implants do not need a real update, only something to tell them that there is none. The server that used to do so was left behind at {there}, and is small enough to live under the club's tea urn.
          informant:
            job: liquidator's clerk
            topic: why the server was not sold
            answer: Nobody bid. It's in {inner}, with a plant on it.
            afterward: Do water the plant.
          outcome: It says "You are up to date" sixty times a night. It's the nicest thing that most of us hear.
        - id: end_of_support_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: creditor's agent
          roles:
            ward:
              job: firmware engineer
              says:
                offer: I wrote that shutdown. It was a Friday, and I was told that it would never be used.
                completion: It was one line. I've been carrying it around for eleven years.
          text: "{Ward.introduced} wrote the code and could take the check out in minutes, but the creditors count everything in {ward.their} head as an asset, and have driven {ward.them} into hiding at {there}. The club meets on Wednesday."
          clue:
            target: Code comment
            step: Read the apology hidden in the implant's code, which ends in an address.
          outcome: "{Ward} did them one at a time, and was made to eat a great deal of cake."
    - id: back_door
      title: [Remote Access, "Ten Thousand {device.plural.title}"]
      theme: political
      tags: [political]
      tone: [grim, heroic]
      matter: implant
      roles:
        giver:
          job: implant fitter
        villain:
          job: product manager
          says:
            offer: It's a feature for improving the customer.
            completion: They all clicked "I agree".
      text: One adult in three here has {a device} from the same {maker}. {Who} keeps hearing one complaint, that {glitch}, and has found that it is no fault. {Villain.introduced} is testing how far the owners can be steered, and the election is in nine days.
      plea: I put most of them in myself. I told people that they wouldn't feel a thing.
      waiting: There was another test at noon. I watched a whole street stop and scratch its ear.
      ending: I'm fitting everyone with an off switch, a real one, that clicks. There's a line around the block.
      stakes: whoever controls the implants will pick the next government.
      turns:
        - id: back_door_signing_key
          goal: fetch
          thing: signing key
          site: data
          foe: corporate guard
          text: The implants obey anything that is signed with one key, which is kept off the network at {there}. With it, {giver} can send a last order, telling every {device} never to take another.
          informant:
            job: security tester
            topic: how the key is stored
            answer: On a plain gray stick, in {inner}. I reported that as a risk, and they gave me a mug.
            afterward: I felt it go through. Like a hand coming off my neck.
          outcome: It went out at six this morning. The polls have moved eleven points.
        - id: back_door_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: corporate guard
          roles:
            ward:
              job: test subject
              says:
                offer: If I start walking the wrong way, don't listen to what I say. Just pick me up.
                completion: They tried it while I was on the stand. Everybody saw.
          text: The first trials were run on {ward.introduced}, who got away and has been living at {there} inside a wire cage. The election court will hear {ward.them}, but once out of the cage {ward.they} can be steered like anyone else.
          clue:
            target: Dead spot
            step: Map the one place in the district where the company's signal does not reach.
          outcome: The judges have impounded the transmitter, and put off the vote for a month.
    - id: bad_batch
      title: [Within Tolerance, The Recall That Wasn't]
      theme: revenge
      tags: [revenge]
      tone: [grim]
      matter: implant
      roles:
        giver:
          job: "{user}"
        villain:
          job: risk analyst
          says:
            offer: A recall would have cost more than the settlements. I can show you the sheet.
            completion: I had mine taken out the same day. Naturally I did.
      text: "{Who} and eleven workmates were each fitted with {a device}, so as to {benefit}. First {glitch}, and then, one at a time, the things killed them. {Giver} is the last, and has learned that {villain.introduced} of the {maker} predicted every death to the month."
      plea: I'm down for March. I'd like to see this finished by February.
      waiting: I feel all right. So did the others.
      ending: There's a recall, and I'm booked in for Monday. I've bought a calendar for next year.
      stakes: four thousand more of that batch are in use.
      turns:
        - id: bad_batch_casualty_forecast
          goal: discovery
          thing: casualty forecast
          site: office
          foe: corporate guard
          text: The forecast is at {there}, with the names filled in and {villain's} initials beside the decision to do nothing. The regulator will act on the original and on nothing less.
          informant:
            job: filing clerk
            topic: what the forecast is called
            answer: '"Customer Turnover." It''s in {inner}. Somebody ticks them off.'
            afterward: My uncle was on page four.
          outcome: They read the names out at the hearing. {Villain} corrected the pronunciation of one.
        - id: bad_batch_corrected_component
          goal: fetch
          thing: corrected component
          site: lab
          foe: corporate guard
          text: A fix was designed, and one was made, for a director's son. Its spare is at {there}. In an independent lab it would prove that the {maker} knew, and afterward it would fit {giver}.
          informant:
            job: prototype builder
            topic: how the good part differs
            answer: It's got one more washer. That's all. It's in {inner}, in a velvet box.
            afterward: Two credits, that washer. I did tell them.
          outcome: One washer. I've asked for {villain} to be shown it every day of the sentence.
    - id: black_market_fit
      title: [Made to Measure, A Child's Size]
      theme: exploration
      tags: [exploration]
      tone: [wry, cosy, heroic]
      matter: implant
      roles:
        giver:
          job: street surgeon
      text: "{Who} has a patient of nine who needs {a device}. The {maker} builds them only for working adults, to {benefit}, and says that there is no market in children. For this one, meanwhile, {without}."
      plea: I've tried cutting down a big one. All that happens is that {glitch}.
      waiting: She comes in every day to ask. She's started bringing me drawings, as a bribe.
      ending: It's in, and it works. She's covered it in stickers, as far as she can reach.
      turns:
        - id: black_market_fit_trade_show_miniature
          goal: fetch
          thing: trade-show miniature
          site: store
          foe: warehouse guard
          text: The firm once made a half-scale model for a trade show, and the engineers, being engineers, made it work. It has been in a display case at {there} ever since.
          informant:
            job: former sales rep
            topic: whether the model really runs
            answer: Better than the real one. It's in {inner}, between the banner and the free pens.
            afterward: Take some pens too.
          outcome: It even had room to grow. Somebody at that firm was hoping for this.
        - id: black_market_fit_escort
          goal: escort
          plight: stranded
          site: wreck
          when: { terrain: [sky, underwater] }
          roles:
            ward:
              job: toy maker
              says:
                offer: Small is easy. It's only that nobody asks.
                completion: I've put in a little extra. She'll find it when she's about twelve.
          text: "{Ward.introduced} builds clockwork animals finer than anything the {maker} sells, and has agreed to try. {Ward} went to {there} to scavenge the right alloy, and has called to say that the way back has collapsed."
          clue:
            target: Shopping list
            step: Work out from {ward's} list which part of the wreck has the alloy.
          outcome: "{Ward} worked for three nights, and wouldn't take anything but one of the drawings."
