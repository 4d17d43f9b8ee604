# Correct and businesslike: whole sentences, no contractions, and everything on the record.
speech:
  styles:
    - id: formal
      topics:
        greeting:
          - Good day. How may I be of assistance?
          - You have my attention. Please proceed.
          - Good day. I can spare you ten minutes.
          - I trust you are well. What is the matter at hand?
          - One moment, please. There. You were saying?
          - Good day. Kindly begin with the most urgent item.
          - You come at a convenient moment. Please go on.
          - unless: { type: companion }
            text:
              - I do not believe we have been introduced. My name is {self}.
              - Welcome to {home}. May I ask the purpose of your visit?
              - "{Self}, {occupation}. How do you do?"
              - Have you come from {town}? I hope the journey was tolerable.
              - I was not told to expect anyone. Nevertheless, good day.
          - when: { type: merchant }
            weight: 2
            text:
              - Good day. All prices are as marked.
              - Welcome. Please ask before handling the merchandise.
              - Are you here to purchase, or to have something valued?
          - when: { type: trainer }
            weight: 2
            text:
              - Take your place, please. We begin on time.
              - Good day. I trust you have practiced since we last met.
          - when: { type: guard }
            weight: 2
            text:
              - Your name and your business, please.
              - Good day. Have you anything to declare?
          - when: { type: noble }
            weight: 2
            text:
              - You may approach. That is near enough, thank you.
              - I have read your petition. You may now explain it.
          - when: { type: companion }
            weight: 2
            text:
              - Good morning. I have checked our supplies, and we should talk.
              - I am ready to depart at your convenience.
              - There you are. I had begun to be concerned.
        manner:
          - when: { trait: brave }
            weight: 2
            text:
              - If the matter is dangerous, say so. It will not alter my answer.
              - I understand that a volunteer is required.
          - when: { trait: cowardly }
            weight: 2
            text:
              - Before you begin, may I ask whether any risk is involved?
              - Please do not approach from behind. I startle.
          - when: { trait: greedy }
            weight: 2
            text:
              - I should mention that my time is chargeable.
              - Shall we settle the question of payment first?
          - when: { trait: loyal }
            weight: 2
            text:
              - You may speak freely, provided you speak no ill of my friends.
              - I have prior obligations, and they will come first.
          - when: { trait: mysterious }
            weight: 2
            text:
              - You may ask about anything except myself.
              - I am not at liberty to say why I am here.
          - when: { trait: wise }
            weight: 2
            text:
              - Tell me first what you know, and then what you merely suspect.
              - Please sit. Few decisions are improved by standing.
          - when: { trait: reckless }
            weight: 2
            text:
              - If it is something rash, I accept. You may give me the details on the way.
              - People tell me to be more careful of strangers. I never am.
          - when: { trait: cunning }
            weight: 2
            text:
              - I believe our interests may coincide. Please go first.
              - I took the liberty of making inquiries about you.
          - when: { trait: honest }
            weight: 2
            text:
              - You will have my true opinion. I apologize in advance.
              - If I do not know the answer, I shall say so.
          - when: { trait: deceitful }
            weight: 2
            text:
              - You may rely entirely on whatever I tell you.
              - Any rumors concerning me are the result of a clerical error.
          - when: { trait: compassionate }
            weight: 2
            text:
              - You are unwell. The business can wait until you have rested.
              - Before we begin, have you had a meal today?
          - when: { trait: ruthless }
            weight: 2
            text:
              - State your case. Appeals to pity will be disregarded.
              - You have one opportunity to be of use to me.
          - when: { trait: ambitious }
            weight: 2
            text:
              - Should you meet anyone of influence, kindly mention my name.
              - You find me in a temporary position.
          - when: { trait: humble }
            weight: 2
            text:
              - Others are better qualified, but I shall do my best.
              - Please, there is no need for ceremony on my account.
          - when: { trait: paranoid }
            weight: 2
            text:
              - Who directed you to me? The full name, please.
              - I must ask you to leave the door open and your hands in view.
        farewell:
          - That concludes our business. Good day.
          - Thank you for your time.
          - I shall not detain you further.
          - Please keep me informed of any developments.
          - I wish you an uneventful journey.
          - Should you pass through {town}, give my regards.
          - You must excuse me. I am expected elsewhere.
          - I shall make a note of our conversation.
          - unless: { trait: [ruthless, paranoid, greedy], heart: evil }
            text:
              - It has been a pleasure. I do not say so as a formality.
              - Do take care. I should be sorry to hear bad news of you.
        advice:
          - when: { background: noble }
            weight: 2
            text:
              - Learn the name of the doorkeeper. It is the most useful thing I learned in good society.
              - Reply to every invitation, especially those that you decline.
          - when: { background: peasant }
            weight: 2
            text:
              - Set something aside for a bad year. On the land, one always came.
              - Begin early. It is the only advantage that my family could afford.
          - when: { background: scholar }
            weight: 2
            text:
              - Consult a second source before you act. Good day.
              - Record the date. You will believe that you can remember it, and you cannot.
          - when: { background: criminal }
            weight: 2
            text:
              - Sign nothing and admit nothing. I speak from experience.
              - Establish where the exits are. I offer that without further comment.
          - when: { background: soldier }
            weight: 2
            text:
              - Establish your line of retreat before you advance. Dismissed. Forgive me, good day.
              - Attend to your feet. More campaigns are lost there than elsewhere.
          - when: { background: merchant }
            weight: 2
            text:
              - Obtain a receipt. Good day.
              - Always read the back of a contract. That is where I always put the costly part.
          - when: { background: hermit }
            weight: 2
            text:
              - Forgive my brevity. After years alone, I am unaccustomed to conversation.
              - Allow yourself an hour of silence daily. I once allowed myself rather more.
          - when: { background: entertainer }
            weight: 2
            text:
              - Stand straight and speak to the back of the room. It rarely fails.
              - Arrive before you are wanted, and leave slightly before you are not.
          - when: { background: artisan }
            weight: 2
            text:
              - Have that strap replaced. The stitching will not last the month.
              - Pay for the better hinge. You will not regret it.
          - when: { background: sailor }
            weight: 2
            text:
              - Inspect any vessel before you board it. Inspect the captain also.
              - Secure your belongings before the weather changes, not during.
        idle:
          - That is the third delay this week.
          - Everything appears to be in order. How unusual.
          - I was assured that the delivery from {town} would arrive by noon.
          - There is a correct way to do that, and it is not difficult.
          - unless: { social_class: [noble, royalty], type: [noble, boss] }
            text: With care, my wages should last until the twentieth.
          - when: { age: old }
            weight: 2
            text: Standards were higher once. I have the records to prove it.
          - when: { age: young }
            weight: 2
            text: I wish people would stop asking for someone more senior.
        past:
          - when: { background: noble }
            weight: 2
            text:
              - I was taught the order of precedence before I was taught to read.
          - when: { background: peasant }
            weight: 2
            text:
              - I was raised on a farm. The vowels came later, and at some expense.
              - I can still judge a field at a glance. It is seldom called for.
          - when: { background: scholar }
            weight: 2
            text:
              - My one published paper was read by three people. Two of them disagreed with it.
              - I once published a correction to my own correction.
          - when: { background: criminal }
            weight: 2
            text:
              - My earlier career gave me a thorough knowledge of the courts.
              - Certain years of my life are a matter of public record. I do not add to it.
          - when: { background: soldier }
            weight: 2
            text:
              - I still make my bed as though it will be inspected.
              - The army taught me punctuality, and I have never recovered.
          - when: { background: merchant }
            weight: 2
            text:
              - In all my years of trade, my books were never out by more than two {coins}.
              - I extended credit on four occasions. I remember each of them.
          - when: { background: hermit }
            weight: 2
            text:
              - I dressed for dinner throughout my years alone. One must.
              - I kept a diary during my solitude. The entries are brief.
          - when: { background: entertainer }
            weight: 2
            text:
              - In my performing days I was never once late for an engagement.
              - I no longer perform, but I still cannot enter a room without noting the sight lines.
          - when: { background: artisan }
            weight: 2
            text:
              - That joint is out of true. I find it difficult to look elsewhere.
              - Years at a workbench have left me inspecting the backs of things.
          - when: { background: sailor }
            weight: 2
            text:
              - Aboard ship, everything had its place. I miss that considerably.
              - I stood the middle watch for years, and I continue to wake for it.
          - when: { role: warrior }
            weight: 2
            text: A weapon should be cleaned daily, and used as seldom as possible.
          - when: { role: rogue }
            weight: 2
            text: One learns a great deal by being quiet and observant.
          - when: { role: healer }
            weight: 2
            text: I prescribe rest, and they thank me, and they do not rest.
          - when: { role: hybrid }
            weight: 2
            text: I am qualified in two disciplines, and distrusted by both.
          - when: { role: civilian }
            weight: 2
            text: Someone must keep things running while others are being heroic.
          - when: { role: paladin }
            weight: 2
            text: My oath has eleven clauses. The ninth is the difficult one.
          - when: { role: ranger }
            weight: 2
            text: Four people passed this way. One was carrying more than was wise.
          - when: { role: bard }
            weight: 2
            text: I do take requests, provided they are submitted in advance.
          - when: { role: monk }
            weight: 2
            text: I rise at four. It has not become easier.
        temper:
          - when: { trait: brave }
            weight: 2
            text: Fear is no reason to miss an appointment.
          - when: { trait: cowardly }
            weight: 2
            text: I believe I could contribute most from the rear.
          - when: { trait: greedy }
            weight: 2
            text: A small sum is still a sum. I shall be collecting it.
          - when: { trait: loyal }
            weight: 2
            text: I gave my word. I do not recall attaching conditions.
          - when: { trait: mysterious }
            weight: 2
            text: My whereabouts last night are not a matter of record.
          - when: { trait: wise }
            weight: 2
            text: Before removing a rule, one should learn why it was made.
          - when: { trait: reckless }
            weight: 2
            text: I do consider the risks. It seldom takes long.
          - when: { trait: cunning }
            weight: 2
            text: It pays to be the one who drafts the agreement.
          - when: { trait: honest }
            weight: 2
            text: When I am asked for my opinion, I assume that it is wanted.
          - when: { trait: deceitful }
            weight: 2
            text: Every word I say is accurate. I merely leave some out.
          - when: { trait: compassionate }
            weight: 2
            text: The rules make no allowance for hardship. I therefore do.
          - when: { trait: ruthless }
            weight: 2
            text: Some measures are regrettable. I take them regardless.
          - when: { trait: ambitious }
            weight: 2
            text: I do not intend to end my career in {home}.
          - when: { trait: humble }
            weight: 2
            text: The credit belongs to others. I have asked that the record be corrected.
          - when: { trait: paranoid }
            weight: 2
            text: Someone is opening my mail. I am certain of it.
          - when: { order: lawful }
            weight: 2
            text: If one exception is made, there will be a line for them by morning.
          - when: { order: chaotic }
            weight: 2
            text: I am aware of the rules. I do not consider myself bound by all of them.
          - when: { heart: good }
            weight: 2
            text: Decency is not optional merely because it is inconvenient.
          - when: { heart: evil }
            weight: 2
            text: Other people's losses do not appear in my accounts.
        want:
          - when: { motive: power }
            weight: 2
            text:
              - Matters would run far better if the decisions were mine.
              - I would prefer to give the instructions rather than receive them.
          - when: { motive: revenge }
            weight: 2
            text:
              - There is an account outstanding, and I intend to close it.
              - I have received no apology. It is now too late for one.
          - when: { motive: love }
            weight: 2
            text:
              - There is a person whose welfare I place above my own. That is all I wish to say.
              - I am not good at expressing affection. That does not mean it is absent.
          - when: { motive: duty }
            weight: 2
            text:
              - I shall rest when I am relieved, and not before.
              - I have a responsibility. My feelings about it are immaterial.
          - when: { motive: survival }
            weight: 2
            text:
              - My objective is to be alive next year. All else is secondary.
              - I have made arrangements for a sudden departure.
          - when: { motive: knowledge }
            weight: 2
            text:
              - The accepted explanation does not fit the facts.
              - I will not be satisfied until I have the facts.
          - when: { motive: redemption }
            weight: 2
            text:
              - I have something to make amends for, and I mean to do so in full.
              - I do not ask to be excused, only to be allowed to make amends.
          - when: { motive: wealth }
            weight: 2
            text:
              - I have a figure in mind, and I am some way short of it.
              - Independence has a price. I have calculated it in {coins}.
        rumor:
          - I understand that {person.full} has canceled all appointments. No reason was given.
          - I do not repeat gossip. I merely note that {person.full} has visited {town} three times this month.
          - The accounts of {person.full}, the {person.job}, are said to be under review.
          - No report has come from {town} in nine days. That is irregular.
          - when: { feud: true }
            text:
              - Relations between {faction} and {rival} have been suspended.
              - I advise against mentioning {rival} to any member of {faction}.
          - when: { faction: guild }
            weight: 2
            text: Two contracts with {faction} have gone unpaid. That has never happened before.
          - when: { faction: military }
            weight: 2
            text: I am told that officers of {faction} have been advised to update their wills.
          - when: { faction: faith }
            weight: 2
            text: An inventory at {faction} came up one relic short. It has not been announced.
          - when: { faction: criminal }
            weight: 2
            text: Officially, nobody pays {faction}. Payment is due on the first of the month.
          - when: { faction: scholarly }
            weight: 2
            text: Part of the archive of {faction} has been closed, even to members.
          - when: { faction: government }
            weight: 2
            text: There have been three resignations from {faction}, all for reasons of health.
        lore:
          - The official account of {event} omits several days. I have never learned why.
          - when: { remembers: true }
            text:
              - It is {years} since {event}. I recall it more clearly than I would wish.
              - I kept a diary at the time of {event}. It contradicts the histories.
          - when: { unborn: true }
            text: I was born after {event}, but I have studied the records.
          - when: { event: war }
            weight: 2
            text: The list of those missing in {event} has never been closed.
          - when: { event: disaster }
            weight: 2
            text: An inquiry into {event} found that nobody was to blame.
          - when: { event: plague }
            weight: 2
            text: Certain doors sealed during {event} have yet to be opened.
          - when: { event: uprising }
            weight: 2
            text: The demands made during {event} were, on rereading, quite modest.
          - when: { event: discovery }
            weight: 2
            text: The claims arising from {event} are still before the courts.
          - when: { event: treaty }
            weight: 2
            text: There are two copies of the terms of {event}. They differ.
          - when: { terrain: dungeon }
            weight: 2
            text:
              - Entry to {place} is prohibited. The penalty has never had to be applied.
              - Three surveys of {place} were commissioned. One was returned.
          - when: { terrain: wilderness }
            weight: 2
            text:
              - Travelers crossing {place} are asked to name their next of kin.
              - Allow four days for {place}, whatever the map suggests.
          - when: { terrain: underwater }
            weight: 2
            text:
              - Salvage rights in {place} are available. Nobody has applied.
              - The depth of {place} has been measured twice, with different results.
          - when: { terrain: sky }
            weight: 2
            text:
              - Visitors to {place} are advised to remain tethered at all times.
              - It has never been settled whose laws apply in {place}.
        trade:
          - The price reflects the quality. Both are fixed.
          - I regret that I cannot extend credit.
          - An excellent selection. Will there be anything further?
          - I can offer you half its value. That is the customary rate.
          - Payment in {coins}, if you please.
          - That arrived from {town} this week. I inspected it personally.
          - Returns are accepted, provided that the customer also returns.
          - Please count your change before you leave.
          - unless: { trait: honest, order: lawful }
            text: I would prefer not to discuss my suppliers.
          - when: { trait: greedy }
            weight: 2
            text: There is also a small fee for the valuation.
          - when: { trait: honest }
            weight: 2
            text: I am obliged to point out a flaw on the underside.
          - when: { trait: compassionate }
            weight: 2
            text: Pay what you can. I shall record it as a discount.
        training:
          - Incorrect. Again, please, from the beginning.
          - Accuracy first. Speed will follow.
          - That was adequate. I do not use the word lightly.
          - Observe closely. I shall demonstrate once.
          - You have made the same error three times. Kindly find a new one.
          - You will practice this for one hour daily.
          - Questions are welcome. Excuses are not.
          - when: { role: warrior }
            weight: 2
            text: Your guard drops after every strike. An opponent will notice.
          - when: { role: rogue }
            weight: 2
            text: I should not be able to hear you. I can.
          - when: { role: healer }
            weight: 2
            text: Wash your hands. Then wash them properly.
          - when: { role: hybrid }
            weight: 2
            text: Finish one technique before you begin the other.
          - when: { role: civilian }
            weight: 2
            text: Measure, record, and measure again.
          - when: { role: paladin }
            weight: 2
            text: Your shield is for the person behind you.
          - when: { role: ranger }
            weight: 2
            text: Describe the track. Do not yet interpret it.
          - when: { role: bard }
            weight: 2
            text: Breathe at the end of the phrase, not in the middle.
          - when: { role: monk }
            weight: 2
            text: Hold the position. I shall tell you when it has been a minute.
        warning:
          - This area is restricted. Please turn back.
          - I must ask you to put that weapon away.
          - This is your first warning. There is no third.
          - You are in breach of the peace of {home}.
          - Remain where you are, and keep your hands in view.
          - when: { trait: cowardly }
            weight: 4
            text: I must inform you that reinforcements are expected. Very shortly.
        audience:
          - Your request has been noted. That is not the same as granted.
          - I can provide an introduction to {faction}. The rest is your affair.
          - What precisely do you ask, and what do you offer in return?
          - This conversation is to be considered confidential.
          - I must weigh your interests against those of all {home}.
          - You will have my decision in writing.
        travel:
          - By my estimate, we are half a day behind schedule.
          - May I suggest that we consult the map?
          - We have provisions for three days, or two at your rate.
          - I shall take the first watch, if there is no objection.
          - We ought to resupply in {town}.
        alarm:
          - Stop this immediately! There are bystanders!
          - Everyone indoors, please! Do not push!
          - I am not a party to this dispute!
          - when: { trait: cowardly }
            weight: 4
            text: Excuse me! Excuse me! I must get past!
          - when: { trait: brave }
            weight: 2
            text: Go. I shall see that nobody is left behind.
        combat:
          - You leave me no alternative.
          - Defend yourself.
          - I had hoped to settle this by discussion.
          - Very well. Let us proceed.
          - unless: { trait: cowardly }
            text:
              - You may surrender at any time.
              - You were duly warned.
              - I shall try to be brief.
          - when: { trait: cowardly }
            weight: 4
            text:
              - I protest! I protest most strongly!
              - Surely this can be referred to someone else!
        tactic:
          - when: { combat_style: aggressive }
            weight: 2
            text: I see no reason to wait my turn.
          - when: { combat_style: defensive }
            weight: 2
            text: You will not be permitted to pass.
          - when: { combat_style: tactical }
            weight: 2
            text: You are now precisely where I require you.
          - when: { combat_style: berserker }
            weight: 2
            text: My patience is at an end!
          - when: { combat_style: balanced }
            weight: 2
            text: Your attack is noted. Here is my reply.
          - when: { combat_style: hit_and_run }
            weight: 2
            text: Excuse me. I shall return presently.
          - when: { role: warrior }
            weight: 2
            text: Raise your guard. I prefer a fair contest.
          - when: { role: rogue }
            weight: 2
            text: You have neglected your back.
          - when: { role: healer }
            weight: 2
            text: I shall treat that afterward, if you wish.
          - when: { role: hybrid }
            weight: 2
            text: Then I shall try another method.
          - when: { role: civilian }
            weight: 2
            text: This is well outside my duties!
          - when: { role: paladin }
            weight: 2
            text: I am bound by oath to stop you.
          - when: { role: ranger }
            weight: 2
            text: You are within range.
          - when: { role: bard }
            weight: 2
            text: Your attention, please!
          - when: { role: monk }
            weight: 2
            text: Your balance is poor. Allow me to demonstrate.
        hurt:
          - I appear to be injured.
          - That was uncalled for!
          - A moment, please. I cannot feel my arm.
          - unless: { trait: cowardly }
            text:
              - It is superficial. Continue.
              - A fair hit. I acknowledge it.
          - when: { trait: cowardly }
            weight: 4
            text: I am bleeding! This is unacceptable!
        victory:
          - The matter is closed.
          - Is anyone injured? Please answer in turn.
          - That was untidy, but sufficient.
          - Someone will have to report this.
          - unless: { trait: [cowardly, humble] }
            text: I believe that was correctly done.
          - when: { trait: cowardly }
            weight: 4
            text: May I take it that it is safe to come out?
          - when: { trait: greedy }
            weight: 2
            text: I shall take an inventory of their effects.
          - when: { trait: compassionate }
            weight: 2
            text: Their wounded are to be treated as well.
        challenge:
          - You are trespassing. I am required to make that your last mistake.
          - I regret that you cannot be allowed to leave {home}.
          - You were expected. Arrangements have been made.
          - Lay down your weapons. I shall ask only once.
          - unless: { trait: cowardly }
            text: You have caused me considerable inconvenience. It ends today.
          - when: { trait: cowardly }
            weight: 4
            text: Come no closer. I am authorized to call for help.
          - when: { heart: evil }
            unless: { trait: [compassionate, cowardly] }
            weight: 2
            text: Is there anyone whom I should notify?
        taunt:
          - You have been misinformed about your chances.
          - If you were sent by {faction}, you were sent to be rid of.
          - Have you considered what follows if you succeed? I have.
          - You are interfering in matters that you do not understand.
          - unless: { trait: [cowardly, humble] }
            text:
              - Your predecessors were better prepared.
              - I allowed a quarter of an hour for this. It was generous.
          - when: { trait: cowardly }
            weight: 4
            text: It is not too late to negotiate. I urge you to consider it.
        gloat:
          - The outcome was never in question.
          - You were given every opportunity to withdraw.
          - Have this cleared away, please.
          - I consider the matter settled.
          - when: { trait: cowardly }
            weight: 4
            text: I have won? That is, I have won.
          - when: { heart: evil }
            unless: { trait: [compassionate, cowardly] }
            weight: 2
            text: Your belongings will be put to better use.
        defeat:
          - It seems that I miscalculated.
          - I concede. The day is yours.
          - Kindly see that my affairs are put in order.
          - This was not provided for.
          - unless: { trait: cowardly }
            text: I ask no leniency. Proceed.
          - when: { trait: cowardly }
            weight: 4
            text: I surrender! Unconditionally!
        wish:
          - "My purpose can be stated briefly: {wish}."
          - "I have one object, and it is this: {wish}."
          - "You may as well know what I am working toward: {wish}."
          - "I ask for one thing only: {wish}."
        step:
          - The immediate requirement is to {step}.
          - Before anything else can proceed, I must {step}.
          - I intend to {step}. I would be grateful for assistance.
          - My next task is to {step}. I do not expect it to be pleasant.
        friend:
          - I owe {friend} more than I can easily repay.
          - Whatever becomes of me, {friend} must come to no harm.
          - You may speak freely before {friend}. I do.
          - when: { friend: family }
            weight: 2
            text: "{Friend} is my family, and has borne that with great patience."
          - when: { friend: mentor }
            weight: 2
            text: I have disregarded {friend's} advice twice, and regretted it both times.
          - when: { friend: romantic }
            weight: 2
            text: "{Friend} and I have an understanding. I am told that I smile when I say so."
        foe:
          - I have nothing to say about {foe} that would be fit to repeat.
          - Should {foe} approach you, I would be obliged to hear of it.
          - The matter between {foe} and myself is not closed.
          - when: { foe: rival }
            weight: 2
            text: I am aware of {foe's} success. I am kept informed of it constantly.
