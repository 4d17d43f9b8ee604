# The speech of old plays: thee and thou, with their own verb endings, and oaths.
speech:
  styles:
    - id: archaic
      topics:
        greeting:
          - Well met. What tidings?
          - Good morrow to thee.
          - How now? Thou hast the look of one with news.
          - Speak, and I shall hearken.
          - Hail. What wouldst thou of me?
          - Peace be on thee. What is thine errand?
          - Thou comest in a good hour. Say on.
          - unless: { type: companion }
            text:
              - I am called {self}. By what name goest thou?
              - Hail, stranger. What bringeth thee to {home}?
              - Art thou come from {town}? Thou bearest its dust.
              - If thou seekest the {occupation}, seek no further.
              - I know not thy face. Come nearer the light.
          - when: { type: merchant }
            weight: 2
            text:
              - What lack ye? What lack ye? Come and see.
              - Enter, and look thy fill. Looking is free.
              - Comest thou to buy, or to sell?
          - when: { type: trainer }
            weight: 2
            text:
              - So thou wouldst learn. Lay down thy pride, and thy cloak.
              - Thou art tardy, pupil. To thy place.
          - when: { type: guard }
            weight: 2
            text:
              - Stand, and declare thyself.
              - Who goeth there? Friend or foe?
          - when: { type: noble }
            weight: 2
            text:
              - Rise. Thou hast leave to speak.
              - Approach, and name thy suit.
          - when: { type: companion }
            weight: 2
            text:
              - Whither today, my friend?
              - Thou wakest at last. I had thought to bury thee.
              - Lead on. I am at thy shoulder.
        manner:
          - when: { trait: brave }
            weight: 2
            text:
              - If there be peril in thy tale, begin with that.
              - Needest thou a stout heart? Here is one idle.
          - when: { trait: cowardly }
            weight: 2
            text:
              - Mercy! Oh, it is but thee.
              - Prithee, say that naught pursueth thee.
          - when: { trait: greedy }
            weight: 2
            text:
              - Thy purse hath a pleasant voice. Let it speak first.
              - What profit is there for me in this?
          - when: { trait: loyal }
            weight: 2
            text:
              - Speak no ill of my friends, and thou art welcome.
              - My faith is pledged already. Ask aught else.
          - when: { trait: mysterious }
            weight: 2
            text:
              - Ask what thou wilt, save whence I came.
              - Thou hast not seen me. Now, thy business.
          - when: { trait: wise }
            weight: 2
            text:
              - Sit first. Haste is a poor counselor.
              - Tell me what thou fearest, for that is the true question.
          - when: { trait: reckless }
            weight: 2
            text:
              - Aye, I will do it! What is it?
              - Is it folly? Then tarry not, tell me.
          - when: { trait: cunning }
            weight: 2
            text:
              - Thou hast a need and I a notion. Let us bargain.
              - I looked for thee an hour since.
          - when: { trait: honest }
            weight: 2
            text:
              - Thou shalt have truth of me, though it sting.
              - I flatter none. Ask at thy peril.
          - when: { trait: deceitful }
            weight: 2
            text:
              - By my troth, I was even now praising thee.
              - Believe naught they say of me. It is all envy.
          - when: { trait: compassionate }
            weight: 2
            text:
              - Thou art weary unto death. Sit, and eat.
              - Who hath used thee so ill? Let me see the hurt.
          - when: { trait: ruthless }
            weight: 2
            text:
              - Spare me thy tears. They buy nothing here.
              - Be of use, or be gone.
          - when: { trait: ambitious }
            weight: 2
            text:
              - Mark my face. Thou wilt boast of this meeting.
              - Hast thou the ear of any great one?
          - when: { trait: humble }
            weight: 2
            text:
              - There be worthier folk to ask, yet I will try.
              - Nay, bow not to such as I.
          - when: { trait: paranoid }
            weight: 2
            text:
              - Who bade thee seek me? Answer!
              - Show thy hands. Aye, the other also.
        farewell:
          - Fare thee well.
          - Go, and good fortune go with thee.
          - Get thee gone, ere the hour grow late.
          - We shall speak again anon.
          - If thou comest to {town}, commend me to my friends there.
          - I have kept thee overlong. Away.
          - Send word how thou farest.
          - unless: { trait: [ruthless, paranoid, greedy], heart: evil }
            text:
              - Come again whole. I ask no more.
              - My door is never barred to thee.
        advice:
          - when: { background: noble }
            weight: 2
            text:
              - Trust no smile at a high table. I was weaned at one.
              - Bow no lower than thou must. My kin kept count of such things.
          - when: { background: peasant }
            weight: 2
            text:
              - Eat not thy seed corn, however long the winter.
              - Shut every gate behind thee. So was I taught, with a switch.
          - when: { background: scholar }
            weight: 2
            text:
              - Believe not a thing because it is written. I have written things.
          - when: { background: criminal }
            weight: 2
            text:
              - Enter no house but thou knowest two ways out.
          - when: { background: soldier }
            weight: 2
            text:
              - Sleep when thou canst, and eat when thou mayest. So we did on the march.
              - Keep thy blade dry and thy name from the sergeant's ear.
          - when: { background: merchant }
            weight: 2
            text:
              - Praise naught that thou meanest to buy.
              - Count it twice, though it be thy mother that payeth.
          - when: { background: hermit }
            weight: 2
            text:
              - Leave me now. I have spoken a whole year's words.
              - Seek out a quiet place, and see who thou art there.
          - when: { background: entertainer }
            weight: 2
            text:
              - Depart ere they weary of thee. It is the player's whole art.
              - If thou forget thy part, speak louder.
          - when: { background: artisan }
            weight: 2
            text:
              - Mend it today, or buy it anew tomorrow.
              - Buy the plain one. Ornament hideth a bad joint.
          - when: { background: sailor }
            weight: 2
            text:
              - Sail with no captain who hath never been afraid.
              - Coil thy line ere thou hast need of it.
        idle:
          - How slow the hours go.
          - Methinks I have forgotten something.
          - No word yet from {town}. I like it not.
          - A plague on this tune. It will not quit my head.
          - Would that it were suppertime.
          - unless: { social_class: [noble, royalty], type: [noble, boss] }
            text: My purse is as lean as a fast day.
          - when: { age: old }
            weight: 2
            text: These bones foretell more weather than ever cometh.
          - when: { age: young }
            weight: 2
            text: They call me green, yet so is all that groweth.
        past:
          - when: { background: noble }
            weight: 2
            text:
              - I was born to a long name and a cold hall.
              - I had a servant once for naught but the opening of doors.
          - when: { background: peasant }
            weight: 2
            text:
              - I have not sown these many years, yet still I fret for the harvest.
              - My back remembereth every furrow.
          - when: { background: scholar }
            weight: 2
            text:
              - I spent mine eyes on books, and they gave me little change.
              - Much have I read, and the most of it was copied from the rest.
          - when: { background: criminal }
            weight: 2
            text:
              - Time was, I earned my bread by crooked means.
              - I lived outside the law once, and it was a cold lodging.
          - when: { background: soldier }
            weight: 2
            text:
              - I have forgot the cause we fought for, but not the cook.
          - when: { background: merchant }
            weight: 2
            text:
              - I have bought dear and sold cheap, and so came by my wisdom.
              - I cannot see a stranger's coat but I must price it.
          - when: { background: hermit }
            weight: 2
            text:
              - Long I dwelt alone, and never once was interrupted.
              - So long was I silent that mine own voice affrighted me.
          - when: { background: entertainer }
            weight: 2
            text:
              - I lived by pleasing crowds once, and supped when they were pleased.
              - I have bowed to many a crowd, and dodged what some of them threw.
          - when: { background: artisan }
            weight: 2
            text:
              - Whoso made this did it in haste, and in the dark.
              - These hands were ever wiser than their master.
          - when: { role: warrior }
            weight: 2
            text: Mine arm remembereth every fight, and most of all in the cold.
          - when: { role: rogue }
            weight: 2
            text: A lock is but a question, and I was ever good at answers.
          - when: { role: healer }
            weight: 2
            text: They call on heaven when they sicken, and on me when heaven is slow.
          - when: { role: hybrid }
            weight: 2
            text: Two crafts I serve, and each is jealous.
          - when: { role: civilian }
            weight: 2
            text: Let others have the songs. Someone must fetch the water.
          - when: { role: paladin }
            weight: 2
            text: The oath took a breath to swear, and taketh a life to keep.
          - when: { role: ranger }
            weight: 2
            text: Three passed here at dawn, and one went lame.
          - when: { role: bard }
            weight: 2
            text: I know ninety ballads, and they ask ever for the same one.
          - when: { role: monk }
            weight: 2
            text: I own little, and even that wanteth dusting.
        temper:
          - when: { trait: brave }
            weight: 2
            text: Let it come. I had rather meet it than await it.
          - when: { trait: cowardly }
            weight: 2
            text: Better a live hare than a dead lion, say I.
          - when: { trait: greedy }
            weight: 2
            text: Enough is a word I never had the sense of.
          - when: { trait: loyal }
            weight: 2
            text: Where I have sworn, there I stay.
          - when: { trait: mysterious }
            weight: 2
            text: Let them wonder. It doth them no harm.
          - when: { trait: wise }
            weight: 2
            text: Many a quarrel hath died of a night's sleep.
          - when: { trait: reckless }
            weight: 2
            text: I never yet looked ere I leapt, and lo, I live.
          - when: { trait: cunning }
            weight: 2
            text: Why force the door, when the porter may be flattered?
          - when: { trait: honest }
            weight: 2
            text: A lie sticketh in my throat like a fishbone.
          - when: { trait: deceitful }
            weight: 2
            text: Truth is precious. Therefore I spend it seldom.
          - when: { trait: compassionate }
            weight: 2
            text: I cannot sup while another standeth hungry at the door.
          - when: { trait: ruthless }
            weight: 2
            text: I spared a foe once. I have not erred so since.
          - when: { trait: ambitious }
            weight: 2
            text: "{Home} shall not hold me long."
          - when: { trait: humble }
            weight: 2
            text: I did but what lay nearest to my hand.
          - when: { trait: paranoid }
            weight: 2
            text: Who hath moved my cup? It stood not there.
          - when: { order: lawful }
            weight: 2
            text: Take away the law, and see how long thy roof stayeth on.
          - when: { order: chaotic }
            weight: 2
            text: I set my name to no law. Let them keep it that made it.
          - when: { heart: good }
            weight: 2
            text: Do right, though none be looking.
          - when: { heart: evil }
            weight: 2
            text: The sheep were made for shearing. I made them not.
        want:
          - when: { motive: power }
            weight: 2
            text:
              - I have knelt enough. It is another's turn.
              - One day they shall ask my leave.
          - when: { motive: revenge }
            weight: 2
            text:
              - The wrong is old, but I have kept it warm.
              - I shall be paid, and not in {coins}.
          - when: { motive: love }
            weight: 2
            text:
              - All that I do, I do for love.
              - Love is a hard master, yet I seek no other place.
          - when: { motive: duty }
            weight: 2
            text:
              - The charge was laid on me, and I will not set it down.
              - Weary or no, the task abideth.
          - when: { motive: survival }
            weight: 2
            text:
              - Let me but see another year. I ask no statue.
              - Death may knock. I mean not to be at home.
          - when: { motive: knowledge }
            weight: 2
            text:
              - I must know the cause, though it cost me my sleep.
              - Each answer begetteth two questions more.
          - when: { motive: redemption }
            weight: 2
            text:
              - There is a wrong upon my conscience, and I will mend it ere I die.
              - Pardon I ask not. I would earn it.
          - when: { motive: wealth }
            weight: 2
            text:
              - I would have a chest too heavy to steal.
              - They say riches are a burden. I have a strong back.
        rumor:
          - It is said that {person.full} sleepeth not, and will not say wherefore.
          - "{Person.full}, the {person.job}, hath sent thrice to {town} and had no answer."
          - A stranger called on {person.full} by night, and none saw that stranger leave.
          - They bar their doors early in {town} of late.
          - when: { feud: true }
            text:
              - There is bad blood betwixt {faction} and {rival}. Stand not between.
              - Name not {rival} in the hearing of {faction}.
          - when: { faction: guild }
            weight: 2
            text: The coffers of {faction} ring hollow, or so a clerk hath told me.
          - when: { faction: military }
            weight: 2
            text: There is a mustering of {faction}, and none will say against whom.
          - when: { faction: faith }
            weight: 2
            text: They fast at {faction}, yet it is no fast day. What know they?
          - when: { faction: criminal }
            weight: 2
            text: Take no gift of {faction}. The reckoning cometh after.
          - when: { faction: scholarly }
            weight: 2
            text: The scholars of {faction} have burned one of their own books.
          - when: { faction: government }
            weight: 2
            text: A new levy cometh from {faction}. Hide what thou lovest.
        lore:
          - Ask three folk of {event}, and thou shalt have four tales.
          - when: { remembers: true }
            text:
              - It is {years} since {event}, and meseems but yesterday.
              - Well I remember {event}. It was not as they sing it.
          - when: { unborn: true }
            text: I was yet unborn at {event}, but I have heard the tale since the cradle.
          - when: { event: war }
            weight: 2
            text: Many marched to {event} whose places are yet laid at table.
          - when: { event: disaster }
            weight: 2
            text: The beasts fled a full day ere {event}. None heeded them.
          - when: { event: plague }
            weight: 2
            text: In {event}, the living were too few to mourn the dead.
          - when: { event: uprising }
            weight: 2
            text: The great ones have slept ill since {event}.
          - when: { event: discovery }
            weight: 2
            text: "{Event} made ten folk rich and a thousand footsore."
          - when: { event: treaty }
            weight: 2
            text: They that swore to {event} came armed to the swearing.
          - when: { terrain: dungeon }
            weight: 2
            text:
              - Go not into {place}. The doors were barred from without.
              - Something stirreth in {place}, and it is not rats.
          - when: { terrain: wilderness }
            weight: 2
            text:
              - Keep to the path in {place}, whoever calleth thee from it.
              - Many a bone lieth in {place} for want of a guide.
          - when: { terrain: underwater }
            weight: 2
            text:
              - What sinketh to {place} cometh not up the same.
              - On still nights a knocking is heard from {place}.
          - when: { terrain: sky }
            weight: 2
            text:
              - They that dwell in {place} dig no graves. They need but let go.
              - The air is thin in {place}. Climb slowly, and speak little.
        trade:
          - Thou wilt find none better this side of {town}.
          - Wouldst thou beggar me? Offer again.
          - Done, and here is my hand on it.
          - I take {coins}, and not promises.
          - For this? It hath seen hard use. I will give thee half.
          - Handle it, prithee. Good ware feareth no thumb.
          - Thou hast a keen eye. That is the best I have.
          - May it serve thee long, but not so long that thou comest not back.
          - unless: { trait: honest, order: lawful }
            text: Ask not whence it came, and I will ask not whither it goeth.
          - when: { trait: greedy }
            weight: 2
            text: The price hath risen whilst thou stoodest there.
          - when: { trait: honest }
            weight: 2
            text: Buy not that one. It is flawed within.
          - when: { trait: compassionate }
            weight: 2
            text: Take it, and pay when thy fortune mendeth.
        training:
          - Again, and this time as though thou didst mean it.
          - Nay, nay. Mark how I do it.
          - Thou runnest ere thou canst stand.
          - Well done! Now do it a hundred times more.
          - The bruise will teach thee what I could not.
          - I too was a fool once. Take heart.
          - Enough for today. Come again at first light.
          - when: { role: warrior }
            weight: 2
            text: Watch thy foe's shoulder. It cannot lie.
          - when: { role: rogue }
            weight: 2
            text: Thou treadest like an ox. Softly!
          - when: { role: healer }
            weight: 2
            text: Look first to the silent one. The loud will keep.
          - when: { role: hybrid }
            weight: 2
            text: Let each hand know what the other is about.
          - when: { role: civilian }
            weight: 2
            text: Keep thy tools, and they will keep thee.
          - when: { role: paladin }
            weight: 2
            text: Thy shield is not for thee.
          - when: { role: ranger }
            weight: 2
            text: Be still, and the land will tell thee all.
          - when: { role: bard }
            weight: 2
            text: Sing to the one who is not listening.
          - when: { role: monk }
            weight: 2
            text: Breathe. Thou hast done it from birth, and never yet well.
        warning:
          - Hold! Not one step more.
          - Put up thy weapon, or lose it.
          - Keep the peace of {home}, or lie in irons.
          - Mine eye is upon thee.
          - Get thee hence. I shall not bid thee twice.
          - when: { trait: cowardly }
            weight: 4
            text: Stand off! I have but to cry out, and twenty will come!
        audience:
          - Thou askest much. What bringest thou in return?
          - I shall think on it. Press me no further.
          - Serve me in this, and thou shalt not find me thankless.
          - Bear my word to {faction}, and mark well how it is taken.
          - All {home} cometh to me with open hands. Why should I fill thine?
          - Let this go no further than these walls.
        travel:
          - Is it much farther? I ask on behalf of my feet.
          - Methinks we have passed this way before.
          - Sleep. I will keep the first watch.
          - When we come to {town}, I shall eat until I am ashamed.
          - The way is shorter for thy company.
          - I mislike this quiet. Keep close.
        alarm:
          - Help, ho! Murder!
          - Fly! Fly for your lives!
          - Hold, ye madmen! There be children here!
          - Bar the doors!
          - when: { trait: cowardly }
            weight: 4
            text: Spare me! I saw nothing!
          - when: { trait: brave }
            weight: 2
            text: Get ye behind me, one and all!
        combat:
          - Have at thee!
          - So be it. Defend thyself!
          - Thou hast brought this on thine own head.
          - Words are done.
          - unless: { trait: cowardly }
            text:
              - Come, and be answered!
              - Stand and fight, knave!
              - Thou shalt rue this day!
          - when: { trait: cowardly }
            weight: 4
            text:
              - Avaunt! Keep off, I say!
              - Oh, that I had stayed abed!
        tactic:
          - when: { combat_style: aggressive }
            weight: 2
            text: No respite shalt thou have!
          - when: { combat_style: defensive }
            weight: 2
            text: Here I stand. Move me if thou canst.
          - when: { combat_style: tactical }
            weight: 2
            text: Thou standest even where I would have thee.
          - when: { combat_style: berserker }
            weight: 2
            text: Blood! Blood and ruin!
          - when: { combat_style: balanced }
            weight: 2
            text: Blow for blow, then.
          - when: { combat_style: hit_and_run }
            weight: 2
            text: Catch me, sluggard!
          - when: { role: warrior }
            weight: 2
            text: Feel the weight of mine arm!
          - when: { role: rogue }
            weight: 2
            text: Look behind thee.
          - when: { role: healer }
            weight: 2
            text: I that mend can also mar.
          - when: { role: hybrid }
            weight: 2
            text: If not by one art, then by the other!
          - when: { role: civilian }
            weight: 2
            text: I was not bred to this!
          - when: { role: paladin }
            weight: 2
            text: By mine oath, thou shalt fall!
          - when: { role: ranger }
            weight: 2
            text: Run, quarry. I have thy trail.
          - when: { role: bard }
            weight: 2
            text: Hark! This is thy dirge.
          - when: { role: monk }
            weight: 2
            text: Thine own force shall fell thee.
        hurt:
          - I am struck!
          - Alack, I bleed!
          - Oh, that bit deep.
          - unless: { trait: cowardly }
            text:
              - A scratch, no more.
              - Well struck. Thou shalt not do it twice.
          - when: { trait: cowardly }
            weight: 4
            text: I am slain! I am surely slain!
        victory:
          - The day is ours.
          - It is done. Art thou whole?
          - Let us away, ere more come.
          - They fought well. Let that be said of them.
          - unless: { trait: [cowardly, humble] }
            text: Let them make a song of that.
          - when: { trait: cowardly }
            weight: 4
            text: Is it ended? May I look?
          - when: { trait: greedy }
            weight: 2
            text: They have no more need of their purses.
          - when: { trait: compassionate }
            weight: 2
            text: This one breatheth yet. Bring water.
        challenge:
          - Thou hast come far to find thy grave.
          - Turn back, or abide in {home} forever.
          - So thou art the one. I have long awaited thee.
          - Yield now, and keep thy life.
          - unless: { trait: cowardly }
            text: Name thyself, that I may know whom I have slain.
          - when: { trait: cowardly }
            weight: 4
            text: Come no nearer! I am more fell than I look!
          - when: { heart: evil }
            unless: { trait: [compassionate, cowardly] }
            weight: 2
            text: Beg, prithee. I do so love to hear it.
        taunt:
          - Thine arm groweth heavy. I see it.
          - Art thou the hireling of {faction}? They hold thee cheap.
          - Thou knowest not what thou undoest.
          - Who will mourn thee? Hast thou thought?
          - unless: { trait: [cowardly, humble] }
            text:
              - Better than thou have tried, and I have forgot their names.
              - Was that a blow, or a greeting?
          - when: { trait: cowardly }
            weight: 4
            text: Come, let us parley. Are we not both weary?
        gloat:
          - Lie there, and learn.
          - Thou wast warned.
          - So end all who come against me.
          - Bear this fool hence.
          - when: { trait: cowardly }
            weight: 4
            text: I live? I live! And thou art down!
          - when: { heart: evil }
            unless: { trait: [compassionate, cowardly] }
            weight: 2
            text: None shall know where thou liest.
        defeat:
          - I am undone.
          - So this is how it endeth.
          - Thou hast the better of me.
          - How cold it groweth.
          - unless: { trait: cowardly }
            text: Strike, then. I will not kneel.
          - when: { trait: cowardly }
            weight: 4
            text: Quarter! I cry thee quarter!
        wish:
          - "One boon would I have of heaven: {wish}."
          - Wouldst know my heart's whole errand? {Wish}.
          - "For this alone I rise each morn: {wish}."
          - "Hear my desire, and mock it not: {wish}."
        step:
          - First must I {step}.
          - It falleth to me to {step}, and I know not how.
          - Could I but {step}, the rest would follow.
          - Wilt thou aid me? I have need to {step}.
        friend:
          - I have few friends so true as {friend}.
          - Do {friend} a kindness, and thou hast done me two.
          - I have not deserved {friend}, yet there {friend} standeth.
          - when: { friend: family }
            weight: 2
            text: "{Friend} is of my blood, and the best of it."
          - when: { friend: mentor }
            weight: 2
            text: What wisdom I have, I owe to {friend's} patience.
          - when: { friend: romantic }
            weight: 2
            text: "{Friend} hath my heart, and keepeth it better than I did."
        foe:
          - Name not {foe} beneath this roof.
          - There is a reckoning yet to come betwixt {foe} and me.
          - If {foe} speak thee fair, count thy fingers after.
          - when: { foe: rival }
            weight: 2
            text: "{Foe} prospereth, they tell me. They tell me daily."
