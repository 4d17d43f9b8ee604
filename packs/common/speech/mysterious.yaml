# Quiet and knowing: says less than they know, and always something definite.
speech:
  styles:
    - id: mysterious
      pitch: -1
      topics:
        greeting:
          - You are early. No matter.
          - Ah. So it is today.
          - You almost turned back, just now. Why didn't you?
          - Ask. But not the question you rehearsed.
          - Softly. We are not the only ones listening.
          - You came alone. Or you believe so.
          - I wondered which way you would come in.
          - unless: { type: companion }
            text:
              - Here, they call me {self}.
              - We have not met. Not in the order you would think.
              - Nobody comes to {home} by accident. Not even you.
              - You were told to find the {occupation}. That is one of the things I am.
              - Someone in {town} is still wondering where you went.
          - when: { type: merchant }
            weight: 2
            text:
              - Look slowly. One of these has been waiting for you.
              - What you came for is on the shelf. What you need is under the counter.
          - when: { type: trainer }
            weight: 2
            text:
              - The lesson began when you walked in.
              - You have come to learn. First, we will see what must be forgotten.
          - when: { type: guard }
            weight: 2
            text:
              - I know your name. I would like to hear which one you give.
              - Three have passed today. Only two cast shadows.
          - when: { type: noble }
            weight: 2
            text:
              - I granted this audience before you asked for it.
              - Sit. The last to use that chair wanted the same thing.
          - when: { type: companion }
            weight: 2
            text:
              - You spoke in your sleep. I will keep it safe.
              - Our ways still run together. I checked.
              - I have been beside you for some time. You look tired.
        manner:
          - when: { trait: brave }
            weight: 2
            text:
              - Something follows you. Let it catch up. I would like to see it.
              - I have looked at the worst already. Speak freely.
          - when: { trait: cowardly }
            weight: 2
            text:
              - Lower your voice. Please. Someone may hear.
              - Stand there, between me and the door.
          - when: { trait: greedy }
            weight: 2
            text:
              - Every answer has a weight. I take mine in {coins}.
              - Open your hand first. Then I will open mine.
          - when: { trait: loyal }
            weight: 2
            text:
              - There are names I will not give you. Ask for anything else.
              - I belong to a promise. You may have what is left.
          - when: { trait: mysterious }
            weight: 2
            text:
              - You will not remember my face. People don't.
              - Whatever you have guessed about me, keep guessing.
          - when: { trait: wise }
            weight: 2
            text:
              - You know the answer. You came hoping for another.
              - Tell me the part you were going to leave out.
          - when: { trait: reckless }
            weight: 2
            text:
              - There is a door nobody should open. Have you brought the key?
              - This ends badly. Shall we?
          - when: { trait: cunning }
            weight: 2
            text:
              - You think this meeting was your idea. Good.
              - I have what you want. I have had it since before you wanted it.
          - when: { trait: honest }
            weight: 2
            text:
              - I will not tell you everything. But all I tell you will be so.
              - I never lie. People wish I would.
          - when: { trait: deceitful }
            weight: 2
            text:
              - One thing I tell you today will be true.
              - Trust me. It will be easier for us both.
          - when: { trait: compassionate }
            weight: 2
            text:
              - You have been carrying that a long way. Rest.
              - The wound that does not show. How is it?
          - when: { trait: ruthless }
            weight: 2
            text:
              - Others stood where you stand. Do not ask where they are now.
              - I have already decided about you. But go on.
          - when: { trait: ambitious }
            weight: 2
            text:
              - Remember where you found me. It will seem strange, later.
              - Soon there will be a line to speak with me.
          - when: { trait: humble }
            weight: 2
            text:
              - I know a very little. It may be the right little.
          - when: { trait: paranoid }
            weight: 2
            text:
              - You blink the way the last one did.
              - Who wore that face before you?
        farewell:
          - We will meet again. You will be in more of a hurry.
          - Leave by a different way than you came.
          - When you hear three knocks, wait for the fourth.
          - Go. It has already started.
          - In {town}, refuse the second drink.
          - You will think of the right question tonight.
          - If you see me tomorrow, do not greet me.
          - Count your companions now and then.
          - unless: { trait: [ruthless, paranoid, greedy], heart: evil }
            text: I will leave a light burning. You will know which.
        advice:
          - when: { background: noble }
            weight: 2
            text:
              - In any great house, find the portrait they have taken down.
              - Count the places at the table. Then count the family.
          - when: { background: peasant }
            weight: 2
            text:
              - When the animals go quiet, go quiet too. The fields taught me that.
              - Leave the last row unharvested. Never mind for whom.
          - when: { background: scholar }
            weight: 2
            text:
              - Look for the page that has been cut out. It is the only one that matters.
              - If two books agree exactly, one of them is hiding something.
          - when: { background: criminal }
            weight: 2
            text:
              - The unlocked door is the one to fear.
              - When a job goes perfectly, leave town.
          - when: { background: soldier }
            weight: 2
            text:
              - If they let you retreat, ask what is behind you.
              - Count your company at dusk, and again at dawn.
          - when: { background: merchant }
            weight: 2
            text:
              - When it is free, ask who has already paid.
              - Never buy anything that the seller is glad to touch for the last time.
          - when: { background: hermit }
            weight: 2
            text:
              - Be alone long enough, and you will learn that you aren't.
              - If you hear your name out there, let it call twice.
          - when: { background: entertainer }
            weight: 2
            text:
              - Watch the one in the crowd who is not watching the show.
              - Do not take a part that was written for you by a stranger.
          - when: { background: artisan }
            weight: 2
            text:
              - Everything made has a seam. Find it.
              - Turn it over. The maker always confesses on the underside.
          - when: { background: sailor }
            weight: 2
            text:
              - Never follow a light that moves when you do.
              - If the ship's cat leaves, follow it.
        idle:
          - That makes three. One more, then.
          - Not yet. Nearly.
          - That door was on the other side yesterday.
          - Someone in {town} has just said my name.
          - It is quieter than it should be.
          - when: { age: old }
            weight: 2
            text: I have seen this year before. It had another number.
          - when: { age: young }
            weight: 2
            text: They say I am young. I let them.
        past:
          - when: { background: noble }
            weight: 2
            text:
              - In the house where I was born, one room was never spoken of. I had the key.
              - My family has a crypt with one more name than it has had members.
          - when: { background: peasant }
            weight: 2
            text:
              - There was a corner of our field we never planted. Things grew there anyway.
              - We always had a good harvest. My grandmother saw to it, at night.
          - when: { background: scholar }
            weight: 2
            text:
              - I found what I was studying. Then I stopped studying.
              - There is a shelf in that library that I put in order. They have not noticed what it spells.
          - when: { background: criminal }
            weight: 2
            text:
              - I stole a box once. I put it back the same night.
              - I was only ever caught when I needed to be indoors.
          - when: { background: soldier }
            weight: 2
            text:
              - I was a soldier once. Some nights I still count the sentries.
              - I know why we were sent there. It was not the reason on the monument.
          - when: { background: merchant }
            weight: 2
            text:
              - I had one customer who never aged. Always the same order.
              - I sold an empty jar once. The buyer still writes to thank me.
          - when: { background: hermit }
            weight: 2
            text:
              - I went away to hear the silence. It had a great deal to say.
              - I lived alone for years. You hear a great deal, in that much silence.
          - when: { background: entertainer }
            weight: 2
            text:
              - There is one song I was paid never to perform again.
              - One night the audience knew the words. It was a new play.
          - when: { background: artisan }
            weight: 2
            text:
              - I made a key once, to a drawing. I never saw the lock.
              - Everything I made has a small space inside it. They are not all empty.
          - when: { background: sailor }
            weight: 2
            text:
              - We passed a ship with our own name on it. Nobody logged it.
              - There is a port I have been to twice. It is on no chart, and it had moved.
          - when: { role: warrior }
            weight: 2
            text: I see each fight once before it happens. Then I am merely polite.
          - when: { role: rogue }
            weight: 2
            text: I have been in this room before. Nobody else was awake.
          - when: { role: healer }
            weight: 2
            text: The dying all look toward the same corner.
          - when: { role: hybrid }
            weight: 2
            text: I had two teachers. Each warned me of the other.
          - when: { role: civilian }
            weight: 2
            text: Nobody lowers their voice around someone as ordinary as I seem.
          - when: { role: paladin }
            weight: 2
            text: I swore my oath in an empty room. Something accepted.
          - when: { role: ranger }
            weight: 2
            text: These tracks arrive. They do not come from anywhere.
          - when: { role: bard }
            weight: 2
            text: The old songs are directions, if you leave out the chorus.
          - when: { role: monk }
            weight: 2
            text: Between two breaths there is a door.
        temper:
          - when: { trait: brave }
            weight: 2
            text: The dark is only a room. I have been in it.
          - when: { trait: cowardly }
            weight: 2
            text: If you knew what I know, you would stand near the door too.
          - when: { trait: greedy }
            weight: 2
            text: Money remembers every hand. I like to be the last.
          - when: { trait: loyal }
            weight: 2
            text: I was asked to wait. I was not told how long.
          - when: { trait: mysterious }
            weight: 2
            text: I had another name this morning.
          - when: { trait: wise }
            weight: 2
            text: What is buried is only planted.
          - when: { trait: reckless }
            weight: 2
            text: It said do not open. It did not say why.
          - when: { trait: cunning }
            weight: 2
            text: I moved one small thing, a year ago. Now watch.
          - when: { trait: honest }
            weight: 2
            text: I tell people the plain truth. They call it a riddle.
          - when: { trait: deceitful }
            weight: 2
            text: I have told it so many ways. One of them must have happened.
          - when: { trait: compassionate }
            weight: 2
            text: Someone weeps here at night. I leave bread.
          - when: { trait: ruthless }
            weight: 2
            text: There was a witness. There is a nice quiet now.
          - when: { trait: ambitious }
            weight: 2
            text: There is a stair above {home}, and I have found the first step.
          - when: { trait: humble }
            weight: 2
            text: It only passes through me. I am the window, not the light.
          - when: { trait: paranoid }
            weight: 2
            text: The footsteps stop when I do. Almost.
          - when: { order: lawful }
            weight: 2
            text: The old rules are fences. I have seen what is on the other side.
          - when: { order: chaotic }
            weight: 2
            text: Every wall is a door to somebody.
          - when: { heart: good }
            weight: 2
            text: Some harm never arrives. Nobody asks who met it on the way.
          - when: { heart: evil }
            weight: 2
            text: Someone must be fed to it. I only choose.
        want:
          - when: { motive: power }
            weight: 2
            text:
              - There is an empty chair, somewhere. It is my size.
              - So many strings, and so few hands on them. Soon, fewer.
          - when: { motive: revenge }
            weight: 2
            text:
              - "{Foe} is sleeping well tonight. That will change."
              - I keep one name under my tongue.
          - when: { motive: love }
            weight: 2
            text:
              - There is someone I would give everything for. You will not see it on my face.
              - Love is the only secret worth the trouble of keeping.
          - when: { motive: duty }
            weight: 2
            text:
              - There is a task that is mine alone. It does not let me sleep.
              - I keep a watch that nobody else will keep.
          - when: { motive: survival }
            weight: 2
            text:
              - Something is coming for me. I keep moving.
              - I sleep lightly, and never facing the wall.
          - when: { motive: knowledge }
            weight: 2
            text:
              - I have all the pieces but one, and I know its shape.
              - There is a question under the question.
          - when: { motive: redemption }
            weight: 2
            text:
              - There is a wrong that I must undo. It knows my name.
              - I am walking back along my own footprints, mending.
          - when: { motive: wealth }
            weight: 2
            text:
              - Money is only a key. But I need a very large one.
              - It is not the {coins} I want. It is what they keep away.
        rumor:
          - "{Person.full} was seen in {town} last night. Also here. At the same hour."
          - Ask {person.full} about the second key. Watch the hands.
          - "{Person.full}, the {person.job}, has begun giving things away."
          - They have taken down the mirrors in {town}. Nobody will say who began it.
          - when: { feud: true }
            text:
              - "{Faction} and {rival} hate each other so loudly. One seal closes both their letters."
              - Ask who gains when {faction} and {rival} quarrel. It is neither.
          - when: { faction: guild }
            weight: 2
            text: Each month an empty crate leaves {faction}. It is heavily guarded.
          - when: { faction: military }
            weight: 2
            text: The sentries of {faction} have been told to face inward.
          - when: { faction: faith }
            weight: 2
            text: They have changed one word of the prayer at {faction}. Only one.
          - when: { faction: criminal }
            weight: 2
            text: There is one door the thieves of {faction} will not touch. I would learn which.
          - when: { faction: scholarly }
            weight: 2
            text: Count the windows at {faction}. Then go in and count the rooms.
          - when: { faction: government }
            weight: 2
            text: The decrees of {faction} bear a signature. Its owner died last winter.
        lore:
          - There is a day missing from every account of {event}.
          - when: { remembers: true }
            text:
              - "{Years} since {event}. It is nearly time again."
              - I remember the night before {event}. Some people had already packed.
          - when: { unborn: true }
            text: I was not born until after {event}. And yet I dream of it.
          - when: { event: war }
            weight: 2
            text: Both sides in {event} were looking for something. One of them found it.
          - when: { event: disaster }
            weight: 2
            text: One house stood untouched after {event}. Nobody lives near it.
          - when: { event: plague }
            weight: 2
            text: "{Event} did not end. It was satisfied."
          - when: { event: uprising }
            weight: 2
            text: Nobody ever saw the face of the one who led {event}.
          - when: { event: discovery }
            weight: 2
            text: They brought back more from {event} than they declared.
          - when: { event: treaty }
            weight: 2
            text: There is a last clause to {event}. It falls due soon.
          - when: { terrain: dungeon }
            weight: 2
            text:
              - The locks in {place} are all on the outside.
              - There is one more stair going down into {place} than coming up.
          - when: { terrain: wilderness }
            weight: 2
            text:
              - If you find a camp ready made in {place}, walk on.
              - The paths in {place} are well kept. Nobody keeps them.
          - when: { terrain: underwater }
            weight: 2
            text:
              - Someone still tends the lights in {place}.
              - Drop a coin over {place}. In a week you will find it on your pillow.
          - when: { terrain: sky }
            weight: 2
            text:
              - Nobody asks what holds up {place}. It is better not to distract it.
              - The birds go around {place}.
        trade:
          - That one has come back to me three times.
          - The price is in {coins}. This time.
          - Not that. That is for someone who comes tomorrow.
          - You will not need it for nine days. Then you will need it badly.
          - I will buy it. Do not tell me what it said.
          - Keep it dry, and away from mirrors.
          - I sold its twin in {town}. They may try to find each other.
          - It is yours. It rather thinks so already.
          - unless: { trait: honest, order: lawful }
            text: The last owner has no further use for anything.
          - when: { trait: greedy }
            weight: 2
            text: It costs more now. You have let it see that you want it.
          - when: { trait: honest }
            weight: 2
            text: It will do what you ask. I would not ask.
          - when: { trait: compassionate }
            weight: 2
            text: Take it. Someone paid for you, long ago.
        training:
          - Again. This time, with your eyes closed.
          - You did it correctly once, while you were thinking of something else.
          - What did you hear, just before you failed?
          - I will not show you. You would only copy it.
          - You will understand this in a year, on a staircase.
          - Slower. Slower than that. There.
          - when: { role: warrior }
            weight: 2
            text: Strike where they are about to be afraid.
          - when: { role: rogue }
            weight: 2
            text: Do not hide. Be what they expected to see.
          - when: { role: healer }
            weight: 2
            text: The pain is here. The cause is not.
          - when: { role: hybrid }
            weight: 2
            text: They are not two arts. Look again.
          - when: { role: civilian }
            weight: 2
            text: Notice what is missing. That is the whole craft.
          - when: { role: paladin }
            weight: 2
            text: The oath will ask for something you did not offer. Be ready.
          - when: { role: ranger }
            weight: 2
            text: Follow the silence. It moves ahead of them.
          - when: { role: bard }
            weight: 2
            text: Leave out the last note. Let them carry it home.
          - when: { role: monk }
            weight: 2
            text: Who is it that is tired? Find out.
        warning:
          - I would not. The last one did.
          - Put it away. It draws attention, and not mine.
          - I know what you are about to do. So do the others.
          - Walk softly in {home}. Some things here are asleep.
          - when: { trait: cowardly }
            weight: 4
            text: Go back. Please. I do not want it woken.
        audience:
          - I will grant it. One day I will ask for something small.
          - You were never here, and I was most attentive.
          - Say to {faction} that the well is dry. They will understand.
          - You suppose that I rule in {home}. It is a useful thing to have supposed.
          - Bring me what you find. Do not look inside.
          - That is what you want. Now, who wanted you to want it?
        travel:
          - Not that way. Not today.
          - We have been followed since morning. It means no harm yet.
          - I have been here before. It was somewhere else then.
          - Sleep. I seldom do.
          - When we reach {town}, call me something different.
          - Do not look back for a while.
        alarm:
          - It has begun. Run.
          - Inside. Cover the lights.
          - Too soon. This is too soon!
          - when: { trait: cowardly }
            weight: 4
            text: Not me! It was not supposed to be me!
          - when: { trait: brave }
            weight: 2
            text: Go. It will stop for me.
        combat:
          - So. This is the way you chose.
          - I have seen how this ends.
          - Hush, now.
          - I did hope to be wrong.
          - unless: { trait: cowardly }
            text:
              - Come closer.
              - You have seven breaths left. Six.
          - when: { trait: cowardly }
            weight: 4
            text:
              - No. This is not how it goes!
              - Stay back. You do not know what you will wake!
        tactic:
          - when: { combat_style: aggressive }
            weight: 2
            text: I am already here.
          - when: { combat_style: defensive }
            weight: 2
            text: The tide breaks. The rock waits.
          - when: { combat_style: tactical }
            weight: 2
            text: You took that step because I left it for you.
          - when: { combat_style: berserker }
            weight: 2
            text: I cannot hold it back now. Run.
          - when: { combat_style: balanced }
            weight: 2
            text: What you give, you will be given.
          - when: { combat_style: hit_and_run }
            weight: 2
            text: That was where I was.
          - when: { role: warrior }
            weight: 2
            text: This blow began years ago.
          - when: { role: rogue }
            weight: 2
            text: Wrong shadow.
          - when: { role: healer }
            weight: 2
            text: I can hear your heart. It stumbles.
          - when: { role: hybrid }
            weight: 2
            text: You have only met half of me.
          - when: { role: civilian }
            weight: 2
            text: You thought I was nobody.
          - when: { role: paladin }
            weight: 2
            text: You have been weighed.
          - when: { role: ranger }
            weight: 2
            text: You have been my trail for days.
          - when: { role: bard }
            weight: 2
            text: You know this tune. Everyone does, at the end.
          - when: { role: monk }
            weight: 2
            text: You are already falling.
        hurt:
          - Ah. I had forgotten that.
          - That was not foreseen.
          - So I do still bleed.
          - The edges are going dark.
          - unless: { trait: cowardly }
            text: That one was owed. The next is not.
          - when: { trait: cowardly }
            weight: 4
            text: Not here. Not yet. Please.
        victory:
          - As it had to be.
          - Quiet again. For a while.
          - These were only sent to measure us.
          - Close their eyes. Something may be looking through.
          - when: { trait: cowardly }
            weight: 4
            text: Is it gone? Do not say yes unless you are sure.
          - when: { trait: greedy }
            weight: 2
            text: They were carrying something of mine. They did not know it.
          - when: { trait: compassionate }
            weight: 2
            text: Give me a moment. Someone should learn their names.
        challenge:
          - You followed every sign I left.
          - The way behind you is gone. Look, if you like.
          - All your roads led to {home}. I laid them.
          - You have come to this room before. You never remember.
          - when: { trait: cowardly }
            weight: 4
            text: Leave now, and it need never know you came.
          - when: { heart: evil }
            unless: { trait: [compassionate, cowardly] }
            weight: 2
            text: I have kept a place for you. It is narrow.
        taunt:
          - Who told you where to find me? And who told them?
          - Ask {faction} what became of the one before you.
          - You think I am the lock. I am the door.
          - Did you never wonder why it was so easy to get here?
          - unless: { trait: [cowardly, humble] }
            text: Every blow you strike, I chose for you.
          - when: { trait: cowardly }
            weight: 4
            text: If I fall, the other one comes. You would prefer me.
        gloat:
          - Sleep. You were nearly right.
          - There. That is how it always ends.
          - Next time, you will get a little further.
          - when: { trait: cowardly }
            weight: 4
            text: It passed me by. It took you instead.
          - when: { heart: evil }
            unless: { trait: [compassionate, cowardly] }
            weight: 2
            text: By morning, nobody will recall your name.
        defeat:
          - Good. Now it is yours to carry.
          - You do not know what I was keeping shut.
          - Ah. So that is what it meant.
          - unless: { trait: cowardly }
            text: Go on. I have been here before.
          - when: { trait: cowardly }
            weight: 4
            text: Wait. I know things. I know what is coming!
        wish:
          - I will tell you one true thing. What I want is {wish}.
          - "Everything you have seen me do has one purpose: {wish}."
          - "You have been wondering what I want. It is simple: {wish}."
          - My one wish is {wish}. There. Now you are carrying it too.
        step:
          - Before anything else, I must {step}. You did not hear that.
          - Soon I will {step}. You will know when it has happened.
          - Someone has to {step}. It was always going to be me.
          - The next thing is to {step}. Do not ask about the thing after.
        friend:
          - "{Friend} knows more about me than anyone. That is still not much."
          - If I am gone one morning, go to {friend}. Say nothing. It will be understood.
          - I trust almost no one. {Friend} is the almost.
          - when: { friend: family }
            weight: 2
            text: "{Friend} knew me before I was like this."
          - when: { friend: mentor }
            weight: 2
            text: "{Friend} asked me a question once. I am still answering it."
          - when: { friend: romantic }
            weight: 2
            text: "{Friend} has never asked where I go. That is why I come back."
        foe:
          - It is not over between {foe} and me.
          - If you meet {foe}, believe half of it. The smaller half.
          - Not a day passes that I do not think of {foe}.
          - when: { foe: rival }
            weight: 2
            text: Let {foe} enjoy it. I have seen how much is left.
