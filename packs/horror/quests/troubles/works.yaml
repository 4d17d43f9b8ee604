# A work of art that should not be finished.
quests:
  matters:
    opus:
      - id: play
        piece: tragedy
        maker: playwright
        passage: the third act
        effect: go on speaking their lines after they are dead
        model: a madhouse inmate's ravings
        hall: theater
        original: prompt book
      - id: waltz
        piece: waltz
        maker: bandleader
        passage: the last eight bars
        effect: dance out through the nearest window
        model: a tune heard from a sinking ship
        hall: pier ballroom
        original: band score
      - id: lantern_lecture
        piece: lantern lecture
        maker: explorer
        passage: the fortieth slide
        effect: see the same shore whenever they close their eyes
        model: the view down a well
        hall: mechanics' institute
        original: lecture script
      - id: moving_picture
        piece: moving picture
        maker: film director
        passage: the ninth reel
        effect: flicker and at last go out
        model: a scroll found in a tomb
        hall: picture palace
        original: shooting script
      - id: novel
        piece: serial story
        maker: novelist
        passage: the final installment
        effect: die in the same way as the minor characters
        model: a dead stranger's diary
        hall: circulating library
        original: manuscript
      - id: requiem
        piece: requiem
        maker: composer
        passage: the silent movement
        effect: lie down with their hands crossed and cannot be roused
        model: what was heard in a shell hole
        hall: memorial hall
        original: full score
      - id: hymn
        piece: anthem
        maker: choirmaster
        passage: the descant
        effect: are answered by name from under the floor
        model: marks on a standing stone
        hall: cathedral
        original: choir copy
      - id: puppet_play
        piece: puppet play
        maker: puppeteer
        passage: the cellar scene
        effect: move afterward as if on strings
        model: the last evening of a family that vanished
        hall: pier pavilion
        original: play script
      - id: pantomime
        piece: pantomime
        maker: comic author
        passage: the transformation scene
        effect: laugh until their faces set
        model: a clown's suicide note
        hall: winter garden
        original: script
      - id: poem
        piece: epic poem
        maker: poet
        passage: the twelfth canto
        effect: forget every other word that they knew
        model: what a drowned man said on being revived
        hall: literary institute
        original: fair copy
      - id: opera
        piece: opera
        maker: composer
        passage: the mad scene
        effect: hold the last note until it kills them
        model: the cries from a plague pit
        hall: opera house
        original: vocal score
      - id: ballad
        piece: ballad
        maker: folk singer
        passage: the hanging verse
        effect: come up in a red line round the neck
        model: a gravedigger's working song
        hall: music hall
        original: song sheet
  troubles:
    - id: stolen_work
      title:
        - By Another Hand
        - The True Author
      theme: revenge
      tags:
        - revenge
      tone:
        - grim
        - wry
      matter: opus
      roles:
        villain:
          job: "{maker}"
          says:
            offer: Influence is not theft.
            progress: I only left out the warning. It spoiled the ending.
            completion: I don't know how to stop it. I only copied it.
      text: "{Villain.introduced} has grown famous on {a piece} that was stolen from a dead lodger. Those who are exposed to {passage} {effect}. {Who} loved the lodger, who meant to burn it, and wants the thief shown up."
      plea: It was made from {model}. It was never meant to be seen, only got out of the system.
      waiting: There's to be a gala at the {hall}. I've been sent a ticket, as a friend of the family.
      ending: It's been withdrawn. I've put the right name on the grave, and nothing else.
      turns:
        - id: the_first_draft
          goal: discovery
          site: house
          thing: dead lodger's signature
          foe: admirer
          request: Find the real name on it. That's all that I need.
          text: The {original} is at {there}, with a label pasted over the first page. Find out what is written under the label.
          informant:
            job: copyist
            topic: where the {original} is kept
            answer: In {inner}. It's never looked at. {Villain} has to be sick afterward.
            afterward: I copied it with one eye shut.
          step: Steam the label off the {original} in {inner}.
          outcome: The name, and under it "For God's sake, no". The newspapers printed both.
        - id: the_copyist
          step: Bring {ward} from {inner} to the {hall}, in time for the speeches.
          goal: escort
          site: refuge
          plight: hiding
          foe: admirer
          request: Bring {ward} to the {hall} on the night.
          roles:
            ward:
              job: copyist
              says:
                offer: I wrote it out for a pound. I've been paying ever since.
                progress: Don't hum. Please don't hum anything.
                completion: That's the one who brought it to me, in a dead man's satchel.
          text: "{Ward.introduced} made the clean copy, and can swear to whose {original} it came from. {Ward} is hiding from the admirers at {there}."
          clue:
            target: Copyist's bill
            step: Find the copyist's unpaid bill among the papers at the {hall}.
          outcome: "{Ward} stood up in the middle of the speeches and said it all."
    - id: unfinished
      title:
        - The Rest of the {piece.title}
        - Work in Progress
      theme: exploration
      tags:
        - exploration
      tone:
        - grim
        - heroic
      matter: opus
      text: "{A maker} went away to finish {a piece}, working from {model}, and was not seen again. Portions still arrive at the {hall}, and those who examine them {effect}. {Who} paid the advance, and has just been sent {passage}."
      plea: There can't be much more of it. I don't think that we should find out how it ends.
      waiting: Another parcel's come. I've put it in the yard, under a bucket.
      ending: Nothing's come for a week. I've written off the advance.
      turns:
        - id: what_holds_the_pen
          goal: kill
          site: ruin
          quarry: beast
          beast: muse
          request: Find the studio, and stop whatever's working there.
          text: The parcels have been traced to {there}. The {maker} has certainly been dead for months, so it is the muse that is carrying on, and it must be killed before it gets to the end.
          informant:
            job: rural postman
            topic: who hands in the parcels
            answer: It wears the {maker}. Not very well. It never looks up from its work, so you might get behind it.
            afterward: It always had the right stamps.
          outcome: You say that it had only the signature left to do.
    - id: one_unharmed
      title:
        - The One Who Sat Through It
        - After the {piece.title}
      theme: mystery
      tags:
        - mystery
      tone:
        - heroic
        - grim
      matter: opus
      text: Forty people attended a private hearing of the new {piece} at the {hall}. People exposed to {passage} {effect}, and so it proved with thirty-nine of them. {Who} is nursing them, and wants to know why the fortieth is perfectly well.
      plea: If one person can stand it, there's a reason, and I can use a reason.
      waiting: We lost another in the night. I'm not giving up on the rest.
      ending: Thirty of them have come round. I've never been so tired or so pleased.
      turns:
        - id: fetch_the_fortieth
          step: Get {ward} past the admirers, and bring {ward.them} to the patients.
          goal: escort
          site: lodging
          plight: hiding
          foe: admirer
          request: Bring me {ward}, before those people make a saint of {ward.them}.
          roles:
            ward:
              job: cloakroom attendant
              says:
                offer: I didn't think much of it, to be honest.
                progress: I had seen the real thing, you see. This was nothing like.
                completion: Shall I tell them what it got wrong?
          text: That is {ward.introduced}, whom the {maker's} admirers now take for a holy being and have besieged at {there}. Bring {ward.them} to the patients.
          informant:
            job: "{maker's} assistant"
            topic: what the {piece} was taken from
            answer: From {model}. Only one other person was there at the time, and that was a child, holding the coats.
            afterward: I've gone into signwriting.
          outcome: "{Ward} went from bed to bed, pointing out the mistakes, and you could see it lose its grip."
    - id: gone_into_the_work
      title:
        - A Face in the {piece.title}
        - The Sitter
      theme: rescue
      tags:
        - rescue
      tone:
        - grim
        - heroic
      matter: opus
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: I was told to keep still. I can't seem to stop.
            progress: Most of me is at the {hall} by now.
            completion: Pins and needles. Oh, that's lovely.
      text: "{Who} let {giver.their} {victim.kinship} {victim} earn a few shillings helping {a maker} with {a piece}. {Victim} has not come home, and there is something in {passage} that is horribly like {victim.them}, and more so each day."
      plea: Everyone says that it's so full of life. I know whose.
      waiting: I go and sit in the {hall}. It knows when I'm there.
      ending: The critics say that it's gone flat. {Victim} had three helpings of dinner.
      turns:
        - id: the_studio
          goal: discovery
          site: hideout
          thing: hidden studio
          foe: admirer
          request: Find where {victim} is being kept, while there's some left.
          text: The {maker} works somewhere inside {there}. Find the room, and whatever connects {victim} to the {original}, so that a doctor can be brought to cut it.
          informant:
            job: former model
            topic: how the {maker} works
            answer: You sit, and it's drawn off you a bit at a time. I got out with my left side. Follow the smell of ether.
            afterward: I went to see the piece that I'm in. I was good.
          step: Find the studio behind {inner}, and trace the thread from {victim} to the {original}.
          outcome: The doctor snipped it, and {victim} sat down hard and swore.
    - id: civic_premiere
      title:
        - A Cultural Occasion
        - By Public Subscription
      theme: political
      tags:
        - political
      tone:
        - wry
        - grim
      matter: opus
      roles:
        villain:
          job: committee chair
          says:
            offer: Great art is always a little uncomfortable.
            progress: We've had the programs printed.
            completion: I haven't actually seen it myself. I'm told that it's very fine.
      text: The town has commissioned {a piece} for its jubilee, to be given at the {hall} before all the schools. At the trial showing it emerged that people who take in {passage} {effect}. {Who} has objected, and {villain.introduced} has called that provincial.
      plea: I've nothing against art. I would just like there to be a town afterward.
      waiting: They've added a second day, by demand.
      ending: We're having a brass band instead. Everybody says what a pity, and looks ten years younger.
      turns:
        - id: lose_the_original
          goal: fetch
          site: office
          thing: "{original}"
          foe: council watchman
          request: Mislay the {original} for me.
          text: The {maker} has died of it, and nothing can go ahead without the {original}. That is at {there}, insured for a thousand pounds.
          informant:
            job: insurance clerk
            topic: how to carry the {original} safely
            answer: Face down, in a pillowcase, thinking about your dinner. It's in {inner}.
            afterward: We're happy to pay out. Delighted.
          outcome: The insurers have sent me a ham.
    - id: bad_review
      title:
        - A Notice in the Gazette
        - The Critic's Visitor
      theme: revenge
      tags:
        - revenge
      tone:
        - cosy
        - wry
      matter: opus
      roles:
        villain:
          job: critic
          says:
            offer: I called it lifeless. I stand by that.
            progress: It has been reading over my shoulder, and tutting.
            completion: '"On reflection, a work of real promise." Will that do?'
      text: A harmless old {maker} died of a cruel review of {a piece}, and has been moping about the {hall} ever since. {Who} is fond of the ghost, and has learned that {villain.introduced} wrote the review without attending.
      plea: It isn't even very good. But it deserved to be disliked by somebody who had been.
      waiting: I've told it that something's in hand. It put the chairs away for me.
      ending: The correction was on page six. I left it open on the table, and in the morning it had been cut out.
      turns:
        - id: where_the_critic_was
          goal: discovery
          site: lodging
          thing: hotel register
          calm: true
          request: Find out where {villain} really was that night.
          text: On the night in question, {villain} is thought to have been at {there}, under another name. The proof would be enough to get a second notice written.
          informant:
            job: box office clerk
            topic: whether the critic's ticket was used
            answer: Never torn. And the review says that {passage} was too long, when we had to leave it out.
            afterward: I've kept the ticket for the poor old thing.
          step: Find {villain's} handwriting in the register in {inner}.
          outcome: "{Villain} had to sit through the whole thing, alone, with the {maker} in the next seat."
