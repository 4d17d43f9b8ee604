# Someone on the other side has been answering.
quests:
  matters:
    sitting:
      - id: soldier
        departed: soldier son
        channel: a tin trumpet that floats
        proof: knows the name of his first dog
        slip: describes the trenches as seen from underneath
        wish: to have his room unlocked
        venue: drill hall
        medium: trumpet medium
      - id: baby
        departed: little daughter
        channel: chalk writing between locked slates
        proof: draws the same lopsided cat
        slip: has begun using legal terms
        wish: to be given a little brother to play with
        venue: Sunday school
        medium: slate writer
      - id: captain
        departed: sailor brother
        channel: raps in a bucket of water
        proof: remembers a bet about a herring
        slip: says "we" when tired
        wish: to have a lamp shown at the end of the pier
        venue: seamen's mission
        medium: table rapper
      - id: mother
        departed: mother
        channel: a face that forms in muslin
        proof: nags about damp sheets
        slip: has too many teeth when she smiles
        wish: to be kissed good night
        venue: photographer's studio
        medium: cabinet medium
      - id: partner
        departed: business partner
        channel: a ticker tape that runs unplugged
        proof: knows the combination of the safe
        slip: asks how many people the town holds
        wish: to be made a signatory again
        venue: corn exchange
        medium: electrical medium
      - id: twin
        departed: twin
        channel: a second reflection in a black mirror
        proof: finishes every sentence correctly
        slip: has started the sentences lately
        wish: to change places for one afternoon
        venue: dancing academy
        medium: scryer
      - id: teacher
        departed: old music teacher
        channel: a locked piano that spells with its notes
        proof: makes the same mistake in the same bar
        slip: plays chords that need twelve fingers
        wish: to have a certain piece performed in public
        venue: assembly room
        medium: musical medium
      - id: fiance
        departed: sweetheart
        channel: messages pressed into warm wax
        proof: knows what was said at the garden gate
        slip: leaves a larger thumbprint each week
        wish: to be married after all
        venue: temperance hall
        medium: materializing medium
      - id: father
        departed: father
        channel: a voice on a disconnected telephone
        proof: clears his throat in the old way
        slip: can be heard turning pages before he answers
        wish: to be told who is alone in the house
        venue: telephone exchange
        medium: night operator
      - id: aunt
        departed: aunt
        channel: a glass that slides among cut-out letters
        proof: cannot spell "necessary"
        slip: refers to her own body as "the previous tenant"
        wish: to have her grave left open an inch
        venue: tea room
        medium: glass reader
      - id: friend
        departed: school friend
        channel: writing that appears on photographic plates
        proof: apologizes about a borrowed scarf
        slip: shows as a figure that is nearer in every exposure
        wish: to be photographed at the bedside
        venue: camera club
        medium: spirit photographer
      - id: nurse
        departed: childhood nurse
        channel: handwriting that takes over the left arm
        proof: uses a pet name that nobody else knew
        slip: writes on after the sitter has fainted
        wish: to have the use of both arms
        venue: reading room
        medium: automatic writer
  troubles:
    - id: not_who_it_says
      unless: { terrain: [underwater, sky] }
      title:
        - Speaking for the Dead
        - A Good Likeness
      theme: mystery
      tags:
        - mystery
      tone:
        - grim
      matter: sitting
      text: "{Who} has been hearing from {giver.their} dead {departed}, by means of {channel}. The spirit {proof}, but it also {slip}, and now it asks {wish}."
      plea: I would do it tomorrow if I were sure. I'm very nearly sure.
      waiting: I missed a sitting. It was most understanding, and that isn't like my {departed} at all.
      ending: I've stopped going. It's like losing my {departed} twice, except that the second one is still there.
      turns:
        - id: the_crib
          request: "Find out what's in that room."
          goal: discovery
          site: hideout
          thing: borrowed remains
          foe: devoted sitter
          text: The {medium} keeps a locked room at {there}, and the family grave has been returfed. Find out how the voice comes by what it knows.
          informant:
            job: gravedigger
            topic: who had the grave opened
            answer: The {medium}. Only the head was wanted, and only on loan. I was told that something needed to study.
            afterward: I've put it all back as it was.
          step: Search {inner} for what the voice has been learning from.
          outcome: So it had my {departed} open in front of it the whole time, like a phrase book.
        - id: the_impostor
          request: "Kill it, whoever it sounds like."
          goal: kill
          site: ruin
          quarry: beast
          beast: mimic
          text: Three other sitters at the {venue} granted such requests, and have not been themselves since. The mimic that answers lies up at {there} between sittings.
          informant:
            job: "{medium}"
            topic: how to face the mimic
            answer: It will use someone of yours. Let it get to the end of a sentence, and you won't do it.
            afterward: I've gone back to faking. It's such a relief.
          outcome: I won't ask whose voice it used at the end.
    - id: did_not_come_back
      unless: { terrain: [underwater, sky] }
      title:
        - Still in the Trance
        - Out of the Body
      theme: rescue
      tags:
        - rescue
      tone:
        - grim
        - heroic
      matter: sitting
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: I can see myself from here. It's sitting all wrong.
            progress: It's cold, and there's a queue behind me.
            completion: Somebody has been biting my nails.
      text: At a séance in the {venue}, a stranger's dead {departed} came through by {channel}, and asked to borrow a body for five minutes. {Who} let {giver.their} {victim.kinship} {victim} volunteer. That was {span} ago, and the borrower, who {slip}, has not given it back.
      plea: It keeps saying "just a little longer". It's had a haircut.
      waiting: I can hear {victim} in the wardrobe at night, very faintly, asking what time it is.
      ending: It's {victim} again, all the way through. We've given up parlor games.
      turns:
        - id: fetch_the_body
          step: Bring the body back to the {venue}, whoever is speaking from it.
          request: "Bring the body back to the {venue}, whoever's in it."
          goal: escort
          site: lodging
          plight: held
          foe: devoted sitter
          roles:
            ward:
              is: victim
          text: The bereaved family has taken the body to {there}, and will not part with it. {Victim} can get back in only where it was lent, and has the use of the mouth for a minute or two a day.
          informant:
            job: "{medium}"
            topic: how to tell which of them is speaking
            answer: The borrower {proof}. If it doesn't know that, it's {victim}, so walk fast.
            afterward: I should have had it sign something.
          outcome: We held it down in the same chair, and it went out grumbling.
        - id: the_anchor
          request: "Get me that lock of hair."
          goal: fetch
          site: house
          thing: lock of hair
          foe: devoted sitter
          text: The dead {departed} holds on by a lock of hair that the {medium} keeps at {there}. Burn that, and the lease is up.
          clue:
            target: Séance minutes
            step: Read the minutes of the sitting at the {venue}, to learn what was put on the table.
          outcome: It shrieked when the hair caught, and then {victim} asked for a glass of water.
    - id: kept_on_call
      title:
        - No Rest
        - Twice Nightly
      theme: revenge
      tags:
        - revenge
      tone:
        - grim
      matter: sitting
      roles:
        villain:
          job: "{medium}"
          at: site
          says:
            offer: The dead like to be asked.
            progress: That one's my best draw. Comes every time, crying.
            completion: They're all here. Who let them all in at once?
      text: "{Villain.introduced} fills the {venue} every night by calling up somebody's dead {departed}, through {channel}. It is no trick, for the spirit {proof}. {Who} is the somebody, and has heard it beg between answers to be let sleep."
      plea: It's dragged up like a bucket, twice a night, to guess what's in people's pockets.
      waiting: They've added a matinee.
      ending: I went to the grave today, and it felt like nobody was there. It was lovely.
      turns:
        - id: the_summons
          request: "Bring me the plate off the coffin."
          goal: fetch
          site: den
          thing: coffin plate
          foe: stagehand
          text: The {departed} must come to whoever holds the coffin plate, which {villain} had unscrewed on the night of the funeral. It is at {there}, with eleven others.
          informant:
            job: undertaker's assistant
            topic: what happens when the plates are taken
            answer: They'll be free to go. They'll also be free to stop on a minute, and I would not be {villain} then.
            afterward: I sold them. I'll say so, if I'm asked.
          outcome: The audience thought that it was part of the act.
        - id: let_it_lapse
          request: "See that {villain} misses the boat."
          goal: kill
          site: den
          quarry: villain
          foe: stagehand
          text: The summons holds for as long as {villain} lives, and {villain} is thirty-four and careful. The company rests at {there} before sailing on a world tour.
          clue:
            target: Playbill
            step: Get the tour dates from the playbill at the {venue}, and the name of the stage door.
          outcome: I hear that a rival has been calling up {villain}. Twice nightly.
    - id: dead_hand
      unless: { terrain: [underwater, sky] }
      title:
        - Advice from Beyond
        - The Late Member
      theme: political
      tags:
        - political
      tone:
        - wry
        - grim
      matter: sitting
      roles:
        villain:
          job: "{medium}"
          says:
            offer: I am merely the instrument.
            progress: The other side feels strongly about the tram route.
            completion: I wasn't doing it. I haven't been doing it for months.
      text: The mayor takes no decision without consulting somebody's dead {departed}, through {channel}. The advice was sound until lately, but now the spirit {slip}, and has drafted a bylaw abolishing bolts on doors. {Who} must stop it from passing on Monday.
      plea: I didn't mind when it was drains. It was very good on drains.
      waiting: It's been co-opted onto the watch committee.
      ending: The bylaw's withdrawn. The mayor is making up his own mind now, and we're all suffering.
      turns:
        - id: the_transcripts
          request: "Get me the unedited version."
          goal: fetch
          site: office
          thing: sitting transcript
          foe: council watchman
          text: "{Villain.introduced} edits what the mayor is shown. The full transcript is at {there}, including what the {departed} says when it thinks that the sitting is over."
          informant:
            job: shorthand writer
            topic: what is left out
            answer: It talks to the others. It says, "Not long now," and then there's a noise like cutlery.
            afterward: I've bought two more bolts.
          outcome: The mayor read to the foot of page three, and sent out for a locksmith.
        - id: a_second_opinion
          step: Bring {ward} from {inner} to the mayor's parlor.
          request: "Bring {ward} to the mayor's parlor."
          goal: escort
          site: refuge
          plight: hiding
          foe: devoted sitter
          roles:
            ward:
              job: rival medium
              says:
                offer: I've got the real one here. It's been trying to get through since Easter.
                progress: It says to hurry, and that you need a haircut.
                completion: There. They've recognized each other.
          text: The real {departed} has turned up at the table of {ward.introduced}, very indignant. {Villain.introduced} has had {ward.them} hunted into {there}. Bring {ward.them} to confront the impostor.
          clue:
            target: Misdirected message
            step: Trace the message that reached the {venue} by mistake, and begins "That is not me."
          outcome: The mayor knew the real one at once, by the tone.
    - id: where_it_speaks_from
      unless: { terrain: [underwater, sky] }
      title:
        - The Other Side
        - Directions from the Dead
      theme: exploration
      tags:
        - exploration
      tone:
        - heroic
        - grim
        - cosy
      matter: sitting
      text: For a year {who} has sat at the {venue} with {giver.their} dead {departed}, who comes by {channel} and {proof}. Asked at last what heaven is like, the voice described a damp room with a number on the door, and a smell of gasworks.
      plea: That's not heaven. I think that it's about two miles from here.
      waiting: Last night it said that somebody was on the stairs. Was that you?
      ending: There was no answer at the sitting this week. I sat the whole hour, just to enjoy it.
      turns:
        - id: the_numbered_rooms
          request: "Go to {site}, and try the doors."
          goal: discovery
          site: ruin
          thing: numbered room
          text: The description fits {there}. Find the room, see what is keeping the dead of the district there, and leave the door open.
          informant:
            job: "{medium}"
            topic: what the other spirits report
            answer: The same corridor. Every one, since a certain date. They think that they're waiting to be called.
            afterward: It's gone very quiet. I may have to get a job.
          step: Find the numbered doors beyond {inner}, and open them all.
          outcome: Somebody had put up a notice saying "Please wait here". That's all that it was.
