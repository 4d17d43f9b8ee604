# For someone with followers and a scheme under way. Each hook sets the party against them.
characters:
  stories:
    - id: closed_gate
      element: tragic_loss
      tone: grim
      when: { type: boss }
      event: "{Self.again's} daughter died {ago} outside a gate that the officer on duty, {foe}, would not open after hours. A driver named {friend} stopped to help, and has been with {self.object} ever since."
      roles:
        friend:
          tie: ally
          description: "{Friend} is the only one of {self's} people who saw the girl alive, and is asked about it most nights."
        foe:
          tie: enemy
          description: "{Foe} followed the regulation, and has carried a copy of it ever since."
      secret: "{Self.subject} had set out late because of a card game."
      fear: Forgetting the sound of her voice.
      wants:
        - id: closed_gate_revenge
          motive: revenge
          bent: cruel
          want: "{Self.again} means to shut every gate of {origin} from the outside, and to keep them shut."
          obstacle: "{Foe} has offered to come out alone, which would spoil it."
          why: to make all of {origin} suffer for that locked gate
          goal: close the last way out of {origin}
          hook: "{Foe} hires the party to be delivered to {self}, in the hope of saving the town. {Self} refuses the delivery."
        - id: closed_gate_love
          motive: love
          bent: cruel
          want: "{Self.again} has kept the body in ice, and has been promised that she can be woken at the cost of other children's years."
          obstacle: "{Foe} has found out, and is moving the children of {home} away by night."
          why: to have {self.their} daughter back
          goal: find where {foe} has taken the children
          hook: The party is asked to get a school out of {home} unseen. {Friend} is at the checkpoint, and has not decided what to tell {self}.
        - id: closed_gate_power
          motive: power
          bent: cruel
          want: "{Self.again} has resolved to hold every key in the country, and has started with those of {home}."
          obstacle: "{Foe} now commands the one gate that matters, and still follows the regulations."
          why: never again to stand outside a door
          goal: get {self.their} own people onto every gate
          hook: Gatekeepers are being bought or buried all over the district. The last honest one, {foe}, asks the party for help against {self}.
    - id: written_off_hostage
      element: tragic_loss
      tone: [grim, heroic]
      when: { type: boss }
      event: "{Self.again's} brother was one of thirty hostages whom a negotiator, {foe}, wrote off {ago} to save a ransom. The one hostage who lived, {friend}, brought {self} his last message."
      roles:
        friend:
          tie: ally
          description: "{Friend} changed the last message to something kinder, and has watched what {self} built on it."
        foe:
          tie: enemy
          description: "{Foe} still teaches the case, as an example of firmness."
      secret: "{Self.subject} had the money, and waited to see whether someone else would pay."
      fear: Being asked to name a figure.
      wants:
        - id: written_off_hostage_knowledge
          motive: knowledge
          bent: cruel
          want: "{Self.again} wants to learn whom {foe} would pay for, and is taking people in ascending order to find out."
          obstacle: So far {foe} has not offered a coin.
          why: to find the one life that {foe} thinks is worth the money
          goal: trace the child whom {foe} has never acknowledged
          hook: The families of six captives hire the party, because {foe} will not deal and {self} will deal with nobody else.
        - id: written_off_hostage_wealth
          motive: wealth
          bent: cruel
          want: "{Self.again} has gone into the same trade, and means to collect that ransom a hundred times over."
          obstacle: "{Foe} has persuaded {rulers} to make paying it a crime."
          why: to collect what nobody would pay for {self.their} brother
          goal: take someone whom the lawmakers cannot write off
          hook: "{Notable.introduced} has been seized by {self}. The party is to carry a ransom that officially does not exist."
    - id: last_lesson
      element: apprenticeship
      tone: [grim, heroic, wry]
      when: { type: boss }
      early: true
      event: In {self.their} youth {self} was the best pupil of a famous master, {foe}, and was dismissed for asking what the last lesson was. A slower pupil, {friend}, left the same day out of loyalty.
      toll: "{Self.again's} twin stayed for the last lesson, and was carried out of it."
      roles:
        friend:
          tie: ally
          description: "{Friend} has never understood {self's} work, and is therefore allowed to see all of it."
        foe:
          tie: enemy
          description: "{Foe} has taken no pupil since, and keeps a bag packed."
      secret: "{Self.subject} listened at the door, heard the last lesson, and did not understand it."
      fear: Being second best in a room, and knowing it.
      wants:
        - id: last_lesson_knowledge
          motive: knowledge
          bent: cruel
          want: "{Self.again} has been hunting down the other pupils and getting out of each whatever was taught."
          obstacle: "{Foe} gave every one of them a different piece, and kept one back."
          why: to learn the lesson that {foe} withheld
          goal: take the one pupil who is still at large
          hook: A frightened stranger teaches the party half of something, so that it will not be lost. {Self} hears of it within the week.
        - id: last_lesson_revenge
          motive: revenge
          bent: cruel
          want: "{Self.again} is buying and destroying everything that {foe} ever made, wrote or taught."
          obstacle: The greatest work is built into the foundations of {origin}, with people living on it.
          why: to leave no sign that {foe} ever lived
          goal: get a crew under {origin}
          hook: "{Foe} asks the party to save one piece of work from {self}, and admits on the way what it is holding up."
    - id: penal_colony
      element: exile
      tone: [grim, heroic]
      when: { type: boss }
      event: "{Ago} {self.again} was shipped to a penal colony near {far} on the evidence of a partner, {foe}. Within a year the guards were taking {self.again's} orders, and the chief of them, {friend}, drove {self.object} out of the gate."
      toll: "{Self.again's} brother, sentenced with {self.them}, did not survive the voyage."
      roles:
        friend:
          tie: ally
          description: "{Friend} changed sides on the day that {self} remembered a child's birthday, and has not looked back."
        foe:
          tie: enemy
          description: "{Foe} has moved house four times since the news came, each time to somewhere with fewer windows."
      secret: "{Self.subject} had been about to give the same evidence against {foe}, and was a day late."
      fear: Being counted, morning and evening.
      wants:
        - id: penal_colony_wealth
          motive: wealth
          bent: cruel
          want: "{Self.again} wants {self.their} half of the old business, with interest, and has been seizing its shipments on account."
          obstacle: "{Foe} has signed the whole concern over to {guild}, which can afford guards."
          why: to collect {self.their} half, down to the last coin
          goal: take the quarter's biggest shipment
          hook: The party is hired to guard a warehouse. {Self} sends them a statement of account, showing the night on which it will be emptied.
        - id: penal_colony_survival
          motive: survival
          bent: cruel
          want: The sentence still stands, so {self.again} is destroying every record of the trial and everyone who could replace one.
          obstacle: "{Foe} has lodged a sworn copy with a stranger, to be opened on any accident."
          why: never to be sent back to {far}
          goal: learn who holds the last copy of the verdict
          hook: A court clerk leaves a sealed packet with the party and is dead by morning. {Self} would like to buy it, the first time.
    - id: cleared_town
      element: exile
      tone: [grim, heroic]
      tags: [law]
      when: { type: boss }
      event: When {origin} was cleared to make room for a reservoir {ago}, {self.again} led its people out with what they could carry. The commissioner, {foe}, had promised them land, and a schoolteacher named {friend} still has the letter.
      toll: "{Self.again's} father refused to leave his house, and is still in it."
      roles:
        friend:
          tie: mentor
          description: "{Friend} wrote {self's} first speeches, and has been unhappy with the recent ones."
        foe:
          tie: enemy
          description: "{Foe} regards the clearance as a model of its kind, and has been asked to plan another."
      secret: "{Self.subject} was paid to bring the people out quietly, and it was the start of {self.their} fortune."
      fear: That the children have stopped asking when they are going home.
      wants:
        - id: cleared_town_duty
          motive: duty
          bent: cruel
          want: "{Self.again} swore to find them a town, and has settled on {home}, whose present inhabitants will have to move."
          obstacle: "{Foe} has heard of the plan and is arming the inhabitants, for a fee."
          why: to house {self.their} people, whoever has to be turned out
          goal: empty the first three streets
          hook: Families in {home} are finding numbers chalked on their doors, with a date. They ask the party to go and see {self}.
        - id: cleared_town_revenge
          motive: revenge
          bent: cruel
          want: "{Self.again} intends to do to {foe's} estate exactly what was done to {origin}, with the same three days' notice."
          obstacle: Six hundred tenants live on it, and {foe} is making sure that they stay.
          why: to drive {foe} from home, as {self.their} people were driven
          goal: get the charges laid above {foe's} estate
          hook: An engineer who has deserted {self} tells the party what is going to happen, and that the notice was served yesterday.
    - id: unpaid_regiment
      element: military_service
      tone: [grim, heroic]
      when: { type: boss }
      life: { background: soldier }
      event: "{Self.again's} regiment won a war for {origin}, and was disbanded at the border {ago} to save its back pay. The minister responsible was {foe}, and the sergeant who suggested keeping the weapons was {friend}."
      toll: "{Self.again's} brother, who had lost both legs, died begging outside the ministry."
      roles:
        friend:
          tie: ally
          description: "{Friend} calls the roll for {self} every morning, including the dead."
        foe:
          tie: enemy
          description: "{Foe} was given a medal for the saving, and has offered to settle at a tenth."
      secret: "{Self.subject} was paid in full, privately, to march the others home quietly."
      fear: The day when the old soldiers ask what it was all for.
      wants:
        - id: unpaid_regiment_wealth
          motive: wealth
          bent: cruel
          want: The veterans still follow {self}, who is collecting the arrears from anyone who travels to or from {origin}.
          obstacle: "{Foe} has hired a new army to stop it, also on credit."
          why: to see the regiment paid to the last day
          goal: take the treasury convoy
          hook: The party is stopped by very disciplined robbers and given a receipt signed by {self}, to be presented to {foe}.
        - id: unpaid_regiment_revenge
          motive: revenge
          bent: cruel
          want: "{Self.again} means to give the enemy back every fort that the regiment took."
          obstacle: "{Foe} has moved families into them, so that it cannot be done without a massacre."
          why: to undo the victory that was never paid for
          goal: open the first fort from the inside
          hook: A fort's commander hires the party to find who has been copying her keys. The trail leads to {self}, and the attack is in four days.
    - id: long_siege
      element: military_service
      tone: [grim, heroic]
      when: { type: boss }
      life: { background: soldier }
      event: "{Self.again} held {far} through a siege of two hundred days, by methods that the relieving general, {foe}, called crimes. The garrison's surgeon, {friend}, refused to testify."
      toll: "{Self.again's} own cousin was among those put outside the walls to save food."
      roles:
        friend:
          tie: ally
          description: "{Friend} knows what the garrison ate, and has stayed with {self} because nobody else can be talked to."
        foe:
          tie: enemy
          description: "{Foe} could have arrived sixty days sooner, and needs the story to be about {self}."
      secret: Terms were offered on the ninth day, and they were generous. {Self.subject} told nobody.
      fear: An unguarded door, anywhere.
      wants:
        - id: long_siege_survival
          motive: survival
          bent: cruel
          want: "{Self.again} is sure that the enemy is coming back, and is putting all of {home} on siege rations to be ready."
          obstacle: "{Foe} is on the way with a warrant and a column, which {self} takes for the enemy."
          why: never to be caught unprepared again
          goal: get every scrap of food in {home} under one lock
          hook: The party gets into {home} easily enough, and then learns that {self} has let nobody out for a month.
        - id: long_siege_knowledge
          motive: knowledge
          bent: cruel
          want: "{Self.again} wants to know why the relief took so long, and has been kidnapping staff officers to ask."
          obstacle: Each knows only that the order to halt came from {foe}, who never travels with fewer than fifty guards.
          why: to learn why {foe} delayed the relief
          goal: take {foe's} private secretary alive
          hook: The party is hired to recover a missing colonel. They find him unharmed in {self's} cellar, on the siege ration, in his fortieth day.
    - id: deniable_unit
      element: military_service
      tone: [grim, heroic]
      when: { type: boss }
      life: { background: soldier }
      event: "{Self.again} ran a unit that {army} has never admitted to, until its controller, {foe}, sent it into an ambush {ago} to close the file. {Self.again} walked out with one other, {friend}, and the unit's records."
      toll: "{Self.again's} sister had joined the unit a month before, on {self.their} recommendation."
      roles:
        friend:
          tie: ally
          description: "{Friend} tastes {self's} food and checks under the bed, and has not slept indoors since."
        foe:
          tie: enemy
          description: "{Foe} has a quiet office, a garden and a second unit."
      secret: "{Self.subject} knew that it was an ambush, and went in last."
      fear: Being thanked for {self.their} service.
      wants:
        - id: deniable_unit_power
          motive: power
          bent: cruel
          want: The records implicate half of {rulers}, and {self.again} has begun giving those people instructions.
          obstacle: "{Foe} is removing them faster than they can be used."
          why: to rule from behind the scenes
          goal: get {self.their} own candidate put over {foe}
          hook: Three officials have voted against their own interests and then died. The fourth asks the party to steal one page from {self}.
        - id: deniable_unit_redemption
          motive: redemption
          bent: cruel
          want: "{Self.again} means to atone by killing everyone who ever gave the unit an order, and then to stand trial."
          obstacle: "{Foe} keeps putting innocent names into the copies that {self} relies on."
          why: to punish everyone behind the unit, and then {self.themself}
          goal: confirm the next name on the list
          hook: A harmless retired clerk has been sent a date by {self}. The party has until then to prove that the record is forged.
    - id: gang_runner
      element: humble_origins
      tone: [grim, wry]
      when: { type: boss }
      event: "{Self.again} started at nine as a runner for a dockside gang, and rose by being the only one who could count. {Ago} {self} threw its chief, {foe}, out of an upstairs window, while {self.their} {friend_sibling} {friend} held the door."
      toll: "{Self.again's} youngest brother had been killed on one of the old chief's errands the week before."
      roles:
        friend:
          tie: family
          description: "{Friend} did all that {self} asked on the way up, and would now like to keep a shop."
        foe:
          tie: enemy
          description: "{Foe} landed on an awning, and has been recruiting from a wheeled chair ever since."
      secret: It was really {friend} who threw {foe} out. {Self.subject} froze, and has been living on the credit.
      fear: A clever child who is good at figures.
      wants:
        - id: gang_runner_survival
          motive: survival
          bent: cruel
          want: "{Self.again} knows just how such a thing is done, and is getting rid of every lieutenant able enough to do it."
          obstacle: Each one who gets away goes straight to {foe}.
          why: to be the first in {self.their} position to die in bed
          goal: find out which lieutenant is writing to {foe}
          hook: "{Self's} best lieutenant has been invited to an upstairs room, and offers the party everything she knows to get her out of {home}."
        - id: gang_runner_love
          motive: love
          bent: cruel
          want: "{Self.again} did it all to keep {friend} safe, and now has {friend} guarded day and night in a house with no outside handles."
          obstacle: "{Foe} has offered the prisoner a way out, and the offer is being considered."
          why: to keep {friend} where nothing can happen
          goal: find out how the notes are getting into the house
          hook: A note thrown from a barred window asks the party for rescue. It is signed by {friend}, who begs them not to hurt {self}.
