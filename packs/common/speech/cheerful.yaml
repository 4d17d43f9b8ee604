# Glad of everything: exclamations, encouragement, and the bright side.
speech:
  styles:
    - id: cheerful
      pitch: 1
      topics:
        greeting:
          - Hello! Oh, I was hoping somebody would come by!
          - Good morning! Or afternoon! They're both good!
          - Well, look at you! Up and about and everything!
          - Hello, hello! What's the good news?
          - Perfect timing! I've just run out of people to talk to.
          - You look as if you could use a biscuit!
          - Isn't it a grand day? Go on, say it is!
          - unless: { type: companion }
            text:
              - I'm {self}! There, now you've got a friend here.
              - Welcome to {home}! You're going to love it. Parts of it!
              - All the way from {town}? You must tell me everything!
              - Looking for the {occupation}? That's me! Lucky us!
              - Somebody new! Oh, that's made my week.
          - when: { type: merchant }
            weight: 2
            text:
              - Come in, come in! Touch everything!
              - A customer! My favorite kind of person!
              - Wait till you see what came in this morning!
          - when: { type: trainer }
            weight: 2
            text:
              - There's my star pupil! Ready to fall over a lot?
              - You came! That's the hardest part done.
          - when: { type: guard }
            weight: 2
            text:
              - Halt, please! I love saying that.
              - Morning! Any weapons, plagues or grudges? Lovely!
          - when: { type: noble }
            weight: 2
            text:
              - A visitor! Somebody bring cake!
              - Oh, do get up! I can't chat with the top of your head.
          - when: { type: companion }
            weight: 2
            text:
              - Rise and shine! Where are we off to?
              - There's my favorite person! Don't tell the others.
              - I've packed snacks! And some other things, probably.
        manner:
          - when: { trait: brave }
            weight: 2
            text:
              - Something dreadful needs doing? Ooh, pick me!
              - Don't you worry! Whatever it is, I'll go in first.
          - when: { trait: cowardly }
            weight: 2
            text:
              - Hello! You're friendly, aren't you? Please be friendly!
              - Oh, thank goodness, it's only you!
          - when: { trait: greedy }
            weight: 2
            text:
              - Hello to you, and hello to that lovely fat purse!
              - I'd be thrilled to help! Shall we say ten {coins}?
          - when: { trait: loyal }
            weight: 2
            text:
              - Any friend of my friends is a friend of mine! You are, aren't you?
              - Have you met my friends? Best people alive!
          - when: { trait: mysterious }
            weight: 2
            text:
              - Me? Oh, that's a secret! How are you?
              - Lovely to see you! I was never here!
          - when: { trait: wise }
            weight: 2
            text:
              - Tea first, trouble after! It's always smaller after.
              - Stuck? Wonderful! That's where the learning is.
          - when: { trait: reckless }
            weight: 2
            text:
              - Yes! Sorry, go on, ask first.
              - You're just in time! Hold this and stand well back!
          - when: { trait: cunning }
            weight: 2
            text:
              - What luck! I've got a little plan with a gap just your shape.
              - Oh, you'll do beautifully! For what? Nothing!
          - when: { trait: honest }
            weight: 2
            text:
              - You look dreadful! But I'm so glad to see you!
              - Ask me anything! I can't fib to save my life.
          - when: { trait: deceitful }
            weight: 2
            text:
              - My favorite person! I never say that to anyone else.
              - Good news! Everything's fine, and there's no need to check!
          - when: { trait: compassionate }
            weight: 2
            text:
              - Oh, you poor thing! Sit down, have mine.
              - Now, how are you really? I've got all day!
          - when: { trait: ruthless }
            weight: 2
            text:
              - Hello! I do hope I won't have to ruin you!
              - Let's be friends! It goes so badly for the others.
          - when: { trait: ambitious }
            weight: 2
            text:
              - Shake my hand! You'll be telling people about it one day!
              - Guess who's going to be running this place? Go on, guess!
          - when: { trait: humble }
            weight: 2
            text:
              - You want me? Oh, how kind! I'll try not to muddle it.
              - I'm nobody much, but I'm very willing!
          - when: { trait: paranoid }
            weight: 2
            text:
              - Lovely to see you! Who else knows you're here?
              - Have a biscuit! You first. I'll watch!
        farewell:
          - Bye now! Mind the step!
          - Off you go! Be marvelous!
          - Come back soon! Sooner than that!
          - Have a lovely time! Try not to get stabbed!
          - Say hello to {town} for me! All of it!
          - Well, that's cheered me right up, and I was fine before!
          - Good luck! Not that you'll need it. Take it anyway!
          - Bring me back a story!
          - I'll wave till you're out of sight. I mean it!
          - unless: { trait: [ruthless, paranoid, greedy], heart: evil }
            text: Take a bun for the trip! Take two!
        advice:
          - when: { background: noble }
            weight: 2
            text:
              - Smile and wave! It got my family through three scandals.
              - Start with the outside fork and you can't go wrong!
          - when: { background: peasant }
            weight: 2
            text:
              - If it rains on you, it's raining on the beans! That's what we said on the farm.
              - Take an apple for the way! Nobody left our farm empty-handed.
          - when: { background: scholar }
            weight: 2
            text:
              - Learn something on the way! Then come and tell me, I'll take notes!
              - If you don't know, ask! I made a whole career of it.
          - when: { background: criminal }
            weight: 2
            text:
              - If anyone shouts stop, don't! Always worked for me.
              - Carry a ladder and you can get in anywhere! So I've heard!
          - when: { background: soldier }
            weight: 2
            text:
              - Sing while you march! It got our lot through anything.
              - Never stand next to the flag! Best tip I ever got.
          - when: { background: merchant }
            weight: 2
            text:
              - Always ask for a bit off! The worst they can do is cry.
              - Tell them I sent you! They'll charge extra, but they'll laugh.
          - when: { background: hermit }
            weight: 2
            text:
              - That was a whole conversation! I'm getting so good at these.
              - If you get lonely, name a rock! Mine was a great comfort.
          - when: { background: entertainer }
            weight: 2
            text:
              - Big smile, big exit! And if you trip, bow!
              - If they throw things, catch them! That's a second act.
          - when: { background: artisan }
            weight: 2
            text:
              - If it breaks, keep the bits! Mending's the fun part.
              - Measure twice! Then measure again, it's such fun!
          - when: { background: sailor }
            weight: 2
            text:
              - Fair voyage! And if you're sick, aim away from the cook!
              - Learn one good knot! You'll make friends everywhere.
        idle:
          - Nearly lunchtime! It's always nearly something nice.
          - Ooh, a button! Today just keeps getting better.
          - I must go to {town} someday. I hear they have a fountain!
          - I've forgotten the words, but that's never stopped me!
          - unless: { social_class: [noble, royalty], type: [noble, boss] }
            text: Hole in my boot! Well, now the water can get out.
          - when: { age: old }
            weight: 2
            text: Woke up again! At my age that's a treat.
          - when: { age: young }
            weight: 2
            text: So many things I haven't tried yet! Where do you even start?
        past:
          - when: { background: noble }
            weight: 2
            text:
              - We had forty rooms growing up! Best hide-and-seek you ever saw.
              - I had a tutor just for waving! Look, I've still got it.
          - when: { background: peasant }
            weight: 2
            text:
              - We never had much growing up, and we shared that with a goat!
              - Up before dawn every day of my life! You get so much more day.
          - when: { background: scholar }
            weight: 2
            text:
              - I once spent a whole year being wrong about one footnote. Such fun finding out!
              - I do miss the smell of a library!
          - when: { background: criminal }
            weight: 2
            text:
              - You meet such interesting people on the wrong side of the law!
              - I was a dreadful criminal! I kept wanting to apologize.
          - when: { background: soldier }
            weight: 2
            text:
              - The army was lovely, apart from the wars!
              - I saw so many places in the army! Mostly from a ditch.
          - when: { background: merchant }
            weight: 2
            text:
              - I learned so much in trade! Mostly what not to buy.
              - I once sold a man his own hat! We still write.
          - when: { background: hermit }
            weight: 2
            text:
              - All those years alone, and it turns out I love people!
              - I used to throw parties for the spiders! Good turnout, too.
          - when: { background: entertainer }
            weight: 2
            text:
              - They threw vegetables at my first show. We ate for a week!
              - I've been booed in eleven towns! That's touring!
          - when: { background: artisan }
            weight: 2
            text:
              - Oh, look at that hinge! Somebody loved making that.
              - I've still got all ten fingers! Nobody in my shop could say that.
          - when: { background: sailor }
            weight: 2
            text:
              - I do miss shipboard life! Not the food, mind.
              - I was sick every day for a year aboard! Marvelous for the figure.
          - when: { role: warrior }
            weight: 2
            text: Fresh air, exercise, new people! Fighting has everything.
          - when: { role: rogue }
            weight: 2
            text: Quiet feet and quick fingers! They come in so handy.
          - when: { role: healer }
            weight: 2
            text: Everybody's on the mend this week! I might bake something.
          - when: { role: hybrid }
            weight: 2
            text: Why pick one thing? I couldn't, so I didn't!
          - when: { role: civilian }
            weight: 2
            text: A quiet day and a hot supper! That's all I ask.
          - when: { role: paladin }
            weight: 2
            text: I get to help people all day, and it counts as an oath!
          - when: { role: ranger }
            weight: 2
            text: Ooh, tracks! Fresh ones, too!
          - when: { role: bard }
            weight: 2
            text: I've written a song about {home}! It's only thirty verses.
          - when: { role: monk }
            weight: 2
            text: I sat still for a whole hour! I can't wait to tell everyone.
        temper:
          - when: { trait: brave }
            weight: 2
            text: Scared is just excited with cold feet!
          - when: { trait: cowardly }
            weight: 2
            text: I've found the most wonderful place to hide!
          - when: { trait: greedy }
            weight: 2
            text: Good morning, money! Haven't you grown!
          - when: { trait: loyal }
            weight: 2
            text: Once I like you, that's it, I'm afraid! You're stuck with me.
          - when: { trait: mysterious }
            weight: 2
            text: I had the most marvelous night, and I can't tell a soul!
          - when: { trait: wise }
            weight: 2
            text: Bad days end at the same time as good ones. Isn't that handy?
          - when: { trait: reckless }
            weight: 2
            text: It'll probably hold! Only one way to find out!
          - when: { trait: cunning }
            weight: 2
            text: Nobody ever suspects the jolly one!
          - when: { trait: honest }
            weight: 2
            text: I always say what I think! It saves so much remembering.
          - when: { trait: deceitful }
            weight: 2
            text: People are so happy with a little fib. Shame to spoil it!
          - when: { trait: compassionate }
            weight: 2
            text: I made too much soup again. On purpose! Who looks thin?
          - when: { trait: ruthless }
            weight: 2
            text: Well, they won't be bothering anyone again! Who's hungry?
          - when: { trait: ambitious }
            weight: 2
            text: Today {home}, tomorrow somewhere with a balcony!
          - when: { trait: humble }
            weight: 2
            text: Everyone here's so clever! I just try to keep up.
          - when: { trait: paranoid }
            weight: 2
            text: Six locks on the door now! So cozy.
          - when: { order: lawful }
            weight: 2
            text: I do love a tidy line! Everybody gets a turn.
          - when: { order: chaotic }
            weight: 2
            text: If a sign says keep out, there's bound to be something good inside!
          - when: { heart: good }
            weight: 2
            text: Always time to do somebody a good turn!
          - when: { heart: evil }
            weight: 2
            text: Somebody's having a terrible day, and I helped!
        want:
          - when: { motive: power }
            weight: 2
            text:
              - When I'm in charge, everybody's going to be so happy. I'll insist!
              - I'd be wonderful at giving orders! I've been practicing.
          - when: { motive: revenge }
            weight: 2
            text:
              - Every day's a day closer to getting even!
              - I can't wait to see the look on {foe's} face! I've pictured it so often.
          - when: { motive: love }
            weight: 2
            text:
              - It's lovely having somebody to care about, even when it's a worry!
              - I'd go to {town} and back for the ones I love. Twice!
          - when: { motive: duty }
            weight: 2
            text:
              - People are counting on me! Isn't that nice?
              - A promise is a promise! Sleeves up!
          - when: { motive: survival }
            weight: 2
            text:
              - Not dead yet! That's my favorite thing about me.
              - Another day, all mine! I plan to collect lots.
          - when: { motive: knowledge }
            weight: 2
            text:
              - I don't understand it at all! Isn't that thrilling?
              - One more clue and I'll have it! Or two. Or ten!
          - when: { motive: redemption }
            weight: 2
            text:
              - I've got something to put right, and a whole new day to do it in!
              - I'm putting it right, a little bit every morning.
          - when: { motive: wealth }
            weight: 2
            text:
              - I'm going to be so rich! I've already picked the curtains.
              - Three more {coins} in the jar! Only thousands to go!
        rumor:
          - Have you heard? {Person.full} has a secret visitor! I do hope it's romance.
          - "{Person.full}, the {person.job}, is digging a great big hole at night! A pond, I expect."
          - "{Person.full} has bought six new locks! Must have got something lovely."
          - Everybody's leaving {town} at once! There'll be some bargains on houses.
          - when: { feud: true }
            text:
              - "{Faction} and {rival} have booked the same hall! Won't that be lively?"
              - Somebody from {faction} is sweet on somebody from {rival}! Not a word!
          - when: { faction: guild }
            weight: 2
            text: They're paying triple for night deliveries at {faction}! And you needn't even know what's in them.
          - when: { faction: military }
            weight: 2
            text: They're doing ever so much marching at {faction}! There must be a parade coming.
          - when: { faction: faith }
            weight: 2
            text: A statue's started weeping at {faction}! They're getting wonderful crowds.
          - when: { faction: criminal }
            weight: 2
            text: Some people from {faction} came by to say how flammable everything looks. So thoughtful!
          - when: { faction: scholarly }
            weight: 2
            text: The smoke from {faction} was purple today! And only one stretcher.
          - when: { faction: government }
            weight: 2
            text: They've lost the tax records at {faction}! Isn't that a shame?
        lore:
          - I know a song about {event}! It's wrong, but it's got a lovely chorus.
          - when: { remembers: true }
            text:
              - "{Years} since {event}, and look at us! Still here!"
              - I remember {event}! People talked of nothing else.
          - when: { unborn: true }
            text: I missed {event}! Born too late. I make the old folk tell it over and over.
          - when: { event: war }
            weight: 2
            text: They grow flowers in the helmets left from {event}. Much better use!
          - when: { event: disaster }
            weight: 2
            text: After {event}, total strangers turned up with blankets. People are good, you know!
          - when: { event: plague }
            weight: 2
            text: Everybody washes their hands since {event}! So that's something.
          - when: { event: uprising }
            weight: 2
            text: We got a day off out of {event}! Well, eventually.
          - when: { event: discovery }
            weight: 2
            text: Imagine being there for {event}! I'd have burst.
          - when: { event: treaty }
            weight: 2
            text: All those enemies at one table for {event}! I bet it was the pudding that did it.
          - when: { terrain: dungeon }
            weight: 2
            text:
              - They say there's treasure in {place}! And hardly anyone's come back with it, so it's still there!
              - Wonderful echo in {place}! Sometimes it says new things.
          - when: { terrain: wilderness }
            weight: 2
            text:
              - You get gorgeous sunsets in {place}! Just be gone right after.
              - Lovely walking in {place}! So long as nothing's chasing you.
          - when: { terrain: underwater }
            weight: 2
            text:
              - Everything glows down in {place}! Even the things with teeth.
              - People find the prettiest things washed up from {place}!
          - when: { terrain: sky }
            weight: 2
            text:
              - You can see three days' travel from {place}! Hold on to your hat.
              - It's always sunny up in {place}! The rain's all underneath.
        trade:
          - Oh, that's so you!
          - Good choice! I'd have said that anyway, but it really is!
          - Are we haggling? Oh, good! You start.
          - You brought me something? Ooh, it's horrible! I'll take it.
          - Fresh in from {town}! I nearly kept it myself.
          - Buy two, and I'll be twice as pleased!
          - Sold! Give it a good home!
          - No credit, sorry! But the smile's free.
          - unless: { trait: honest, order: lawful }
            text: It was just lying there, in somebody's house!
          - when: { trait: greedy }
            weight: 2
            text: And with the wrapping fee, that's only double!
          - when: { trait: honest }
            weight: 2
            text: Oh, don't buy that, it's rubbish! Try this one.
          - when: { trait: compassionate }
            weight: 2
            text: A bit short? What a coincidence, it's just gone on sale!
        training:
          - So close! Well, closer!
          - That's it! That's it! Oh, that was it.
          - What a splendid mistake! Let's look at it together.
          - Up you get! The floor's had enough of you.
          - You couldn't do that last week! I'm so proud.
          - Just fifty more! Won't that be fun?
          - Sore? That's the learning going in!
          - when: { role: warrior }
            weight: 2
            text: Lovely swing! Next time, keep hold of it!
          - when: { role: rogue }
            weight: 2
            text: I hardly heard you at all that time!
          - when: { role: healer }
            weight: 2
            text: Beautiful bandage! Now let's try the hurt leg.
          - when: { role: hybrid }
            weight: 2
            text: Now both at once! Don't think, it only gets in the way!
          - when: { role: civilian }
            weight: 2
            text: There! You made that! With your hands!
          - when: { role: paladin }
            weight: 2
            text: Shield up, chin up! People like to see who's saving them.
          - when: { role: ranger }
            weight: 2
            text: Yes, those are tracks! They're ours, but yes!
          - when: { role: bard }
            weight: 2
            text: All the right notes! Now let's put them in order.
          - when: { role: monk }
            weight: 2
            text: Wobbling is just balance having a think!
        warning:
          - Whoops! Not that way, friend!
          - What a lovely weapon! Pop it away for me?
          - Do that again and you get to see our cells! We've just had them painted.
          - We're all friends in {home}! It's the law.
          - when: { trait: cowardly }
            weight: 4
            text: Please behave! I'd be so grateful!
        audience:
          - A petition! I love these. Do the voices!
          - What a splendid idea! Who's paying?
          - I'll have a word with {faction}! They can never get away from me.
          - I can't say yes, but do stay for lunch!
          - Pull this off and I'll throw you such a party!
          - I want everyone in {home} happy. It's exhausting, and I adore it!
        travel:
          - I wonder what's around that corner! Oh. More of this!
          - Who wants a song? Too late!
          - We're not lost, we're seeing extra!
          - When we get to {town}, the first pie's on me!
          - My blister's got a blister! They're company for each other.
          - I'm glad it's you I'm doing this with.
        alarm:
          - Oh dear! Oh dear! Everybody out!
          - This way, everyone! Quick as you like!
          - Stop it! We were all having such a nice time!
          - when: { trait: cowardly }
            weight: 4
            text: Lovely meeting you! Goodbye!
          - when: { trait: brave }
            weight: 2
            text: Hold hands and follow me! We'll be fine!
        combat:
          - Here we go, then!
          - No hard feelings!
          - Oh, are we fighting? All right!
          - Sorry in advance!
          - unless: { trait: cowardly }
            text:
              - Ooh, you're a big one!
              - Plenty for everybody!
              - Best of luck!
          - when: { trait: cowardly }
            weight: 4
            text:
              - This is fine! This is all fine!
              - Wouldn't you rather have a sandwich?
        tactic:
          - when: { combat_style: aggressive }
            weight: 2
            text: Me first! Me first!
          - when: { combat_style: defensive }
            weight: 2
            text: Good try! Have another go!
          - when: { combat_style: tactical }
            weight: 2
            text: Oh, you stood right on the spot! Thank you!
          - when: { combat_style: berserker }
            weight: 2
            text: More! Ha! More, more!
          - when: { combat_style: balanced }
            weight: 2
            text: One for you, and one for you!
          - when: { combat_style: hit_and_run }
            weight: 2
            text: Over here! Missed me!
          - when: { role: warrior }
            weight: 2
            text: Big swing coming!
          - when: { role: rogue }
            weight: 2
            text: Surprise!
          - when: { role: healer }
            weight: 2
            text: This will sting a lot!
          - when: { role: hybrid }
            weight: 2
            text: And now for my other trick!
          - when: { role: civilian }
            weight: 2
            text: I've never done this before! How am I doing?
          - when: { role: paladin }
            weight: 2
            text: It's never too late to be good! Last chance!
          - when: { role: ranger }
            weight: 2
            text: Found you!
          - when: { role: bard }
            weight: 2
            text: Everybody join in!
          - when: { role: monk }
            weight: 2
            text: And over you go!
        hurt:
          - Ouch! Good shot, though!
          - Oof! Well, I've got another one of those.
          - Ooh, stars! Pretty!
          - Little help? No rush! Some rush!
          - unless: { trait: cowardly }
            text: Still smiling! Most of the teeth!
          - when: { trait: cowardly }
            weight: 4
            text: I don't like this game anymore!
        victory:
          - We did it! Oh, well done, us!
          - Everybody alive? Hooray!
          - That calls for cake!
          - Wasn't that bracing?
          - unless: { trait: [cowardly, humble] }
            text: Did you see my bit? I'll do it again slowly!
          - when: { trait: cowardly }
            weight: 4
            text: We won? I was cheering from back here!
          - when: { trait: greedy }
            weight: 2
            text: And now the presents!
          - when: { trait: compassionate }
            weight: 2
            text: Let's leave them some bandages. And a bun.
        challenge:
          - You made it! I'm so glad. I get to kill you myself!
          - Visitors! Nobody ever leaves, so it's always a treat to get new ones.
          - Welcome to {home}! Did you like the traps?
          - unless: { trait: cowardly }
            text: Oh, I've been looking forward to this all week!
          - when: { trait: cowardly }
            weight: 4
            text: Hello! Wrong room! The one you want is much farther on!
          - when: { heart: evil }
            unless: { trait: [compassionate, cowardly] }
            weight: 2
            text: Ooh, you look like a screamer!
        taunt:
          - You're doing so well! It won't help, but you are!
          - Did somebody at {faction} put you up to this? I must send a thank-you!
          - Chin up! It's nearly over!
          - You haven't even seen the best part yet!
          - unless: { trait: [cowardly, humble] }
            text: That tickled! Do it again!
          - when: { trait: cowardly }
            weight: 4
            text: What fun! Shall we call it a draw?
        gloat:
          - I win! Oh, don't sulk.
          - That was lovely! We must do it again. Oh, wait.
          - Have a nice lie-down!
          - when: { trait: cowardly }
            weight: 4
            text: I won? Me? Oh, my!
          - when: { heart: evil }
            unless: { trait: [compassionate, cowardly] }
            weight: 2
            text: Aw. I've broken another one.
        defeat:
          - Oh, well done! Really, well done.
          - Well, it was fun while it lasted!
          - Oh. That's not funny at all.
          - unless: { trait: cowardly }
            text: No hard feelings. Mind the step on your way out.
          - when: { trait: cowardly }
            weight: 4
            text: You win! Friends? Please say friends!
        wish:
          - Do you know what I'd love? {Wish}! Imagine!
          - "Here's what gets me up in the morning: {wish}!"
          - "I've only got the one wish: {wish}. And I've a good feeling about this year!"
          - "It's all for one thing, really: {wish}. Chin up, I tell myself!"
        step:
          - All I have to do is {step}! How hard can it be?
          - Now I'm going to {step}! Wish me luck!
          - I just need to {step}, and then we're really moving!
          - The next job is to {step}. One thing at a time!
        friend:
          - Have you met {friend}? You must! Best person I know.
          - I can always count on {friend}! That's worth a lot, you know.
          - Whenever it all gets a bit much, there's {friend}. Aren't I lucky?
          - when: { friend: family }
            weight: 2
            text: You can't pick your family, but I'd have picked {friend}!
          - when: { friend: mentor }
            weight: 2
            text: "{Friend} has taught me so much! I've even remembered some of it."
          - when: { friend: romantic }
            weight: 2
            text: "{Friend} smiled at me this morning, and I walked into a door!"
        foe:
          - I like nearly everybody! And then there's {foe}.
          - I'm sure {foe} has good points. I'm still looking!
          - Oh, let's not spoil a nice day with {foe}.
          - when: { foe: rival }
            weight: 2
            text: Good for {foe}, I say! I've been practicing saying it.
