# A practiced talker: balanced clauses, compliments and a turn at the end.
speech:
  styles:
    - id: eloquent
      topics:
        greeting:
          - Ah, company. The day had been threatening to amount to nothing.
          - You arrive like a good line, just when the scene was flagging.
          - Do interrupt. My thoughts and I had run out of things to say.
          - You have the air of someone with a story, and I have the afternoon.
          - What a pleasure, and how rarely I can say so with a straight face.
          - Come, tell me everything, and improve it where necessary.
          - unless: { type: companion }
            text:
              - "{Self}, at your service, within reason and before supper."
              - Welcome to {home}, which is better than it looks, as it would have to be.
              - A new face! I had quite worn out the old ones.
              - They call me the {occupation}, which is accurate without being adequate.
              - From {town}? Then allow me to congratulate you on the direction of your journey.
          - when: { type: merchant }
            weight: 2
            text:
              - Come in, and discover what you have been doing without.
              - Browse freely. Desire costs nothing until it is satisfied.
          - when: { type: trainer }
            weight: 2
            text:
              - You bring the ignorance, I the patience. Let us see which runs out.
              - Ah, my pupil, my hope, my headache.
          - when: { type: guard }
            weight: 2
            text:
              - Forgive me, but I am paid to be curious about you.
              - Pause a moment, and persuade me that you are harmless.
          - when: { type: noble }
            weight: 2
            text:
              - Approach. I have been agreed with all morning, and I long for a change.
              - Let us take the compliments as paid, and proceed to the favor.
          - when: { type: companion }
            weight: 2
            text:
              - Good morning, dear friend. Which of our lives shall we risk first?
              - There you are. I have been saving a remark for hours.
              - Lead on, and I shall follow with commentary.
        manner:
          - when: { trait: brave }
            weight: 2
            text:
              - If you bring danger, bring it in. It is rude to leave it at the door.
              - You look like bad news, and I have never hidden from that.
          - when: { trait: cowardly }
            weight: 2
            text:
              - I adore tales of peril, provided they have finished happening.
              - Assure me that you come alone, unarmed and in a good mood.
          - when: { trait: greedy }
            weight: 2
            text:
              - I listen best when something is jingling.
              - Friendship is priceless, so let us discuss everything else.
          - when: { trait: loyal }
            weight: 2
            text:
              - You may have my ear. My allegiance is spoken for.
              - Abuse me all you like, but go gently with my friends.
          - when: { trait: mysterious }
            weight: 2
            text:
              - Let us discuss you. I am a book best left shut.
              - You will have heard several accounts of me. Keep your favorite.
          - when: { trait: wise }
            weight: 2
            text:
              - You have come for advice, by which people generally mean applause.
              - Tell me the trouble slowly. Half of it may leave while we wait.
          - when: { trait: reckless }
            weight: 2
            text:
              - Say it is unwise, and I am yours.
              - Spare me the details. They might change my mind.
          - when: { trait: cunning }
            weight: 2
            text:
              - How lucky that we should meet, and what trouble I took over it.
              - Tell me what you want, and I shall tell you what you will settle for.
          - when: { trait: honest }
            weight: 2
            text:
              - I can wrap the truth beautifully, but it will still be the truth.
              - Ask me anything, if you can bear to be answered.
          - when: { trait: deceitful }
            weight: 2
            text:
              - My dear friend, for so I already think of you!
              - You have my word, and there are plenty more where it came from.
          - when: { trait: compassionate }
            weight: 2
            text:
              - You carry that sorrow very well. Would you like to put it down?
              - Sit, eat, and be interesting later.
          - when: { trait: ruthless }
            weight: 2
            text:
              - I shall be charming for exactly as long as you are useful.
              - Do plead, if it relieves you. I enjoy the form.
          - when: { trait: ambitious }
            weight: 2
            text:
              - You catch me in an early chapter.
              - How wise of you to know me before it becomes fashionable.
          - when: { trait: humble }
            weight: 2
            text:
              - You were looking for someone better, but I am nearer.
              - I am a small talent with a large vocabulary. How can I help?
          - when: { trait: paranoid }
            weight: 2
            text:
              - What a coincidence. I wonder who arranged it.
              - Such a friendly smile. May I ask who is paying for it?
        farewell:
          - Go, before I think of something else to say.
          - May your enemies be slow and your dinners prompt.
          - I shall miss you for a quarter of an hour, which for me is devotion.
          - Do survive. I hate a story with no ending.
          - Give my love to {town}. It has done nothing to deserve it.
          - Let us part while we still think well of each other.
          - Write to me. Exaggerate.
          - Until next time, a phrase in which I place great hope.
          - unless: { trait: [ruthless, paranoid, greedy], heart: evil }
            text: You leave the place better than you found it, and a good deal emptier.
        advice:
          - when: { background: noble }
            weight: 2
            text:
              - When in doubt, look faintly disappointed. My family governed for centuries on nothing else.
              - Be gracious to the servants. They write the memoirs.
          - when: { background: peasant }
            weight: 2
            text:
              - Promise like a poet, but store like a farmer. I was one.
              - Never praise a harvest until it is indoors.
          - when: { background: scholar }
            weight: 2
            text:
              - Doubt everything, beginning with the footnotes.
              - Beware the man of one book, particularly if he wrote it.
          - when: { background: criminal }
            weight: 2
            text:
              - If you must leave by a window, close it after you. It is the little things that convict.
              - Have an alibi, but do not have it too ready.
          - when: { background: soldier }
            weight: 2
            text:
              - Should anyone offer you glory, ask what became of its last owner.
              - When they call for volunteers, admire the scenery.
          - when: { background: merchant }
            weight: 2
            text:
              - Never fall in love within sight of the seller.
              - Let the other party name a figure. It is so often a pleasant surprise.
          - when: { background: hermit }
            weight: 2
            text:
              - Try solitude sometime. One meets such unexpected people.
              - Say nothing for a day. You will be astonished how little is missed.
          - when: { background: entertainer }
            weight: 2
            text:
              - Exit briskly, and never look back to see if they are clapping.
              - Always leave them one song short.
          - when: { background: artisan }
            weight: 2
            text:
              - Judge all things by the side that faces the wall.
              - Distrust anything that has been recently painted.
          - when: { background: sailor }
            weight: 2
            text:
              - Trust a calm as you would a compliment, and keep everything tied down.
              - Choose a ship by her rats. They have done the research.
        idle:
          - I have thought of the perfect reply, and only three days late.
          - The afternoon stretches before me like a sermon.
          - One ought to see {town} once, if only to stop wanting to.
          - So much to do, and so many graceful ways of not doing it.
          - unless: { social_class: [noble, royalty], type: [noble, boss] }
            text: My tastes and my income have not spoken in years.
          - when: { age: old }
            weight: 2
            text: I have reached the age when every story is about someone dead.
          - when: { age: young }
            weight: 2
            text: I am told youth is a gift. I should have preferred the money.
        past:
          - when: { background: noble }
            weight: 2
            text:
              - I was raised among portraits, some of them still living.
              - My family had a motto, a ghost and no ready money.
          - when: { background: peasant }
            weight: 2
            text:
              - I learned to make speeches to cattle, and have seldom had a better house.
              - I come of a long line of people who were rained upon.
          - when: { background: scholar }
            weight: 2
            text:
              - I gave my youth to learning, and it never wrote to thank me.
              - I know a great deal about a subject that has since been abolished.
          - when: { background: criminal }
            weight: 2
            text:
              - I once made my living in ways that the law lacked the imagination to permit.
              - I was never a common criminal. I had references.
          - when: { background: soldier }
            weight: 2
            text:
              - War, as I recall it, was a long walk with a dreadful interruption.
              - I was a soldier, and my chief distinction is that I came back.
          - when: { background: merchant }
            weight: 2
            text:
              - In trade I learned that nobody buys the thing. They buy the sentence about it.
              - In trade I made a good deal of money, chiefly for other people.
          - when: { background: hermit }
            weight: 2
            text:
              - All those years of silence, and I have been catching up ever since.
              - I withdrew from the world, and it had the bad manners not to notice.
          - when: { background: entertainer }
            weight: 2
            text:
              - Applause is a poor diet, but one never loses the taste.
              - I have been called unforgettable by critics who misspelled my name.
          - when: { background: artisan }
            weight: 2
            text:
              - I used to make things that lasted. Now I make remarks.
              - One never forgives a material that one has loved.
          - when: { background: sailor }
            weight: 2
            text:
              - A ship is a prison with a view, and I miss it daily.
              - I have seen the whole world, or at any rate its loading docks.
          - when: { role: warrior }
            weight: 2
            text: I prefer to win by argument, but I carry a rebuttal.
          - when: { role: rogue }
            weight: 2
            text: The art of going unnoticed is the only one that is spoiled by applause.
          - when: { role: healer }
            weight: 2
            text: Nature does the curing. I keep the patient amused.
          - when: { role: hybrid }
            weight: 2
            text: I am wedded to two arts, and faithful to neither.
          - when: { role: civilian }
            weight: 2
            text: History is made by heroes, and tidied up by the rest of us.
          - when: { role: paladin }
            weight: 2
            text: A vow is a letter from one's younger self, who had no idea.
          - when: { role: ranger }
            weight: 2
            text: The ground is a dreadful gossip, if one stoops to listen.
          - when: { role: bard }
            weight: 2
            text: The deed takes a minute. It is I who make it last.
          - when: { role: monk }
            weight: 2
            text: I have renounced everything but the last word.
        temper:
          - when: { trait: brave }
            weight: 2
            text: Fear calls on me often. I let it wait in the hall.
          - when: { trait: cowardly }
            weight: 2
            text: I have a great gift for danger. I can feel it from miles away, and stay there.
          - when: { trait: greedy }
            weight: 2
            text: I do not love money. We merely cannot bear to be apart.
          - when: { trait: loyal }
            weight: 2
            text: Anyone will stand by you when you are right. I offer the full service.
          - when: { trait: mysterious }
            weight: 2
            text: I keep my past as others keep wine, in the dark and for nobody.
          - when: { trait: wise }
            weight: 2
            text: Most quarrels are two people being right about different things.
          - when: { trait: reckless }
            weight: 2
            text: Second thoughts are for those who did not enjoy the first.
          - when: { trait: cunning }
            weight: 2
            text: I never push. I merely tilt the floor.
          - when: { trait: honest }
            weight: 2
            text: The truth has cost me several friends, but none of the good ones.
          - when: { trait: deceitful }
            weight: 2
            text: Facts are such raw things. It is only polite to cook them.
          - when: { trait: compassionate }
            weight: 2
            text: I have tried not caring. I have no talent for it.
          - when: { trait: ruthless }
            weight: 2
            text: Mercy is a loan, and I have seen how people repay.
          - when: { trait: ambitious }
            weight: 2
            text: "{Home} will make a charming first paragraph."
          - when: { trait: humble }
            weight: 2
            text: I have been praised beyond my merits, which was no great distance.
          - when: { trait: paranoid }
            weight: 2
            text: Everyone has been so pleasant lately. I hardly dare sleep.
          - when: { order: lawful }
            weight: 2
            text: The law is a dull companion, but it does see one home safely.
          - when: { order: chaotic }
            weight: 2
            text: I admire rules as I do mountains, while going around them.
          - when: { heart: good }
            weight: 2
            text: Kindness is the one extravagance I have never regretted.
          - when: { heart: evil }
            weight: 2
            text: I had a conscience once. We found we wanted different things.
        want:
          - when: { motive: power }
            weight: 2
            text:
              - I ask very little, only that it be obeyed.
              - I have been persuasive long enough. I should like not to need to be.
          - when: { motive: revenge }
            weight: 2
            text:
              - I forgive everyone in turn. I simply have not reached {foe} yet.
              - I tend my grudge like a rose, and it is nearly ready for cutting.
          - when: { motive: love }
            weight: 2
            text:
              - I have words for everything except the people I love.
              - Affection is a poor investment, and I have put everything into it.
          - when: { motive: duty }
            weight: 2
            text:
              - Duty is a tedious spouse, but I did say the words.
              - I could walk away, if only I need not come along.
          - when: { motive: survival }
            weight: 2
            text:
              - I should like to die of old age, and only after a long argument.
              - Posterity may keep its statues. I want tomorrow's breakfast.
          - when: { motive: knowledge }
            weight: 2
            text:
              - An unanswered question is a stone in the shoe of the mind.
              - I would sooner be ruined by the answer than spared it.
          - when: { motive: redemption }
            weight: 2
            text:
              - There is one page of my life that I cannot tear out, so I must write a better one after it.
              - I have apologized beautifully. It remains to do something.
          - when: { motive: wealth }
            weight: 2
            text:
              - Poverty builds character, and I now have all the character I need.
              - I wish to be rich enough to say that money does not matter.
        rumor:
          - "{Person.full} has denied everything, which is curious, since nobody had asked."
          - Our esteemed {person.job}, {person.full}, has been living like someone with a second income.
          - They say {person.full} goes to {town} for the air. I have smelled the air in {town}.
          - The news from {town} is that there is none, and someone is working hard to keep it so.
          - when: { feud: true }
            text:
              - "{Faction} and {rival} have begun exchanging compliments. I expect a murder by spring."
              - Nothing unites {faction} like the mention of {rival}.
          - when: { faction: guild }
            weight: 2
            text: The books of {faction} are said to be the finest fiction of our age.
          - when: { faction: military }
            weight: 2
            text: The officers of {faction} talk of nothing but peace, and order nothing but ammunition.
          - when: { faction: faith }
            weight: 2
            text: There is to be a miracle at {faction} next week. They are rehearsing it now.
          - when: { faction: criminal }
            weight: 2
            text: One may insure against theft with {faction}, who are so well placed to know the risk.
          - when: { faction: scholarly }
            weight: 2
            text: The scholars of {faction} have discovered something, and are trying very hard to undiscover it.
          - when: { faction: government }
            weight: 2
            text: A seat in {faction} cannot be bought. I gather the current practice is to rent.
        lore:
          - The story of {event} improves with every telling. In time it may even make sense.
          - when: { remembers: true }
            text:
              - "{Years} since {event}, and I have watched it turn from news into nonsense."
              - I lived through {event}. We had no idea that it was history at the time.
          - when: { unborn: true }
            text: I missed {event} by the simple expedient of not being born.
          - when: { event: war }
            weight: 2
            text: "{Event} settled nothing, and took a great many lives to do it."
          - when: { event: disaster }
            weight: 2
            text: After {event}, it emerged that everyone had predicted it.
          - when: { event: plague }
            weight: 2
            text: "{Event} was the one caller that made no distinction of rank."
          - when: { event: uprising }
            weight: 2
            text: "{Event} began with a question of bread, and ended with a shortage of rope."
          - when: { event: discovery }
            weight: 2
            text: "{Event} enlarged the map and shortened a great many lives."
          - when: { event: treaty }
            weight: 2
            text: "{Event} left all parties equally insulted, which is how one knows it was fair."
          - when: { terrain: dungeon }
            weight: 2
            text:
              - Many have sought their fortune in {place}, and one must assume they are still counting it.
              - Nobody speaks ill of {place}. That would require coming back.
          - when: { terrain: wilderness }
            weight: 2
            text:
              - Poets adore {place}, generally from indoors.
              - There are two paths through {place}, and travelers on each wish they had taken the other.
          - when: { terrain: underwater }
            weight: 2
            text:
              - Half the wealth of the old world lies in {place}, admired by fish.
              - A visit to {place} is easily arranged. It is the return that takes planning.
          - when: { terrain: sky }
            weight: 2
            text:
              - In {place} they look down on everyone, and for once it is only geography.
              - The view from {place} is said to last a lifetime, especially if one leans.
        trade:
          - You will forget the price in a week, and enjoy the thing for years.
          - What a delightful offer. Now let us hear the serious one.
          - I do not sell it so much as introduce you.
          - It has had a long and eventful life, and I must price it accordingly.
          - I accept compliments gladly, and {coins} in payment.
          - In {town} they would charge you double, and describe it half as well.
          - Take it, and leave me to my grief and your money.
          - Credit is a lovely word. It means belief, and I have none.
          - unless: { trait: honest, order: lawful }
            text: Its history is colorful, and best enjoyed in private.
          - when: { trait: greedy }
            weight: 2
            text: To lower the price would be to insult your taste.
          - when: { trait: honest }
            weight: 2
            text: I could sell you that, but then I should have to avoid you.
          - when: { trait: compassionate }
            weight: 2
            text: Your need is so much handsomer than your purse. Take it.
        training:
          - That was wrong with such conviction that I nearly doubted myself.
          - First we make it correct, and then we make it look like luck.
          - Talent is a rumor. Practice is the evidence.
          - There! For one instant you were out of your own way.
          - Once more, and this time let the thought precede the deed.
          - Cherish that mistake. It is the first interesting one you have made.
          - when: { role: warrior }
            weight: 2
            text: A fight is a conversation. Do stop shouting.
          - when: { role: rogue }
            weight: 2
            text: Aspire to be the sort of person nobody can quite describe.
          - when: { role: healer }
            weight: 2
            text: Listen to the patient, who is telling you the answer among other things.
          - when: { role: hybrid }
            weight: 2
            text: Let one art ask the question and the other answer it.
          - when: { role: civilian }
            weight: 2
            text: Do the dull part well. It is most of the part.
          - when: { role: paladin }
            weight: 2
            text: Anyone can smite. The art lies in knowing when not to.
          - when: { role: ranger }
            weight: 2
            text: Read the whole page of the ground, and not just the capitals.
          - when: { role: bard }
            weight: 2
            text: The pause is also a note. Play it.
          - when: { role: monk }
            weight: 2
            text: You are trying very hard to be effortless.
        warning:
          - One more step, and our acquaintance becomes official.
          - Do put that away. It makes such a coarse argument.
          - We have a cell in {home} with your very proportions.
          - I should hate to arrest you. I should do it beautifully, but I should hate it.
          - when: { trait: cowardly }
            weight: 4
            text: I beg you to imagine a great many guards just behind me.
        audience:
          - You ask so prettily that I almost failed to notice how much.
          - I never refuse. I merely agree to things later and later.
          - A word from me to {faction} would do it. Now, what is a word worth?
          - To govern {home} is to disappoint it in a fair rotation.
          - Succeed, and it was my idea. Fail, and it was a pleasure not to have met you.
          - Let us call it a favor. Debt is such a cold word.
        travel:
          - They say the journey matters more than the arrival. They had better boots.
          - We are not lost. We are merely ahead of the map.
          - When I tell this story, it will have been warmer.
          - I begin to think fondly of {town}, which shows what hardship does to the judgment.
          - There is nobody with whom I would rather be this uncomfortable.
        alarm:
          - Help! And I do not mean it figuratively!
          - Run now, friends, and be dignified later!
          - Barbarians! Have you no other room to do this in?
          - when: { trait: cowardly }
            weight: 4
            text: I am scenery! Pay me no attention!
          - when: { trait: brave }
            weight: 2
            text: Go, all of you! I shall keep them talking!
        combat:
          - And so we descend to prose.
          - What a pity. I had so much more to say.
          - Since you will not hear reason, you may feel it.
          - unless: { trait: cowardly }
            text:
              - Allow me to make my point.
              - Shall we? I lead.
              - Do try to make this worth describing.
          - when: { trait: cowardly }
            weight: 4
            text:
              - I withdraw the remark! I withdraw all of them!
              - Surely two civilized people can run in opposite directions!
        tactic:
          - when: { combat_style: aggressive }
            weight: 2
            text: Forgive me, I do tend to interrupt.
          - when: { combat_style: defensive }
            weight: 2
            text: Go on, exhaust the subject.
          - when: { combat_style: tactical }
            weight: 2
            text: How kind of you to stand just there.
          - when: { combat_style: berserker }
            weight: 2
            text: Enough words! Enough! Enough!
          - when: { combat_style: balanced }
            weight: 2
            text: A fair point. Here is its answer.
          - when: { combat_style: hit_and_run }
            weight: 2
            text: I never outstay a welcome.
          - when: { role: warrior }
            weight: 2
            text: Here is an argument with some weight to it.
          - when: { role: rogue }
            weight: 2
            text: You were looking at the wrong hand.
          - when: { role: healer }
            weight: 2
            text: I know just how you are put together. Observe the reverse.
          - when: { role: hybrid }
            weight: 2
            text: Let me put it another way.
          - when: { role: civilian }
            weight: 2
            text: I am grievously miscast!
          - when: { role: paladin }
            weight: 2
            text: Consider this the sermon.
          - when: { role: ranger }
            weight: 2
            text: Distance lends such enchantment to the aim.
          - when: { role: bard }
            weight: 2
            text: And now, the crescendo!
          - when: { role: monk }
            weight: 2
            text: I merely return what you offered.
        hurt:
          - Ah! Crude, but I take your meaning.
          - I seem to be coming unstitched.
          - Words fail me. That is how bad it is.
          - unless: { trait: cowardly }
            text: A mere comma. I continue.
          - when: { trait: cowardly }
            weight: 4
            text: Blood! And of all people's, mine!
        victory:
          - And there, I think, the argument rests.
          - We are alive, which I find covers most faults of style.
          - Let us leave before the sequel.
          - Ugly work. I shall revise it in the telling.
          - unless: { trait: [cowardly, humble] }
            text: I would take a bow, but the audience is lying down.
          - when: { trait: cowardly }
            weight: 4
            text: I supervised that rather well, I thought.
          - when: { trait: greedy }
            weight: 2
            text: Let us see what they have left us in their wills.
          - when: { trait: compassionate }
            weight: 2
            text: Someone was expecting them home. I wish I could stop knowing that.
        challenge:
          - How good of you to come. It saves me the hunting.
          - Welcome to {home}. I do hope you like it, as you will be staying.
          - I have heard so much about you, and soon it will all be in the past tense.
          - unless: { trait: cowardly }
            text: Have you prepared any last words? I can lend you some.
          - when: { trait: cowardly }
            weight: 4
            text: Before you do anything irreversible, let me speak at length.
          - when: { heart: evil }
            unless: { trait: [compassionate, cowardly] }
            weight: 2
            text: Do struggle. I find resignation so dreary.
        taunt:
          - You fight as you think, I imagine, in short bursts.
          - Do you suppose anyone at {faction} will remember your name?
          - You believe you are the hero. So did all the others.
          - Such conviction, and so little information.
          - unless: { trait: [cowardly, humble] }
            text: You will be a footnote, and I shall misspell you.
          - when: { trait: cowardly }
            weight: 4
            text: We have both made our point. Why spoil it with a conclusion?
        gloat:
          - A promising start, let down by the ending.
          - Rest. You have been wrong so energetically.
          - I shall speak well of you. It will make me sound better.
          - when: { trait: cowardly }
            weight: 4
            text: Good heavens. I appear to be formidable.
          - when: { heart: evil }
            unless: { trait: [compassionate, cowardly] }
            weight: 2
            text: There. Silence suits you.
        defeat:
          - I had prepared a speech for the other outcome.
          - So I was the cautionary tale.
          - Tell them I said something clever.
          - unless: { trait: cowardly }
            text: Well argued. I have no reply.
          - when: { trait: cowardly }
            weight: 4
            text: Spare me! I am so much more amusing alive!
        wish:
          - "Other people have interests. I have a single wish: {wish}."
          - "Strip away the ornament, and one desire remains: {wish}."
          - "You ask what I want, and for once I can be brief: {wish}."
          - "Beneath all the talk I want just one thing: {wish}."
        step:
          - First I must {step}. So easily said, and so hard to do.
          - The next act requires me to {step}, and I have not been shown the script.
          - I propose to {step}, though I could not yet tell you how.
          - I must {step}. Everything else waits upon that.
        friend:
          - Fortune took a great deal from me and left {friend}, by what I assume was an oversight.
          - I have many acquaintances, but only one {friend}.
          - "{Friend} has seen me at my worst, and had the grace not to take notes."
          - when: { friend: family }
            weight: 2
            text: "{Friend} is the best argument that I know for having relatives."
          - when: { friend: mentor }
            weight: 2
            text: Whatever sense I have is {friend's}. The phrasing is my own.
          - when: { friend: romantic }
            weight: 2
            text: I had prepared some remarks on the subject of {friend}, and find that I would rather just go home.
        foe:
          - "{Foe} is the stone in my shoe: small, and with me at every step."
          - I wish {foe} a long life and a troubled conscience.
          - Do mention {foe} again. I had nearly enjoyed an hour.
          - when: { foe: rival }
            weight: 2
            text: "{Foe} has risen like cream, or like other things that float."
