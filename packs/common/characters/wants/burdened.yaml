# For someone who lives under a debt, a guilt, a pursuit or an affliction.
characters:
  wants:
    - id: one_big_run
      needs: [indebted]
      motive: wealth
      tone: [grim, wry]
      bent: shady
      want: One trip across {far} with a load that nobody must look at would clear the debt and save {crux}.
      obstacle: The last two people to try it are still out there, and so is the load.
      why: to pay {foe} off in a single night
      goal: find companions who do not ask about cargo
      hook: "{Self} offers the party a third of the fee for a delivery. The crate turns out to be breathing."
    - id: all_stop_paying
      needs: [indebted]
      motive: power
      tone: heroic
      want: Half of {home} owes {foe} money, and {self.again} is going from door to door to fix a day on which nobody pays.
      obstacle: Whoever is seen to go first will lose everything, and for {self.object} that means {crux}.
      why: to break {foe's} hold on {home}
      goal: get sixty debtors to sign one sheet
      hook: The sheet with the names has gone missing, and {self} needs it found before it reaches {foe}.
    - id: check_the_sums
      needs: [indebted]
      motive: knowledge
      tone: [heroic, wry]
      want: "{Self.again} has been back through every receipt, and now believes that the debt was cleared a year ago and {crux} is safe."
      obstacle: The proof is in {foe's} second set of books, which travels everywhere in a locked case.
      why: to see the true account
      goal: have that case open for ten minutes
      hook: "{Self} knows where {foe} bathes, and for how long, and has a job for someone good with locks."
    - id: pay_in_kind
      needs: [indebted]
      motive: duty
      tone: cosy
      want: "{Foe} has been talked into taking the debt in cooked dinners, and {self.again} has only two hundred to go before {crux} is safe."
      obstacle: The agreement is void if any dish is served twice.
      why: to pay off the last dinner
      goal: collect forty new recipes
      hook: "{Self} will feed the party for a month in return for the recipe that a recluse near {far} refuses to share."
    - id: worth_more_dead
      needs: [indebted]
      motive: survival
      tone: grim
      want: "{Self.again} has learned that {foe} has found a way to collect more from a dead debtor than from a living one, with {crux} thrown in."
      obstacle: There have been two accidents this month, and the stairs were the closer.
      why: to outlive the loan
      goal: find out who has been hired to do it
      hook: "{Self} asks the party to stage {self.their} death, and to watch who comes to be paid for it."
    - id: collect_for_them
      needs: [indebted]
      motive: redemption
      tone: grim
      want: To keep {crux}, {self.again} has been doing {foe's} collecting after dark, and wants to stop while there is still a neighbor who will meet {self.their} eye.
      obstacle: The next name on the list is {friend}.
      why: to be done with hurting people for {foe}
      goal: find another way to make this month's payment
      hook: "{Self} asks the party to beat {self.them} up convincingly on the way to a collection."
    - id: keep_it_from_them
      needs: [indebted]
      asserts: [property]
      motive: love
      tone: [wry, cosy]
      want: "{Self.again's} family has no idea that {crux} is pledged, and {self.again} means to clear the debt before they find out."
      obstacle: The whole tribe is coming to stay in the same week as {foe's} valuer.
      why: to get through one family visit undiscovered
      goal: pass the valuer off as an old friend
      hook: "{Self} needs the party to keep eleven relatives and one valuer from ever being in the same room."
    - id: prize_money
      needs: [indebted]
      motive: wealth
      tone: [heroic, cosy]
      want: The purse for the long race through {far} is almost exactly what it would take to save {crux}, and {self.again} has been training before dawn.
      obstacle: "{Foe} has entered a professional."
      why: to finish first and pay in front of everyone
      goal: learn the course better than anyone living
      hook: "{Self} asks the party to walk the course the night before, and they find someone moving the markers."
    - id: owe_too_much
      needs: [indebted]
      motive: power
      tone: wry
      want: Having noticed that {foe} is polite only to very large debtors, {self.again} is trying to borrow so much more that taking {crux} would be pointless.
      obstacle: It is hard to think of things to spend it on.
      why: to owe so much that {foe} has to keep {self.them} happy
      goal: propose a truly enormous venture
      hook: "{Self} wants the party to pose as the leaders of an expedition, and then finds that it has been funded."
    - id: burn_the_notes
      needs: [indebted]
      motive: revenge
      tone: [grim, heroic]
      bent: shady
      want: Every debt owed to {foe} is written in one book, and {self.again} means to burn it and free two hundred households along with {crux}.
      obstacle: An old clerk has the whole thing by heart.
      why: to leave {foe} with no record of anything
      goal: get the clerk to retire somewhere far away
      hook: "{Self} asks the party to find out what an old clerk has always wanted, and to provide it."
    - id: pay_them_unseen
      needs: [guilty]
      motive: redemption
      tone: [grim, heroic, cosy]
      bent: kind
      want: "{Self.again} has a list of everyone who lost by {crux}, and is paying them back one at a time, in money left on doorsteps."
      obstacle: The whole list has decided that the benefactor must be {foe}, who has not denied it.
      why: to reach the end of the list
      goal: find the family that moved to {far}
      hook: "{Self} asks the party to deliver {sum} to a stranger, with any story but the true one."
    - id: confess_properly
      needs: [guilty]
      motive: redemption
      tone: heroic
      want: "{Self.again} has fixed a day on which to stand up in {origin} and own up."
      obstacle: "{Foe}, who has done well out of keeping the secret, does not intend {self.object} to arrive."
      why: to say it to their faces
      goal: reach {origin} alive by the anniversary
      hook: "{Self} hires the party as an escort, and tells them only on the last night what they are escorting {self.them} to."
    - id: someone_else_accused
      needs: [guilty]
      motive: duty
      tone: [grim, heroic]
      want: Now a friendless stranger has been arrested for it, and {self.again} cannot let that stand.
      obstacle: The only evidence that would clear the stranger points straight at {self.object}.
      why: to save an innocent, if possible without changing places
      goal: get the prisoner out before the sentence is passed
      hook: "{Self} asks the party to prove a stranger innocent, and is oddly sure that he is."
    - id: bury_the_proof
      needs: [guilty]
      motive: survival
      tone: grim
      bent: shady
      want: One object still ties {self} to {crux}, and {self.again} means to get it out of {foe's} hands and into deep water.
      obstacle: "{Foe} brings it to dinner now and then, and leaves it beside the plate."
      why: to sleep one night without listening for the door
      goal: find where {foe} keeps the proof
      hook: "{Self} hires the party to steal a small, worthless thing, and makes them swear not to wonder about it."
    - id: loves_a_victim
      needs: [guilty]
      motive: love
      tone: [grim, heroic]
      want: "{Self.again} has since fallen in love with someone who was ruined by {crux}, and wants to be the one who tells them."
      obstacle: "{Foe} has offered to make a speech at the wedding."
      why: to be known and still be loved
      goal: find the words before {foe} does
      hook: "{Self's} betrothed hires the party to discover who caused {crux}, as a surprise for the wedding."
    - id: was_it_really_me
      needs: [guilty]
      asserts: [accident]
      motive: knowledge
      tone: [grim, wry]
      want: Going over it for the thousandth time, {self.again} has found four minutes that do not fit, and wonders whether it was {self.their} doing at all.
      obstacle: The only other person who could say is {foe}, who has every reason to keep {self.object} guilty.
      why: to know for certain, either way
      goal: stage the whole thing again, with a clock
      hook: "{Self} asks the party to help reconstruct a disaster, at full size."
    - id: teach_the_drill
      needs: [guilty]
      asserts: [accident]
      motive: duty
      tone: [heroic, cosy]
      bent: kind
      want: So that nothing of the kind can happen in {home}, {self.again} runs safety drills for the whole street, with a whistle.
      obstacle: The neighbors have stopped coming, just as {self.again} has seen the first real warning signs.
      why: to have everyone ready next time
      goal: get the street to turn out once more
      hook: "{Self} has raised eleven false alarms, and begs the party to come and look at the twelfth."
    - id: refuse_the_medal
      needs: [guilty]
      motive: redemption
      tone: wry
      want: Through a misunderstanding {self.again} is to be honored for {self.their} conduct at the time, and is desperate to get out of it.
      obstacle: Every attempt to explain has been put down to modesty.
      why: to be blamed a little, by somebody
      goal: stop the unveiling
      hook: "{Self} will pay the party to steal a statue of {self.themself} before anyone sees it."
    - id: make_it_up_in_person
      needs: [guilty]
      motive: redemption
      tone: [wry, cosy]
      bent: kind
      want: "{Self.again} has been doing odd jobs for everyone who suffered by it, and plans to own up once they are all too fond of {self.object} to mind."
      obstacle: By now the news would break their hearts.
      why: to confess and be asked to supper anyway
      goal: try the confession on the deafest of them first
      hook: "{Self} asks the party to bring up the subject casually around town, and report who is still angry."
    - id: match_the_secret
      needs: [guilty]
      motive: power
      tone: [grim, wry]
      bent: shady
      want: "{Self.again} reasons that {foe} must have something just as bad to hide, and has been going through the rubbish to find it."
      obstacle: What has turned up is so much worse that knowing it is dangerous.
      why: to hold as much over {foe} as {foe} holds over {self.them}
      goal: put the evidence somewhere safe
      hook: "{Self} gives the party a sealed packet, to be opened if {self.they} {self~miss} two breakfasts running."
    - id: go_back_for_them
      needs: [hunted]
      asserts: [others remain]
      motive: duty
      tone: heroic
      bent: kind
      want: "{Self.again} promised the others at {crux} to come back for them, and has drawn the way in from memory."
      obstacle: The plan is years out of date, and {foe} has been building.
      why: to empty {crux}
      goal: get someone inside to correct the map
      hook: "{Self} needs one of the party to be taken into {crux}, and swears to have them out in a week."
    - id: die_on_paper
      needs: [hunted]
      motive: survival
      tone: [grim, wry]
      want: "{Self.again} has concluded that the search will end only with a funeral, and is arranging one."
      obstacle: "{Foe} is sure to send someone who will want to look in the coffin."
      why: to be dead, officially, and left in peace
      goal: find a way to lie still and cold for an hour
      hook: "{Self} hires the party as mourners, and as the people who dig {self.them} up afterward."
    - id: stop_running
      needs: [hunted]
      motive: love
      tone: [heroic, cosy]
      want: "{Self.again} has fled five towns since {crux}, but has planted beans in this one and intends to be here to pick them."
      obstacle: A stranger has been showing {self.their} likeness around the market.
      why: to stay in {home} for good
      goal: ask the neighbors, at last, for help
      hook: "{Self} asks the party to help teach an entire street to say that they have never heard of {self.them}."
    - id: turn_and_wait
      needs: [hunted]
      motive: revenge
      tone: grim
      want: "{Self.again} has begun leaving a trail on purpose, and it leads to a house near {far} with one door and no floor behind it."
      obstacle: "{Foe} keeps sending other people, and two of them are down there already."
      why: to make {foe} come in person
      goal: send a message that {foe} cannot ignore
      hook: "{Self} pays the party to betray {self.them} to {foe}, convincingly."
    - id: why_me
      needs: [hunted, unexplained]
      motive: knowledge
      tone: [grim, heroic]
      want: Others have run from {crux} and been let go, and {self.again} wants to know what makes {self.object} worth years of searching.
      obstacle: The answer is in the records there, a few steps from {foe's} bed.
      why: to learn what {foe} thinks {self.they} {self~know}
      goal: question one of the searchers
      hook: "{Self} has let a pursuer get close, and asks the party to be in the alley when it happens."
    - id: passage_out
      needs: [hunted]
      motive: wealth
      tone: [grim, wry]
      want: There is a country where nobody has heard of {crux}, and {self.again} has been saving for two places on the way there.
      obstacle: The only guide takes payment in advance, and has lately bought a coat in {foe's} colors.
      why: to get far enough away, with {friend}
      goal: find out whether the guide has been bought
      hook: "{Self} asks the party to book the same passage a week earlier, and see what happens to them."
    - id: safe_house
      needs: [hunted]
      asserts: [others remain]
      motive: power
      tone: heroic
      bent: kind
      want: "{Self.again} is setting up a chain of spare rooms and haylofts between {crux} and {home}, so that the next runaway will have it easier."
      obstacle: One of the seven hosts is reporting to {foe}.
      why: to make a road that {foe} cannot close
      goal: find out which host is the informer
      hook: "{Self} asks the party to travel the chain as fugitives, telling a different story at each house."
    - id: too_famous_to_take
      needs: [hunted]
      motive: power
      tone: [wry, cosy]
      want: "{Self.again} has decided that the safest thing is to be so well loved in {home} that nobody could drag {self.object} back to {crux}, and has joined every club in town."
      obstacle: All eleven hold their annual dinner on the same night, which is when {foe} is expected.
      why: to be missed within the hour
      goal: be seen at eleven dinners
      hook: "{Self} needs the party to get {self.them} across town ten times in one evening without being caught in the street."
    - id: left_one_behind
      needs: [hunted]
      asserts: [others remain]
      motive: redemption
      tone: grim
      want: "{Self.again} got away only by letting a slower companion be caught, and has just heard that the companion is alive."
      obstacle: The news came by way of {foe}, and is very probably bait.
      why: to go back for the one {self.they} left
      goal: learn whether the message is true
      hook: "{Self} asks the party to look for a prisoner with a crooked left hand, and to say nothing of who sent them."
    - id: find_the_notes
      needs: [afflicted]
      asserts: [method]
      motive: knowledge
      tone: [grim, heroic]
      want: "{Foe} kept notes, and {self.again} believes that they show how to undo {crux}."
      obstacle: They were sold with a houseful of furniture, and are in one of thirty drawers somewhere in the district.
      why: to be rid of {crux}
      goal: trace the buyers of the furniture
      hook: "{Self} has narrowed it to three desks, and one belongs to {notable.introduced}."
    - id: others_like_me
      needs: [afflicted]
      motive: duty
      tone: [heroic, cosy]
      bent: kind
      want: "{Self.again} has found six other people who live with something of the kind, and wants a house where they can all stop explaining themselves."
      obstacle: The only one for rent is next door to {foe}.
      why: to give them all somewhere to be ordinary
      goal: bring the seventh in from {far}
      hook: "{Self} asks the party to fetch someone who has not opened the door in two years."
    - id: share_it
      needs: [afflicted]
      asserts: [method]
      motive: revenge
      tone: grim
      bent: cruel
      want: "{Self.again} has found a way to bring on {crux} in someone else, and intends it for {foe}."
      obstacle: The method needs testing, and {self.again} has begun to look thoughtfully at strangers.
      why: to have {foe} know exactly what it is like
      goal: get the last thing that the method needs
      hook: "{Self} sends the party for a rare ingredient, and lets them think that it is for a cure."
    - id: before_it_worsens
      needs: [afflicted]
      motive: survival
      tone: [grim, heroic]
      want: "{Crux} is getting worse, and by {self.again's} own measurements there is about a year in which anything can be done."
      obstacle: The one person who has ever treated such a case lives beyond {far}, and has sworn never to do it again.
      why: to see the year after next
      goal: cross {far} while {self.they} still can
      hook: "{Self} hires the party for a journey, and gives them written instructions for when {self.they} can no longer give any."
    - id: turn_a_profit
      needs: [afflicted]
      motive: wealth
      tone: wry
      want: A traveling lecturer pays good money to have {self} on the platform for a talk on {crux}, and the contract is for three seasons.
      obstacle: The trouble has started to clear up.
      why: to stay interesting until the contract ends
      goal: get {foe} to do it again
      hook: "{Self} asks the party to find out what has been curing {self.them}, and to put a stop to it."
    - id: one_good_day
      needs: [afflicted]
      motive: love
      tone: [heroic, cosy]
      want: "{Self.again} has learned to live with {crux}, and asks only for one day without it, for a niece's wedding."
      obstacle: The remedy that might do it has to be picked fresh, a long way off.
      why: to be like anyone else for one day
      goal: have the remedy in {home} by the wedding morning
      hook: "{Self} gives the party a drawing of a plant, a damp cloth to wrap it in, and four days."
    - id: stop_the_work
      needs: [afflicted]
      asserts: [method]
      motive: duty
      tone: heroic
      want: "{Foe} is about to put forty more people at the same risk, and {self.again} means to stand in front of them and show what comes of it."
      obstacle: All of them have been paid in advance, and warned to expect a crank.
      why: to be the last that it happens to
      goal: get all forty into one room
      hook: "{Self} asks the party to get themselves among the forty, and to leave a window open."
    - id: an_apology
      needs: [afflicted]
      motive: revenge
      tone: [wry, cosy]
      want: "{Self.again} has given up on a cure for {crux} and would settle for an apology."
      obstacle: "{Foe} has so far expressed regret, concern and sympathy, and {self.again} has sent all three back."
      why: to hear {foe} use the word sorry
      goal: corner {foe} somewhere with no back door
      hook: "{Self} asks the party to get {foe} and {self.them} stuck in the same small room for an afternoon."
