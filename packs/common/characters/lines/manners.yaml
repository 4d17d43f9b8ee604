characters:
  lines:
    # What they are like from day to day. It comes before the event, so no line speaks of the story or rules one out.
    manner:
      - when: { trait: brave }
        text:
          - text: "{Self.subject} once went into a burning house for a neighbor's cat."
            bystander: true
          - "{Self.subject} speaks up when everyone else is looking at the floor."
          - "{Self.subject} is the first to step forward when there is trouble, and the last to mention it afterward."
          - "{Self.subject} has steady nerves, and once sat calmly through a brawl in order to finish lunch."
          - "{Self.subject} has never learned to walk past a bully, and has the scars to show for it."
          - "{Self.subject} is hard to frighten, and grows calmer as things get worse."
          - "{Self.subject} will go first into any dark cellar, if only to get it over with."
      - when: { trait: cowardly }
        text:
          - "{Self.subject} is easily frightened, and checks the bolts twice before bed."
          - "{Self.subject} avoids arguments, heights and large dogs."
          - "{Self.subject} agrees with whoever is shouting, and regrets it all the way home."
          - "{Self.subject} has a gift for being in another room when trouble starts."
      - when: { trait: greedy }
        text:
          - "{Self.subject} charges interest on loans to friends."
          - "{Self.subject} will cross a busy street for a dropped coin."
          - "{Self.subject} counts {self.their} money every night, and again in the morning."
          - "{Self.subject} has never been seen to pay for a round of drinks."
          - "{Self.subject} haggles over everything, including presents."
          - "{Self.subject} knows the price of everything in {self.their} neighbors' houses."
      - when: { trait: loyal }
        text:
          - "{Self.subject} has bought bread from the same bad baker for years, out of loyalty."
          - "{Self.subject} never forgets a birthday or lets a letter go unanswered."
          - "{Self.subject} makes few friends and keeps them for life."
          - text: "{Self.subject} will not hear a word against a friend, however well deserved."
            bystander: true
          - "{Self.subject} remembers every kindness, and repays each one sooner or later."
          - text: "{Self.subject} once walked for three days to sit with a sick friend, and thought nothing of it."
            bystander: true
          - "{Self.subject} treats a handshake as binding, whatever it turns out to cost."
      - when: { trait: mysterious }
        text:
          - "{Self.subject} takes long walks at night, and never says where."
          - "{Self.subject} steers every conversation away from {self.their} private life."
          - "{Self.subject} answers personal questions with other questions."
          - "{Self.subject} comes and goes at odd hours, and never explains why."
          - "{Self.subject} keeps the shutters closed and burns every letter after reading it."
          - "{Self.subject} learns a good deal from every conversation, and gives very little away."
          - "{Self.subject} keeps even close friends guessing about {self.their} plans."
      - when: { trait: wise }
        text:
          - "{Self.subject} listens to both sides of everything, to the annoyance of each."
          - "{Self.subject} has a calming effect on angry people and frightened animals."
          - "{Self.subject} thinks before speaking, and people have learned to wait for the answer."
          - "{Self.subject} is often asked to settle quarrels, and usually sends both sides home content."
          - "{Self.subject} gives advice only when asked, and is seldom wrong."
          - "{Self.subject} has a way of asking the one question that everyone else has missed."
          - "{Self.subject} lets a day go by before deciding anything important."
      - when: { trait: reckless }
        text:
          - "{Self.subject} bets more than {self.they} can afford on almost anything."
          - "{Self.subject} takes every staircase at a run and never looks before crossing a street."
          - "{Self.subject} acts first and thinks later, and has broken several bones that way."
          - "{Self.subject} cannot refuse a dare."
          - "{Self.subject} once crossed a rooftop to save a few minutes, and would do it again."
          - "{Self.subject} treats any warning sign as an invitation."
          - "{Self.subject} gets bored when things are safe, and soon does something about it."
      - when: { trait: cunning }
        text:
          - "{Self.subject} feigns ignorance to see who will try to take advantage."
          - "{Self.subject} times every favor so that it will be remembered."
          - "{Self.subject} likes to be underestimated, and works at it."
          - "{Self.subject} loses the first hand of every card game on purpose."
          - "{Self.subject} has a knack for planting an idea and letting someone else propose it."
          - "{Self.subject} never enters a bargain without knowing how to get out of it."
          - "{Self.subject} notices who owes what to whom, and puts the knowledge to use."
      - when: { trait: honest }
        text:
          - "{Self.subject} points out a mistake in a bill even when it is in {self.their} favor."
          - "{Self.subject} owns up to a blunder before anyone has noticed it."
          - "{Self.subject} is truthful to a fault, and no longer gets asked for opinions on other people's cooking."
          - "{Self.subject} once walked across town to return a coin given in error."
          - "{Self.subject} says what {self.they} {self~think}, which has cost {self.them} more than one friendship."
          - "{Self.subject} gives a straight answer to a straight question, however awkward."
      - when: { trait: deceitful }
        text:
          - "{Self.subject} tells each person a different story, and keeps them all straight."
          - "{Self.subject} can weep at will, and finds it useful."
          - "{Self.subject} lies fluently, sometimes just to stay in practice."
          - "{Self.subject} has given three different birthplaces to three different landlords."
          - "{Self.subject} has an open, trustworthy face, and makes full use of it."
          - "{Self.subject} makes promises freely, and has an excuse ready for each one."
      - when: { trait: compassionate }
        text:
          - "{Self.subject} carries spiders outside rather than kill them."
          - "{Self.subject} lends money to people who plainly cannot repay it."
          - "{Self.subject} cannot pass a stray or a beggar without stopping."
          - "{Self.subject} always cooks for one more, in case somebody hungry turns up."
          - "{Self.subject} sits up with sick neighbors, and refuses to be thanked for it."
          - "{Self.subject} has given away two good coats to shivering strangers."
          - "{Self.subject} notices when someone is unhappy, and quietly does something about it."
      - when: { trait: ruthless }
        text:
          - "{Self.subject} keeps a list of enemies, and crosses names off it regularly."
          - "{Self.subject} regards mercy as a bad habit."
          - "{Self.subject} gives nobody a second chance."
          - "{Self.subject} drops anyone who stops being useful."
          - "{Self.subject} is entirely without pity."
          - text: "{Self.subject} once ruined a neighbor over a boundary wall, and still tells the story at dinner."
            bystander: true
      - when: { trait: ambitious }
        text:
          - "{Self.subject} keeps a written plan for the next ten years."
          - "{Self.subject} cannot watch anyone in authority without thinking how {self.they} would do it better."
          - "{Self.subject} dresses a little above {self.their} income and remembers every important name."
          - "{Self.subject} studies late into the night, with an eye to better things."
          - "{Self.subject} regards {self.their} present position as strictly temporary."
          - "{Self.subject} seeks out the most important person in any room."
          - "{Self.subject} works harder than anyone nearby, and makes sure that it is noticed."
      - when: { trait: humble }
        text:
          - "{Self.subject} asks advice from everyone, including children."
          - "{Self.subject} blushes at a compliment and assumes that it was meant for someone else."
          - "{Self.subject} takes the worst seat in any room and gives others the credit for everything."
          - "{Self.subject} is better at the job than {self.they} will ever admit."
          - "{Self.subject} dislikes fuss, and changes the subject when thanked."
          - "{Self.subject} does the chores that nobody else wants, without being asked."
      - when: { trait: paranoid }
        text:
          - "{Self.subject} sniffs every drink before tasting it."
          - "{Self.subject} wedges a chair under the door handle every night."
          - "{Self.subject} sits facing the door and goes home by a different route each day."
          - "{Self.subject} trusts nobody quickly, and changes the locks every year."
          - "{Self.subject} leaves a hair across the door on going out, and checks it on coming back."
          - "{Self.subject} keeps notes on anyone who passes the house twice."
      - when: { trait: custom }
        text:
          - "{Self.subject} keeps regular habits and few close friends."
      - when: { role: warrior }
        unless: { hostile: true }
        text:
          - "{Self.subject} drills with a weapon every morning, whatever the weather."
          - "{Self.subject} sizes up every stranger as a possible opponent."
      - when: { role: rogue }
        unless: { hostile: true }
        text:
          - "{Self.subject} moves so quietly that people are always being startled."
          - "{Self.subject} cannot enter a room without noting the other ways out."
      - when: { role: healer }
        unless: { hostile: true }
        text:
          - "{Self.subject} carries bandages everywhere, and diagnoses strangers in the street."
          - "{Self.subject} washes {self.their} hands a dozen times a day, and expects the same of guests."
      - when: { role: paladin }
        unless: { hostile: true }
        text:
          - "{Self.subject} polishes {self.their} own armor, regarding the chore as a sacred duty."
      - when: { role: ranger }
        unless: { hostile: true }
        text:
          - "{Self.subject} is happiest out of doors, and finds crowds tiring."
          - "{Self.subject} can tell the neighbors apart by their footprints."
      - when: { role: bard }
        unless: { hostile: true }
        text:
          - "{Self.subject} hums while working, and can repeat any tune after one hearing."
          - "{Self.subject} collects other people's stories and improves the endings."
      - when: { role: monk }
        unless: { hostile: true }
        text:
          - "{Self.subject} rises before dawn to meditate, and eats one plain meal a day."
          - "{Self.subject} can sit so still for so long that a visitor once hung a coat on {self.them}."
