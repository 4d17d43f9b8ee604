# As few words as will do: fragments, dropped subjects and orders.
speech:
  styles:
    - id: gruff
      pitch: -2
      topics:
        greeting:
          - What.
          - Make it quick.
          - You want something. Spit it out.
          - Busy. Talk anyway.
          - Well? I'm listening.
          - You're in my light.
          - Skip the weather. What is it?
          - Heard you coming. Everyone did.
          - unless: { type: companion }
            text:
              - Don't know you. Fine with that.
              - "{Self}. That's the introductions done."
              - This is {home}. Wipe your feet.
              - From {town}? Not your fault, I suppose.
              - Want the {occupation}? That's me.
          - when: { type: merchant }
            weight: 2
            text:
              - Buy or leave.
              - It's all on the shelf. Use your eyes.
              - Got money? Then I'm open.
          - when: { type: trainer }
            weight: 2
            text:
              - You're late. Get in line.
              - Back for more. Good. Didn't think you would be.
          - when: { type: guard }
            weight: 2
            text:
              - Stop there. Name.
              - Bag. Open it.
          - when: { type: noble }
            weight: 2
            text:
              - Get up. Floor doesn't need polishing.
              - One minute. No speeches.
          - when: { type: companion }
            weight: 2
            text:
              - You're up. About time.
              - Packed an hour ago. Let's go.
              - Saved you some breakfast. Don't make a thing of it.
        manner:
          - when: { trait: brave }
            weight: 2
            text:
              - Trouble? Where.
              - If it needs facing, I'll face it. Talk.
          - when: { trait: cowardly }
            weight: 2
            text:
              - Don't sneak up like that. Wasn't scared.
              - If it's dangerous, I'm busy.
          - when: { trait: greedy }
            weight: 2
            text:
              - What's it pay?
              - Money first. Then hello.
          - when: { trait: loyal }
            weight: 2
            text:
              - Here about my people? Choose your words.
              - Already picked my side. Say your piece.
          - when: { trait: mysterious }
            weight: 2
            text:
              - No questions. Not about me.
              - You didn't see me. Now, what?
          - when: { trait: wise }
            weight: 2
            text:
              - Sit. Think. Then ask.
              - Seen that look before. Sleep on it.
          - when: { trait: reckless }
            weight: 2
            text:
              - Don't explain. Just point.
              - Sounds stupid. I'm in.
          - when: { trait: cunning }
            weight: 2
            text:
              - Know what you're after. Let's hear the offer.
              - You first. I'll know if you skip bits.
          - when: { trait: honest }
            weight: 2
            text:
              - Ask. You'll get it straight.
              - You look awful. Somebody had to say.
          - when: { trait: deceitful }
            weight: 2
            text:
              - Wasn't me. Whatever it is.
              - Never told a lie. Ask anyone. Not them.
          - when: { trait: compassionate }
            weight: 2
            text:
              - You're half starved. Eat this. Shut up.
              - Who hurt you? Sit down.
          - when: { trait: ruthless }
            weight: 2
            text:
              - Useful or in the way. Pick.
              - Begging won't work. Try something else.
          - when: { trait: ambitious }
            weight: 2
            text:
              - Does this get me anywhere? Then hurry.
              - I'm going places. Talk while you can.
          - when: { trait: humble }
            weight: 2
            text:
              - Nobody special. What do you need?
              - No fuss. Just say it.
          - when: { trait: paranoid }
            weight: 2
            text:
              - Who sent you?
              - Hands out. Both. Now talk.
        farewell:
          - We're done.
          - Go on, then.
          - Still here?
          - Don't die. Makes work.
          - That's enough talk for one week.
          - Way out's where you left it.
          - Going to {town}? Don't.
          - Right. Work to do.
          - unless: { trait: [ruthless, paranoid, greedy], heart: evil }
            text:
              - Come back in one piece. That's all.
              - You're all right. Don't spread it around.
        advice:
          - when: { background: noble }
            weight: 2
            text:
              - Anyone bows to you, check your pockets. Learned that at home.
              - Fancy name's no use in a ditch. I checked.
          - when: { background: peasant }
            weight: 2
            text:
              - Daylight's wasting. Go use it.
              - Eat when there's food. Go.
          - when: { background: scholar }
            weight: 2
            text:
              - Read it before you sign it. All of it.
              - Long book doesn't make it true. Remember that.
          - when: { background: criminal }
            weight: 2
            text:
              - Get caught, say nothing. Then keep saying it.
              - Two ways out. Always.
          - when: { background: soldier }
            weight: 2
            text:
              - Head down. Feet dry. Move out.
              - Don't bunch up. Don't volunteer.
          - when: { background: merchant }
            weight: 2
            text:
              - Count your change. Twice.
              - Cheap costs more. Remember that.
          - when: { background: hermit }
            weight: 2
            text:
              - Go. Used up all my words.
              - Go on. Not used to company.
          - when: { background: entertainer }
            weight: 2
            text:
              - Show's over. No encore.
              - Get off before they throw things.
          - when: { background: artisan }
            weight: 2
            text:
              - Oil your gear. I can hear it suffering.
              - Right tool. Or don't bother.
          - when: { background: sailor }
            weight: 2
            text:
              - Stow it or lose it. Off you go.
              - Watch the weather. Watch the captain more.
        idle:
          - Too quiet. Don't like it.
          - Could do with a sit-down.
          - Told them it'd break. It broke.
          - Nothing good ever came out of {town}.
          - Want it done right, do it yourself.
          - unless: { social_class: [noble, royalty], type: [noble, boss] }
            text: Work's doubled. Pay hasn't.
          - when: { age: old }
            weight: 2
            text: Knees are shot. Rest of me's catching up.
          - when: { age: young }
            weight: 2
            text: Young, yes. Stupid, no.
        past:
          - when: { background: noble }
            weight: 2
            text:
              - Had a tutor for manners. He quit.
              - Big house. Cold dinners. Don't miss it.
          - when: { background: peasant }
            weight: 2
            text:
              - Used to work the land. Better company.
              - Dug all day. Landlord ate.
          - when: { background: scholar }
            weight: 2
            text:
              - Read four hundred books. Six were worth it.
              - Used to study. Still got the squint.
          - when: { background: criminal }
            weight: 2
            text:
              - Did some things. Got caught for the wrong ones.
              - Used to break the law for a living. Pay was irregular.
          - when: { background: soldier }
            weight: 2
            text:
              - Marched there. Marched back. Fewer of us.
              - Still can't sit with my back to a door.
          - when: { background: merchant }
            weight: 2
            text:
              - Liked trade fine. Except the customers.
              - Gave credit once. Once.
          - when: { background: hermit }
            weight: 2
            text:
              - Went a year without talking once. Good year.
              - Had a whole horizon to myself. Then people.
          - when: { background: entertainer }
            weight: 2
            text:
              - Used to smile for a living. Ran out.
              - Used to perform. Don't ask me to.
          - when: { background: artisan }
            weight: 2
            text:
              - Shoddy work. Wouldn't put my mark on that.
              - Made things to last. Customers didn't.
          - when: { background: sailor }
            weight: 2
            text:
              - Ground doesn't move. Can't trust it.
              - Years on ships. Still eat with one hand on the plate.
          - when: { role: warrior }
            weight: 2
            text: Every scar's a lesson. Slow learner.
          - when: { role: rogue }
            weight: 2
            text: Quiet feet. Open eyes. All there is to it.
          - when: { role: healer }
            weight: 2
            text: Patch them up. Off they go. Back they come.
          - when: { role: hybrid }
            weight: 2
            text: Two trades. Twice the gear to carry.
          - when: { role: civilian }
            weight: 2
            text: Heroes make the mess. Guess who sweeps up.
          - when: { role: paladin }
            weight: 2
            text: Swore to protect them. Never swore to like them.
          - when: { role: ranger }
            weight: 2
            text: Too many walls here. Can't see what's coming.
          - when: { role: bard }
            weight: 2
            text: I sing. I don't chat.
          - when: { role: monk }
            weight: 2
            text: Found inner peace. People keep interrupting it.
        temper:
          - when: { trait: brave }
            weight: 2
            text: Somebody goes in first. Usually me.
          - when: { trait: cowardly }
            weight: 2
            text: Not running. Leaving. There's a difference.
          - when: { trait: greedy }
            weight: 2
            text: Money's money. I'll take all of it.
          - when: { trait: loyal }
            weight: 2
            text: Said I'd stay. Staying.
          - when: { trait: mysterious }
            weight: 2
            text: Where I've been is my business.
          - when: { trait: wise }
            weight: 2
            text: Loud ones are never the problem. Watch the quiet one.
          - when: { trait: reckless }
            weight: 2
            text: Thinking takes too long.
          - when: { trait: cunning }
            weight: 2
            text: Let them think I'm slow. Cheaper that way.
          - when: { trait: honest }
            weight: 2
            text: Don't lie. Can't be bothered.
          - when: { trait: deceitful }
            weight: 2
            text: Keep it short. Short lies hold.
          - when: { trait: compassionate }
            weight: 2
            text: Stray's back. Only feeding it so it shuts up.
          - when: { trait: ruthless }
            weight: 2
            text: I do what needs doing. Sleep fine.
          - when: { trait: ambitious }
            weight: 2
            text: "{Home} is too small. Getting smaller."
          - when: { trait: humble }
            weight: 2
            text: Did my job. Don't need a song.
          - when: { trait: paranoid }
            weight: 2
            text: Back to the wall. Always.
          - when: { order: lawful }
            weight: 2
            text: Rule's a rule. Don't have to like it.
          - when: { order: chaotic }
            weight: 2
            text: Nobody tells me where to stand.
          - when: { heart: good }
            weight: 2
            text: Right's right. Doesn't need discussing.
          - when: { heart: evil }
            weight: 2
            text: Their bad luck. Not mine.
        want:
          - when: { motive: power }
            weight: 2
            text:
              - Done taking orders from fools.
              - Somebody's going to run things. Me.
          - when: { motive: revenge }
            weight: 2
            text:
              - Haven't forgotten. Won't.
              - "{Foe} has it coming. I'll deliver."
          - when: { motive: love }
            weight: 2
            text:
              - Don't care about many people. Ones I do, I look after.
              - Ought to say it more. Bad with words.
          - when: { motive: duty }
            weight: 2
            text:
              - Job's not done. So I'm not.
              - Somebody's counting on it. End of story.
          - when: { motive: survival }
            weight: 2
            text:
              - Still here. Plan to keep it that way.
              - Eat. Sleep. Don't get killed. Repeat.
          - when: { motive: knowledge }
            weight: 2
            text:
              - Doesn't add up. Going to find out why.
              - Hate not knowing things. Itches.
          - when: { motive: redemption }
            weight: 2
            text:
              - Got something to put right. Leave it there.
              - Sorry's just a word. Work's what counts.
          - when: { motive: wealth }
            weight: 2
            text:
              - Need more {coins}. Lots more.
              - Need money. Lot of it. Working on that.
        rumor:
          - "{Person.full} is lying about something. Don't know what yet."
          - Saw {person.full} out past midnight. Carrying something heavy.
          - "{Person.full}, the {person.job}. Owes money. Big money."
          - Nothing from {town} in a week. Bad sign.
          - when: { feud: true }
            text:
              - "{Faction} and {rival}. Going to be blood. Stay out of it."
              - Work for {faction} or work for {rival}. Not both.
          - when: { faction: guild }
            weight: 2
            text: Scales are off at {faction}. Weigh it yourself.
          - when: { faction: military }
            weight: 2
            text: Lot of new boots going to {faction}. Means marching.
          - when: { faction: faith }
            weight: 2
            text: Big collection for {faction}. Roof still leaks.
          - when: { faction: criminal }
            weight: 2
            text: Don't borrow from {faction}. Like your thumbs? Then don't.
          - when: { faction: scholarly }
            weight: 2
            text: Bangs coming from {faction} all night. Then they stopped. Worse.
          - when: { faction: government }
            weight: 2
            text: More promises from {faction}. Hide your money.
        lore:
          - Everyone's got a story about {event}. Most are lies.
          - when: { remembers: true }
            text:
              - "{Years} since {event}. Nobody's learned a thing."
              - I remember {event}. Songs get it wrong.
          - when: { unborn: true }
            text: "{Event}? Before my time. Still paying for it."
          - when: { event: war }
            weight: 2
            text: Nobody won {event}. One side just ran out first.
          - when: { event: disaster }
            weight: 2
            text: Folk were warned before {event}. Didn't listen.
          - when: { event: plague }
            weight: 2
            text: Ran out of coffins in {event}. Then ran out of people to make them.
          - when: { event: uprising }
            weight: 2
            text: Lot of shouting in {event}. Same people in charge after.
          - when: { event: discovery }
            weight: 2
            text: Only ones who did well out of {event} sold supplies.
          - when: { event: treaty }
            weight: 2
            text: "{Event}. Ink and handshakes. Won't last."
          - when: { terrain: dungeon }
            weight: 2
            text:
              - Stay out of {place}. Shut for a reason.
              - Six went into {place}. Two came out. Neither talks.
          - when: { terrain: wilderness }
            weight: 2
            text:
              - Crossing {place}? Go by day. Don't stop.
              - Hear your name called in {place}, keep walking.
          - when: { terrain: underwater }
            weight: 2
            text:
              - Nothing in {place} worth drowning for.
              - Lines come up cut from {place}. Cut. Not frayed.
          - when: { terrain: sky }
            weight: 2
            text:
              - Long way down from {place}. Time to think about it.
              - Going up to {place}? Tie on. Check the knot.
        trade:
          - Price is the price.
          - Break it, bought it.
          - No credit. Don't ask.
          - That? Junk. Give you two for it.
          - It's ugly. It works.
          - Cheaper in {town}? Go to {town}.
          - "{Coins}. On the counter."
          - Sold. Next.
          - Touch less. Buy more.
          - when: { trait: greedy }
            weight: 2
            text: Haggle again, it goes up.
          - when: { trait: honest }
            weight: 2
            text: Not that one. Cracked. Take this.
          - when: { trait: compassionate }
            weight: 2
            text: Put your money away. Go, before I think.
        training:
          - Again.
          - Wrong. Again.
          - Better. Still bad.
          - Hurts? Good. Means you're using it.
          - Mouth shut. Eyes open.
          - Out there, that gets you killed.
          - Not terrible. Don't let it go to your head.
          - when: { role: warrior }
            weight: 2
            text: Feet. Watch your feet.
          - when: { role: rogue }
            weight: 2
            text: Heard that. You're dead. Start over.
          - when: { role: healer }
            weight: 2
            text: Press harder. Screaming means alive.
          - when: { role: hybrid }
            weight: 2
            text: Two hands. Two jobs. Keep up.
          - when: { role: civilian }
            weight: 2
            text: Right tool. Right way up. Try again.
          - when: { role: paladin }
            weight: 2
            text: Shield up. Pray later.
          - when: { role: ranger }
            weight: 2
            text: Wind's behind you. Everything knows you're here.
          - when: { role: bard }
            weight: 2
            text: Flat. Still flat.
          - when: { role: monk }
            weight: 2
            text: Stand still. Stiller.
        warning:
          - Far enough.
          - Put it away. Now.
          - Move along.
          - Not in {home}. Not on my shift.
          - Got an empty cell. Want it?
          - Watching you.
          - when: { trait: cowardly }
            weight: 4
            text: Back off. There's more of us. Somewhere.
        audience:
          - Get to the part where it costs me.
          - No. Next thing.
          - Do it, you get paid. Fail, we never met.
          - I'll deal with {faction}. You deal with the rest.
          - Got all of {home} whining at me. Why are you special?
          - Flatter me again and you're out.
        travel:
          - Keep up.
          - Less talk. More walk.
          - Bad spot for a rest. Good spot for an ambush.
          - I'll take first watch. You snore anyway.
          - Give me that pack. You're slowing us down.
        alarm:
          - Get down!
          - Inside! Move!
          - Take it somewhere else!
          - Leave it! Run!
          - when: { trait: cowardly }
            weight: 4
            text: Not my fight. Out of my way!
          - when: { trait: brave }
            weight: 2
            text: Behind me. All of you.
        combat:
          - Right, then.
          - Your funeral.
          - Done talking.
          - Get it over with.
          - unless: { trait: cowardly }
            text:
              - Come on, then!
              - Big mistake.
              - Next!
              - Should've walked away.
          - when: { trait: cowardly }
            weight: 4
            text:
              - Back! Get back!
              - Not paid enough for this!
        tactic:
          - when: { combat_style: aggressive }
            weight: 2
            text: Coming through!
          - when: { combat_style: defensive }
            weight: 2
            text: Not moving.
          - when: { combat_style: tactical }
            weight: 2
            text: Left side's open. Thanks.
          - when: { combat_style: berserker }
            weight: 2
            text: Break you! Break all of you!
          - when: { combat_style: balanced }
            weight: 2
            text: Block. Hit. Simple.
          - when: { combat_style: hit_and_run }
            weight: 2
            text: Too slow.
          - when: { role: warrior }
            weight: 2
            text: Block this.
          - when: { role: rogue }
            weight: 2
            text: Behind you.
          - when: { role: healer }
            weight: 2
            text: Fix bones. Break them too.
          - when: { role: hybrid }
            weight: 2
            text: Fine. Other way.
          - when: { role: civilian }
            weight: 2
            text: Had work to do today!
          - when: { role: paladin }
            weight: 2
            text: Judged you. Didn't take long.
          - when: { role: ranger }
            weight: 2
            text: Run. Makes no difference.
          - when: { role: bard }
            weight: 2
            text: Last verse.
          - when: { role: monk }
            weight: 2
            text: Sit down.
        hurt:
          - Felt that.
          - Rib. That's a rib.
          - Bleeding. Great.
          - unless: { trait: cowardly }
            text:
              - Had worse.
              - Scratch.
              - That all?
          - when: { trait: cowardly }
            weight: 4
            text: Enough! That's enough!
        victory:
          - Done.
          - Sloppy. But done.
          - Anyone dead? No? Move.
          - Need a drink.
          - unless: { trait: [cowardly, humble] }
            text: Hardly worth getting up for.
          - when: { trait: cowardly }
            weight: 4
            text: Over? Good. Was guarding the back.
          - when: { trait: greedy }
            weight: 2
            text: Pockets. Mine.
          - when: { trait: compassionate }
            weight: 2
            text: That one's alive. Get me a bandage.
        challenge:
          - Wrong place.
          - You. Been waiting.
          - Came a long way to die in {home}.
          - Drop it all and walk. Only offer.
          - unless: { trait: cowardly }
            text: One of us leaves. Not you.
          - when: { trait: cowardly }
            weight: 4
            text: Stay there. Mean it. Stay there!
          - when: { heart: evil }
            unless: { trait: [compassionate, cowardly] }
            weight: 2
            text: Scream if you want. Nobody comes.
        taunt:
          - Tired yet?
          - Sent by {faction}? Should've sent more.
          - No idea what you've walked into.
          - Go home. While you've got legs.
          - unless: { trait: [cowardly, humble] }
            text:
              - Buried better than you.
              - Hit like you mean it.
          - when: { trait: cowardly }
            weight: 4
            text: Call it even. Walk away. Go on.
        gloat:
          - Stay down.
          - Told you.
          - Waste of my time.
          - Somebody drag that out.
          - when: { trait: cowardly }
            weight: 4
            text: Down? Good. Stay there. Please.
          - when: { heart: evil }
            unless: { trait: [compassionate, cowardly] }
            weight: 2
            text: Leave them for the rats.
        defeat:
          - Figures.
          - Good hit.
          - Not like this.
          - Tired. Just tired.
          - unless: { trait: cowardly }
            text: Finish it.
          - when: { trait: cowardly }
            weight: 4
            text: Stop. Stop! You win.
        wish:
          - Want one thing. {Wish}.
          - What I'm after? {Wish}. Now you know.
          - Saying this once. What I want is {wish}.
          - Only thing I want is {wish}. That's all.
        step:
          - Need to {step}. Rest can wait.
          - Got to {step}. Help or move.
          - First job's to {step}.
          - Have to {step}. Don't know how yet.
        friend:
          - I trust {friend}. Short list.
          - Anyone bothers {friend}, they answer to me.
          - Owe {friend}. Won't say it twice.
          - when: { friend: family }
            weight: 2
            text: "{Friend} is blood. End of discussion."
          - when: { friend: mentor }
            weight: 2
            text: "{Friend} gives good advice. Hate that."
          - when: { friend: romantic }
            weight: 2
            text: "{Friend} puts up with me. No idea why."
        foe:
          - "{Foe}. Don't say that name in here."
          - Seen {foe}? Where? When?
          - Not done with {foe}. Not close.
          - when: { foe: rival }
            weight: 2
            text: Heard {foe} is doing well. Didn't ask.
