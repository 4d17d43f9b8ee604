characters:
  # A relationship beyond the two in their story. {other} may be one of the cast, so no line gives them a trade or a past.
  relationships:
    - when: { tie: ally, minors: false }
      unless: { type: boss }
      text:
        - "{Other} has twice given {self} an alibi without asking what it was for."
        - "{Other} keeps a bed made up for {self}, and a story ready for anyone who calls."
        - "{Other} and {self} met in a line at an office of {rulers}, and were friends by the time they reached the front."
        - "{Other} holds {self's} spare key and a letter to be opened if {self.they} {self~go} missing."
        - "{Other} passes on whatever is being said about {foe}, and takes payment in dinners."
        - "{Other} once sat up [two|three|four] nights with {self} through a fever, and neither has mentioned it since."
        - "{Other} thinks that {self's} plans are foolish, and has turned up for every one of them."
        - "{Other} and {self} have lent each other the same {stake} so often that neither knows whose it is."
        - "{Other} has a grievance of long standing against {foe}, and compares notes with {self} once a month."
        - "{Other} was the first person in {home} to ask {self} to dinner, and still does every week."
        - "{Other} checks {self's} letters before they are sent, and takes out the worst parts."
        - "{Other} and {self} were once stuck near {far} for [six|nine|eleven] days, and came back still speaking."
    - when: { tie: enemy, minors: false }
      unless: { type: boss }
      text:
        - "{Other} wanted the position that {self} now holds, and has a long memory."
        - "{Other} warns newcomers to {home} against {self}, with a different reason each time."
        - "{Other} and {self} were friends until a loan of {stake}, which each remembers making."
        - "{Other} spies on {self} out of plain dislike, and hopes to find a buyer for the results."
        - "{Other} lost {stake} by following {self's} advice, and means to get it back in some form."
        - "{Self} once corrected {other} in public, and was right. It has not been forgiven."
        - "{Other} has lodged [five|seven|eleven] complaints against {self}, and is drafting another."
        - "{Other} thinks that {self} is a bad influence on {friend}, and says so to anyone."
        - "{Self} gave evidence against a friend of {other's}, and has been finding dead rats on the step ever since."
    - when: { tie: neutral, minors: false }
      unless: { type: boss }
      text:
        - "{Other} sells {self} news of {foe}, and would sell to anyone else at the same price."
        - "{Other} gets {self's} mail by mistake, and brings it over a day later, resealed."
        - "{Other} once saw {self} in tears, and both have been very formal since."
        - "{Other} has done business with both {self} and {foe}, and never discusses one with the other."
        - "{Other} and {self} play the same board game every week, and know almost nothing about each other."
        - "{Other} has heard both sides of the business with {foe}, and declines to have an opinion."
        - "{Other} and {self} trade small favors and keep the count exactly even."
        - "{Other} is holding a box for {self}, at a monthly rate, and has never asked what is in it."
        - "{Other} and {self} share a wall and a dispute about a drain, conducted with great courtesy."
    - when: { tie: family, minors: false }
      text:
        - "{Other} is a cousin who disapproves of {self} in public, but still sends socks."
        - "{Other}, a cousin, has known {self} since the cradle and cannot be impressed."
        - "{Other} is a distant relative who came to stay for a week, two years ago."
        - "{Other} is a cousin who writes every month to ask when {self} will settle for a quiet life."
        - "{Other}, a cousin, inherited half of a house with {self}. Neither will sell or mend the roof."
        - "{Other} is a cousin who always sets a place for {self} on holidays, just in case."
        - "{Other} is a cousin who tells the rest of the family that {self} is doing very well."
        - "{Other}, a second cousin, has borrowed from {self} [twice|three times] and is working up to asking again."
        - "{Other} keeps the family's papers, and has found something in them that {self} ought to see."
    - when: { tie: romantic }
      unless: { type: boss }
      text:
        - "{Other} has agreed to marry {self} once the business with {foe} is over, and has begun asking for a date."
        - "{Other} and {self} have ended it [twice|three times|four times], and each still has the other's key."
        - "{Other} and {self} have been courting by letter for a year, and are shy in person."
        - "{Other} loves {self}, and is tired of coming second to the trouble with {foe}."
        - "{Other} and {self} believe that their romance is a secret. The whole street knows."
        - "{Self} walks {other} home every evening, by a route that has been getting longer."
    - when: { tie: mentor, minors: false }
      unless: { type: boss }
      text:
        - "{Other} lends {self} one book at a time, and asks questions afterward."
        - "{Other} once faced someone like {foe}, and will tell {self} everything except how it ended."
        - "{Other} charges {self} one coin for each piece of advice, so that it will be listened to."
        - "{Other} is the person whom {self} goes to for advice, and is usually right."
        - "{Other} taught {self} how to get on in {home}, and still corrects {self.them} in company."
        - "{Other} saw {self} through a very bad year, by setting {self.them} one small task a day."
        - "{Other} answers {self's} long letters with one line, usually a question."
        - "{Other} taught {self} to wait before acting, and considers the lesson unfinished."
        - "{Self} brings every plan to {other}, who has so far approved of one."
    - when: { tie: rival, minors: false }
      unless: { type: boss }
      text:
        - "{Other} takes up whatever {self} takes up, a month later and with better equipment."
        - "{Other} and {self} are scrupulously polite, and each knows the other's income to the coin."
        - "{Other} is in the same line of work as {self}, and never misses a chance to say who is better at it."
        - "{Other} and {self} compete over everything from lodgings to compliments."
        - "{Other} has beaten {self} at the yearly games in {home} twice running, and is insufferable about it."
        - "{Other} and {self} both want the favor of {notable.introduced}, and each keeps track of the other's visits."
        - "{Other} has bet {stake} that {self's} plans will come to nothing, and asks after them warmly."
        - "{Other} steals {self's} best stories, and tells them better."
    - when: { tie: subordinate, minors: false }
      unless: { type: boss }
      text:
        - "{Other} takes {self's} messages, and decides which of them are worth passing on."
        - "{Other} works as {self's} assistant, and has unknowingly begun to copy {self.their} walk."
        - "{Other} resigns from {self's} service about once a season, and is always back by morning."
        - "{Other} was caught stealing from {self}, and was given a job instead of a beating."
        - "{Other} runs {self's} errands, and has worked out far more than {self} has explained."
        - "{Other} covers for {self} during {self.their} absences, and is keeping count."
        - "{Other} takes {self's} orders to the letter, especially the badly worded ones."
        - "{Other} is working off a debt to {self}, and has been in no hurry since it was nearly paid."
        - "{Other} works for {self}, and has turned down better pay elsewhere without mentioning it."
    - when: { tie: ally, minors: false, type: boss }
      text:
        - "{Other} lends {self} a respectable name for purchases, and has stopped asking what they are for."
        - "{Other} and {self} have divided {home} between them, along a line that neither has yet tested."
        - "{Other} warns {self} of every move by {rulers}, and expects to be remembered afterward."
    - when: { tie: enemy, minors: false, type: boss }
      text:
        - "{Other} lost a home to {self}, and has been living ever since on the thought of the return visit."
        - "{Other} is the only person to have left {self's} service alive, and knows the way back in."
        - "{Other} is collecting sworn statements against {self}, and has [nine|twenty|forty] so far."
    - when: { tie: neutral, minors: false, type: boss }
      text:
        - "{Other} carries messages between {self} and {foe}, and is searched at both ends."
        - "{Other} pays {self} to be left alone, punctually, and so far has been."
        - "{Other} knew {self} before all this, and is still allowed to say no to dinner."
    - when: { tie: rival, minors: false, type: boss }
      text:
        - "{Other} wants what {self} has built, and is content to let {self.them} finish building it."
        - "{Other} keeps hiring away {self's} people, and sends back the ones who disappoint."
        - "{Other} and {self} exchange gifts every year, and have them tested."
    - when: { tie: subordinate, minors: false, type: boss }
      text:
        - "{Other} carries out {self's} orders a little more harshly than they were given."
        - "{Other} is {self's} second-in-command, and has lately begun to say we."
        - "{Other} brings {self} the bad news, because nobody else will, and is paid extra for it."
    - when: { tie: mentor, minors: false, type: boss }
      text:
        - "{Other} showed {self} how to make people obey, and now does not dare to stop visiting."
        - "{Other} is the one person who may tell {self} that a plan is stupid, and rations it."
    - when: { tie: romantic, type: boss }
      text:
        - "{Other} loves {self}, and takes care never to be in the room when orders are given."
        - "{Other} could end {self} with what is said over breakfast, and both of them find that thrilling."
        - "{Other} has left {self} twice, and was fetched back with flowers and an escort."
    - when: { tie: custom }
      text:
        - "{Other} and {self} have a tie that both would name the same way: {custom_tie}."
    - when: { tie: ally, minors: true }
      text:
        - "{Other} and {self} save each other a seat and the better half of anything sweet."
        - "{Other} is always pleased to see {self}, and takes {self.their} side without asking what happened."
        - "{Other} and {self} have a private signal for when {foe} is coming."
    - when: { tie: [enemy, rival], minors: true }
      text:
        - "{Other} cannot stand {self}, and the feeling is loudly returned."
        - "{Other} blames {self} for a broken window, and will not let it go."
    - when: { tie: neutral, minors: true }
      text:
        - "{Other} lives next door, and waves to {self} every morning."
        - "{Other} knows {self} by sight and always gets the name wrong."
    - when: { tie: family, minors: true }
      text:
        - "{Other} is a cousin, and is seated next to {self} at every family meal."
        - "{Other} is a relative, and everyone says that {self} has the same chin."
    - when: { tie: mentor, minors: true }
      text:
        - "{Other} answers all of {self's} questions, and never says that {self.they} {self~be} too young to ask."
        - "{Other} lets {self} watch while things are being mended, and explains each step."
    - when: { tie: rival, minors: true }
      text:
        - "{Other} and {self} compete for {friend's} attention, by fair means and otherwise."
        - Whatever {other} has, {self} wants one too.
    - when: { tie: subordinate, minors: true }
      text:
        - "{Other} does whatever {self} demands, and cannot explain how this came about."
        - "{Other} fetches and carries for {self}, and is paid in buttons."
  # The first sentence on the other person's sheet. Any line above may follow it, so it adds no event of its own.
  far_ends:
    - when: { tie: pupil }
      text:
        - "{Other} is {self's} pupil, whatever either of them calls it."
        - "{Self} has taken {other} in hand."
        - "{Other} has a good deal to learn, and {self} is doing the teaching."
        - "{Self} is the nearest thing to a teacher that {other} has."
    - when: { tie: superior }
      text:
        - "{Self} answers to {other}."
        - "{Other} is the one who gives {self} orders."
        - "{Self} is at {other's} beck and call."
    - when: { tie: mentor }
      text:
        - "{Self} is learning from {other}."
    - when: { tie: subordinate }
      text:
        - "{Other} answers to {self}."
    - when: { tie: ally }
      text:
        - "{Self} is on {other's} side."
        - "{Other} can count on {self}."
        - "{Self} would drop most things for {other}."
        - "{Self} will not hear a word against {other}."
    - when: { tie: enemy }
      text:
        - "{Self} has no love for {other}."
        - "{Self} would be glad to see {other} brought low."
        - "{Other} is not a name to mention to {self}."
    - when: { tie: rival }
      text:
        - "{Self} means to get the better of {other}."
        - "{Self} always knows how {other} is doing."
        - "{Self} can bear coming second to anyone but {other}."
    - when: { tie: family }
      text:
        - "{Other} is family, which {self} did not choose."
        - "{Self} and {other} are of one family."
        - "{Other} is one of {self's} relations."
    - when: { tie: romantic }
      text:
        - "{Self} is in love with {other}."
        - "{Self} thinks about {other} more than is useful."
        - "For {self}, there is nobody but {other}."
    - when: { tie: neutral }
      text:
        - "{Self} has no strong feelings about {other}."
        - "{Self} would call {other} an acquaintance."
