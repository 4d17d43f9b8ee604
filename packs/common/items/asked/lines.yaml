# For a thing that a request describes. The request's own facts come first, and each of these lines must be true beside
# any of them. `deed` is the sort of thing that it does, from quirks.yaml, and {does} is that in the user's words.

items:
  lines:
    asked_opening:
      - "{This_one} {value}."
    asked_alone:
      - when: { topic: told }
        text: "{This} {~be} {value}."
      - when: { topic: any }
        text: "{This_one} {~give} no sign of what {it} {~be}."
    asked_fact:
      - "{It} {value}."
    asked_note:
      - 'The last owner summed {them} up: "{value}"'
      - 'A tag tied to {them} reads: "{value}"'
    asked_purpose:
      - "{~be} meant {value}"
    asked_detail:
      - when: { deed: moves }
        text:
          - Nobody has ever caught {them} on the way.
          - Doors make no difference, locked or not.
          - "{It} {~keep} perfectly still for as long as anyone is watching."
          - The dust where {it} {~were} last left is never disturbed.
      - when: { deed: speaks }
        text:
          - The voice is dry, and seems to come from just behind the listener's ear.
          - Wrapping {them} in a blanket only makes the words harder to catch.
          - The accent is one that nobody has used for a long time.
          - "{It} {~do} not care to be interrupted."
      - when: { deed: sounds }
        text:
          - The sound is felt in the teeth before it is heard.
          - Dogs notice a moment before people do.
          - There is no way to make it quieter.
          - Nobody has found the part that makes the sound.
      - when: { deed: shines }
        text:
          - The light is just enough to read by.
          - The light shows through two layers of cloth.
          - The light comes up slowly, and takes longer still to fade.
      - when: { deed: serves }
        text:
          - Nobody has to ask, and nobody has been disappointed yet.
          - Guests tend to stay longer than they meant to.
          - "{It} {~do} the same for a stranger as for a friend."
      - when: { deed: shows }
        text:
          - "{It} {~offer} no explanation, and no advice."
          - Most people check twice, in the hope of a different answer.
          - What to do about it is left to the owner.
      - when: { deed: fails }
        text:
          - Someone has scratched a tally on one side, with a mark for each time.
          - There is about a second's warning, for those who know what to listen for.
          - Three different hands have tried to fix the fault, and each has left marks.
          - The rest of the time, {it} {~work} beautifully.
      - when: { deed: takes }
        text:
          - Most owners learn to keep count.
          - Nothing that {it} {~take} has ever been got back.
          - The loss is small at first, and easy to put down to something else.
      - when: { deed: holds }
        text:
          - Someone has tried to get inside by force, and has given up.
          - Nothing on the outside says so.
          - "{It} {~have} been handled with more care than {it} {~look} worth."
      - when: { deed: grants }
        text:
          - The first try is alarming, and the second is hard to stop.
          - It works best for those who do not think about it.
          - The knack takes about an afternoon to learn.
      - when: { deed: calls }
        text:
          - The wait is seldom more than a minute.
          - Sending away again is another matter.
          - Walls and distance seem to make no difference.
      - when: { deed: none, sort: weapon }
        text:
          - The grip has been worn to the shape of one hand.
          - Whoever carried {them} last kept {them} ready for use.
      - when: { deed: none, sort: armor }
        text:
          - There is one deep mark, from the day that {it} did {its} job.
          - The fastenings have been moved more than once, to fit different wearers.
      - when: { deed: other }
        unless: { sealed: true }
        text:
          - Nothing on the outside shows how.
          - Few people believe it until they have seen it twice.
          - Nobody who has owned {them} has managed to explain it.
          - "{It} came with no instructions."
      - when: { deed: other, sealed: true }
        text:
          - One try is enough to prove it.
          - Few people believe it until they have tried.
          - There is no warning of this anywhere on {them}.
      - when: { deed: none }
        unless: { sealed: true }
        about: looks
        text:
          - Someone has taken trouble over {them}, and not long ago.
          - Anyone who had seen {them} once would know {them} again.
      - when: { deed: none, sealed: true }
        text:
          - Whoever packed {them} took trouble over it.

    # What the request says of its past. {value} is whom or what it names.
    asked_past:
      - when: { topic: told }
        text: "{This_thing} {value}."
      - when: { topic: owner }
        text:
          - "{This_thing} once belonged to {value}."
      - when: { topic: from }
        text: "{This_thing} came from {value}."
    asked_later_past:
      - when: { topic: told }
        text: "{It} {value}."
      - when: { topic: from }
        text: "{It} came from {value}."
    # How it reached the owner whom its story is about.
    asked_source:
      - when: { topic: kin }
        text:
          - "{Who} had {this_thing} from {owner.their} {value}, who never said where {it} came from."
          - "{Who} was left {this_thing} by {owner.their} {value}, while the rest of the family got the money."
          - "{Who} grew up with {this_thing} in {owner.their} {value's} home in {town}, and asked for nothing else from it."
      - when: { topic: after }
        text:
          - "{It} later came to {an owner.job} named {owner.full}, in settlement of a debt."
          - Some time afterward, {who} won {them} at {game} in {town}.
          - "{Who} bought {them} in {town}, from someone who would not discuss the matter."
          - "{It} reached {town} on {a vehicle}, and there {who} took {them} in place of wages."
      - when: { topic: bought }
        text:
          - "{Who} bought {this_thing} in {town}, from a seller who did not haggle."
          - "{Who} found {this_thing} {hideaway} in {town}."
          - "{Who} took {this_thing} in settlement of a debt."
          - "{Who} was left {this_thing} by a neighbor in {town}, with no explanation."
          - "{Who} came by {this_thing} while clearing out a house in {town}."

    asked_hook:
      - when: { deed: moves }
        text:
          - Marked on a map, the places where {it} {~have} been found make a line. The line points at {elsewhere}.
          - Last night, for the first time, {it} stayed where {it} {~were} put, facing the door.
          - Someone in {elsewhere} is offering a reward for {them}, and says that {it} {~be} only trying to get home.
      - when: { deed: speaks }
        text:
          - Lately {it} {~have} been repeating one name. It belongs to {an official} in {elsewhere}.
          - "{It} {~were} in the room when someone died in {elsewhere}, and two people want {them} before {it} can be asked."
      - when: { deed: [sounds, shines] }
        text:
          - It happened again last night in {town}, when by every rule it should not have.
          - Someone in {elsewhere} has the twin of {this_thing}, and the two have begun to answer each other.
      - when: { deed: serves }
        text:
          - Yesterday {it} served one more than there were people in the room.
          - "{A lord} in {elsewhere} wants to borrow {them} for one evening, for a guest who may not be who they claim."
      - when: { deed: shows }
        text:
          - "{An official} in {elsewhere} has offered a great deal to have {them} destroyed, and will not say why."
          - Someone in {elsewhere} wants to borrow {them} for an hour, alone, and has already made a will.
      - when: { deed: fails }
        text:
          - "{A mage} in {elsewhere} says that the fault was put there on purpose, and knows by whom."
          - One part would cure the fault. The last one known was on {a vehicle} that {outlaws} took near {elsewhere}.
      - when: { deed: takes }
        text:
          - "{A mage} in {elsewhere} believes that all {it} {~have} taken is stored somewhere, and wants to let it out."
          - Someone in {elsewhere} has found a way to make another person bear the cost, and wants to buy {them}.
      - when: { deed: holds }
        text:
          - "{An official} in {elsewhere} has sworn that what {it} {~hold} does not exist, and would pay to be right."
          - Someone in {elsewhere} has waited {many} years for what is inside, and has not long left.
      - when: { deed: grants }
        text:
          - A theft in {elsewhere} could only have been done with {this_thing}, and {an official} has worked that out.
          - Someone is trapped near {elsewhere}, where only the bearer of {this_thing} could reach them.
      - when: { deed: calls }
        text:
          - Last time, something else came as well, and it has not left {town}.
          - Someone in {elsewhere} has noticed where things go when {it} {~call}, and is on the way to complain.
      - when: { deed: other }
        text: "{A mage} in {elsewhere} claims to know why {it} {does}, and will tell only in person."
      - when: { deed: [other, remarked] }
        text:
          - "{A lord} in {elsewhere} has heard what {it} can do, and has sent two people: one with money, and one in case that fails."
          - Someone in {elsewhere} needs {them} for a single night, and will not say what for.
          - Copies have begun to turn up in {elsewhere}. They do not work, and the buyers have been given this owner's address.
          - The maker is said to be alive in {elsewhere}, and to be buying back everything that they ever made.
          - "{An official} in {elsewhere} has banned {them} by name, without ever having seen {them}. Somebody must have talked."
      - when: { deed: none }
        text:
          - Someone in {elsewhere} has been asking after {this_thing}, and describes {them} a little too well.
          - "{An official} in {elsewhere} has {this_thing} on a list of evidence that went missing."
          - A stranger has offered ten times what {it} {~be} worth, provided that nobody looks at {them} closely first.

  # Each follows a line of `asked_source`, which has introduced the owner.
  asked_stories:
    - id: asked_locked_chest
      when: { deed: moves }
      roles: { owner: {} }
      lore: "{Owner} once locked {them} in a trunk and slept on the lid. In the morning the trunk was still locked, and {it} {~were} by the door."
    - id: asked_given_away
      when: { deed: moves }
      roles: { owner: {} }
      lore: "{Owner} gave {them} away {few} times, and each time {it} {~were} back within the week. In the end it was {owner} who moved out."
    - id: asked_flour
      when: { deed: moves }
      roles: { owner: {} }
      lore: "{Owner} dusted the floors with flour to learn which way {it} went, looked at the tracks in the morning, and has never said what they were."
    - id: asked_answering_back
      when: { deed: speaks }
      roles: { owner: {} }
      lore: "{Owner} ignored the voice for a year, and then made the mistake of answering. The neighbors say that the two were at it most nights."
    - id: asked_notebook
      when: { deed: speaks }
      roles: { owner: {} }
      lore: "{Owner} wrote down all that {it} said for {many} days, read it through once, and burned it."
    - id: asked_bad_moment
      when: { deed: speaks }
      roles: { owner: {} }
      lore: "{Owner} was fond of {them} until the day that {it} spoke up in front of {an official}."
    - id: asked_lodgings
      when: { deed: sounds }
      roles: { owner: {} }
      lore: "The noise cost {owner} {few} lodgings in one year. {Owner} moved each time, and kept {them}."
    - id: asked_silence
      when: { deed: sounds }
      roles: { owner: {} }
      lore: "{Owner} paid {a mage} to silence {them}, could not bear the quiet, and paid again to have the work undone."
    - id: asked_given_away_by_it
      when: { deed: [sounds, shines] }
      roles: { owner: {} }
      lore: "{It} once gave {owner} away to {outlaws}, and once led a search party to the right spot. {Owner} considered the account even."
    - id: asked_sitting_up
      when: { deed: shines }
      roles: { owner: {} }
      lore: "{Owner} took to sitting up to watch for the light, and after {few} years could not sleep in a room without {them}."
    - id: asked_feud
      when: { deed: serves }
      roles: { owner: {} }
      lore: "{Owner} once sat two sworn enemies down with {them}. They were served exactly the same, and have been on speaking terms since."
    - id: asked_hard_year
      when: { deed: serves }
      roles: { owner: {} }
      lore: "After the {mishap}, {owner} set {them} on a table by the open door, and turned nobody away for {many} days."
    - id: asked_rival_house
      when: { deed: serves }
      roles: { owner: {} }
      lore: "The keeper of the nearest {tavern} has made {few} offers for {them}. {Owner} heard each one out, and offered a second helping."
    - id: asked_not_believed
      when: { deed: shows }
      roles: { owner: {} }
      lore: "{Owner} disbelieved {them} exactly once, and does not talk about that year."
    - id: asked_queue
      when: { deed: shows }
      roles: { owner: {} }
      lore: "{Owner} charged the neighbors a few {coins} a turn, until one of them learned something and never came home."
    - id: asked_put_away
      when: { deed: shows }
      roles: { owner: {} }
      lore: "{Owner} consulted {them} daily for {few} years, then one morning wrapped {them} up and never did so again."
    - id: asked_worst_moment
      when: { deed: fails }
      roles: { owner: {} }
      lore: "{It} failed {owner} once, in front of {few} {outlaws}, who laughed for just long enough. {Owner} has refused to have the fault mended since."
    - id: asked_repairs
      when: { deed: fails }
      roles: { owner: {} }
      lore: "{Owner} has spent more on repairs than a new one would cost, and each time was told that there is nothing wrong with {them}."
    - id: asked_counting
      when: { deed: fails }
      roles: { owner: {} }
      lore: "{Owner} learned to count the seconds until the next failure, and still does it aloud, asleep."
    - id: asked_reckoning
      when: { deed: takes }
      roles: { owner: {} }
      lore: "{Owner} kept a careful list of all that {it} took. The list runs to {few} pages, and the last is in another hand."
    - id: asked_starving
      when: { deed: takes }
      roles: { owner: {} }
      lore: "{Owner} worked out what {it} cost to use, shut {them} away for good, and lasted {many} days."
    - id: asked_looked_inside
      when: { deed: holds }
      roles: { owner: {} }
      lore: "{Owner} took {few} days to find out what {it} held, and has since moved house twice."
    - id: asked_two_buyers
      when: { deed: holds }
      roles: { owner: {} }
      lore: "Two buyers came for what {it} held within the same hour. {Owner} sent each to wait for the other, and left by the back."
    - id: asked_showing_off
      when: { deed: grants }
      roles: { owner: {} }
      lore: "{Owner} swore to use {them} only in need, and kept the oath for {few} days."
    - id: asked_left_at_home
      when: { deed: grants }
      unless: { sealed: true }
      roles: { owner: {} }
      lore: "{Owner} grew so used to {them} as to forget that other people must manage without, and lost a friend by saying so."
    - id: asked_by_accident
      when: { deed: calls }
      roles: { owner: {} }
      lore: "{Owner} first tried {them} at a funeral, not knowing what would come. The family has not been in touch."
    - id: asked_in_need
      when: { deed: calls }
      roles: { owner: {} }
      lore: "Cornered by {outlaws}, {owner} tried {them} for want of anything better, and got away while they stared."
    - id: asked_second_opinion
      when: { deed: other }
      unless: { sealed: true }
      roles: { owner: {} }
      lore: "{Owner} took {them} to {a mage}, who could confirm that {it} {does}, but not say why, and who asked to keep {them}. {Owner} refused."
    - id: asked_found_out
      when: { deed: other }
      roles: { owner: {} }
      lore: "Nobody had mentioned that {it} {does}. {Owner} found out alone, and has since written it down for whoever comes next."
    - id: asked_wager
      when: { deed: other }
      unless: { sealed: true }
      roles: { owner: {} }
      lore: "{Owner} lived for a year by betting strangers that {it} {does}, until there was no {tavern} left where anyone would take the bet."
    - id: asked_kept_quiet
      when: { deed: [other, remarked] }
      unless: { sealed: true }
      roles: { owner: {} }
      lore: "{Owner} kept what {it} could do a secret for {few} years, and then learned that the whole street had always known."
    - id: asked_warning_label
      when: { deed: remarked }
      roles: { owner: {} }
      lore: "{Owner} learned the truth by watching a friend try {them} first, and has kept {them} under lock ever since."
    - id: asked_not_warned
      when: { deed: [other, remarked] }
      roles: { owner: {} }
      lore: "A note came with {them}, explaining everything. {Owner} found it {few} days too late."
    - id: asked_saved_up
      when: { deed: [other, remarked, none], sealed: true }
      roles: { owner: {} }
      lore: "{Owner} has been saving {them} for the right occasion, and has let {few} good ones go by."
    - id: asked_pawned
      when: { deed: none }
      roles: { owner: {} }
      lore: "{Owner} has pawned {them} {few} times, and has gone hungry each time to get {them} back."
    - id: asked_carried_out
      when: { deed: none }
      roles: { owner: {} }
      lore: "On the night of the {mishap}, {owner} had time to save one thing, and is still surprised that it was this."
    - id: asked_recognised
      when: { deed: none }
      roles: { owner: {} }
      lore: "A stranger once saw {them} in {owner's} hands, turned pale, and paid for {owner.their} supper without a word."
    - id: asked_lent_out
      when: { deed: none }
      unless: { sealed: true }
      roles: { owner: {} }
      lore: "{Owner} lent {them} to {a tradesman} for an afternoon, and spent {few} years getting {them} back."
    - id: asked_wrong_thief
      when: { deed: none }
      roles: { owner: {} }
      lore: "When {outlaws} later went through {owner's} rooms, they took everything else, and left {them} in the middle of the floor."
    - id: asked_last_owner
      when: { deed: none }
      unless: { sealed: true }
      roles: { owner: {} }
      lore: "{Owner} set out to trace everyone who had owned {them}, and stopped at the third, who was expecting the visit."
    - id: asked_weapon_once
      when: { deed: [none, other, remarked], sort: weapon }
      roles: { owner: {} }
      lore: "{Owner} has used {them} in earnest once, against {outlaws}, and has cleaned {them} every night since."
    - id: asked_weapon_returned
      when: { deed: [none, other, remarked], sort: weapon }
      roles: { owner: {} }
      lore: "{Owner} lent {them} to a friend who was going after {outlaws}. {It} came back {few} weeks later, and the friend did not."
    - id: asked_armor_walked_home
      when: { deed: [none, other, remarked], sort: armor }
      roles: { owner: {} }
      lore: "{Owner} had {them} on the night that {outlaws} came to {town}, and was the only one on that street to walk away."
    - id: asked_armor_outgrown
      when: { deed: [none, other], sort: armor }
      roles: { owner: {} }
      lore: "{Owner} is too old for such things now, and is waiting for someone who would make proper use of {them}."
    - id: asked_worn_daily
      when: { deed: [none, other, remarked], sort: accessory }
      roles: { owner: {} }
      lore: "{Owner} meant to wear {them} for one evening, and did not take {them} off for {few} years."
    - id: asked_needed_once
      when: { deed: other }
      roles: { owner: {} }
      lore: On the night of the {mishap}, it mattered that {it} {does}. {Owner} has never been able to make anyone understand how much.
    - id: asked_two_visitors
      when: { deed: other }
      roles: { owner: {} }
      lore: "{Owner} told only one person that {it} {does}. Within a week, {few} strangers had come to the door to ask about {them}."
