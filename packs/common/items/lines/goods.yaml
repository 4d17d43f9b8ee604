# What an enchanted material lends to the work, and what an enchantment adds to a consumable.
# The topics `strike` and `ward` are for elements.

items:
  lines:
    lent_sign:
      - when: { topic: strike }
        text:
          - A weapon made with it will strike with {harm}.
          - Each blow from a weapon made with it will carry {harm}.
      - when: { topic: ward }
        text:
          - Whatever is made from it will keep off {harm}.
          - It has been proofed against {harm}, and passes that on to the finished work.
          - A [shield|charm|helmet] with some of it worked in would be proof against {harm}.
          - Armorers prize it as a guard against {harm}.
          - Tests show that {harm} will not mark it.
      - when: { topic: armor }
        text:
          - Anything made from it turns a blow better than it should.
          - text: It blunts the tools that are used on it, and will do the same to weapons.
            about: sharpness
          - Worked into armor, even a little of it will stop a [knife|dart|blow].
          - "[Armorers|Shield makers] bid high for it, since it hardens whatever it is joined to."
          - A [hammer|mallet] rebounds from it without quite touching.
      - when: { topic: resistance }
        text:
          - text: Neither acid nor venom will take hold on what is made from it.
            about: poison
          - text: Work made from it shields its owner from fumes and poisons.
            about: poison
          - text: A drop of [acid|venom] rolls off it, and off anything made from it.
            about: poison
          - "[Smoke|Foul air] keeps its distance from it."
      - when: { topic: constitution }
        text:
          - Whoever owns the finished work will seldom be ill.
          - text: Those who work it never seem to catch a cold.
            about: temperature
          - A [belt|charm] made with it would keep its wearer in rude health.
          - text: The [carriers|dealers] who have stored it all lived to a great age.
            about: trade
          - Anything made from it passes a stubborn hardiness to its [owner|keeper].
      - when: { topic: wisdom }
        text:
          - Work made from it keeps its owner calm and clearheaded.
          - Even a hasty worker grows patient while handling it.
          - A [ring|circlet|charm] made with it would steady its wearer's judgment.
          - Quarrels die down in any [shop|room] where it is kept.
      - when: { topic: stamina }
        text:
          - Whatever is made from it will keep its owner from tiring.
          - A worker can spend all night on it and not feel the hours.
          - A [belt|buckle|charm] made with it would carry its wearer through a forced march.
          - "[Porters|Carriers] ask to take it, since the load never tires them."
          - Anything made from it passes great endurance to its [owner|keeper].
      - when: { topic: mana }
        text:
          - It holds a reserve of power, which passes into the finished work.
          - Stored power can be felt pulsing in it.
          - A [rod|ring|charm] made with it would store power for its owner.
          - Drained adepts feel better for [holding|sitting near] it.
      - when: { topic: healing }
        text:
          - Work made from it gives its owner a healer's touch.
          - Anyone who is cut while working it has healed by evening.
          - "[Surgeons|Healers] want it for their instruments, which then do less harm."
          - A [ring|charm] made with it would help its wearer to tend wounds.
      - when: { topic: attack_bonus }
        text:
          - A weapon made with it seems to find its own way to the mark.
          - text: No tool has ever been known to slip on it.
            about: slipping
      - when: { topic: critical_chance }
        text:
          - A weapon made with it seeks out weak spots.
          - text: Whoever works it starts to see the flaw in everything nearby.
            about: flaws
      - when: { topic: perception }
        text:
          - text: Work made from it sharpens its owner's eyes and ears.
            about: sharpness
          - Fine detail is easier to see while it lies on the bench.
          - A [lens|helmet|charm] made with it would let its owner miss nothing.
          - Whoever holds it can hear a [whisper|footstep] through a wall.
          - "[Scouts|Sentries] pay well for anything that contains it."
      - when: { topic: luck }
        text:
          - Whatever is made from it will bring its owner luck.
          - Mistakes made in working it tend to turn out as improvements.
          - "[Gamblers|Sailors] will buy even the scraps, for luck."
          - A [ring|token|charm] made with it would tilt chance toward its owner.
      - when: { topic: dexterity }
        text:
          - Work made from it quickens its owner's reflexes.
          - Clumsy fingers turn nimble while they handle it.
          - A [ring|glove|grip] made with it would make its owner quick and sure.
          - Nobody has ever managed to [drop|fumble] it.
          - Anything made from it passes a catlike quickness to its [owner|keeper].
      - when: { topic: charisma }
        text:
          - text: People will warm to whoever owns the finished work.
            about: temperature
          - Those who carry it to market always get a good price.
          - A [brooch|ring|buckle] made with it would win its wearer friends.
          - Whoever is holding it tends to get the better of any [argument|bargain].
          - "[Envoys|Actors|Suitors] pay well for anything that contains it."
          - Anything made from it passes an easy charm to its [owner|keeper].
      - when: { topic: strength }
        text:
          - text: Work made from it lends strength to its owner's arm.
            about: strength
          - Whoever carries it finds the rest of the load lighter.
      - when: { topic: intelligence }
        text:
          - text: Work made from it sharpens its owner's memory.
            about: sharpness
          - Measurements stay in the head of anyone who works it.
          - A [pen|circlet|ring] made with it would quicken its owner's wits.
          - Hard [sums|problems] come easily to anyone sitting near it.
          - "[Scholars|Navigators|Clerks] pay well for anything that contains it."
          - Anything made from it passes a clear head to its [owner|keeper].
      - when: { topic: health }
        text:
          - Whoever owns the finished work will be hard to kill.
          - A slow pulse can be felt in it, and lends life to the finished work.
          - A [breastplate|belt|charm] made with it would help its wearer survive a bad wound.
          - "[Cuts|Blisters] heal overnight on those who handle it."
          - Anything made from it passes a little extra life to its [owner|keeper].
      - when: { topic: damage }
        text:
          - text: A weapon made with it hits harder than its weight explains.
            about: weight
          - text: Dropped, it lands hard enough to crack a tile.
            about: [amount, flaws]
      - when: { topic: spell_power }
        text:
          - text: Any power sent through the finished work comes out stronger.
            about: strength
          - It sings faintly when power is drawn nearby.
      - when: { topic: speed }
        text:
          - Work made from it quickens its owner's step.
          - Porters who carry it always arrive early.
          - A [charm|token|keepsake] made with it would add miles to its owner's daily march.
          - "[Couriers|Racers] pay well for anything that contains it."
      - when: { topic: stealth }
        text:
          - Whatever is made from it will move without a sound.
          - Tools make no noise on it at all.
          - A [clasp|sheath|charm] made with it would help its owner pass unseen.
          - It is oddly easy to overlook, and has been missed in [two|three] searches.
          - "[Burglars|Spies|Hunters] pay well for anything that contains it."
      - when: { topic: enemy_spell_power }
        text: Hostile powers will sputter near the finished work.
      - when: { topic: enemy_speed }
        text: Work made from it drags at an enemy's feet.
      - when: { topic: enemy_attack_bonus }
        text: Enemies will flinch from whatever is made of it.
      - when: { topic: enemy_armor }
        text: Work made from it eats into an enemy's armor.
      - when: { topic: enemy_perception }
        text: Work made from it will dazzle an opponent.
      - when: { topic: enemy_strength }
        text: Work made from it saps an opponent's strength.
        about: strength
      - when: { topic: enemy_stamina }
        text: Opponents will tire quickly against the finished work.
    added_sign:
      - when: { topic: strike }
        text:
          - It also lets loose a burst of {harm}.
          - Whatever it hits is struck by {harm} as well.
          - Its victims must also reckon with {harm}.
          - A charge of {harm} has been worked into it.
          - It follows each hit with {harm}.
          - It adds {harm} to the damage that it does.
      - when: { topic: ward }
        text:
          - It also guards against {harm} for a minute or so.
          - For a little while afterward, the user has less to fear from {harm}.
          - As a side effect, it keeps off {harm}.
          - The user is briefly proof against {harm} as well.
          - text: It blunts the effect of {harm} too.
            about: sharpness
          - It carries a short-lived ward against {harm}.
      - when: { topic: armor }
        text:
          - It also toughens the skin against blows for a short time.
          - Blows land more softly for the next minute.
          - text: For a minute, the user's skin is also tough enough to turn [a knife|thorns|a bite].
            about: amount
          - A [faint|glassy] shell forms over the skin as well.
          - text: It will also soften the next few [blows|falls].
            about: stiffness
      - when: { topic: resistance }
        text:
          - text: Its protection against poison lasts longer than most.
            about: poison
          - text: For the next minute, hostile powers and poisons alike do less harm.
            about: poison
          - text: "[Venom|Acid|Bad air] has little effect for a minute after use."
            about: poison
          - text: It doubles as a brief guard against [poison|fumes].
            about: poison
      - when: { topic: constitution }
        text:
          - text: It also braces the body against cold and sickness.
            about: temperature
          - It steadies the pulse and the stomach as well.
          - text: The user also stops feeling [the cold|queasy|faint].
            about: temperature
          - It also makes the user [hardier|tougher] for about a minute.
          - It doubles as a short defense against [fever|exhaustion].
      - when: { topic: wisdom }
        text:
          - It also leaves the mind unusually calm.
          - A minute of perfect calm comes with it.
          - "[Panic|Anger|Doubt] drains away as it takes hold."
          - text: The user's judgment is [sounder|cooler] for a minute too.
            about: temperature
          - It has the side effect of making [bad ideas|lies] obvious.
      - when: { topic: stamina }
        text:
          - It also lifts weariness from the legs.
          - A second wind comes with it.
          - It puts [breath|spring] back into a tired body as well.
          - The user also feels as if just up from a [nap|long rest].
          - "[Cramp|Fatigue] lifts at the same time."
      - when: { topic: mana }
        text:
          - It also restores a little spent power.
          - A trickle of spent power returns as well.
          - Drained [adepts|users] find some of their power back too.
          - It tops up a flagging reserve of power [as well|into the bargain].
      - when: { topic: healing }
        text:
          - For a while, any wound that the user tends also heals faster.
          - It lends a healer's touch to the hands as well.
          - Any [dressing|splint] that the user ties just afterward works wonders.
          - For a minute afterward, the user is better at tending the wounds of others too.
      - when: { topic: attack_bonus }
        text: It also steadies the aim.
      - when: { topic: critical_chance }
        text: It also makes an opponent's weak spots easy to see.
      - when: { topic: perception }
        text:
          - text: It also sharpens sight and hearing.
            about: sharpness
          - Small sounds come clearer for the next minute.
          - For a minute, the user can also [read by starlight|hear a pin drop].
          - text: "[Colors|Edges|Whispers] grow sharper as it takes hold."
            about: [sharpness, color]
          - It has the side effect of making [tracks|ambushes] easy to spot.
      - when: { topic: luck }
        text:
          - A short run of good luck follows its use.
          - Chance favors the user for a minute afterward.
          - The next [gamble|guess|risk] that the user takes tends to come off.
          - It is also good for one [small|timely] stroke of fortune.
      - when: { topic: dexterity }
        text:
          - It also quickens the reflexes.
          - Blows are easier to dodge for the next minute.
          - For a minute, the user could also [juggle knives|catch a dart].
          - The [hands|feet] grow quick and sure as it takes hold.
          - It has the side effect of making the user hard to [hit|trip].
      - when: { topic: charisma }
        text:
          - It also makes the user very easy to like.
          - text: The user's voice turns warm and persuasive as well.
            about: temperature
          - "[Strangers|Officials|Enemies] find the user charming for a minute too."
          - A [winning|confident] manner comes with it.
          - It has the side effect of making people [listen|agree|smile].
          - For a minute afterward, no [request|excuse] sounds unreasonable.
      - when: { topic: strength }
        text: It also brings a short surge of strength.
        about: strength
      - when: { topic: intelligence }
        text:
          - It also clears and quickens the mind.
          - Half-forgotten facts come back as a side effect.
          - "[Sums|Ciphers|Plans] come easily for a minute too."
          - The user's thoughts also [quicken|fall into order] as it takes hold.
          - It has the side effect of perfect [recall|concentration].
          - For a minute afterward, any [puzzle|lock|argument] looks simple.
      - when: { topic: health }
        text:
          - It also closes small cuts.
          - text: Scrapes and bruises fade as a side effect.
            about: color
          - A [graze|burn|split lip] will mend at the same time.
          - It does a little for [wounds|old injuries] into the bargain.
          - Minor [bleeding|pain] stops as it takes hold.
      - when: { topic: damage }
        text: It also puts extra force behind the user's blows.
      - when: { topic: spell_power }
        text: It also strengthens whatever power the user calls on.
        about: strength
      - when: { topic: speed }
        text:
          - It also quickens the step.
          - A burst of speed comes with it.
          - The [legs|feet] feel light and eager afterward.
          - It has the side effect of making everyone else seem [slow|half asleep].
      - when: { topic: stealth }
        text:
          - It also makes the user easy to overlook.
          - The user's footsteps fall silent as well.
          - For a minute, [guards|watchers|dogs] also fail to notice the user.
          - The user's outline [blurs|dims] as it takes hold.
          - It has the side effect of muffling every [step|movement].
      - when: { topic: enemy_spell_power }
        text:
          - It also weakens whatever power an enemy calls on.
          - Those caught by it cannot call on their powers for [a moment|some seconds].
          - It scrambles the concentration of any [adept|enemy] that it touches.
      - when: { topic: enemy_speed }
        text:
          - It also slows an enemy to a stumble.
          - Its victims move as if through [mud|deep water] afterward.
          - Anyone who survives it will not be [running|giving chase].
      - when: { topic: enemy_attack_bonus }
        text:
          - It also sets an enemy's hands shaking.
          - Its victims [swing|aim] wide for a while afterward.
          - Survivors are too [shaken|frightened] to fight well.
      - when: { topic: enemy_armor }
        text:
          - It also eats into an enemy's armor.
          - It leaves [plate|mail|padding] pitted and weak.
          - "[Straps|Rivets] give way wherever it has touched."
      - when: { topic: enemy_perception }
        text:
          - It also blurs an enemy's sight.
          - Its victims see only [spots|glare] for a while.
          - Survivors grope about, half [blind|dazzled].
      - when: { topic: enemy_strength }
        text:
          - It also leaves an enemy too weak to grip.
          - Its victims can barely lift their [weapons|arms] afterward.
          - Survivors are left as weak as [kittens|invalids].
      - when: { topic: enemy_stamina }
        text:
          - It also leaves an enemy gasping for breath.
          - Its victims are [winded|exhausted] at once.
          - Survivors want only to [sit|lie] down.
