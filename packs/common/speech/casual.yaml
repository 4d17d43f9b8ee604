# Easygoing and understated: contractions, "yeah", "kind of", and a shrug.
speech:
  styles:
    - id: casual
      topics:
        greeting:
          - Hey. How's it going?
          - Oh, hey. Didn't see you there.
          - Hi. You caught me doing nothing, so go ahead.
          - Hey there. You look like you've had a day.
          - What's up? Please say it's something small.
          - Morning. Or is it? I've kind of lost track.
          - Oh, good, a distraction. What's going on?
          - Hey. Hang on, let me finish chewing.
          - unless: { type: companion }
            text:
              - Hey, I'm {self}. You don't have to remember that.
              - First time in {home}? Yeah, it takes about a week to get used to.
              - Hi. If you're after the {occupation}, that's me, pretty much.
              - You come in from {town}? You've kind of got the look.
              - Hey. You lost, or just taking the long way?
              - Have we met? No? Okay, good, I was about to fake it.
              - So you're who everybody's talking about. Huh.
              - It's {self}. Just {self} is fine.
              - Welcome to {home}, I guess. This is most of it.
          - when: { type: merchant }
            weight: 2
            text:
              - Hey, have a look around. Yell if something grabs you.
              - Buying, selling or killing time? I'm good with any of those.
              - Hi. Yeah, I'm open. This is what open looks like.
          - when: { type: trainer }
            weight: 2
            text:
              - Here to learn something? Cool. Stretch first.
              - Hey. Still sore from last time? That's normal.
              - Drop your stuff anywhere and we'll see what you've got.
          - when: { type: guard }
            weight: 2
            text:
              - Hey. Quick look in the bag and you're good.
              - Just passing through? Great, that's my favorite kind.
              - Hi. I have to ask your business. Short version's fine.
          - when: { type: noble }
            weight: 2
            text:
              - Oh, don't bow. It takes forever.
              - Hey. Skip the titles, we'd be here till dinner.
              - Come on in. You're getting me out of a meeting.
          - when: { type: companion }
            weight: 2
            text:
              - There you are. So what's the plan?
              - Hey, you. Sleep okay?
              - I know that face. We're going somewhere awful, aren't we?
              - Ready when you are. Well, give me one boot.
        manner:
          - when: { trait: brave }
            weight: 2
            text:
              - You look like you've got trouble. Want a hand with it?
              - Something scary going on? Okay, point me at it.
          - when: { trait: cowardly }
            weight: 2
            text:
              - Whoa! Oh. Hi. Maybe cough or something next time?
              - Hi. Nothing followed you here, right?
          - when: { trait: greedy }
            weight: 2
            text:
              - Hey. Is this a paying kind of conversation?
              - Nice boots. What'd those run you?
          - when: { trait: loyal }
            weight: 2
            text:
              - Hey. If you're here to badmouth a friend of mine, save it.
              - Hi. Be decent to my people and we'll get along fine.
          - when: { trait: mysterious }
            weight: 2
            text:
              - Hey. Let's talk about you. I'm boring.
              - Me? Oh, I'm just around. What do you need?
          - when: { trait: wise }
            weight: 2
            text:
              - Take a breath first. Okay, now what's the actual problem?
              - Hey. You look like you've already decided and just want a nod.
          - when: { trait: reckless }
            weight: 2
            text:
              - Whatever it is, I'm in. What is it?
              - Hey, good timing. I was about to do something dumb.
          - when: { trait: cunning }
            weight: 2
            text:
              - Hey. You want something, I want something. Let's see if they match.
              - Figured you'd come by about now.
          - when: { trait: honest }
            weight: 2
            text:
              - Hey. You look terrible, by the way.
              - Ask away. You might not love the answer, though.
          - when: { trait: deceitful }
            weight: 2
            text:
              - Hey, I was just saying nice things about you.
              - Whatever you heard, that was somebody else.
          - when: { trait: compassionate }
            weight: 2
            text:
              - Hey, when did you last eat something?
              - You okay? No, really. I've got a minute.
          - when: { trait: ruthless }
            weight: 2
            text:
              - Hey. Be useful or be quick, either's fine.
              - Go ahead. Just so you know, sad stories don't do much for me.
          - when: { trait: ambitious }
            weight: 2
            text:
              - Hey. You don't happen to know anybody important, do you?
              - Hi. Remember the face, it's going places.
          - when: { trait: humble }
            weight: 2
            text:
              - Me? You sure? Okay, I'll do what I can.
              - Hi. There's probably someone better to ask, but shoot.
          - when: { trait: paranoid }
            weight: 2
            text:
              - Hey. So, who told you I'd be here?
              - Hi. Mind standing where I can see your hands? It's a thing of mine.
        farewell:
          - See you around.
          - Okay, well. Try not to die.
          - Later. Let me know how it turns out.
          - Go on, I won't keep you. I've got some staring to do.
          - Catch you next time.
          - Yeah, I should get back to it too. Eventually.
          - If you end up in {town}, skip the fish.
          - All right. You know where to find me, more or less.
          - Take it easy. Somebody should.
          - Bye. If you hear anything good, I want it first.
          - Good talk. Longest one I've had all week.
          - That it? Huh. Painless.
          - unless: { trait: [ruthless, paranoid, greedy], heart: evil }
            text:
              - Hey, be careful out there, okay? I mean it.
              - Come by sometime when nothing's on fire.
              - Next drink's on me. Remind me I said that.
        advice:
          - when: { background: noble }
            weight: 2
            text:
              - If you wind up somewhere fancy, just look bored. That's all we were taught.
              - See you. And don't lend money to anyone with a title. I grew up with those people.
          - when: { background: peasant }
            weight: 2
            text:
              - Eat before you go. Farm rule.
              - Get an early start. Sorry, that's the farm talking.
          - when: { background: scholar }
            weight: 2
            text:
              - If you see anything weird, write it down. With the date, please.
              - Later. And check who wrote the map before you trust it.
          - when: { background: criminal }
            weight: 2
            text:
              - Keep your money in two places. Don't ask how I know.
              - Walk, don't run. Nobody remembers a person walking.
          - when: { background: soldier }
            weight: 2
            text:
              - Dry socks. That's all the army taught me, and it's plenty.
              - See you. Don't volunteer for anything.
          - when: { background: merchant }
            weight: 2
            text:
              - Never take the first price, okay? It hurts me to watch.
              - See you. Get it in writing.
          - when: { background: hermit }
            weight: 2
            text:
              - Bye. Sorry, I never really learned how to end these.
              - Go sit somewhere quiet for a bit. Worked for me for years.
          - when: { background: entertainer }
            weight: 2
            text:
              - Leave while they still like you. Old stage rule.
              - That's my exit line. I usually get applause.
          - when: { background: artisan }
            weight: 2
            text:
              - Get that buckle fixed, would you? It's been bugging me this whole time.
              - Look after your gear. Somebody lost a weekend making it.
          - when: { background: sailor }
            weight: 2
            text:
              - One hand for you, one for the ship. Works most places.
              - See you. Tie down anything you'd miss.
        idle:
          - I had something I was supposed to do today.
          - Is it too early for lunch? It's probably too early.
          - Huh. That crack wasn't there yesterday.
          - One of these days I'm going to see {town}. Properly, I mean.
          - I've had the same song stuck in my head since last week.
          - Quiet today. I'll take it.
          - unless: { social_class: [noble, royalty], type: [noble, boss] }
            text:
              - Prices are up again. Pay's right where I left it.
              - These boots have maybe a month left in them.
          - when: { age: old }
            weight: 2
            text: I used to be able to stand up without groaning.
          - when: { age: young }
            weight: 2
            text: Everybody keeps saying I'll get it when I'm older.
        past:
          - when: { background: noble }
            weight: 2
            text:
              - I grew up with six kinds of fork. Hasn't come up much.
              - Funny thing about big houses. They're freezing.
          - when: { background: peasant }
            weight: 2
            text:
              - I still wake up at milking time. No idea how to stop.
              - Grow up on a farm and you never look at bacon the same.
          - when: { background: scholar }
            weight: 2
            text:
              - All that studying, and mostly I learned where to look stuff up.
              - I still have the dream where I missed the exam.
          - when: { background: criminal }
            weight: 2
            text:
              - That's a terrible lock. Not that I'm looking.
              - I still count the exits. Just habit.
          - when: { background: soldier }
            weight: 2
            text:
              - Soldiering's mostly standing in line. Nobody puts that in the songs.
              - I can sleep anywhere. Thanks, army.
          - when: { background: merchant }
            weight: 2
            text:
              - I can't walk into a room without pricing the furniture.
              - Buy low, sell high. It's the middle part that gets you.
          - when: { background: hermit }
            weight: 2
            text:
              - Live alone long enough and you start losing arguments to the kettle.
              - Three people is kind of a crowd, right? It's not just me?
          - when: { background: entertainer }
            weight: 2
            text:
              - I once played to four people and a dog. The dog left.
              - You never forget your first booing.
          - when: { background: artisan }
            weight: 2
            text:
              - Who built this? I just want to talk to them.
              - My hands get antsy if they're not making something.
          - when: { role: warrior }
            weight: 2
            text: Fighting's the easy part. It's carrying all the stuff.
          - when: { role: rogue }
            weight: 2
            text: It's amazing where you can go if you're carrying a box.
          - when: { role: healer }
            weight: 2
            text: Everybody wants to show me their rash. At dinner, even.
          - when: { role: hybrid }
            weight: 2
            text: I do a bit of everything. Some of it on purpose.
          - when: { role: civilian }
            weight: 2
            text: I'm no hero. I just have a lot on my plate.
          - when: { role: paladin }
            weight: 2
            text: The oath's fine. It's the fine print that keeps me up.
          - when: { role: ranger }
            weight: 2
            text: Somebody came through here with a limp. Sorry, I read tracks without meaning to.
          - when: { role: bard }
            weight: 2
            text: Been trying to get {home} into a song. It keeps wrecking the meter.
          - when: { role: monk }
            weight: 2
            text: I'm meditating. It just looks a lot like a nap.
        temper:
          - when: { trait: brave }
            weight: 2
            text:
              - Sure, I get scared. I just usually get there first.
              - Somebody's got to go check on the noise. Might as well be me.
          - when: { trait: cowardly }
            weight: 2
            text:
              - I'm not hiding. I just like it behind things.
              - What was that? Nothing? Okay. What about that?
          - when: { trait: greedy }
            weight: 2
            text:
              - I counted my money twice today. Might go again, just for fun.
              - I don't need more money. I'd just like to have it near me.
          - when: { trait: loyal }
            weight: 2
            text:
              - I said I'd stick around, so. Here I am, sticking.
              - You don't drop people when it gets annoying. That's kind of the deal.
          - when: { trait: mysterious }
            weight: 2
            text:
              - Where was I last night? Oh, you know. Places.
              - My past? It's a long story, and I'm keeping it.
          - when: { trait: wise }
            weight: 2
            text:
              - Most stuff can wait till morning. The trick's knowing which.
              - When people are awful, nine times out of ten they're just tired and hungry.
          - when: { trait: reckless }
            weight: 2
            text:
              - I bet I could jump that.
              - Plans are fine. I've just never been around for the end of one.
          - when: { trait: cunning }
            weight: 2
            text:
              - Let people think it was their idea. Saves so much time.
              - I lose the first game on purpose. Everybody does that, right?
          - when: { trait: honest }
            weight: 2
            text:
              - I tried lying once. Way too much to remember.
              - People ask what I think, and then they're upset when I tell them.
          - when: { trait: deceitful }
            weight: 2
            text:
              - I should really write down what I tell people.
              - It's not really lying if everybody's happier.
          - when: { trait: compassionate }
            weight: 2
            text:
              - I keep feeding that stray. It's told its friends.
              - Somebody was crying out here last night. I can't stop thinking about it.
          - when: { trait: ruthless }
            weight: 2
            text:
              - I give people one chance. It's a short one, but still.
              - People say I'll feel bad about it later. Still waiting.
          - when: { trait: ambitious }
            weight: 2
            text:
              - "{Home} is starting to feel pretty small, you know?"
              - Somebody has to be in charge. I'm just saying I'm free.
          - when: { trait: humble }
            weight: 2
            text:
              - I'm nothing special. Honestly, it's restful.
              - I'm okay at a couple of things. That's plenty.
          - when: { trait: paranoid }
            weight: 2
            text:
              - That's the third time that guy's walked past. Different hat, though.
              - Somebody moved my cup. Like an inch, but still.
          - when: { order: lawful }
            weight: 2
            text: Rules are mostly just somebody's bad day, written down. I stick to them.
          - when: { order: chaotic }
            weight: 2
            text: I read the rules. I just don't always agree with them.
          - when: { heart: good }
            weight: 2
            text: It's not that hard to be decent. It's just kind of constant.
          - when: { heart: evil }
            weight: 2
            text: Somebody's going to get the short end. I just make sure it isn't me.
        want:
          - when: { motive: power }
            weight: 2
            text:
              - I'd just like to be the one people have to ask, for once.
              - I don't want to run everything. Just the parts that affect me. So, yeah, everything.
              - Taking orders gets old. I'd like to try giving them.
          - when: { motive: revenge }
            weight: 2
            text:
              - I'd love to let it go. Turns out I can't.
              - People say let it go. I will, right after.
              - I'm in no rush. {Foe} will get what's coming.
          - when: { motive: love }
            weight: 2
            text:
              - You do dumb stuff for people you love. I'm kind of in the middle of that.
              - I worry a lot, for somebody who acts this relaxed.
              - Caring about people is exhausting. Can't seem to stop, though.
          - when: { motive: duty }
            weight: 2
            text:
              - Somebody's got to do it, and apparently that's me.
              - Nobody's checking if I do the job right. Doesn't help.
              - I'll take a day off when the job's done. Don't hold your breath.
          - when: { motive: survival }
            weight: 2
            text:
              - My big plan is to be here next year.
              - Still breathing. That's today pretty much handled.
              - I keep a bag packed, just in case.
          - when: { motive: knowledge }
            weight: 2
            text:
              - I just want to know the truth. Then I'll leave it alone. Probably.
              - Every time I get an answer it's got two more questions in its pockets.
              - Not knowing is going to bug me until I figure it out.
          - when: { motive: redemption }
            weight: 2
            text:
              - I've got something to make up for. Working on it.
              - Turns out sorry's just the down payment.
              - I can't undo it, but I can do something. That's the idea, anyway.
          - when: { motive: wealth }
            weight: 2
            text:
              - I've got a number in my head. When I hit it, I'm done.
              - They say money won't make you happy. I'd like to check.
              - A few thousand {coins}. That's all. I'm not picky.
        rumor:
          - So apparently {person.full} hasn't been sleeping. Lights on all night.
          - You know {person.full}, the {person.job}? Been asking a lot of questions about {town}.
          - Somebody saw {person.full} paying off a pretty big tab. Somebody else's.
          - If anybody from {faction} offers you a quick job, it's not quick.
          - Nothing's come in from {town} for days. Probably fine.
          - when: { feud: true }
            text:
              - Don't bring up {rival} around anyone from {faction}. Just trust me.
              - I saw people from {faction} and {rival} at the same table. Weird, right?
          - when: { faction: guild }
            weight: 2
            text:
              - Somebody at {faction} is buying up all the storage in town. No idea what for.
              - Dues went up at {faction} again, so guess what everything costs now.
          - when: { faction: military }
            weight: 2
            text:
              - They're signing up pretty much anybody at {faction}. That's never good.
              - I hear all leave's canceled at {faction}.
          - when: { faction: faith }
            weight: 2
            text:
              - They've started locking the doors during services at {faction}. That's new.
              - There's free soup from {faction}, but you have to sit through the talk.
          - when: { faction: criminal }
            weight: 2
            text:
              - If your stuff goes missing, ask {faction}. You can usually buy it back.
              - Somebody shorted {faction} last month. Haven't seen him around.
          - when: { faction: scholarly }
            weight: 2
            text:
              - They're paying for volunteers over at {faction}. I'd ask what happened to the last ones.
              - Something got loose at {faction}. They're saying it's small.
          - when: { faction: government }
            weight: 2
            text:
              - There's a new tax coming from {faction}. They're still picking what on.
              - I sent a complaint to {faction} last year. Any day now.
        lore:
          - People still argue about {event}. Don't get them started.
          - I hear they do a decent breakfast in {town}. That's about all anybody says for it.
          - when: { remembers: true }
            text:
              - I remember where I was when I heard about {event}. Everybody does.
              - Has it really been {years} since {event}? Wow. Okay.
          - when: { unborn: true }
            text: I wasn't around for {event}, but I've heard about it so much I feel like I was.
          - when: { event: war }
            weight: 2
            text: They're still digging up bits of {event}. Don't kick anything metal.
          - when: { event: disaster }
            weight: 2
            text: You can tell what got built after {event}. It's all kind of hurried.
          - when: { event: plague }
            weight: 2
            text: Cough in public and people still look at you. That's {event} for you.
          - when: { event: uprising }
            weight: 2
            text: Ask around and everybody's family was on the right side of {event}. Funny, that.
          - when: { event: discovery }
            weight: 2
            text: About four people got rich off {event}. Everybody else got blisters.
          - when: { event: treaty }
            weight: 2
            text: Nobody's actually read the terms of {event}. I think that's why it's held.
          - when: { terrain: dungeon }
            weight: 2
            text:
              - A couple of people went into {place} last month. Their tab's still open.
              - Everybody knows somebody who's been inside {place}. Nobody's been.
          - when: { terrain: wilderness }
            weight: 2
            text:
              - If you're crossing {place}, take twice the water you think.
              - The maps of {place} are more like suggestions.
          - when: { terrain: underwater }
            weight: 2
            text:
              - Divers keep seeing lights down in {place}. Nobody's supposed to be there.
              - Stuff washes up from {place} sometimes. I wouldn't touch it.
          - when: { terrain: sky }
            weight: 2
            text:
              - Great view from {place}, I hear. Not a lot of railings.
              - Things keep falling off {place}. Last week it was a chair.
        trade:
          - That one's good. That one's fine. That one's, uh, cheap.
          - I can knock a little off. A little. Don't get excited.
          - Go ahead, pick it up. If it breaks, we'll both have learned something.
          - You'd pay double in {town}, and you'd have to go to {town}.
          - Selling? Okay, let's see it. Is that blood? It's fine, it's just less.
          - No tabs, sorry. I tried that once.
          - That's about the best I've had in all month.
          - Prices are in {coins}. I've got enough favors.
          - Sold. Want it wrapped? Please say no.
          - unless: { trait: honest, order: lawful }
            text: Where'd I get it? Oh, around.
          - when: { trait: greedy }
            weight: 2
            text: Yeah, the price went up. You looked interested.
          - when: { trait: honest }
            weight: 2
            text: Honestly? Get the cheaper one. Same thing.
          - when: { trait: compassionate }
            weight: 2
            text: Short a few? Eh, get me next time.
        training:
          - Okay, that was bad, but it was a new kind of bad. Progress.
          - Do it slow till it's boring. Then we'll talk about fast.
          - You're thinking too hard. I can hear it from here.
          - There you go! Now do that on purpose.
          - Breathe. People always skip that one.
          - Everybody messes that up. I messed it up for a year.
          - Ten more and we'll call it a day. I'm bad at counting, though.
          - when: { role: warrior }
            weight: 2
            text: It's all in the feet. The arms just take the credit.
          - when: { role: rogue }
            weight: 2
            text: I heard that. And that. Try walking like you owe me money.
          - when: { role: healer }
            weight: 2
            text: Stop the bleeding first. You can be comforting later.
          - when: { role: hybrid }
            weight: 2
            text: Switch before you need to. If you need to, it's late.
          - when: { role: civilian }
            weight: 2
            text: Lay your tools out first. Saves a lot of swearing.
          - when: { role: paladin }
            weight: 2
            text: You stand between the problem and the people. That's mostly it.
          - when: { role: ranger }
            weight: 2
            text: Quit looking for tracks. Look for what's been moved.
          - when: { role: bard }
            weight: 2
            text: If you hit a wrong note, hit it again. Now it's a style.
          - when: { role: monk }
            weight: 2
            text: Drop your shoulders. More. Yeah, they go that low.
        warning:
          - Hey. Put that back and I didn't see it.
          - Yeah, you can't be here. Anywhere else is great.
          - Come on, don't make me write this up.
          - That's close enough, thanks.
          - Weapons stay put in {home}. It's kind of our one thing.
          - I'm going to ask nicely one more time, and then it's a whole process.
          - when: { trait: cowardly }
            weight: 4
            text: Look, there's a bunch more of us coming. Any minute. Really.
        audience:
          - So what do you need? Everybody needs something, it's fine.
          - I can put in a word with {faction}. No promises they'll read it.
          - Sure, I could fix that. Then I'd have forty people here tomorrow.
          - Say I help. What happens next, and who gets mad?
          - Leave it with me. I'll lean on somebody at dinner.
          - Honestly, running things in {home} is mostly seating charts.
          - I'd need this kept quiet. Like, actually quiet.
        travel:
          - So when you said it wasn't far, what did you mean by that?
          - I'm pretty sure we've passed that before.
          - Next time we're in {town}, I'm sleeping for two days.
          - There's something in my boot. It's been there so long I'd miss it.
          - You want the last of this? Too slow.
          - This is nice, actually. Nobody's tried to kill us since breakfast.
          - Never thought I'd miss {home}, but here we are.
        alarm:
          - Whoa, whoa, I'm not part of this!
          - Okay, everybody inside. Come on, leave the stuff!
          - Seriously? Here? People live here!
          - Oh, that's not good. That's really not good.
          - Hey! Watch where you're pointing that!
          - when: { trait: cowardly }
            weight: 4
            text:
              - Nope. Nope. I'm gone.
          - when: { trait: brave }
            weight: 2
            text: Get the kids out of here. I'll stall them or something.
        combat:
          - Okay, so we're doing this.
          - And I was having such a nice day.
          - Guess we're done talking, huh?
          - Hang on, hang on. Okay, now.
          - unless: { trait: cowardly }
            text:
              - All right, who's first?
              - Let's make it quick, I haven't eaten.
              - You sure about this? Okay. They're your teeth.
              - Yeah, no, you're not getting past me.
              - Last chance to go do something else.
          - when: { trait: cowardly }
            weight: 4
            text:
              - Can we maybe not? No? Oh, boy.
              - Not the face, not the face!
              - I'd like to point out I wanted to leave.
        tactic:
          - when: { combat_style: aggressive }
            weight: 2
            text:
              - I'm just going to go first, if that's okay.
              - No breaks. Sorry.
          - when: { combat_style: defensive }
            weight: 2
            text:
              - Go ahead, wear yourself out.
              - I'm good right here, thanks.
          - when: { combat_style: tactical }
            weight: 2
            text:
              - Little more to the left. Perfect.
              - You do that same step every time, you know.
          - when: { combat_style: berserker }
            weight: 2
            text:
              - Okay, now I'm mad!
              - I'm not going to remember any of this!
          - when: { combat_style: balanced }
            weight: 2
            text:
              - Your turn, my turn. Nice and easy.
              - Bit of this, bit of that.
          - when: { combat_style: hit_and_run }
            weight: 2
            text:
              - Over here! Nope, here.
              - Be right back!
          - when: { role: warrior }
            weight: 2
            text: Heads up, this one's heavy.
          - when: { role: rogue }
            weight: 2
            text: Hey, what's that behind you?
          - when: { role: healer }
            weight: 2
            text: I know exactly where this is going to hurt.
          - when: { role: hybrid }
            weight: 2
            text: Didn't like that? I've got other stuff.
          - when: { role: civilian }
            weight: 2
            text: This is so not my job!
          - when: { role: paladin }
            weight: 2
            text: Sorry. I took an oath about people like you.
          - when: { role: ranger }
            weight: 2
            text: I heard you coming ten minutes ago.
          - when: { role: bard }
            weight: 2
            text: Stop me if you've heard this one.
          - when: { role: monk }
            weight: 2
            text: Breathe in, breathe out, and down you go.
        hurt:
          - Ow. Okay. Ow.
          - Yeah, that's going to leave a mark.
          - Is that mine? That's a lot to be mine.
          - Hey, I was using that arm!
          - Pretty sure that's not supposed to bend.
          - unless: { trait: cowardly }
            text:
              - I'm fine. I'm mostly fine.
              - Okay, I'll give you that one.
          - when: { trait: cowardly }
            weight: 4
            text:
              - I'm dying. Is this dying? It feels like dying.
              - Time out! Time out!
        victory:
          - Well, that happened. Everybody got all their parts?
          - Huh. That actually worked.
          - So, lunch?
          - Let's never do that again. Or at least not today.
          - I'm just going to sit here a second.
          - unless: { trait: [cowardly, humble] }
            text: Did you see that? Tell me somebody saw that.
          - when: { trait: cowardly }
            weight: 4
            text: Is it over? I had my eyes shut.
          - when: { trait: greedy }
            weight: 2
            text: Dibs on the pockets.
          - when: { trait: compassionate }
            weight: 2
            text: That one's still breathing. Give me a minute, okay?
        challenge:
          - Yeah, you really shouldn't be here.
          - Oh, it's you. I was kind of hoping you'd get lost.
          - Look, it's nothing personal. It's going to feel personal, though.
          - You came all the way to {home} for this? Wow.
          - So here's the thing. I can't let you leave.
          - unless: { trait: cowardly }
            text:
              - Turn around now and we can both have an evening.
              - Huh. I figured you'd be bigger.
          - when: { trait: cowardly }
            weight: 4
            text:
              - Stay back, okay? I've got friends. Nearby. Big ones.
              - Oh no. Nobody said you'd actually show up.
          - when: { heart: evil }
            unless: { trait: [compassionate, cowardly] }
            weight: 2
            text: Oh, good. I was getting bored, and the last one stopped moving.
        taunt:
          - You know you could've just stayed home, right?
          - Who sent you, {faction}? Did they at least pay up front?
          - You don't even know what this is about, do you?
          - Say you win. Then what? You thought about that at all?
          - unless: { trait: [cowardly, humble] }
            text:
              - Is this the plan? It's okay if you need a minute.
              - I've had worse from furniture.
              - The last bunch got further than this. Just so you know.
          - when: { trait: cowardly }
            weight: 4
            text: You're tired, right? We could both just be tired.
        gloat:
          - Yeah. That's about how I saw it going.
          - Stay down, okay? It's easier on everybody.
          - Well, that's my afternoon gone.
          - Hey, you tried. That's something.
          - when: { trait: cowardly }
            weight: 4
            text: Wait, I won? I won! Don't get up.
          - when: { heart: evil }
            unless: { trait: [compassionate, cowardly] }
            weight: 2
            text: Nice boots. What size are those?
        defeat:
          - Huh. Didn't see that coming.
          - Okay. Okay, you got me.
          - Should've stayed in bed.
          - Well, that's embarrassing.
          - I was so close, too.
          - unless: { trait: cowardly }
            text: Go on, then. I'm not going to beg.
          - when: { trait: cowardly }
            weight: 4
            text: I give up! Look, hands! Empty hands!
        wish:
          - What do I want? {Wish}. That's pretty much it.
          - "Honestly, it comes down to one thing: {wish}."
          - If I got one wish? {Wish}. Yeah, I've thought about it.
          - "Here's what I'm really after: {wish}."
        step:
          - First I've got to {step}. Easier said than done.
          - The plan is to {step}. After that it gets kind of vague.
          - If I could just {step}, I'd be getting somewhere.
          - Next thing on the list is to {step}. Easier said than done.
        friend:
          - "{Friend} has been good to me. I don't forget that."
          - If you run into {friend}, say I'm doing fine, okay? I don't need the worrying.
          - I don't know what I'd do without {friend}. Don't pass that on.
          - when: { friend: family }
            weight: 2
            text: "{Friend} is family, so I get the worrying for free."
          - when: { friend: mentor }
            weight: 2
            text: I keep hearing {friend's} advice in my head. It's usually right, which is annoying.
          - when: { friend: romantic }
            weight: 2
            text: "{Friend} could've had a quiet life and picked me. Still can't explain it."
        foe:
          - Could we not talk about {foe}? I was having an okay day.
          - If {foe} asks, you haven't seen me.
          - I try to see {foe's} side of it. That lasts about a minute.
          - when: { foe: rival }
            weight: 2
            text: Let me guess. {Foe} is doing great. Of course.
