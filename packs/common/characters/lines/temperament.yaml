characters:
  lines:
    # A smaller aim, beside the one that drives them.
    side_goal:
      - when: { trait: brave }
        text:
          - Stand up for a neighbor who is being bullied by {gang}.
          - Volunteer for the next dangerous job in {home}, so that someone with a family need not.
      - when: { trait: cowardly }
        text:
          - Hire someone large to deal with any confrontations.
          - Learn the back way out of every building that {self.they} {self~use}.
      - when: { trait: greedy }
        text:
          - Come out of the affair with a profit, whoever wins.
          - Collect every small loan made since childhood.
      - when: { trait: loyal }
        text:
          - See that {friend} is provided for, whatever happens.
          - Visit everyone who stood by {self.them}, once a year, in person.
      - when: { trait: mysterious }
        text:
          - Find and destroy the only portrait ever made of {self.them}.
          - Keep a yearly appointment with an old acquaintance, without being followed.
      - when: { trait: wise }
        unless: { type: boss }
        text:
          - Write down what happened, fairly, for whoever faces it next.
          - Talk a young neighbor out of a foolish scheme.
      - when: { trait: reckless }
        unless: { type: boss }
        text:
          - Win back the savings that {self.they} lost on a wager.
      - when: { trait: cunning }
        text:
          - Get an informant into {foe's} household.
          - Learn something about {foe} that can be used in a bargain.
      - when: { trait: honest }
        unless: { type: boss }
        text:
          - Correct a flattering story that is going around about {self.them}.
          - Return an overpayment to someone who has since moved away.
      - when: { trait: deceitful }
        text:
          - Obtain forged papers to back up a lie about {self.their} past.
          - Get rid of a false name that {self.they} once used, and that still gets letters.
      - when: { trait: compassionate }
        unless: { type: boss }
        text:
          - Find a home for the family sleeping in {self.their} doorway.
      - when: { trait: ruthless }
        text:
          - Find out what {foe} cannot bear to lose.
          - Make an example of the next person who crosses {self.them}.
      - when: { trait: ambitious }
        unless: { type: boss }
        text:
          - Be consulted by {rulers} within [two|three|five] years.
          - Make a useful friend of {notable.introduced}.
      - when: { trait: humble }
        text:
          - See that {friend} gets the credit for anything that goes right.
          - Learn to do one ordinary thing really well.
      - when: { trait: paranoid }
        unless: { type: boss }
        text:
          - Find out whether the new tenant across the street is watching {self.them}.
          - Leave a sealed account of the whole affair with three separate people.
      - when: { background: noble }
        unless: { grand: true, own_past: true }
        text:
          - Win back the good opinion of an old friend from court.
      - when: { background: scholar }
        unless: { grand: true, own_past: true }
        text:
          - Get one error removed from the standard textbook.
          - Return a book borrowed from {college} without meeting the librarian.
      - when: { background: criminal }
        unless: { grand: true, own_past: true }
        text:
          - Return something that {self.they} once stole, without being seen.
          - Settle up with {gang} and get it in writing.
      - when: { background: soldier }
        unless: { grand: true, own_past: true }
        text:
          - Collect [seven|nine|eleven] months of back pay.
          - Get what is left of the old company around one table.
      - when: { background: merchant }
        unless: { grand: true, own_past: true }
        text:
          - Find a buyer for [two|three|six] hundred left boots, bought in error.
          - Settle an old trading debt with {guild}.
      - when: { background: hermit }
        unless: { grand: true, own_past: true }
        text:
          - Sit through an entire dinner party.
          - Find one place in {home} where nothing can be heard.
      - when: { background: entertainer }
        unless: { grand: true, own_past: true }
        text:
          - Play one more night to a full house.
          - Stop a former partner from using {self.their} old act.
      - when: { background: artisan }
        unless: { grand: true, own_past: true }
        text:
          - Finish a piece of work left over from {self.their} old trade.
          - Track down whoever is putting {self.their} old maker's mark on bad work.
      - when: { background: sailor }
        unless: { grand: true, own_past: true }
        text:
          - Buy a quarter share in a ship.
      - when: { trait: custom }
        text:
          - Put by enough money to live on for a year.
          - Do {friend} a good turn without being found out.
      - when: { background: custom }
        text:
          - Spend one whole day without thinking about {foe}.
          - Pay back what {self.they} {self~owe} {friend}.
      - when: { type: boss }
        text:
          - Find out which lieutenant is reporting to {foe}.
          - Have {notable.introduced} bought or replaced by the end of the year.
          - Choose a successor, and make sure that the successor does not know.
          - Move the treasury somewhere that only {friend} has seen.
          - Get {gang} to pay tribute like everyone else.
      - when: { grand: true }
        unless: { type: boss }
        text:
          - Put {self.their} household's finances in order.
          - Be seated above {notable.introduced} at one public dinner.
          - Find an heir who can be left alone with the accounts.
          - Have an unflattering pamphlet about {self.them} withdrawn.
    # A fear that comes with a trait.
    trait_fear:
      - when: { trait: brave }
        text:
          - Meeting a danger that {self.they} cannot face down.
          - Arriving a minute too late to help.
          - That someone will follow {self.them} into danger and not come out.
          - Freezing, just once, with people watching.
          - A slow death in bed, with nothing to face.
      - when: { trait: cowardly }
        text:
          - Being volunteered for something dangerous.
          - That {friend} has noticed how frightened {self.they} {self~be}.
          - Being the only one on hand in an emergency.
          - Footsteps that speed up when {self.theirs} do.
          - Pain, even in small and medically useful amounts.
      - when: { trait: greedy }
        text:
          - Dying with money still owed to {self.them}.
          - Being asked for a loan by someone {self.they} cannot refuse.
          - Selling something for less than it would have fetched.
          - That someone knows where {self.they} {self~keep} {self.their} money.
          - A long illness, with all its bills.
      - when: { trait: loyal }
        text:
          - Being abandoned by the people {self.they} {self~have} stood by.
          - Letting a friend down when it matters most.
          - Having to choose between two people who both trust {self.them}.
          - Being let go, kindly, as no longer needed.
          - Finding out that {friend} would not do the same for {self.them}.
      - when: { trait: mysterious }
        text:
          - Being seen through by a stranger.
          - Having {self.their} private papers read.
          - Being greeted loudly by someone who knew {self.them} at twelve.
          - Being followed home.
          - That anyone who knew {self.them} better would think less of {self.them}.
      - when: { trait: wise }
        text:
          - Mistaking timidity for good sense.
          - Realizing too late that {self.they} misjudged someone.
          - That someone will follow {self.their} advice exactly, and suffer for it.
          - Seeing how a thing will end and being unable to make anyone listen.
          - Losing {self.their} memory and being the last to notice.
      - when: { trait: reckless }
        text:
          - Having to sit and wait while others act.
          - Growing old and careful.
          - A quiet week with time to think.
          - That {friend} will be the one hurt by {self.their} next gamble.
          - That {self.their} luck is about to run out.
      - when: { trait: cunning }
        text:
          - Being outwitted by someone {self.they} took for a fool.
          - That {foe} is one move ahead.
          - A problem that cleverness cannot solve.
          - Discovering that {self.they} {self~have} been a piece in someone else's plan.
          - Overlooking something obvious.
      - when: { trait: honest }
        text:
          - Being trusted with a secret and giving it away.
          - That {self.they} {self~enjoy} telling hard truths a little too much.
          - Being asked a direct question by the wrong person.
          - Having passed on a falsehood in good faith.
          - That {friend} will one day need {self.them} to lie.
      - when: { trait: deceitful }
        text:
          - Being caught in a lie by someone who matters.
          - Talking in {self.their} sleep.
          - That two people whom {self.they} told different stories will compare notes.
          - Forgetting which version {self.they} told {friend}.
          - Listeners with good memories.
      - when: { trait: compassionate }
        text:
          - Hearing someone cry and being unable to reach them.
          - Failing someone who came to {self.them} for help.
          - Having to choose which of two people to help.
          - Becoming hardened to other people's pain.
          - That {self.their} kindness will one day do more harm than good.
      - when: { trait: ruthless }
        text:
          - Hesitating at the moment that counts.
          - Needing a favor from someone {self.they} once ruined.
          - That one of the people {self.they} {self~have} hurt is planning revenge.
          - Being at the mercy of a person like {self.themself}.
          - That {friend} could be used against {self.them}, and that it would work.
      - when: { trait: ambitious }
        text:
          - Dying unknown.
          - Being passed over again and again.
          - Being thought ordinary.
          - Seeing someone younger get there first.
          - That {self.they} will never rise any higher.
      - when: { trait: humble }
        text:
          - Being the center of attention.
          - That people are only being kind.
          - Being made to give a speech.
          - Being put in charge of something that matters.
          - Getting the credit for another person's work.
      - when: { trait: paranoid }
        text:
          - Missing the one warning sign that matters.
          - That even {friend} cannot be trusted.
          - Eating food that {self.they} did not see prepared.
          - That {friend} and {foe} have been meeting.
          - Being cornered in a room with one door.
      - when: { trait: custom }
        text:
          - Being known for one thing only, and wrongly.
          - Running out of time with the thing half done.
          - Becoming a burden to {friend}.
