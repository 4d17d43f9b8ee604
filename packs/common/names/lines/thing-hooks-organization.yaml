# A group's name may be plural, so it is never the subject of a verb that shows number.
names:
  lines:
    thing_hook:
      - id: thing_hook_organization
        tags: [names_lore]
        when: { family: organization }
        text:
          - "A pension from {it} is being paid to someone who was supposed to have been silenced."
          - "The uniforms of {it} have been stolen from the laundry, all forty of them."
          - "An auditor sent to examine {it} has joined, and so has the one sent after her."
          - "The minutes of the next meeting of {it} are already circulating in {town}."
          - "A mother has chained herself to the door of {it}, and will say why only to the founder."
          - "Members of {it} have been quietly moving their families out of {town}."
          - "A clerk has found that the rules of {it} make the cook the lawful head."
          - "Somebody is killing former members of {it}, and the present ones have asked for no inquiry."
          - "{notable} has applied to join {it}, and neither answer is safe."
          - "The seal of {it} has been used on a declaration of war."
          - "A stranger has left a fortune to {it}, on condition that one named member is thrown out."
          - "The yearly payment from {it} to an address in {town} has been returned for the first time."
          - "Half of the members of {it} have been told to meet at midnight, and the other half to stay indoors."
          - "A historian hired to celebrate {it} has found out what happened in the first year."
          - "The headquarters of {it} burned down last night, and the furniture had been moved out the day before."
          - "A prisoner claims to have been acting for {it}, and the leaders honestly cannot tell."
          - "Two couriers from {it} have reached {town} with opposite orders, each warning of an impostor."
          - "The doctor who attends the head of {it} has started buying mourning clothes."
          - "A merger between {it} and {faction} needs one signature, from someone who has gone fishing."
          - "Graves belonging to {it} have been opened, and something has been put into each."
          - "An outsider is wanted to count the votes at a meeting of {it}, and should bring armor."
          - "A play about {it} opens in {town} next week, and includes a scene that only three people witnessed."
          - "The newest recruit to {it} knows the building better than those who live there."
          - "A promise of shelter made by {it} during {calamity} is being claimed by four hundred people at once."
          - "The records of {it} show a member who has attended every meeting for ninety years."
          - "Someone has been doing good deeds in the name of {it}, and the leaders want it stopped."
          - "A locked box held by {it} is to be opened when the last founder dies, and she has just been poisoned."
          - "The landlord of {it} has given thirty days' notice, not knowing what is under the floor."
          - "A message meant for {it} has been delivered to a school, and the children have acted on it."
          - "The second in command of {it} is asking strangers how one would go about disappearing."
          - "Every informer that {faction} placed in {it} has been sent home on the same day, with a gift."
          - "An old rival of {it} has come begging to be taken in, and will not say what is behind him."
          - "The treasurer of {it} has found far more money than there ought to be."
          - "Every member of {it} has received the same anonymous letter, except one."
          - "The founder of {it}, long thought dead, has applied to join under another name."
          - "An election within {it} is tied, and the last voter is in prison in {town}."
          - "Someone has hired {it} to investigate a crime that the members committed."
          - "A distant branch of {it} has kept following an order that was canceled after {event}."
          - "The archives of {it} are being moved tonight, in four loads, three of them decoys."
          - "A debt owed by {it} has been bought by a very quiet old woman."
          - "Two spies inside {it} have spent a year reporting on each other."
          - "A child has inherited the leadership of {it}, and has ideas."
          - "Someone expelled from {it} still knows the passwords, and is selling them cheaply."
          - "The oldest member of {it} wants an escort to {town}, to confess something."
          - "A truce between {it} and {faction} depends on a hostage who has just run away."
          - "An impostor has been recruiting for {it}, and the recruits are better than the real ones."
          - "The locked room at the headquarters of {it} has been opened from within."
          - "The leader of {it} has been dead for a month, and the orders keep coming."
          - "A membership list for {it} is on sale in {town}, and {notable} is on it."
          - "Someone is paying off the debts of {it}, one member at a time."
          - "The founding charter of {it} expires in ten days."
      - id: thing_hook_guild
        tags: [names_lore]
        when: { category: guild }
        text:
          - "A masterpiece submitted to {it} is flawless, and the candidate is nine years old."
          - "A machine that does the work of forty members of {it} is on its way to {town} under guard."
          - "The trade secret of {it} has been chalked on a wall in {town}, all but the last step."
          - "A strike by {it} is in its ninth week, and nobody will say what the demand is."
          - "An outsider is doing better work than any master of {it}, and has gone missing."
          - "The apprentices of {it} have locked themselves in with the accounts."
          - "A piece bearing the mark of {it} has failed and killed someone important."
      - id: thing_hook_order
        tags: [names_lore]
        when: { category: order }
        text:
          - "A house of {it} that was written off after {calamity} has sent for fresh candles."
          - "The thing that was entrusted to {it} has asked to be let go."
          - "A novice of {it} has read the original rule, and found that it says the opposite."
          - "The last two members of {it} disagree about what they are guarding."
          - "A deserter from {it} claims to be the only one still keeping the vow."
          - "An old promise obliges {it} to defend someone whom they all despise."
      - id: thing_hook_cult
        tags: [names_lore]
        when: { category: cult }
        text:
          - "The members of {it} have all paid their debts and given away their winter coats."
          - "A parent wants a child brought home from {it}, but the child is now in charge."
          - "Something has begun answering the prayers of {it}, and it is not what they were addressing."
          - "The date foretold by {it} has passed, and the members look satisfied."
          - "The founder of {it} made it all up, and wants help now that it is coming true."
          - "The only free kitchen in {town} is run by {it}."
      - id: thing_hook_company
        tags: [names_lore]
        when: { category: company }
        text:
          - "The last job done by {it} is missing from the books, and so is everyone who was on it."
          - "A contract signed by {it} long ago has no end date, and the client's heir has found it."
          - "The rolls of {it} list forty people who draw pay and have never been seen."
          - "Both sides of the same dispute have hired {it}, and paid in advance."
          - "The paymaster of {it} has vanished, a day before six months of wages fall due."
          - "Veterans of one job for {it} are dying in the order that they signed."
      - id: thing_hook_gang
        tags: [names_lore]
        when: { category: gang }
        text:
          - "A tunnel dug by {it} has broken into another one, heading for the same vault."
          - "The boss of {it} wants to retire, and needs a convincing murder."
          - "An undercover officer has risen to lead {it}, and has stopped filing reports."
          - "Members of {it} have started returning what they stole, and they look frightened."
          - "A theft by {it} has netted something that they cannot sell, keep or give back."
          - "The only people keeping order in half of {town} belong to {it}."
      - id: thing_hook_noble_house
        tags: [names_lore]
        when: { category: noble_house }
        text:
          - "A midwife's deathbed statement concerns {it}, and three people are riding to hear it first."
          - "No member of {it} has lived past forty, and the present head has a birthday next week."
          - "The servants of {it} have been running the family for three generations, and need a new figurehead."
          - "The heir of {it} has come home after ten years, and so has another."
          - "One portrait in the gallery of {it} has been turned to the wall, and it is recent."
          - "The fortune of {it} dates from the week of {event}, and a clerk has noticed."
