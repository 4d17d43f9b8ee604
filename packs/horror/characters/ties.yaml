characters:
  ties:
    - {
        id: saw_it_too,
        needs: [shaken],
        text: "A lodger named {friend} is the only other person who has seen any of it, and has stayed on regardless.",
        description: "{Friend} and {self} compare notes at breakfast, in low voices.",
        hook: "{Friend} has begun saying that none of it happened, in exactly the same words each time.",
      }
    - {
        id: unbeliever,
        text: "{Self.again's} oldest friend, {friend}, does not believe a word of it, and comes along every time with a flask and a revolver.",
        description: "{Friend} has an explanation for everything so far, and has started to stammer.",
        hook: "{Friend} has gone to spend a night alone on the spot, to settle the matter.",
      }
    - {
        id: ward_mate,
        needs: [shaken],
        tone: [grim, heroic],
        text: "Telling the story got {self} a month in the asylum, and a friend there, {friend}, who had a worse one.",
        description: "{Friend} writes every week to say what day it is and that {self} is not mad.",
        hook: "This week's letter from {friend} says that they were both mad after all, and is very neatly written.",
      }
    - {
        id: unfrocked,
        needs: [shaken],
        type: mentor,
        text: "An unfrocked priest named {friend} heard the whole story, and asked only what time of night it had been.",
        description: "{Friend} has seen three such cases, and will talk about two.",
        hook: "{Friend} has sent {self} a bag of tools and a note of farewell.",
      }
    - {
        id: sibling_checks,
        needs: [shaken],
        type: family,
        text: "{Self.again's} {friend_sibling} {friend} has called every Sunday since, to ask a question that only the real {self} could answer.",
        description: "{Friend} is running out of questions.",
        hook: "{Friend} tells the party that last Sunday's answer was wrong.",
      }
    - {
        id: engaged,
        needs: [shaken],
        type: romantic,
        text: "{Self.again} tried to break off an engagement on account of it, and {friend} declined to be broken off.",
        description: "{Friend} has learned to sleep with the lamp lit.",
        hook: "{Friend} has been to see {foe} alone, and has come back very calm.",
      }
    - {
        id: librarian,
        text: "A librarian, {friend}, noticed what {self.again} kept asking for, and one day brought up a book that was not in the catalogue.",
        description: "{Friend} reads the dangerous parts first, to see whether they are worth it.",
        hook: "{Friend} has not come up from the stacks since Tuesday, though the books still do.",
      }
    - {
        id: constable,
        needs: [shaken],
        text: "The constable who took the first statement, {friend}, was told to lose it, and keeps it in a boot.",
        description: "{Friend} has altered a beat to pass {self's} door twice a night.",
        hook: "{Friend's} lantern has been found outside {self's} door, still lit.",
      }
    - {
        id: old_nurse,
        type: mentor,
        early: true,
        text: "{Self.again's} old nurse, {friend}, was not at all surprised, and has sewn something into every coat that {self.they} {self~own}.",
        description: "{Friend} knows a rhyme for this, but only the first half.",
        hook: "{Friend} has remembered the rest of the rhyme, and will not say it indoors.",
      }
    - {
        id: foes_servant,
        text: "A servant of {foe's}, {friend}, slips out on half days to say how things stand.",
        description: "{Friend} would give notice, but nobody who has is ever seen at the station.",
        hook: "{Friend} has been given a raise, and a room nearer the cellar.",
      }
    - {
        id: night_baker,
        tone: [cosy, wry, heroic],
        text: "{Self} has slept badly since, and the baker, {friend}, keeps a stool by the oven for the worst hour.",
        description: "{Friend} holds that nothing very bad can happen where there is dough rising.",
        hook: "The dough has stopped rising, and {friend} would like a word with the party.",
      }
    - {
        id: doctor_friend,
        needs: [shaken],
        text: "A doctor named {friend} was called in to certify {self}, listened for three hours, and tore up the form.",
        description: "{Friend} has lost most of a practice by it.",
        hook: "Two colleagues have called to have a talk with {friend}, and have brought a closed cab.",
      }
    - {
        id: cousin_photographs,
        needs: [shaken],
        type: family,
        text: "Since then a cousin, {friend}, has photographed {self} on the first of every month, so that any change will be on record.",
        description: "{Friend} has not shown {self} the last two.",
        hook: "{Friend} brings the party twelve photographs, and asks them to say who the other figure is.",
      }
    - {
        id: gravedigger,
        needs: [shaken],
        text: "The gravedigger, {friend}, has promised that if it ends badly {self} will be put down deep and stay there.",
        description: "{Friend} is the one person with whom {self} can make plans.",
        hook: "{Friend} has had an order for {self's} grave, from someone else, with a date.",
      }
    - {
        id: operator,
        needs: [shaken],
        type: romantic,
        text: "{Self.again} took to lifting the telephone at night just to hear a living voice, and the operator, {friend}, took to staying on the line.",
        description: "{Friend} has met {self} twice by daylight, and both were shy.",
        hook: "{Friend} says that {self} rang last night and talked for an hour. {Self} was out.",
      }
    - {
        id: rope_holder,
        needs: [shaken],
        text: "A retired diver named {friend} asked no questions, and said only that nobody should go into such things without someone on the rope.",
        description: "{Friend} has agreed a signal with {self}: three tugs for pull, four for cut.",
        hook: "{Friend} has had four tugs, and has come to the party instead.",
      }
    - {
        id: landlady,
        tone: [wry, cosy, grim],
        text: "The keeper of {self.again's} lodgings, {friend}, regards the whole business as no excuse for missing meals.",
        description: "{Friend} once sent something away from the door for calling after ten.",
        hook: "{Friend} has let the next room to a very quiet gentleman, and wants the party to look at his boots.",
      }
    - {
        id: earlier_victim,
        needs: [shaken],
        tone: [grim, heroic],
        text: 'An older acquaintance of {foe''s}, {friend}, read of the affair and came a long way to say, "It was the same with me."',
        description: "{Friend} is about five years further along, and tries not to show it.",
        hook: "{Friend} has begun giving things away.",
      }
    - {
        id: errand_child,
        text: "A newspaper seller named {friend} watches {foe's} door for {self.object}, at a penny a day.",
        description: "{Friend} reports everything, including the callers who leave no marks in the snow.",
        hook: "{Friend} has been asked in to get warm, and the papers are still on the step.",
      }
    - {
        id: retired_medium,
        type: mentor,
        text: "A retired medium, {friend}, who was a fraud for forty years, is thrilled to be of use in something real.",
        description: "{Friend} can spot a wire at twenty feet, and has not found any.",
        hook: "{Friend} has had a first genuine message, and it is for the party.",
      }
    - {
        id: chess_by_post,
        text: "{Self.again} plays chess by post with a lighthouse keeper, {friend}, and has got into the way of putting everything in the letters.",
        description: "{Friend} replies with a move and one line of sound advice.",
        hook: "{Friend's} latest move is one that no piece can make.",
      }
    - {
        id: sibling_moved_in,
        type: family,
        text: "{Self.again's} {friend_sibling} {friend} came for a weekend, saw how things stood, and sent for a trunk.",
        description: "{Friend} takes the watch from two until six.",
        hook: "{Friend} has started laying a third cup, and looks blank when asked why.",
      }
    - id: night_porter
      text: Since then the night porter at the station, {friend}, has let {self.again} sit in the lamp room whenever home will not do.
      description: "{Friend} makes the tea very strong and faces the platform."
      hook: Something got off the last train and asked {friend} for {self} by name.
    - id: chemist_tie
      needs: [shaken]
      text: A chemist named {friend} has been weakening {self.again's} sleeping drops for a year, and listening instead.
      description: "{Friend} keeps the shop open late on bad anniversaries."
      hook: Somebody has collected {self's} prescription, and {friend} would have sworn that it was {self}.
    - id: reporter_tie
      needs: [shaken]
      text: A reporter, {friend}, came to make fun of the story, stayed one night, and has never filed it.
      description: "{Friend} has filled eleven notebooks and lost two jobs."
      hook: "{Friend's} editor has received the finished article, with an account of how both of them died."
    - id: dog_breeder
      needs: [shaken]
      text: A dog breeder named {friend} lends {self.again} a fresh terrier whenever the last one will no longer go upstairs.
      description: "{Friend} judges how things are going by how long each dog lasts."
      hook: All of {friend's} dogs have lain down facing {self's} house.
    - id: bell_ringer_tie
      text: The tower captain, {friend}, knows the story, and will ring the bells at any hour if a red blind shows in {self.again's} window.
      description: "{Friend} has done it twice, and been fined both times."
      hook: The red blind is down, and {friend} has found the ropes cut.
    - id: schoolfriend
      text: On hearing of it an old schoolfriend, {friend}, who was always the timid one, turned up with a cricket bat.
      description: "{Friend} is sick with fright beforehand and perfectly steady during."
      hook: "{Friend} has stopped being frightened, and {self} thinks that this is a symptom."
    - id: locksmith_tie
      text: A locksmith, {friend}, has changed {self.again's} locks every month since, and studies the scratches on the old ones.
      description: "{Friend} has not mentioned that the scratches are on the inside."
      hook: "{Friend} has been brought a wax impression of {self's} new key, cut only yesterday."
    - id: nun_tie
      type: mentor
      text: A retired hospital chaplain, {friend}, has taught {self.again} what to say if it comes to the worst, and to stand still while saying it.
      description: "{Friend} is missing two fingers and all curiosity."
      hook: "{Friend} has asked to be moved to a room without a cupboard."
    - id: cab_driver
      text: A cab driver named {friend} drives {self.again} past {foe's} door whenever asked, and keeps the horse facing home.
      description: "{Friend} waits exactly twenty minutes and then comes in with the whip."
      hook: "{Friend's} cab has come back to the rank with the door open and the fare on the seat."
    - id: elder_tie
      type: family
      needs: [shaken]
      early: true
      text: '{Self.again''s} {friend_elder} {friend} said only, "So it has started with you," and went to get a box down from the attic.'
      description: "{Friend} doles out the family history a page at a time."
      hook: "{Friend} has burned the rest of the box, and will not say what was next."
    - id: pen_friend
      type: romantic
      needs: [shaken]
      text: "{Self.again} has hardly slept since, and walks out at four each morning with {friend}, another poor sleeper."
      description: "{Friend} has a reason of the same kind, and they have agreed not to compare."
      hook: "{Friend's} reason has come to town."
    - id: student_tie
      needs: [shaken]
      text: A medical student, {friend}, began by wanting a case for a thesis and now does {self.again's} shopping.
      description: "{Friend} takes {self's} pulse while pretending to shake hands."
      hook: "{Friend's} professor has read the notes, and has sent two porters."
    - id: sweep_tie
      text: The sweep, {friend}, has been up {foe's} chimney, and has been on {self.again's} side ever since.
      description: "{Friend} has never been up {foe's} twice."
      hook: "{Friend} has brought down something from {foe's} flue, and would like it taken away."
    - id: rector_spouse
      text: The rector would not listen, but the rectory cook, {friend}, did, and has been abstracting holy water ever since.
      description: "{Friend} brings it round in a gravy boat."
      hook: The last lot turned black on the way, and {friend} wants to know which house did it.
    - id: blind_neighbor
      needs: [shaken]
      text: A blind neighbor, {friend}, can hear how many people are in {self.again's} room, and knocks on the wall when it is too many.
      description: "{Friend} has had to knock on four nights this month."
      hook: "{Friend} asks the party who the tall one is that came in with them."
    - id: tobacconist
      text: "{Self.again} has left an account of it with a tobacconist, {friend}, to be posted on any day that {self.they} {self~fail} to call."
      description: "{Friend} has twice run after the postman."
      hook: "{Self} called as usual today, and {friend} has posted the letter anyway."
    - id: map_maker
      asserts: [not outdone]
      text: A surveyor named {friend} has put the whole affair on a map with pins, and does not like the shape that they are making.
      description: "{Friend} has ordered a larger map."
      hook: "{Friend} has worked out where the last pin goes, and it is the party's lodging."
    - id: spouse_tie
      type: romantic
      text: "{Self.again} has since married {friend}, who was told everything on the wedding night and asked only which side of the bed was safer."
      description: "{Friend} took the other side."
      hook: "{Friend} has begun getting up in the night to talk to someone on the landing."
    - id: lawyer_tie
      needs: [shaken]
      text: A solicitor, {friend}, has spent two years trying to put the matter in a form that a court could hear.
      description: "{Friend} has found one precedent, from 1612, and it ended badly for the plaintiff."
      hook: "{Friend} has had a reply from the other side, and it was not {foe} who sent it."
    - id: poacher_tie
      needs: [shaken]
      text: A poacher named {friend}, who is out at all hours, has seen enough to need no convincing.
      description: "{Friend} leaves a rabbit on the step when the night has been quiet."
      hook: There has been no rabbit for five days.
    - id: godchild
      type: family
      text: "{Self.again's} grown godchild, {friend}, thinks it all tremendously exciting, and has so far been kept from seeing anything."
      description: "{Friend} has bought a pistol and a book on the subject."
      hook: "{Friend} has seen something, and is sitting on the party's stairs, not speaking."
    - id: organist_tie
      text: The chapel organist, {friend}, guessed what was wrong, and now practices loudly next door through the worst hours of the night.
      description: "{Friend} has got through all of Bach this way."
      hook: The organ played as usual last night, while {friend} was in the infirmary.
    - id: antiquary_tie
      needs: [shaken]
      type: mentor
      text: An antiquary, {friend}, has found the same thing happening in the parish in 1720, and is trying to learn how that came out.
      description: '{Friend} keeps saying "Fascinating" and then apologizing.'
      hook: "{Friend} has found the last page, and has left town without a word."
    - id: laundress_tie
      text: The laundry keeper, {friend}, who does {foe's} sheets, needed no persuading that {self.again} was telling the truth.
      description: "{Friend} also does {foe's} washing, and burns some of it."
      hook: "{Friend} has found something in {foe's} laundry that has {self's} name tape in it."
    - id: ex_member
      text: A former confidant of {foe's}, {friend}, came over one night with a suitcase and has been sleeping in the bath.
      description: "{Friend} still stands up whenever {foe} is mentioned."
      hook: "{Friend's} suitcase is packed again, and {friend} does not remember packing it."
    - id: watchmaker_tie
      needs: [shaken]
      text: A watchmaker named {friend} heard the story, and has built {self.again} an alarm that calls for help unless it is stopped every hour.
      description: "{Friend} lives across the street, and comes over in a nightshirt."
      hook: The alarm has been stopped punctually all week, and {self} has been away.
    - id: nurse_tie
      text: The district nurse, {friend}, heard something of it, and has put {self.again} on the round so as to have a reason to look in.
      description: "{Friend} has seen worse, and will say where if pressed."
      hook: "{Friend's} bicycle has been leaning on {foe's} railings since Monday."
    - id: twin_soldier
      needs: [shaken]
      text: An old soldier named {friend} recognized the look, across a public bar, and moved up to make room.
      description: "{Friend} has never asked what it was, only whether it is still going on."
      hook: "{Friend} has dug a trench in {self's} garden, and wants the party to take a turn in it."
    - id: actor_tie
      text: An out-of-work actor, {friend}, sits in {self.again's} window in {self.their} hat, for the benefit of anyone whom {foe} sends to look.
      description: "{Friend} considers it the best work of a career."
      hook: Whatever watches the window has come in, and {friend} is keeping up the part.
    - id: teacher_tie
      type: mentor
      early: true
      text: "{Self.again's} old schoolteacher, {friend}, has made {self.object} write it all out plainly, with no adjectives."
      description: "{Friend} says that nothing is so bad once it has been parsed."
      hook: "{Friend} has found a sentence in the account that {self} did not write."
    - id: ferry_tie
      needs: [shaken]
      text: The ferry keeper, {friend}, holds that such things cannot cross running water, and lets {self.again} sleep on the boat.
      description: "{Friend} moors in midstream and charges nothing."
      hook: The river has dropped four feet in a week, and {friend} is worried.
    - id: pawn_tie
      text: A pawnbroker named {friend}, who will no longer touch anything that {foe} has handled, has offered to help.
      description: "{Friend} pretends that it is a matter of business."
      hook: Someone has pawned {self's} own coat with {friend}, while {self} was wearing it.
    - id: small_cousin
      type: family
      needs: [shaken]
      text: A cousin, {friend}, has moved in with three noisy children, on the theory that nothing could haunt through that.
      description: "{Friend} has been right so far."
      hook: "{Friend} put four children to bed last night."
    - id: stonecutter_tie
      text: A monumental mason, {friend}, has promised to send word at once if {foe} orders a stone in {self.again's} name.
      description: "{Friend} has had two inquiries, and quoted high."
      hook: A third customer has paid {friend's} price without blinking, or indeed blinking at all.
    - id: lamplighter_tie
      text: The lamplighter, {friend}, has heard the story, and now does the lamp outside {self.again's} door first and puts it out last.
      description: "{Friend} has been reprimanded for the gas."
      hook: "The lamp was out last night, and {friend's} pole was lying under it."
    - id: barber_tie
      text: A barber named {friend} passes on whatever is said about {foe} from under the towel.
      description: "{Friend} has noticed that {foe's} friends all have the same small scar."
      hook: "{Friend} has the scar this morning, and does not wish to discuss it."
    - id: teashop_tie
      text: "{Friend} at the tea shop has never asked about it, but keeps {self.again} a corner table with a view of both doors."
      description: "{Friend} tells inquirers that there is no such customer."
      hook: "Someone has been sitting at the table after closing, and {friend} has been finding tips."
    - id: signal_tie
      text: A signaler named {friend} has been told, and wires down the line whenever {foe} buys a ticket.
      description: "{Friend} has never met any of the people who do it."
      hook: "One of the stations that answered {friend} last night was closed years ago."
    - id: sketcher_tie
      needs: [shaken]
      text: A pavement artist, {friend}, drew the whole thing in chalk before {self.again} had told anyone, and has been a friend ever since.
      description: "{Friend} does not know where the pictures come from, and is glad when it rains."
      hook: "{Friend} has drawn the party."
    - id: vet_tie
      needs: [shaken]
      text: A horse doctor named {friend}, who has seen some odd things born, was the first to believe a word of it.
      description: "{Friend} keeps a jar of what has been taken out."
      hook: "The jar is empty, and {friend} has found the lid unscrewed from within."
    - id: allotment_tie
      text: "{Self.again} has told only {friend}, from the next allotment, who went on hoeing and then mentioned owning a gun."
      description: "{Friend} has never referred to either occasion."
      hook: "{Friend} has dug up something among the leeks, and has actually mentioned it."
    - id: verger_tie
      text: Since then a churchwarden, {friend}, has left the vestry unlocked for {self.again}, and entered the candles as stolen.
      description: "{Friend} does not believe in anything, but has noticed what works."
      hook: "The vestry has been slept in by someone else, and {friend} would like the party to see the shape."
