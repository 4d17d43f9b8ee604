quests:
  troubles:
    - id: closed_case
      title: [Case Closed, "The Late {deceased.title}"]
      theme: mystery
      tags: [mystery]
      tone: grim
      matter: death
      roles: { dead: { kin: sibling, job: "{deceased}" } }
      text: "{Who} had {a dead.kinship}, {a deceased} named {dead}, who was found {found} {span} ago. The police put it down to {verdict}, although {oddity}. {Dead} had been asking about {digging}."
      plea: They gave it forty minutes. I've seen the log.
      waiting: I keep calling the voicemail. It's nearly full of me.
      ending: They've changed the certificate. It's one word, and I had it framed.
      turns:
        - id: closed_case_fetch
          goal: fetch
          thing: "{effect}"
          site: house
          foe: off-duty officer
          text: The {effect} was photographed at the scene and is missing from the property list. It went home with {villain.introduced}, who has since paid off a mortgage, and {giver} believes that it is still at {there} as insurance.
          roles:
            villain:
              job: detective
              at: site
              says:
                offer: I'm sorry for the family. Families always want it to be something.
                completion: I didn't kill anybody. I just didn't look very hard.
          informant:
            job: evidence clerk
            topic: who signed for the {effect}
            answer: Nobody signed. {Villain} said it would save me the typing.
            afterward: I typed it anyway. I keep carbons.
          step: Find the {effect} in {inner}.
          outcome: It was all there on the {effect}, once somebody cared to look.
        - id: closed_case_escort
          goal: escort
          plight: hiding
          foe: hired gun
          text: The first autopsy did not say {verdict}. It was done by {ward.introduced}, who was told to write another and ran instead, and who must be got from {there} to the grand jury with the original notes on the {deceased}.
          roles:
            ward:
              job: assistant coroner
              says:
                offer: I've done nine hundred of these. I know what I saw.
                progress: The notes are in my sock. I'd like that kept out of the record.
                completion: I'd like to go back to work. They're quieter there.
          clue:
            target: Unsigned report
            step: Compare the two autopsy reports, and trace the fax number on the first.
          step: Bring {ward} to the courthouse alive.
          outcome: "{Ward} was on the stand for three hours, and never once looked at the notes."
          request: Get {ward} in front of that jury.
    - id: wrong_suspect
      title: [The Usual Suspect, Ninety Minutes]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: death
      roles: { accused: { kin: any } }
      text: "{A deceased} was found {found}, and when nobody would believe in {verdict}, the police picked up the nearest person with a record. That was {accused}, the {accused.kinship} of {giver.introduced}. The prosecutor has not mentioned that {oddity}."
      plea: They're offering twelve years if {accused} signs by Friday. {Accused} is thinking about it.
      waiting: I visited today. We talked about the food.
      ending: "{Accused} came out with everything in a paper bag, and wanted to walk home."
      stakes: whoever really killed the {deceased} is still in town.
      turns:
        - id: wrong_suspect_escort
          goal: escort
          plight: hiding
          foe: hired thug
          text: At the hour when the {deceased} died, {accused} was across town with {ward.introduced}, who has no papers and is afraid of courthouses. The real killers have worked that out too, and are searching the streets around {there}.
          roles:
            ward:
              job: dishwasher
              says:
                offer: If I swear to it, they'll ask my name. Then they'll ask the rest.
                progress: Walk slower. People look at you when you hurry.
                completion: The lawyer says that there's a visa for witnesses. I had her say it twice.
          informant:
            job: soup kitchen cook
            topic: where {ward} has been sleeping
            answer: Try {inner}. Knock twice, and say that I sent the rice.
            afterward: You're the second to ask. I told the first one Canada.
          step: Bring {ward} to the defense lawyer's office.
          outcome: "{Ward} had a dated photograph of the two of them, eating pie."
          request: Find {ward} before they do.
        - id: wrong_suspect_discovery
          goal: discovery
          thing: murder scene
          site: store
          foe: cleanup man
          text: The {deceased} had been asking about {digging}, and did not die where the body lay. Phone records put the last call at {there}, which is being repainted in a hurry, so {giver} needs someone inside before the second coat.
          clue:
            target: Phone records
            step: Plot the last calls of the {deceased} on a map.
          step: Find and photograph the place in {inner} where the {deceased} died.
          outcome: They'd missed the underside of a shelf. {Accused} has never set foot in the place.
          request: Get in there before the paint dries.
    - id: the_contract
      title:
        - One More Name
        - What the {deceased.title} Knew
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: death
      text: "{Who} was paid to follow {a deceased} for a week and report where they went, and was told that it was a divorce. On the eighth day the {deceased} was found {found}. The papers say {verdict}, but {oddity}."
      plea: I gave them the schedule. I even put in when the lights went out.
      waiting: There's been a gray car across the street since Tuesday. I know how it's done.
      ending: I sent the fee to the family. I didn't put a note in.
      roles:
        villain:
          job: contract killer
          at: site
          says:
            offer: Your friend does nice, clear reports. It's rare.
            progress: I have nothing against any of you. It's a list.
            completion: You'll never get the client. I never met them either.
      turns:
        - id: the_contract_kill
          goal: kill
          quarry: villain
          site: lodging
          foe: lookout
          text: The client was {villain.introduced}, who was hired to stop questions about {digging} and leaves nobody behind who could describe {villain.them}. {Villain} has one more night booked at {there}, and {giver} would like to be the one who moves first.
          clue:
            target: Client's envelope
            step: Trace the postage meter on the envelope that the fee came in.
          step: Take down {villain} at {site}.
          outcome: There was a folder on the bed with my picture in it, taken from across the street.
    - id: not_dead
      title:
        - Seen Alive
        - The {deceased.title} Sends Regards
      theme: mystery
      tags: [mystery]
      tone: [wry, heroic]
      matter: death
      text: Two years ago {a deceased} was found {found}, and it was put down to {verdict}, though {oddity}. {Who} gave the eulogy. Last week {giver.they} saw the {deceased} in the background of a weather report, buying a pretzel.
      plea: I cried in front of two hundred people. I did a poem.
      waiting: I've watched the clip ninety times. That's mustard.
      ending: I've asked for the eulogy back. It had things in it that I'd never have said to anyone's face.
      turns:
        - id: not_dead_escort
          goal: escort
          plight: hiding
          foe: hired gun
          text: The body was borrowed. The real {deceased}, {ward.full}, had been asking about {digging}, and has been hiding at {there} ever since. The people who wanted the {deceased} dead also watch the weather, so {giver} wants {ward.them} brought in first.
          roles:
            ward:
              job: "{deceased}"
              says:
                offer: One pretzel. Two years, and I go out for one pretzel.
                progress: Who got my apartment?
                completion: I heard the eulogy was good. Is there a copy?
          informant:
            job: pretzel vendor
            topic: about the customer in the weather report
            answer: Comes from over by {site}. Always pays cash and checks behind.
            afterward: Two fellows asked this morning. They didn't buy anything.
          step: Get {ward} from {site} to the federal building.
          outcome: "{Ward} is giving a statement, and has to be declared alive before it counts."
          request: Bring {ward} in. I have some things to say.
        - id: not_dead_fetch
          goal: fetch
          thing: "{effect}"
          site: ruin
          text: Now a postcard has come, with no message but the address of {there} and the words "my {effect}". It holds what the {deceased} learned about {digging}, and nobody can come back from the dead until it is in a reporter's hands.
          clue:
            target: Postcard
            step: Steam the stamp off the postcard, and read the directions under it.
          step: Recover the {effect} from its hiding place in {inner}.
          outcome: The story ran on Sunday, and on Monday somebody rang my bell with a bag of pretzels.
