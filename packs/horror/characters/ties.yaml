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
        text: "{Self.again's} {friend_sibling} {friend} calls every Sunday, and asks a question that only the real {self} could answer.",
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
        text: "The baker, {friend}, is up at the worst hour of the night anyway, and keeps a stool by the oven for {self}.",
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
        text: "A cousin, {friend}, photographs {self} on the first of every month, so that any change will be on record.",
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
