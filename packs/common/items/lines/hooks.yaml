# A hook names nobody from the story, so that either can be drawn again alone.

items:
  lines:
    hook:
      - unless: { group: [consumable, material] }
        text:
          - "{A tradesman} in {elsewhere} claims to be the rightful owner, and has papers that look almost right."
          - Someone has been asking for {them} by description at every {tavern} in {town}.
          - "{An official} in {elsewhere} needs {them} as evidence, and the hearing is in {few} days."
          - "{Notable} has offered twice the market price, on condition that nobody is told."
          - Agents of {faction} have orders to recover {them}, and have not been told why.
          - "{It} {~appear} on the cargo list of {a vehicle} that was never found, and the insurers want to know how."
          - A reward for {them} is posted in {elsewhere}, and has been raised twice this month.
          - "{A tradesman} in {elsewhere} is serving {few} years for stealing {them}, and could be cleared if {it} turned up."
          - A dealer in {elsewhere} has already sold {them} to two different buyers, and needs to deliver to one.
          - The last person to ask about {them} left {elsewhere} in a hurry, without collecting a large deposit.
          - A will read last week in {elsewhere} leaves a house to whoever brings {them} to the lawyer.
          - "{Notable} recognizes {them} from the scene of an old crime, and will pay to learn who had {them} then."
      - when: { group: [weapon, armor, jewel] }
        text:
          - An exact twin was found last week beside a body in {elsewhere}.
          - A dying {tradesman} in {elsewhere} wants to see {them} once more, and will pay with a secret.
          - Anyone seen with {them} in {elsewhere} will be taken for someone who owes money to {outlaws}.
          - A slip hidden under the {trim} gives a date next month and an address in {elsewhere}.
          - "{A lord} wants {them} for a collection, and has hired people who do not take refusals."
          - A child in {elsewhere} has been drawing {them} for months without ever having seen {them}.
          - A blind beggar in {elsewhere} knows {them} by touch, and has a message for whoever has {them} now.
          - A wanted poster in {elsewhere} gives a poor likeness of the face and an excellent one of {this_thing}.
          - A secret society in {elsewhere} takes {them} for a badge of membership, and has a task waiting for the bearer.
          - "{An official} in {elsewhere} wants to borrow {them} for one night, and will not say what for."
          - A statue put up in {elsewhere} last year shows {them} exactly, on someone whom nobody can name.
          - The maker's last apprentice, in {elsewhere}, needs to study {them} to finish a matching piece.
          - A thief in {elsewhere} has been paid in advance to steal {them}, and would rather split the fee.
          - A family in {elsewhere} will trade the deed to a ruined house for {them}.
          - "{A lord} has promised {them} as the prize at a contest in {elsewhere}, without first owning {them}."
          - A prisoner in {elsewhere} will name his accomplices if he may hold {them} once more.
          - A former owner scratched a row of numbers inside {them}, and a locked vault in {elsewhere} has as many dials.
          - Someone in {elsewhere} is committing robberies with a copy, and witnesses describe {them} very well.
          - "{A priest} in {elsewhere} needs {them} to quiet a grave that will not stay shut."
          - A pawnbroker in {elsewhere} holds a letter that is to be given to whoever brings {them} in.
          - The leader of some {outlaws} once owned {them}, and will release a hostage to have {them} back.
          - A painter in {elsewhere} needs {them} to finish the portrait of a client who has since disappeared.
          - An old soldier in {elsewhere} will guide the bearer to a buried pay chest, and will trust no other token.
          - Two heirs in {elsewhere} have each hired someone to fetch {them}, and the two hirelings are married.
          - A collector in {elsewhere} owns the rest of the set, and has just been found dead beside the gap.
          - A widow in {elsewhere} last saw {them} on the day that her husband vanished, and wants the trail followed back.
      - when: { group: quest }
        weight: 1.5
        text:
          - The last two couriers hired to take {them} to {elsewhere} did not arrive.
          - One buyer in {elsewhere} will pay to have {them}, and another to see {them} destroyed.
          - A scholar in {elsewhere} can explain {them}, but is in prison.
          - A good forgery is already on its way to {notable}.
          - "{A priest} in {elsewhere} has waited {many} years for it, and has about a week to live."
          - "{Notable} will trade a prisoner for it, at a place and hour of the other side's choosing."
          - "Someone has slipped a note under the door of everyone who has held it. The note says only: {elsewhere}."
          - It must be back in its case in {elsewhere} before the inventory, which is in {few} days.
          - "{Outlaws} have taken {a tradesman's} child in {elsewhere}, and name this as the ransom."
          - Two people have turned up to collect it, each with the right password.
          - "{An official} in {elsewhere} has sworn in court that it does not exist."
          - A locksmith in {elsewhere} was paid to build a case for it, and was never told who would collect.
          - The only person who can vouch for it leaves {elsewhere} for good in {few} days.
          - A spy in {elsewhere} will change sides for it, and has named a meeting place that is surely a trap.
          - Its last keeper is hiding in {elsewhere}, and will talk only to someone who shows it.
          - "{A lord} has offered a pardon, for any one crime, to whoever brings it in."
          - A rival party is a day behind, with a drawing of it and a good tracker.
          - A museum in {elsewhere} displays what it claims is the original, and one of the two must be false.
          - A child in {elsewhere} has been left a fortune, payable when this is laid before the trustees.
          - "{A doctor} in {elsewhere} has a patient who says nothing but its name."
          - Two officials in {elsewhere} each demand it, and each warns that the other is a traitor.
          - The thief who first took it is due for release in {few} days, and knows where it went.
          - A letter has come promising its full history, if it is brought alone to a cellar in {elsewhere}.
          - A blackmailer in {elsewhere} has been bluffing about having it, and now badly needs to.
      - when: { group: [consumable, material] }
        weight: 1.5
        text:
          - A buyer in {elsewhere} will take {many} more like it, if the source can be found.
          - The rest of the shipment is in the hands of {outlaws} outside {elsewhere}.
          - A cheap imitation is being sold in {elsewhere}, and the court needs a true sample to compare.
          - Its lot number belongs to a cargo that the insurers have already paid for as lost.
          - "Something is written inside the {trim}: a plea for help, and an address in {elsewhere}."
          - Someone is quietly buying up all that there is, and {an official} in {elsewhere} would like to know why.
          - The carrier who brought it is missing, along with the next [two|three] loads.
          - "{A tradesman} in {elsewhere} has been accused of stealing it, and the real seller could clear the name."
          - Its supplier in {elsewhere} has stopped answering orders, and the shutters have been nailed up from inside.
          - A smuggler in {elsewhere} will trade a safe route over the border for it.
          - Its papers name a firm in {elsewhere} that closed {many} years ago, yet the ink is new.
          - A dealer in {elsewhere} will pay double for it, provided that it arrives before a rival's.
          - Customs officers in {elsewhere} want to know how it got past them, and will reward whoever shows them.
          - An expedition leaving {elsewhere} in {few} days lacks only this, and offers a share of the finds.
          - It was addressed to {a tradesman} in {elsewhere} who has not been seen for a month.
          - A wanted thief in {elsewhere} is known to buy exactly this, and it could bait a trap.
          - "{A lord} has banned its sale in {elsewhere}, where it now fetches ten times the price."
          - The {trim} has a second label under the first, naming a prison in {elsewhere}.
          - A dying {tradesman} in {elsewhere} has asked for it, and will give a map in exchange.
          - Only one supplier is left, and {outlaws} have closed the road to her.
          - A quartermaster in {elsewhere} must produce it at an audit in {few} days, or go to prison.
          - It matches goods stolen from {a vehicle} whose driver is still missing.
          - A merchant in {elsewhere} has bet her shop that nobody can find another this month.
          - Someone has been paying for these with freshly forged coin, and {an official} in {elsewhere} wants the buyer followed.
          - A recluse near {elsewhere} admits no visitor who does not bring this as a gift.
          - The last buyer in {elsewhere} was robbed of it within the hour, and of nothing else.
          - A school in {elsewhere} will waive a year's fees for whoever supplies it.
          - A tally on the {trim} is really a message, meant for a spy in {elsewhere}.
          - The workers who supply it are on strike in {elsewhere}, and both sides want a go-between.
          - A hostage in {elsewhere} has asked for exactly this, which the family believes is a signal.
      - when: { group: weapon }
        weight: 1.5
        text:
          - A wound on a body in {elsewhere} could have been made by nothing else, and the body is two days old.
          - Whoever carries it into {elsewhere} inherits a challenge that has stood for {many} years.
          - A retired instructor in {elsewhere} knows a technique that works only with this, and has one pupil's worth of time left.
      - when: { group: armor }
        weight: 1.5
        text:
          - Veterans in {elsewhere} will follow whoever wears {them}, and have a place in mind.
          - Half a map has been hidden in {them}. The other half is in a matching piece, last seen in {elsewhere}.
          - A witness in {elsewhere} will testify only if lent {them} for the walk to court.
      - when: { group: jewel }
        weight: 1.5
        text:
          - A wedding in {elsewhere} cannot go ahead without it, and one of the couple is paying for it to stay lost.
          - It appears in a portrait of {notable}, who denies ever having seen it.
          - A bank in {elsewhere} holds a box that is opened for whoever wears it, no name asked.
      - when: { subtype: key }
        weight: 8
        text: The building that it belongs to is to be pulled down in {few} days.
      - when: { form: paper }
        weight: 3
        text:
          - A note in the margin names a meeting place in {elsewhere}, and a date that has not yet come.
          - A second copy in {elsewhere} differs in one line, and people have died over which is right.
      - when: { condition: [damaged, broken], group: [weapon, armor, jewel, quest] }
        weight: 6
        text: The one person who could mend {them} lives in {elsewhere}, and has sworn never to work again.
      - when: { group: consumable, stat: health }
        weight: 4
        text: "{A doctor} in {elsewhere} needs it for a patient who will not last the week."
      - when: { group: material }
        weight: 1.5
        text:
          - An old artisan in {elsewhere} needs it for one last piece, and will make a second for whoever brings it.
          - A repair that all {elsewhere} depends on has stopped for want of exactly this.
          - Two workshops in {elsewhere} are competing for one commission, and whichever gets this will win.
          - A prospector in {elsewhere} can tell where it came from, and wants an escort there.
      - when: { tone: grim }
        text:
          - The last three people to ask about {them} in {town} were buried in the same week.
          - A child in {elsewhere} is being held until {it} {~be} handed over, and the first parcel has already arrived.
          - Someone is going through the former owners in order, and has two left.
          - "{An official} in {town} will trade one prisoner for {them}, and there are two in the cell."
      - when: { tone: heroic }
        text:
          - "{Elsewhere} will not last the month without {them}, and the road is held."
          - The survivors of an old company have sworn to follow whoever brings {them} to {town}.
          - Somebody died to get {them} this far, and {it} {~have} forty miles still to go.
          - "{Notable} will stand up to {faction} at last, given one sign that help is coming. This would do."
      - when: { tone: cosy }
        text:
          - Someone in {town} has been saving up for {them} for a year, as a present, and is a little short.
          - The fair at {elsewhere} needs a first prize by the end of the week, and would pay in pies.
          - Two old friends in {town} fell out over {them}, and each would like an excuse to make up.
          - "{A tradesman} in {town} would like to borrow {them} for one afternoon, to impress a visiting mother."
