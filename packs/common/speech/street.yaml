# Quick and wary, with slang: "ain't", "gonna", "pal", and an angle on everything.
speech:
  styles:
    - id: street
      topics:
        greeting:
          - What's the word?
          - Well, look who's here. Whatcha need?
          - Talk fast, pal. I got places to be.
          - You got the face of somebody who needs a favor.
          - Keep your voice down. Okay, go.
          - Walk with me. Standing still gets noticed.
          - What's the score, chief?
          - unless: { type: companion }
            text:
              - Name's {self}. You didn't get it from me.
              - Fresh into {home}, huh? It shows. Move your wallet.
              - Who's asking for the {occupation}? Could be me. Depends.
              - You come from {town}? Long way off your patch, pal.
          - when: { type: merchant }
            weight: 2
            text:
              - Step up, step up. I got what you need and some you don't.
              - You buying, or just fogging up the goods?
              - For you, pal? Special prices.
          - when: { type: trainer }
            weight: 2
            text:
              - So you wanna learn how it's really done.
              - Ditch the coat, rookie. School's in.
          - when: { type: guard }
            weight: 2
            text:
              - Hold up, sunshine. Where you think you're going?
              - Turn out them pockets. You know the drill.
          - when: { type: noble }
            weight: 2
            text:
              - Quit bowing, you'll pull something. Whatcha want?
              - Yeah, I'm the big cheese. Make your pitch.
          - when: { type: companion }
            weight: 2
            text:
              - There's my partner. What's the job?
              - Say the word and we're gone.
              - I scrounged us breakfast. Don't ask.
        manner:
          - when: { trait: brave }
            weight: 2
            text:
              - Somebody leaning on you? Gimme a name.
              - I don't scare, so give it to me straight.
          - when: { trait: cowardly }
            weight: 2
            text:
              - I ain't done nothing! Oh. It's you.
              - You get tailed? 'Cause I can't be around that.
          - when: { trait: greedy }
            weight: 2
            text:
              - What's my cut?
              - Talk's free for ten seconds. That's five.
          - when: { trait: loyal }
            weight: 2
            text:
              - I don't rat. So if that's what this is, walk.
              - You square with my crew, you're square with me.
          - when: { trait: mysterious }
            weight: 2
            text:
              - Who I am ain't on the menu.
              - Anybody asks, we never met.
          - when: { trait: wise }
            weight: 2
            text:
              - Slow down, kid. I seen how this one ends.
              - Before you ask, who gets paid if you do it?
          - when: { trait: reckless }
            weight: 2
            text:
              - Is it a bad idea? Tell me it's a bad idea.
              - Deal me in. What's the game?
          - when: { trait: cunning }
            weight: 2
            text:
              - I know your angle. Wanna hear a better one?
              - You scratch my back, I'll tell you who's behind yours.
          - when: { trait: honest }
            weight: 2
            text:
              - I don't do sweet talk. You want it straight, stick around.
              - No con, no catch. Weird, I know.
          - when: { trait: deceitful }
            weight: 2
            text:
              - Would I lie to you? Look at this face.
              - Whoever told you that, I got a twin.
          - when: { trait: compassionate }
            weight: 2
            text:
              - You got somewhere to sleep tonight? Don't lie.
              - Who roughed you up? C'mere, lemme look.
          - when: { trait: ruthless }
            weight: 2
            text:
              - Sob stories go in the gutter. What else you got?
              - Waste my time and it comes outta your hide.
          - when: { trait: ambitious }
            weight: 2
            text:
              - Be nice. I'm gonna own this block.
              - You know any big shots? Get me in the room.
          - when: { trait: humble }
            weight: 2
            text:
              - Me? I'm small fry. But go ahead.
              - I ain't nobody, pal. Happy to help, though.
          - when: { trait: paranoid }
            weight: 2
            text:
              - Who gave you my name? Who gave it to them?
              - Not here. That wall's new.
        farewell:
          - You never saw me.
          - Beat it, before somebody sees us talking.
          - Stay slippery.
          - I gotta bounce.
          - Keep your nose clean. Or keep it outta sight.
          - You hit {town}, don't use my name.
          - Go out the back. Trust me.
          - Catch you on the next one, chief.
          - You owe me one. I'm keeping count.
          - unless: { trait: [ruthless, paranoid, greedy], heart: evil }
            text:
              - You get jammed up, you come find me. Got it?
              - You're all right, you know that? Now scram.
        advice:
          - when: { background: noble }
            weight: 2
            text:
              - Biggest crooks I ever met were at my own dinner table. Watch the fancy ones.
              - Act like you own the joint. Worked for my folks, and they did.
          - when: { background: peasant }
            weight: 2
            text:
              - Somebody offers you a meal, eat it. Dirt farm taught me that.
              - Don't work nobody else's dirt. Take it from me.
          - when: { background: scholar }
            weight: 2
            text:
              - Read the small print. That's all them years of school in one go.
              - Anybody uses a long word, check your wallet. I know all of 'em.
          - when: { background: criminal }
            weight: 2
            text:
              - Never carry nothing you can't drop.
              - Never count your money on the street.
          - when: { background: soldier }
            weight: 2
            text:
              - Somebody says it's an easy job, duck. Got that from the army.
              - Keep your head down and your boots on.
          - when: { background: merchant }
            weight: 2
            text:
              - Can't spot the sucker in a deal? Bad news, pal.
              - First price is an insult. So's the second.
          - when: { background: hermit }
            weight: 2
            text:
              - Get yourself a hole nobody knows about. Did me good.
              - Nobody can rat on you if nobody knows you. Think about it.
          - when: { background: entertainer }
            weight: 2
            text:
              - Pass the hat before the big finish. Never after.
              - Crowd turns, you run. Leave the hat.
          - when: { background: artisan }
            weight: 2
            text:
              - That gear's a knockoff. I used to make the real thing.
              - Kick it before you buy it. Trade secret.
          - when: { background: sailor }
            weight: 2
            text:
              - Never drink with a captain who's short on crew. That's how they got me.
              - Get paid before the ship leaves. Every time.
        idle:
          - Dead around here. Ain't natural.
          - Somebody owes me lunch. Gotta remember who.
          - Five more minutes, then I ain't waiting.
          - Shoulda quit while the dice liked me.
          - They'd eat me alive in {town}. I'd give 'em gut ache, though.
          - Everybody's got a racket. Everybody.
          - unless: { social_class: [noble, royalty], type: [noble, boss] }
            text: Rent's due. Good thing I ain't home.
          - when: { age: old }
            weight: 2
            text: Everybody I ran with is dead or respectable.
          - when: { age: young }
            weight: 2
            text: I ain't as green as I look.
        past:
          - when: { background: noble }
            weight: 2
            text:
              - Born with a silver spoon. Got twelve {coins} for it.
              - Had a crest on my diapers. Look at me now.
          - when: { background: peasant }
            weight: 2
            text:
              - Used to work the dirt. Still got it under my nails.
              - First time I saw a sidewalk, I wiped my feet.
          - when: { background: scholar }
            weight: 2
            text:
              - Yeah, I got schooling. Don't let it get around.
              - Got a diploma somewhere. It's over a hole in the wall.
          - when: { background: criminal }
            weight: 2
            text:
              - Best job I ever pulled, nobody even noticed.
              - I know every crook from here to {town}. Worked with half.
          - when: { background: soldier }
            weight: 2
            text:
              - Army's just a gang with matching hats.
              - "Army taught me two things: eat fast and duck."
          - when: { background: merchant }
            weight: 2
            text:
              - Used to be in trade. Same racket, better coats.
          - when: { background: hermit }
            weight: 2
            text:
              - Laid low so long I forgot who from.
              - Years without a soul around. Best neighbors I ever had.
          - when: { background: entertainer }
            weight: 2
            text:
              - Worked a corner for years. You learn to sing and run.
              - I been thrown off better stages than this town's got.
          - when: { background: artisan }
            weight: 2
            text:
              - These hands done real work once. Still got the burns.
              - I can spot a fake across the street. Made enough of 'em.
          - when: { background: sailor }
            weight: 2
            text:
              - Been thrown outta every port worth the name.
              - Still walk like the floor's gonna try something.
          - when: { role: warrior }
            weight: 2
            text: I'm the muscle. Nobody asks the muscle how its day went.
          - when: { role: rogue }
            weight: 2
            text: Best trick I know is not getting noticed.
          - when: { role: healer }
            weight: 2
            text: I stitch, I don't snitch.
          - when: { role: hybrid }
            weight: 2
            text: Always have two hustles. One's gonna dry up.
          - when: { role: civilian }
            weight: 2
            text: Big shots fight, and it's my window gets broke.
          - when: { role: paladin }
            weight: 2
            text: Yeah, I took the oath. Somebody from the block had to.
          - when: { role: ranger }
            weight: 2
            text: Tailing's tailing. Dirt just holds the prints better.
          - when: { role: bard }
            weight: 2
            text: They pay for the song. They pay more to get left out of it.
          - when: { role: monk }
            weight: 2
            text: Gave up all my stuff. Didn't take long.
        temper:
          - when: { trait: brave }
            weight: 2
            text: You run once, you're running forever. So I don't.
          - when: { trait: cowardly }
            weight: 2
            text: I ain't yellow. I'm just real attached to my skin.
          - when: { trait: greedy }
            weight: 2
            text: Fifty-fifty's fine, long as I get both.
          - when: { trait: loyal }
            weight: 2
            text: You don't sell out your own. Not for nothing.
          - when: { trait: mysterious }
            weight: 2
            text: Three people know my story, and they all got a different one.
          - when: { trait: wise }
            weight: 2
            text: Easy money's the most expensive kind.
          - when: { trait: reckless }
            weight: 2
            text: Odds are for people who ain't lucky.
          - when: { trait: cunning }
            weight: 2
            text: Let the mark count it. They trust their own fingers.
          - when: { trait: honest }
            weight: 2
            text: I tell it straight. Round here that throws people.
          - when: { trait: deceitful }
            weight: 2
            text: Gotta remember what name I gave 'em.
          - when: { trait: ruthless }
            weight: 2
            text: You put one down hard, you don't gotta do the other ten.
          - when: { trait: ambitious }
            weight: 2
            text: First this corner. Then all of {home}.
          - when: { trait: humble }
            weight: 2
            text: I got lucky, is all. Don't make it a thing.
          - when: { trait: paranoid }
            weight: 2
            text: Same guy, same corner, three days. That ain't nothing.
          - when: { order: lawful }
            weight: 2
            text: There's a code. No code, we're just rats with shoes.
          - when: { order: chaotic }
            weight: 2
            text: Rules are for folks who can't climb.
          - when: { heart: good }
            weight: 2
            text: You don't take from them that's got nothing. Period.
          - when: { heart: evil }
            weight: 2
            text: Suckers are gonna get took. Might as well be by me.
        want:
          - when: { motive: power }
            weight: 2
            text:
              - One day nothing moves round here unless I nod.
              - I'm done taking orders. I wanna give 'em.
          - when: { motive: revenge }
            weight: 2
            text:
              - "{Foe} thinks I forgot. I ain't forgot."
              - Payback's coming. With interest.
          - when: { motive: love }
            weight: 2
            text:
              - Yeah, I got a soft spot. One. Shut up.
              - There's somebody I'd take the fall for. Wouldn't even blink.
          - when: { motive: duty }
            weight: 2
            text:
              - I got a job to do, so I'm doing it.
              - Somebody's gotta step up. Guess who.
          - when: { motive: survival }
            weight: 2
            text:
              - Woke up breathing. That's a win.
              - I ain't gonna be one of them they find in the morning.
          - when: { motive: knowledge }
            weight: 2
            text:
              - Somebody knows the real story, and I'm gonna shake it outta them.
              - It don't add up, and it's eating me.
          - when: { motive: redemption }
            weight: 2
            text:
              - I got something to square, and I'm gonna square it.
              - I got a bad conscience, and it don't wash easy.
          - when: { motive: wealth }
            weight: 2
            text:
              - One big score. That's all I need.
              - I wanna be so rich I forget where I put some.
        rumor:
          - Word is {person.full} is in deep with the wrong people.
          - "{Person.full}, the {person.job}? Been shopping for a bodyguard. A quiet one."
          - Somebody's paying good money to know where {person.full} goes at night.
          - Big load coming in from {town}, and hardly nobody guarding it. Smells like bait.
          - when: { feud: true }
            text:
              - There's beef between {faction} and {rival}. Good time to sell bandages.
              - Somebody in {faction} is singing to {rival}. Wouldn't wanna be them.
          - when: { faction: guild }
            weight: 2
            text: They keep two sets of books at {faction}. I know a guy who's seen the third.
          - when: { faction: military }
            weight: 2
            text: Half the gear meant for {faction} goes straight out the back door.
          - when: { faction: faith }
            weight: 2
            text: Need to vanish a few days? They don't ask names at {faction}.
          - when: { faction: criminal }
            weight: 2
            text: There's a new boss at {faction}. Nobody's seen the old one.
          - when: { faction: scholarly }
            weight: 2
            text: Them eggheads at {faction} pay cash for weird stuff. Alive pays double.
          - when: { faction: government }
            weight: 2
            text: There's a clerk at {faction} who'll lose any file for twenty {coins}.
        lore:
          - Somebody got rich off {event}. Somebody always does.
          - when: { remembers: true }
            text:
              - "{Years} since {event}, and I still ain't heard it told right."
              - I was around for {event}. Kept my head down, kept my head.
          - when: { unborn: true }
            text: Old-timers won't shut up about {event}. I wasn't even born.
          - when: { event: war }
            weight: 2
            text: Big shots started {event}. Guess who got sent to finish it.
          - when: { event: disaster }
            weight: 2
            text: All that relief money after {event}? Never made it down here.
          - when: { event: plague }
            weight: 2
            text: In {event} they locked the poor end in and called it medicine.
          - when: { event: uprising }
            weight: 2
            text: For about a week in {event}, nobody paid rent. People still get misty.
          - when: { event: discovery }
            weight: 2
            text: They're still selling fake maps from {event}. Still finding buyers, too.
          - when: { event: treaty }
            weight: 2
            text: "{Event} put a lotta good smugglers outta work."
          - when: { terrain: dungeon }
            weight: 2
            text:
              - There's a stash in {place}. There's also everybody who went to get it.
          - when: { terrain: wilderness }
            weight: 2
            text:
              - Folks who talk too much get taken for a walk in {place}.
              - There's a runner's trail through {place}. Costs you, though.
          - when: { terrain: underwater }
            weight: 2
            text:
              - Lotta evidence down in {place}.
              - Divers working {place} want paying up front. Tells you something.
          - when: { terrain: sky }
            weight: 2
            text:
              - Don't welsh on a bet up in {place}. It's a short walk to the edge.
              - Nobody checks cargo going up to {place}. Only coming down.
        trade:
          - At that price I'm robbing myself.
          - You won't get it cheaper, not even in {town}.
          - "{Coins} up front. I been burned before."
          - For this junk? I'll go five, and I'm being sweet.
          - No refunds. I might not be here.
          - You're killing me, pal. Fine. Take it.
          - Got another guy coming for it at noon. Just saying.
          - Hands off unless you're holding cash.
          - unless: { trait: honest, order: lawful }
            text:
              - It ain't hot. It's a little warm.
              - Don't wear it around {town}, is all.
          - when: { trait: greedy }
            weight: 2
            text: Bag's extra. So's the advice.
          - when: { trait: honest }
            weight: 2
            text: That one's garbage. I ain't gonna do you like that.
          - when: { trait: compassionate }
            weight: 2
            text: You're short? Eh. I can't count so good today.
        training:
          - Nah. Who taught you that?
          - Forget pretty. Pretty gets you buried.
          - There it is! Now do it when you're scared.
          - Do that on the street and they'll have your shoes.
          - Watch my hands. Wrong hand, rookie.
          - Get up. Nobody's gonna count to ten out there.
          - I learned this the hard way. You're getting it cheap.
          - when: { role: warrior }
            weight: 2
            text: Hit first. Knees are fair game.
          - when: { role: rogue }
            weight: 2
            text: Don't sneak. Walk like you pay rent here.
          - when: { role: healer }
            weight: 2
            text: Plug the hole first. Ask who did it never.
          - when: { role: hybrid }
            weight: 2
            text: Show 'em one trick, hit 'em with the other.
          - when: { role: civilian }
            weight: 2
            text: Know everybody's name. That's the whole job.
          - when: { role: paladin }
            weight: 2
            text: You take the hit so the little guy don't.
          - when: { role: ranger }
            weight: 2
            text: Hang back. You're tailing 'em, not dating 'em.
          - when: { role: bard }
            weight: 2
            text: You got three notes before they walk. Spend 'em.
          - when: { role: monk }
            weight: 2
            text: Getting mad's a tell. Lose it.
        warning:
          - Keep walking, pal.
          - Don't even think about it. I can see you thinking.
          - Stash the weapon or I'm keeping it.
          - I know every dodge in {home}. I invented some.
          - You wanna do this the easy way or the stairs way?
          - when: { trait: cowardly }
            weight: 4
            text: Back off! I got backup! Loads of it!
        audience:
          - So what's in it for me? And don't say gratitude.
          - I got pull with {faction}. It ain't free.
          - You do me a solid, doors open. That's how it works up here too.
          - Nothing happens in {home} without me hearing. So try again.
          - This stays between us, or you don't stay at all.
          - Leave it with me. I know a guy.
        travel:
          - My feet are killing me. Whose idea was this?
          - Don't look now, but I think we got a tail.
          - I can't show my face in {town}. Long story.
          - We're splitting it even, right? Just checking.
          - Get some shut-eye. I'll play lookout.
          - Back in {home} I'd know nine ways outta here.
        alarm:
          - Scatter!
          - Heads down! It's going off!
          - I ain't with them! I ain't with nobody!
          - Not on my block, you animals!
          - when: { trait: cowardly }
            weight: 4
            text: Take it! Take whatever! Take his too!
          - when: { trait: brave }
            weight: 2
            text: Hey, ugly! Over here! The rest of you, run!
        combat:
          - Oh, you wanna go? Let's go.
          - Now you done it.
          - No rules, right? Good.
          - Shoulda kept walking.
          - unless: { trait: cowardly }
            text:
              - Come get some!
              - I'm gonna fold you in half!
              - You picked the wrong one, pal!
          - when: { trait: cowardly }
            weight: 4
            text:
              - Get offa me! Get off!
              - I'm warning you, I bite!
        tactic:
          - when: { combat_style: aggressive }
            weight: 2
            text: First hit's free! So's the second!
          - when: { combat_style: defensive }
            weight: 2
            text: That all you brought? I can do this all night.
          - when: { combat_style: tactical }
            weight: 2
            text: Fell for it. They always fall for it.
          - when: { combat_style: berserker }
            weight: 2
            text: I'll tear your head off!
          - when: { combat_style: balanced }
            weight: 2
            text: One for you, two for me.
          - when: { combat_style: hit_and_run }
            weight: 2
            text: Tag! See ya!
          - when: { role: warrior }
            weight: 2
            text: Say goodbye to them teeth!
          - when: { role: rogue }
            weight: 2
            text: Behind you, sucker.
          - when: { role: healer }
            weight: 2
            text: That's gonna need stitches. I ain't offering.
          - when: { role: hybrid }
            weight: 2
            text: Didn't know I could do that, huh?
          - when: { role: civilian }
            weight: 2
            text: I'm just trying to make a living here!
          - when: { role: paladin }
            weight: 2
            text: You got this coming, and I'm the delivery.
          - when: { role: ranger }
            weight: 2
            text: Had you pegged a block back.
          - when: { role: bard }
            weight: 2
            text: This one's going out to you!
          - when: { role: monk }
            weight: 2
            text: Have a nice trip!
        hurt:
          - Cheap shot!
          - Agh! This was my good coat!
          - I'm leaking over here!
          - Oh, you're paying for that.
          - unless: { trait: cowardly }
            text:
              - My granny hits harder!
              - That ain't nothing.
          - when: { trait: cowardly }
            weight: 4
            text: I'm done for! Somebody do something!
        victory:
          - And stay down!
          - Let's split before anybody comes asking.
          - You good? I'm good. We're good.
          - unless: { trait: [cowardly, humble] }
            text: Tell your friends who did it.
          - when: { trait: cowardly }
            weight: 4
            text: Yeah, you better not get up! They ain't getting up, right?
          - when: { trait: greedy }
            weight: 2
            text: I call the boots.
          - when: { trait: compassionate }
            weight: 2
            text: Aw, this one's just a dumb rookie. Leave 'em be.
        challenge:
          - You're on the wrong turf, pal.
          - Well, look what wandered into {home}.
          - Here's how it goes. You drop the bag, you keep the legs.
          - You been asking questions. I'm the answer.
          - unless: { trait: cowardly }
            text: Heard you was tough. Don't see it.
          - when: { trait: cowardly }
            weight: 4
            text: Back up! I know people! Bad people!
          - when: { heart: evil }
            unless: { trait: [compassionate, cowardly] }
            weight: 2
            text: I'm gonna take my time with you.
        taunt:
          - Getting tired, hotshot?
          - Whatever you're getting from {faction}, it ain't enough.
          - You're getting played, and you don't even know who by.
          - Take me out, and there's ten worse waiting for the job.
          - unless: { trait: [cowardly, humble] }
            text:
              - I scraped tougher than you off my shoe.
              - I run this place. You're just bleeding on it.
          - when: { trait: cowardly }
            weight: 4
            text: Hey, let's deal. Everybody's got a number.
        gloat:
          - Night-night, sucker.
          - That's what you get.
          - Shoulda took the deal.
          - Somebody take out the trash.
          - when: { trait: cowardly }
            weight: 4
            text: Ha! Yeah! That's right! Oh, my heart.
          - when: { heart: evil }
            unless: { trait: [compassionate, cowardly] }
            weight: 2
            text: Strip 'em and dump 'em.
        defeat:
          - Lousy, rotten luck.
          - Knew it'd be a day like this.
          - Okay. You got me. Fair and square, even.
          - Don't let 'em say I ran.
          - unless: { trait: cowardly }
            text: Do it. I ain't talking.
          - when: { trait: cowardly }
            weight: 4
            text: I'll talk! I'll give you names!
        wish:
          - You wanna know my angle? {Wish}. That's it.
          - Here's what I'm in it for. {Wish}. Laugh and I'll deck you.
          - "I want one thing, pal: {wish}."
          - Keep this under your hat. What I want? {Wish}.
        step:
          - I gotta {step}. You know anybody?
          - The play is to {step}. Rest is details.
          - I just gotta {step}, and we're in business.
          - First job is to {step}. You in or what?
        friend:
          - "{Friend} is solid. Ain't many I'd say that about."
          - You mess with {friend}, I hear about it.
          - I owe {friend} big, and {friend} ain't never once sent a bill.
          - when: { friend: family }
            weight: 2
            text: "{Friend} is family. Off limits, got it?"
          - when: { friend: mentor }
            weight: 2
            text: "{Friend} wised me up. Took some doing."
          - when: { friend: romantic }
            weight: 2
            text: Me and {friend}? Yeah. Wipe that look off.
        foe:
          - You working for {foe}? Think hard before you answer.
          - "{Foe} and me got unfinished business."
          - Anything you hear on {foe}, I'm buying.
          - when: { foe: rival }
            weight: 2
            text: "{Foe} is riding high, huh? Long way down from there."
