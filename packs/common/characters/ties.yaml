# Who stands by them. A tie comes between the wound and the want, and is true of any wound that meets its needs.
characters:
  ties:
    - id: night_walks
      asserts: [not outdone]
      tone: [grim, heroic]
      text: On the nights when {self.again} cannot sleep, a neighbor named {friend} gets up and walks the streets alongside.
      description: "{Friend} has worn out two pairs of boots this way, and claims to need the exercise."
      hook: "{Self} did not come down for the walk last night, and {friend} has found the door open."
    - id: told_a_stranger
      asserts: [not guilty, not entrusted]
      text: "{Self.again} once told the whole story to a stranger on a long journey, and the stranger, {friend}, got off at the same stop."
      description: "{Friend} was on the way to somewhere else, and still has the other half of the fare."
      hook: The people whom {friend} was traveling to meet have come looking, and {self} asks the party what they want.
    - id: soup_on_the_step
      asserts: [not guilty, not entrusted]
      tone: cosy
      text: Ever since, a pot of soup has appeared on {self.again's} step each week from {friend} next door, who denies it.
      description: "{Friend} wants the pots back, but cannot ask without confessing."
      hook: This week there was no soup, and {self} asks the party to help break down {friend's} door.
    - id: sibling_moved_in
      asserts: [not hunted]
      tone: [wry, cosy]
      type: family
      text: "{Self.again's} {friend_sibling} {friend} came for a weekend to help, and has been in the spare room ever since."
      description: "{Friend} has rearranged the kitchen, and regards this as moral support."
      hook: "{Friend} has written to {foe} without telling {self}, and asks the party to get the letter back."
    - id: sibling_keeps_count
      asserts: [not guilty, not outdone, not entrusted, not parted, not missing, not hunted, not threatened]
      tone: [grim, heroic]
      type: family
      text: The family would like it forgotten, all but {self.again's} {friend_sibling} {friend}, who brings it up at every meal.
      description: "{Friend} has been cut out of two wills for taking {self's} side."
      hook: The family has offered {friend} a way back, at a price that concerns {self}. {Friend} asks the party to hear the terms.
    - id: married_anyway
      asserts: [not threatened, not witnessed, not outdone, not entrusted, not robbed]
      tone: [heroic, cosy]
      type: romantic
      text: "{Self.again} tried to break off an engagement because of it, but {friend} would not take back the ring."
      description: "{Friend} has fixed the wedding for the week after all this is over, and moves the date without complaint."
      hook: "{Friend} has stopped waiting, and hires the party to end the business with {foe} by spring."
    - id: old_teacher_writes
      asserts: [not guilty]
      type: mentor
      early: true
      text: "{Self.again's} old teacher, {friend}, heard about it and sent four pages of advice, most of it sound."
      description: "{Friend} still returns {self's} letters with the spelling corrected."
      hook: "{Friend's} latest letter has three spelling mistakes in it, and {self} is certain that it is a call for help."
    - id: foes_former_clerk
      asserts: [not guilty, not outdone]
      tone: [grim, heroic]
      text: Help has come from {friend}, who worked for {foe} for nine years and left without collecting the last month's pay.
      description: "{Friend} knows all of {foe's} habits, and has not yet said what was the last straw."
      hook: "{Friend} still has a key to one of {foe's} doors, and will lend it to the party but not to {self}."
    - id: foes_own_child
      asserts: [not hunted]
      tone: [heroic, wry]
      type: romantic
      text: To complicate matters, {self.again} is in love with {friend}, who is {foe's} godchild.
      description: "{Friend} dines with {foe} once a week, and comes away with indigestion and news."
      hook: "{Foe} has arranged a match for {friend}, who asks the party to make the suitor think better of it."
    - id: owes_a_life
      asserts: [not outdone]
      tone: heroic
      text: "{Friend}, whom {self} once pulled out of a flood, heard about it and has turned up to return the favor."
      description: "{Friend} considers that small services do not count, and is waiting for something fatal."
      hook: "{Friend} has gone alone to settle things with {foe}, and {self} asks the party to get there first."
    - id: game_of_draughts
      tone: [wry, cosy]
      text: "{Self.again} told the story over checkers to a retired burglar named {friend}, who has begun asking about {foe's} windows."
      description: "{Friend} cheats, to keep the fingers supple."
      hook: "{Friend} is thinking of coming out of retirement for {self's} sake, and asks the party to check whether locks have changed."
    - id: hides_the_bottle
      asserts: [not outdone, not entrusted, not threatened]
      tone: grim
      text: "{Self.again} drank for a year afterward, until a gravedigger named {friend} showed {self.object} the plot that had been set aside."
      description: "{Friend} calls every morning, smells {self's} breath, and leaves without a word."
      hook: Someone has been leaving bottles on {self's} step, and {friend} wants to know who is paying for them.
    - id: disagrees_entirely
      asserts: [not guilty]
      tone: wry
      text: "{Self.again's} oldest friend, {friend}, thinks that the whole thing should be dropped, and comes along everywhere to say so."
      description: "{Friend} has been right about everything for twenty years, and it has never once helped."
      hook: "{Friend} offers the party double whatever {self} is paying, to fail safely."
    - id: sworn_at_twelve
      tone: [heroic, cosy]
      text: "{Friend}, who swore at the age of twelve to come whenever {self} was in trouble, guessed from one letter and came the same week."
      description: "{Friend} left a good job and a half-eaten dinner, and has asked no questions."
      hook: "{Friend} is in trouble too, and has been too proud to mention the oath. The party hears why from a debt collector."
    - id: landlady_forgets
      asserts: [not guilty, not entrusted, not outdone, not threatened]
      tone: cosy
      text: "{Self.again's} lodgings belong to {friend}, who heard the story and has been forgetting to ask for the rent."
      description: "{Friend} tells callers that {self} is out, abroad or dead, according to how they knock."
      hook: "{Friend} is about to lose the house, and begs the party not to let {self} find out why."
    - id: fighting_lessons
      asserts: [not guilty, not entrusted, not afflicted, not outdone]
      tone: [grim, heroic]
      type: mentor
      text: An old prizefighter named {friend} found {self} punching a wall about it, and has been teaching {self.object} to wait for an opening.
      description: "{Friend} has killed one person, by accident, and watches {self} for the signs."
      hook: "{Friend} asks the party to pick a fight with {self} and win, before someone does it in earnest."
    - id: cousin_with_schemes
      tone: wry
      type: family
      text: "{Self.again's} cousin {friend} has offered a number of solutions, most of them involving a disguise."
      description: "{Friend} has never had a plan work, and has never been caught either."
      hook: "{Friend} has been living in {foe's} house for a week as a foreign dignitary, and needs a retinue."
    - id: sick_spouse
      asserts: [not outdone, not entrusted, not threatened]
      tone: grim
      type: romantic
      text: The strain has told worst on {friend}, to whom {self.again} is married, and who pretends to be getting better.
      description: "{Friend} hides the stained handkerchiefs, and {self} pretends not to wash them."
      hook: "{Friend} has perhaps a season left, and asks the party to see the thing finished while there is time to hear of it."
    - id: keeps_the_notes
      asserts: [not guilty, not outdone]
      tone: [heroic, wry]
      text: A clerk named {friend} has taken an interest, and keeps every fact of the case in a shoebox, by date.
      description: "{Friend} has never had an adventure, and takes this one very seriously."
      hook: The shoebox has been stolen, and {friend} thinks that it must have held something that neither of them noticed.
    - id: nurse_who_stayed
      asserts: [not outdone, not entrusted, not threatened]
      tone: [grim, heroic]
      text: "{Self.again} collapsed in the street soon afterward, and was carried indoors by {friend}, who has kept an eye on {self.object} since."
      description: "{Friend} can tell from across a room whether {self} has eaten."
      hook: "{Friend} has been warned to stay away from {self}, and shows the party the bruises."
    - id: choir_neighbor
      asserts: [not guilty, not hunted]
      tone: cosy
      text: The first to be told was {friend}, who stands next to {self} in the choir and got it in whispers over six rehearsals.
      description: "{Friend} sings flat and keeps secrets perfectly."
      hook: "{Friend} has overheard something about {foe} from the back row, and needs the party to find out who was speaking."
    - id: former_spouse
      tone: wry
      text: The only one to stand by {self} has been {friend}, to whom {self.they} {self~were} once briefly and disastrously married.
      description: "{Friend} and {self} get on very well now that either can leave."
      hook: "{Friend} is marrying again, and has just learned who is paying for the wedding: {foe}."
    - id: twin_by_post
      tone: [heroic, cosy]
      type: family
      text: "{Self.again's} {friend_sibling} {friend} had the news by letter, and has sent a parcel every month since, with socks and a plan in it."
      description: "{Friend} has never seen {foe}, and has a very clear picture all the same."
      hook: This month's parcel has been opened and sewn up again, and the plan is not in {friend's} writing.
    - id: paid_to_watch
      asserts: [not hunted]
      tone: [grim, wry]
      text: "{Foe} once paid a lodger named {friend} to spy on {self}, and the two now write the reports together."
      description: "{Friend} splits the fee with {self}, and is proud of the style."
      hook: The last report was too good, and {foe} is coming to see for once. {Friend} needs the party to make it true.
    - id: aunt_with_savings
      asserts: [not guilty]
      tone: [heroic, cosy]
      type: family
      early: true
      text: "{Self.again's} {friend_elder} {friend} listened to the end, went upstairs, and came down with a sock full of savings."
      description: "{Friend} had been keeping the money for a funeral, and has decided to put that off."
      hook: The savings turn out to be in marked money from a famous robbery, and {friend} asks the party for discretion.
    - id: cellmate
      asserts: [not guilty]
      tone: grim
      text: A night in the cells after one outburst gave {self} a friend, {friend}, who knows people that {self.again} would rather not need.
      description: "{Friend} has offered twice to have {foe} hurt, as one might offer a chair."
      hook: "{Friend} has mistaken a remark of {self's} for a yes, and the party has until midnight to call it off."
    - id: rival_turned_friend
      asserts: [not guilty, not hunted, not entrusted]
      tone: [heroic, wry]
      text: "{Friend}, who had disliked {self} since they were children, now dislikes {foe} so much more as to count as a friend."
      description: "{Friend} still cannot stand {self}, and would like that understood."
      hook: "{Friend} has been hurt doing {self} a favor, and hires the party to finish it and take the credit."
    - id: lamp_in_window
      tone: [grim, heroic]
      type: romantic
      text: "{Self.again} has walked the streets most nights since, and comes home to {friend}, who leaves a light in the window and asks nothing."
      description: "{Friend} knows exactly where {self} goes, having followed once with a knife in case of need."
      hook: "{Friend} has seen who else follows {self} at night, and gives the party a description."
    - id: shared_allotment
      asserts: [not guilty]
      tone: cosy
      text: "{Self.again} talks it over on most evenings with {friend}, who has the next vegetable plot and regards {foe} as a kind of slug."
      description: "{Friend} gives all advice in terms of slugs, and it is usually right."
      hook: "{Friend} has dug up something among the leeks that has {foe's} name on it."
    - id: apprentice_of_sorts
      asserts: [not guilty]
      tone: [heroic, cosy]
      text: A young neighbor named {friend} heard the story, decided that {self.again} was the hero of it, and now runs errands whether or not there are any.
      description: "{Friend} has started to walk like {self}, who has started to behave better in consequence."
      hook: "{Friend} has gone off to do something brave, and left a note."
    - id: doubting_priest
      asserts: [not outdone]
      tone: [grim, heroic]
      type: mentor
      text: "{Self.again} took it to a chaplain, {friend}, who had no comfort to offer and offered to help instead."
      description: "{Friend} stopped believing some years ago, and has had more time for people since."
      hook: "{Friend} has heard a confession that bears on {self's} trouble, and can only tell the party where to stand."
    - id: barber_network
      tone: [wry, cosy]
      text: "{Self.again} has kept track of {foe} ever since through {friend}, who cuts hair and is told everything."
      description: "{Friend} gives {self} a trim with each report, and there is not much left."
      hook: "{Friend} has learned something so good that it will not keep, and pulls one of the party into the chair."
    - id: same_ward
      needs: [wronged]
      tone: grim
      text: "{Friend}, who lost more to {foe} than {self.again} did, has not spoken since but comes every day and sits."
      description: "{Friend} writes on a slate when it matters, which has been four times."
      hook: "{Friend} stops the party in the street and writes one word on a slate: tonight."
    - id: old_sergeant
      asserts: [not guilty, not outdone]
      tone: heroic
      type: mentor
      text: A retired sergeant named {friend} heard the story, asked three questions, and reported for duty the next morning.
      description: "{Friend} has drawn up a timetable, and inspects {self's} boots."
      hook: "{Friend} has called in four old comrades to help, and asks the party to find out why only three came."
    - id: courting_slowly
      asserts: [not guilty, not outdone, not hunted, not entrusted]
      tone: [wry, cosy]
      type: romantic
      text: It has at least introduced {self} to {friend}, who came to take down the particulars and keeps thinking of further questions.
      description: "{Friend} closed the file a year ago, and has not liked to mention it."
      hook: "{Friend} asks the party to find out, without being obvious, whether {self} has noticed."
    - id: dog_walker
      asserts: [not entrusted, not threatened]
      tone: cosy
      text: "{Self.again} might have stopped going out altogether if {friend} had not kept coming round with a dog that needed walking."
      description: "{Friend} borrowed the dog for the purpose."
      hook: The dog has come home alone, with a note in its collar for {self}.
    - id: sibling_blames
      asserts: [not guilty, not entrusted, not threatened]
      tone: [grim, heroic]
      type: family
      text: "{Self.again's} {friend_sibling} {friend} holds {self.object} partly to blame, and helps anyway."
      description: "{Friend} has said it only once, and neither of them has forgotten the wording."
      hook: "{Friend} has found out something that would acquit {self}, and asks the party to make sure of it before raising any hopes."
    - id: ferried_at_night
      asserts: [not guilty, not outdone]
      tone: [grim, heroic]
      text: A smuggler named {friend}, who charges everyone for everything, has carried {self.again's} messages free since hearing of it.
      description: "{Friend} had a reason to hate {foe} long before, and will not be drawn on it."
      hook: "{Friend} has been caught with one of {self's} messages, and has eaten it. The party has a day to arrange a release."
    - id: student_of_cases
      asserts: [not guilty, not outdone]
      tone: wry
      type: mentor
      text: "{Self.again} has taken the matter to {friend}, who has read a great many stories in which this sort of thing happens."
      description: "{Friend} is usually wrong about the culprit and right about the drains."
      hook: "{Friend} has gathered everyone concerned in one room, and now needs the party to come up with the solution."
    - id: bench_companion
      asserts: [not guilty, not hunted]
      tone: [wry, cosy]
      text: On most days {self.again} eats lunch on the same bench as {friend}, who has followed the story from the start and hates to miss an installment.
      description: "{Friend} has never been to {self's} house, and would find it forward."
      hook: "{Friend} has not been at the bench for three days, and {self} realizes that {self.they} {self~have} no idea where to look."
    - id: only_believer
      needs: [wronged]
      tone: [grim, heroic]
      text: One person, a porter named {friend}, said in public that it was wrong, and has not had a full week's work since.
      description: "{Friend} would say it again, and sometimes does, to the mirror."
      hook: "{Friend} has been offered the old job back for one signature, and asks the party what the paper says."
    - id: passed_the_hat
      needs: [wronged]
      tone: [heroic, cosy]
      text: A neighbor, {friend}, took a hat round the street for {self}, and stood at each door until something went into it.
      description: "{Friend} remembers who gave what, and who pretended to be out."
      hook: Someone put a key in the hat, and {friend} has finally worked out which door it opens.
    - id: advocate_unpaid
      needs: [wronged]
      tone: [heroic, wry]
      tags: [law]
      text: An advocate named {friend} took the case for a share of the winnings, and has now been on it too long to stop.
      description: "{Friend} has let a good practice go to ruin over this, and has never been happier."
      hook: "{Friend} has found a precedent, in a library that lends to nobody."
    - id: spits_daily
      type: family
      needs: [wronged]
      tone: wry
      text: "{Self.again's} {friend_sibling} {friend} has taken it even harder, and crosses town every morning to glare at {foe's} windows."
      description: "{Friend} has not missed a day, and has caught two colds."
      hook: From long glaring, {friend} has noticed that one of {foe's} windows is painted on.
    - id: took_the_knife
      needs: [wronged]
      tone: grim
      text: On the first night {self.again} set out for {foe's} house with a knife, and a baker named {friend} talked {self.object} into the shop until morning.
      description: "{Friend} still has the knife, and uses it for scoring loaves."
      hook: The knife is gone from the bakery, and {friend} runs to the party with flour to the elbows.
    - id: earlier_victim
      needs: [wronged]
      tone: [grim, heroic]
      type: mentor
      text: "{Friend}, to whom {foe} did much the same twenty years ago, has told {self} which mistakes to avoid."
      description: "{Friend} gave up in the end, and needs {self} not to."
      hook: "{Friend} kept one piece of evidence back for twenty years, and wants the party to judge whether {self} is ready for it."
    - id: spare_room_ready
      needs: [wronged]
      tone: [heroic, cosy]
      type: family
      text: "{Self.again's} {friend_sibling} {friend} arrived the next day with a pie and a list of people to be angry with."
      description: "{Friend} adds to the list, and has lately had to turn the page."
      hook: Someone on {friend's} list has come to apologize, and has been followed.
    - id: knows_the_fences
      needs: [robbed]
      weight: 4
      tone: [heroic, wry]
      text: A pawnbroker named {friend} has promised to send word if {foe} ever tries to sell.
      description: "{Friend} has turned away good business to keep the promise, and mentions the figure often."
      hook: Someone has asked {friend} what {crux} would fetch, and is coming back at closing time.
    - id: maid_dusts_it
      needs: [robbed]
      weight: 4
      tone: [wry, cosy]
      text: "{Friend}, who cleans for {foe}, reports that {crux} is being kept somewhere damp."
      description: "{Friend} gives it an extra polish on {self's} behalf."
      hook: "{Friend} is about to be dismissed, and has one more day with the keys."
    - id: stayed_as_eyes
      needs: [ousted, workplace]
      weight: 4
      tone: [grim, heroic]
      text: One of the old hands, {friend}, has stayed on in order to be {self.again's} eyes there.
      description: "{Friend} is called a traitor by everyone else, and cannot explain."
      hook: "{Friend} has missed two reports, and there is someone new doing {friend's} work."
    - id: saved_the_sign
      needs: [ousted]
      weight: 4
      tone: [wry, cosy]
      text: A neighbor named {friend} got the old nameplate of {crux} off the rubbish heap, and is keeping it oiled.
      description: "{Friend} has already bought the screws for putting it back up."
      hook: There is writing on the back of the nameplate, and {friend} wants the party's opinion before showing {self}.
    - id: investigator_doubts
      needs: [blamed]
      weight: 4
      tone: [grim, heroic]
      text: The official who wrote the report, {friend}, has since come privately to say that it does not add up.
      description: "{Friend} signed the report, and has not been able to leave it alone."
      hook: "{Friend} is being transferred a long way off, and has one night to show the party the evidence."
    - id: does_not_care
      needs: [blamed]
      weight: 4
      tone: [wry, cosy]
      text: A neighbor named {friend} assumes that {self.again} was behind {crux}, and admires {self.object} for it.
      description: "{Friend} winks whenever {self} protests."
      hook: "{Friend} has been boasting of the connection, and someone now wants to hire {self} to do it again."
    - id: tends_the_grave
      needs: [bereaved]
      weight: 4
      tone: [grim, heroic, cosy]
      text: "{Self.again} shares the care of the grave with {friend}, who loved {crux} and never said so."
      description: "{Friend} takes the mornings and {self} the evenings, and they leave each other notes about the weeds."
      hook: Someone else has been leaving flowers, and {friend} asks the party to watch for who.
    - id: laundry_post
      needs: [parted]
      weight: 4
      text: Messages go in and out with the laundry, by way of a delivery hand named {friend}.
      description: "{Friend} cannot read, and regards this as a professional qualification."
      hook: This week's laundry came out with a message in it from somebody else.
    - id: puts_up_notices
      needs: [missing]
      weight: 4
      tone: [grim, heroic, cosy]
      text: "{Self.again} has put up notices all over {home}, and a printer named {friend} runs off fresh ones whenever the rain has had them."
      description: "{Friend} has aged the face in the picture a little each year, without being asked."
      hook: Someone is taking the notices down within the hour, and {friend} asks the party to see who.
    - id: soft_collector
      needs: [indebted]
      weight: 4
      tone: [wry, cosy]
      text: Even {foe's} collector, {friend}, has taken to knocking very quietly and going away.
      description: "{Friend} is the worst collector in {home}, and is asked to a lot of weddings."
      hook: "{Friend} is being replaced by someone competent, and comes to warn the party."
    - id: stood_surety
      needs: [indebted]
      weight: 4
      tone: [grim, heroic]
      type: family
      text: "{Self.again's} {friend_sibling} {friend} signed as guarantor, and stands to go down too."
      description: "{Friend} signed without reading it, because it was {self} who asked."
      hook: "{Foe} has offered to release {friend} in return for one small betrayal, and {friend} asks the party to help fake it."
    - id: knows_and_stays
      needs: [guilty]
      weight: 4
      tone: [grim, heroic]
      text: "{Self.again} has confessed to one person, {friend}, who was silent for a week and then came back."
      description: "{Friend} has not said that it is forgiven, only that supper is at six."
      hook: "{Friend} talks while asleep, and has a new lodger on the other side of a thin wall."
    - id: guessed_long_ago
      needs: [guilty]
      weight: 4
      tone: [wry, cosy]
      text: A neighbor named {friend} guessed the truth about {crux} at once, and has been changing the subject on {self.again's} behalf ever since.
      description: "{Friend} can get from any topic to the weather in two moves."
      hook: "{Friend} has lost the voice to a cold, in the very week that someone has come asking questions."
    - id: lent_a_name
      needs: [hunted]
      weight: 4
      tone: [grim, heroic]
      text: The papers that {self.again} carries were a gift from {friend}, and belonged to someone whom {friend} had buried.
      description: "{Friend} sometimes looks up too quickly when the papers are read out."
      hook: Someone who knew the papers' first owner is coming to visit, and {friend} asks the party to head them off.
    - id: watches_the_road
      needs: [hunted]
      weight: 4
      tone: [heroic, wry, cosy]
      text: "{Friend}, who sells fruit at the edge of town, hangs out a red cloth whenever a stranger asks questions."
      description: "{Friend} has only the one cloth, and has caused some alarm on washing days."
      hook: The red cloth is out, the stall is overturned, and {self} asks the party to go and look.
    - id: keeps_the_chart
      needs: [afflicted]
      weight: 4
      text: A student of medicine named {friend} calls every week to take measurements, and is the only one who never says that it will pass.
      description: "{Friend} began by wanting a famous case, and would now rather have a dull one."
      hook: "{Friend's} notes have been bought by a stranger, from a landlord who had no right to sell them."
    - id: second_key
      needs: [entrusted]
      weight: 4
      text: Only {friend}, a carpenter with no curiosity, knows where {crux} is kept.
      description: "{Friend} built the hiding place, and has never asked what for."
      hook: "{Friend} has been hired by {foe} to open something, and recognizes the description."
    - id: holds_the_letter
      needs: [witnessed]
      weight: 4
      tone: [grim, heroic, wry]
      text: A sealed account of {crux} is lodged with {friend}, to be opened if {self.again} should have an accident.
      description: "{Friend} checks every morning that {self} is alive, with a trace of impatience."
      hook: "{Friend} heard a false report of {self's} death and has sent the letter off. The party might still catch it."
    - id: loyal_second
      type: family
      needs: [outdone]
      weight: 4
      tone: [heroic, wry, cosy]
      text: "{Self.again's} {friend_sibling} {friend} maintains that the result was a scandal, despite having missed it."
      description: "{Friend} attends every practice, and applauds in the wrong places."
      hook: "{Friend} has challenged {foe's} entire family to a fight, and would like the party to be cousins."
    - id: oldest_regular
      asserts: [indoors]
      needs: [threatened]
      weight: 4
      tone: [heroic, wry, cosy]
      text: The oldest regular, {friend}, has announced an intention to be carried out with the furniture.
      description: "{Friend} has brought in a chain and padlock, and tried them for comfort."
      hook: "{Friend} remembers a promise made about {crux} sixty years ago, and roughly where it was filed."
    - id: inside_the_office
      needs: [threatened]
      weight: 4
      tone: [grim, heroic]
      text: A junior in {foe's} office, {friend}, grew up depending on {crux}, and passes on what is planned.
      description: "{Friend} copies papers at night, with shaking hands."
      hook: "{Foe} has given each junior a different date for the closing, and {friend} realizes it too late."
    - id: saw_it_go
      needs: [robbed]
      weight: 4
      tone: [grim, heroic]
      text: A delivery hand named {friend} saw which room {crux} went into, and has drawn a plan on a scrap of wrapping.
      description: "{Friend} has been finding reasons to deliver to that house twice a week."
      hook: "{Friend} has been asked to carry a long, locked box away from {foe's} house tomorrow, and not told where."
    - id: lent_a_substitute
      needs: [robbed]
      weight: 4
      tone: [heroic, wry, cosy]
      text: A neighbor, {friend}, has brought round the nearest thing to {crux} that could be found, and {self.again} has not the heart to say how far off it is.
      description: "{Friend} asks how it is getting on, and {self} has to keep it out on show."
      hook: "{Friend's} substitute turns out to be stolen too, from someone worse."
    - id: took_them_in
      needs: [ousted]
      weight: 4
      tone: [grim, heroic, cosy]
      text: On the night that {self.again} lost {crux}, a friend of the family named {friend} put {self.object} up, and has never asked for how long.
      description: "{Friend} has had a second key cut, and left it lying about."
      hook: "{Foe} has found out who took {self} in, and has started buying up {friend's} debts."
    - id: refuses_to_go_in
      needs: [ousted]
      weight: 4
      tone: [heroic, wry, cosy]
      text: "{Self.again's} friend {friend} has not gone near the place since, and takes a two-mile detour to avoid seeing it."
      description: "{Friend} has talked nine other people into the detour, and there is now a path."
      hook: On the detour, {friend} has found a back way in that {self} never knew about.
    - id: was_there_too
      needs: [blamed]
      weight: 4
      tone: [grim, heroic]
      text: "{Friend}, who was with {self} at the time, has sworn to {self.again's} innocence so often that people now suspect them both."
      description: "{Friend} has been offered a way out, which is to remember things differently."
      hook: "{Friend} has been arrested as an accomplice, and {self} has two days to find bail or proof."
    - id: gave_a_chance
      needs: [blamed]
      weight: 4
      tone: [heroic, wry, cosy]
      text: Only {friend} would give {self} work after {crux}, saying that somebody so closely watched must be the safest person in town.
      description: "{Friend} leaves the cash box open on purpose, as a compliment."
      hook: Money has gone from {friend's} cash box, and {friend} asks the party to find the thief before {self} hears of it.
    - id: came_to_the_funeral
      needs: [bereaved]
      weight: 4
      tone: [grim, heroic]
      text: A stranger named {friend} came to the funeral, having buried someone on {foe's} account as well.
      description: "{Friend} and {self} meet once a month, and seldom need to speak."
      hook: "{Friend} has stopped coming, and has sold everything but a knife."
    - id: inside_the_house
      needs: [parted]
      weight: 4
      tone: [grim, heroic, wry]
      text: What news there is comes from {friend}, who scrubs {foe's} floors.
      description: "{Friend} softens the reports, and {self} has learned to allow for it."
      hook: For the first time, {friend} has not softened the report.
    - id: shares_the_watch
      needs: [parted]
      weight: 4
      tone: [heroic, wry, cosy]
      text: "{Friend}, who lives across from {foe}, lets {self} keep watch from an attic window."
      description: "{Friend} brings up tea, and has started keeping the log."
      hook: "{Friend} has seen trunks being packed over the way."
    - id: never_says_dead
      needs: [missing]
      weight: 4
      tone: [grim, heroic, cosy]
      type: family
      text: The rest of the family has given up, and only a cousin, {friend}, still uses the present tense.
      description: "{Friend} does it for {self's} sake, and has privately paid for a headstone."
      hook: "{Friend} has been sent something that belonged to {crux}, and asks the party to look into it before {self} is told."
    - id: retired_tracker
      needs: [missing]
      weight: 4
      tone: [heroic, wry]
      type: mentor
      text: A retired finder of runaways, {friend}, has looked over the facts and told {self} not to give up.
      description: "{Friend} has been wrong once, and keeps that file on the bedside table."
      hook: "{Friend} has worked it out, and has been knocked down by a hired tough on the way to say so."
    - id: does_the_sums
      needs: [indebted]
      weight: 4
      tone: [heroic, wry, cosy]
      text: A bookkeeper named {friend} goes through the figures with {self} each week, and has so far kept {foe} off by a matter of pennies.
      description: "{Friend} has been making small errors in {self's} favor, and covering them personally."
      hook: "{Friend} has found the same debt in {foe's} books twice, under different names."
    - id: fellow_debtor
      needs: [indebted]
      weight: 4
      tone: [grim, heroic]
      text: "{Self.again} met {friend} in the line outside {foe's} door, and the two now cover each other's short weeks."
      description: "{Friend} is deeper in than {self}, and makes better jokes about it."
      hook: "{Friend} has missed a payment and vanished, and {foe} says that the debt passes to friends."
    - id: victim_befriends
      needs: [guilty]
      weight: 4
      tone: [grim, heroic]
      text: "{Friend}, who lost as much by it as anyone, has since become {self.again's} closest friend, and does not know."
      description: "{Friend} often says that {self} is the only one who understands."
      hook: "{Friend} has saved up enough to hire the party to find out who was responsible."
    - id: shares_the_blame
      needs: [guilty]
      weight: 4
      tone: [wry, cosy]
      text: "{Friend}, who was supposed to be keeping an eye on {self} that day, considers it a joint effort and has sworn to silence too."
      description: "{Friend} goes red whenever it is mentioned, and has had to invent a condition."
      hook: "{Friend} has confessed to the whole thing alone, and {self} asks the party to prove it a lie."
    - id: got_out_first
      needs: [hunted]
      weight: 4
      tone: [grim, heroic]
      type: mentor
      text: "{Friend}, who got away from {crux} years earlier, has taught {self} how to walk like someone with nothing behind them."
      description: "{Friend} has not slept through a night in eleven years, and says that it gets easier."
      hook: "{Friend} has been recognized, and is leading the pursuit away from {self} on foot."
    - id: invented_a_past
      needs: [hunted]
      weight: 4
      tone: [wry, cosy]
      text: A neighbor named {friend} tells all inquirers that {self.again} has lived next door since birth, and has begun to supply anecdotes.
      description: "{Friend} now half believes it, and is hurt when {self} forgets their childhood."
      hook: "{Friend} has told two strangers two different childhoods, and the strangers are dining together."
    - id: does_not_notice
      needs: [afflicted]
      weight: 4
      tone: [heroic, wry, cosy]
      type: romantic
      text: "{Self.again} is courting {friend}, who took three weeks to notice {crux} and has not mentioned it since."
      description: "{Friend} has quietly rearranged a whole house around it."
      hook: "{Friend} has paid a fortune for a cure, to someone whom the party knows to be a fraud."
    - id: earlier_case
      needs: [afflicted]
      weight: 4
      tone: [grim, heroic]
      type: mentor
      text: An older sufferer named {friend} has shown {self} how to get through a day, and has been honest about the rest.
      description: "{Friend} is some years further along, and lets {self} see it."
      hook: "{Friend} has taken a turn for the worse, and has something to tell {self} about {foe} first."
    - id: sleeps_across_the_door
      needs: [entrusted]
      weight: 4
      tone: [grim, heroic]
      text: "{Self.again} has confided in one person, {friend}, who has slept across the doorway ever since."
      description: "{Friend} does not believe in the thing, but believes in {self}."
      hook: "{Friend} has been found drugged on the threshold, and nothing seems to have been taken."
    - id: minds_it_on_holidays
      needs: [entrusted]
      weight: 4
      tone: [wry, cosy]
      type: family
      text: When {self.again} has to go out, {self.their} {friend_sibling} {friend} sits with {crux} and does the mending.
      description: "{Friend} charges by the hour, in cake."
      hook: "{Friend} has taken {crux} to the market, for the air, and come home with a different bag."
    - id: believes_every_word
      needs: [witnessed]
      weight: 4
      tone: [heroic, wry, cosy]
      text: So far the only person to believe {self} about {crux} is {friend}, who unfortunately believes everything.
      description: "{Friend} has been spreading the story, along with one about the moon."
      hook: One of {friend's} other theories has turned out to be true, and it also involves {foe}.
    - id: took_it_down
      needs: [witnessed]
      weight: 4
      tone: [grim, heroic]
      text: A scribe named {friend} has taken down all that {self.again} saw, and has hidden copies in three places.
      description: "{Friend} had to stop twice while writing it, and go outside."
      hook: Two of the three hiding places have burned down this week.
    - id: trains_at_dawn
      needs: [outdone]
      weight: 4
      tone: [heroic, wry, cosy]
      type: mentor
      text: An old winner of {crux}, {friend}, saw what happened and has offered to take {self} in hand.
      description: "{Friend's} methods involve cold water and very little praise."
      hook: "{Friend} once coached {foe} too, and has something on the conscience."
    - id: patient_spouse
      needs: [outdone]
      weight: 4
      tone: [grim, wry, cosy]
      type: romantic
      text: "{Self.again} is married to {friend}, who has heard about it every evening since and can now do the gestures."
      description: "{Friend} has a bag packed, for a holiday, to be taken when it is over either way."
      hook: "{Friend} has secretly entered too, and is alarmingly good."
    - id: keeps_the_accounts
      needs: [threatened]
      weight: 4
      tone: [heroic, cosy]
      text: "{Friend}, who keeps the fighting fund in an old tin, says that they can hold out until spring."
      description: "{Friend} has been putting money into the tin and entering it as a miracle."
      hook: The tin has been seized as evidence, and {friend} needs it back before anyone adds it up.
    - id: foes_mother
      needs: [threatened]
      weight: 4
      tone: [heroic, wry]
      text: "{Self.again} has one powerful ally in {friend}, who brought {foe} up and is not pleased with the result."
      description: "{Friend} still knows which tone of voice makes {foe} stand up straight."
      hook: "{Friend} has been packed off on a rest cure, and sends the party the address and a rope."
