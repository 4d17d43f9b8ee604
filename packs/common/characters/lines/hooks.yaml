characters:
  lines:
    # What their weight in the story adds.
    importance_hook:
      - when: { importance: major }
        text:
          - Both {rulers} and {gang} have taken an interest in {self's} quarrel with {foe}. Whichever side the party helps will hold {home} by the end of the year.
          - What {self} knows about {foe} also implicates {notable.introduced}, and half of {home} will have to pick a side.
          - If {self} fails, {foe} gains the ear of {rulers}, and the party will feel it in every later dealing there.
      - when: { importance: protagonist }
        text:
          - The story opens on the morning that {friend} arrives at {self's} door, hurt, with {foe's} people an hour behind.
          - At the midpoint {self} can have what {self.they} {self~want} at once, by giving up {friend}.
          - In the last act {self} has {foe} at {self.their} mercy, and learns the part of the story that {friend} left out.
      - when: { importance: antagonist }
        text:
          - "{Self} needs the very thing that the party is carrying, and asks for it politely exactly once."
          - Each of the party's early successes turns out to have cleared an obstacle for {self}.
          - "{Self} has concluded that the party is working for {foe}, and starts removing their friends in {home} one at a time."
      - when: { importance: plot_device }
        text:
          - Without knowing it, {self} is the only living witness to something that {notable.introduced} has denied under oath.
          - A keepsake that {friend} gave {self} is the key to a sealed door near {far}, and three parties have just worked that out.
          - "{Self's} disappearance is what brings the party to {home}. Everyone there has a different reason to want {self} found."
    return_hook:
      - "{Self} turns up again in each new region, one step further along and one possession poorer."
      - Whenever the party returns to {home}, {self} has news of {foe} and remembers exactly what they promised last time.
      - If the party helps, {self} returns late in the story to repay it. If it refuses, {self} returns on the other side.
      - "{Self} writes to the party after every chapter. When the letters stop, {friend} comes in person and leads them back to {self.object}."
      - The party meets {self} again near {far}, and once more in a cell. Each time {self} insists that things are going to plan.
    # A way into play that suits their part in the game.
    type_hook:
      - when: { type: [npc, custom] }
        text:
          - "{Friend} has borrowed {fee} from {gang} to help {self}, and asks the party to deal with the collectors before {self} finds out."
          - An unknown well-wisher has started sending {self} money. {Self.subject} wants the party to make sure that it does not come from {foe}.
          - A servant dismissed by {foe} has a secret to sell, but wants to meet somewhere lonely. {Self} asks the party to go and buy it.
          - "{Self} and {friend} have quarreled, and each separately asks the party to keep the other out of danger."
          - Someone who knows a great deal about {foe} is leaving {home} at dawn, with a convoy bound for {far}. {Self} asks the party to catch up with it.
          - "{Self} mistakes the party for agents of {foe} and confronts them in the street, then apologizes and offers them work."
          - A letter from {friend}, warning that {self} is being watched, is delivered to the party by mistake.
          - "{Friend} has not been seen for a week, and {self} asks the party to find out why."
          - "{Self's} rooms have been searched and nothing taken. {Self.subject} wants to know whether {foe} was behind it."
          - "{Notable.introduced} has begun asking questions about {self}, who hires the party to find out why."
          - "{Friend} quietly hires the party to keep {self} out of {home} for three days, and will not say why."
          - Someone has been using {self's} name to borrow from {gang}, and the first payment is due. {Self} asks the party to find the impostor.
          - "{Self} knows a safe route through {far}, and will trade it to the party for an introduction to {notable.introduced}."
          - A stranger claiming to speak for {guild} offers to deal with {foe} free of charge. {Self} asks the party to find the catch.
      - when: { type: [npc, custom], apart: false }
        text:
          - "{Self} is arrested on a false complaint from {foe}, and sends to the party for help."
          - "{Self} wakes the party at midnight, carrying a bag of papers stolen from {foe}, and begs to be hidden."
          - "{Foe} sends {self} a courteous note and a sealed box. {Self} pays the party to open the box at a safe distance."
          - "{Foe} offers the party {fee} to find out what {self} is planning. {Self} will pay nearly as much to have a false report sent back."
          - "{Self} has agreed to meet {foe} on neutral ground, and asks the party to come as witnesses."
          - "{Foe} has been attacked in the street, and {self} is the obvious suspect. {Self.subject} asks the party to find who really did it."
      - when: { type: companion }
        text:
          - "{Self} asks for {self.their} share of the next job in advance, and it is in {friend's} hands by evening."
          - A prisoner taken by the party recognizes {self}, and offers to tell them what {foe} knows.
          - "{Self} will join the party without pay, in return for help against {foe} when the time comes."
          - "{Self} slips out of camp every few nights to send word to {friend}. One night {self.they} {self~do} not come back."
          - The party's next employer turns out to be {foe}, and {self} asks to be introduced under another name.
          - "{Self} signs on for one job only. Whether {self.they} {self~stay} depends on how the party treats {friend}."
      - when: { type: enemy }
        text:
          - "{Self} has the party cornered, and lets them go on hearing that they have also crossed {foe}."
          - "{Self} has been paid {fee} to stop the party, but would drop the job for something to use against {foe}."
          - "Beaten once, {self} offers a trade: the name of {self.their} employer for a message carried to {friend}."
          - "{Friend} begs the party to bring {self} in alive before {army} can do it the other way."
          - "{Self} robs the party of one thing only, and it makes no sense until they hear about {foe}."
          - There is a price of {fee} on {self}, and the money was put up by {foe}.
      - when: { type: boss }
        text:
          - "{Self's} people have closed every way out of {home}, and will keep them closed until {foe} is handed over."
          - "{Friend} is the only person admitted to {self} unsearched, and might be persuaded to leave a door open."
          - "{Self} invites the party to dinner and offers them {fee} to change sides. The doors are locked during dessert."
          - "{Self's} second-in-command thinks that the business with {foe} is ruining the organization, and wants to talk."
          - "{Notable.introduced} has been taking {self's} money for years, and now needs the party to end the arrangement."
      - when: { type: merchant }
        text:
          - "{Self} will cancel the party's bill if they collect a much older one from {notable.introduced}."
          - "{Self} will sell to the party at cost for as long as they bring news of {foe}."
          - A shipment of {self's} is stuck near {far}, and packed inside it is something meant for {friend}.
          - "{Self} sold the party an item by mistake, and will pay {fee} to have it back before {foe} hears."
          - "{Self} keeps the best stock off the shelves, for customers who have done {friend} a good turn."
          - An inspector from {guild} is due, and {self} needs one crate to be somewhere else until evening.
      - when: { type: trainer }
        text:
          - A pupil of {self's} has been hurt in a way that {self.they} {self~recognize}, and {self.subject} wants to know who else is teaching it.
          - "{Self} waives the fee for anyone who will look in on {friend} once a week."
          - The final test that {self} sets the party looks a good deal like a private errand.
      - when: { type: guard }
        text:
          - "{Self} has confiscated something addressed to {foe}, and has until the end of the shift to lose it."
          - "{Self} is to be moved to a post near {far}, and wants the party to learn who asked for that."
          - "{Self} will look the other way for one night, in return for word of {foe's} movements."
          - "{Self} has been handed an order to arrest {friend}, and asks the party to get there first."
          - "{Self} left {self.their} post for an hour to see {friend}, and something got past. {Self.subject} needs it found before the morning report."
      - when: { type: noble }
        text:
          - "{Self's} seal has turned up on an order that {self.they} never gave, and {foe} has the original."
          - "{Self} wants to walk through {home} for one night unrecognized, with the party ten paces behind."
          - "{Self} can get the party into any house in {home}, and wants them to start with {foe's}."
          - "{Self} cannot be seen visiting {friend}, and needs go-betweens with no reputation to lose."
          - "{Self} holds the deciding vote on a matter dear to {notable.introduced}, and will trade it for help with {foe}."
      - when: { type: commoner }
        text:
          - "{Self} has been left {fee} by a stranger, and is too frightened to collect it alone."
          - "{Self} hides the party from a search without being asked, and afterward mentions {foe}."
          - "{Self} offers the party a bed and a meal, and over the meal asks what people like them charge."
          - "{Self} saw something at work that {foe} would pay to keep quiet, and has no idea how one goes about that."
          - The neighbors have collected {fee} to help {self}, and ask the party to take the job without saying who paid.
      - when: { type: companion, apart: false }
        text:
          - "{Foe} offers to give {self} no more trouble, in return for a report on the party each week."
      - when: { type: enemy, apart: false }
        text:
          - "{Self's} own crew has sold {self.object} to {foe}, and the party is the only help within reach."
      - when: { type: trainer, apart: false }
        text:
          - "{Foe} has enrolled a spy in {self's} class. {Self} asks the party to join and find out which."
          - "{Self} will teach {self.their} best technique only to a pupil who has carried a message to {foe} and brought back the answer."
          - "{Self's} most gifted pupil has gone to work for {foe}, and has taken the lesson notes along."
      - when: { type: commoner, apart: false }
        text:
          - "{Self} has been summoned before {rulers} at {foe's} request, and wants someone to come along."
      - when: { type: guard, apart: false }
        text:
          - "{Foe's} name keeps turning up in the visitors' log, in three different hands. {Self} cannot leave {self.their} post, and asks the party to learn why."
      - when: { type: noble, apart: false }
        text:
          - "{Self} is giving a dinner at which {foe} will be a guest, and hires the party as waiters."
      - when: { type: merchant, apart: false }
        text:
          - "{Self's} suppliers have all raised their prices in the same week. {Self.subject} suspects {foe} and wants proof."
