characters:
  wounds:
    - id: bottled_voice
      element: magical_accident
      tone: [grim, heroic]
      asserts: [robbed, not lifeless]
      crux: the bottle
      event: "{Self.again} had a singing voice that could stop a cart horse, until a hedge witch named {foe} drew it off into a bottle as the fee for curing a sore throat. The bottle is uncorked at rich men's dinners."
      foe: "{Foe} has had to start watering it."
      secret: "{Self.subject} has paid to stand outside those dinners and listen."
      fear: That it will not fit when {self.they} {self~get} it back.
    - id: cut_shadow
      element: magical_accident
      tone: [grim, wry]
      asserts: [robbed, not lifeless]
      crux: "{self.their} shadow"
      event: "{Self.again} fell asleep against a wall at noon {ago}, and a tailor named {foe} cut off {self.their} shadow at the heels. It is now the lining of a very expensive cloak."
      foe: "{Foe} points out that it was not being used."
      secret: "{Self.subject} has felt much more cheerful without it."
      fear: Bright days, and observant children.
    - id: sealskin
      element: exile
      tone: [grim, heroic]
      asserts: [robbed]
      crux: the sealskin
      event: "{Self.again's} mother came out of the sea, and left one gray sealskin so that her child could follow. A harbor reeve named {foe} found it under the thatch, and locked it in a chest as untaxed fur."
      foe: "{Foe} takes it out on winter nights, to warm both feet."
      secret: "{Self.subject} cannot swim."
      fear: That she has stopped waiting off the point.
      toll: She came ashore once to ask for it, and the reeve's dogs were loose.
    - id: dragon_egg
      element: humble_origins
      tone: [heroic, cosy]
      asserts: [robbed, not lifeless]
      crux: the egg
      event: "{Self.again} found a dragon's egg in a lime kiln, and kept it warm in the bread oven for two years. It had just begun to tap when the lord's forester, {foe}, took it away as game."
      foe: "{Foe} keeps it on a cold shelf, as an ornament."
      secret: "{Self.subject} had already named it."
      fear: That it will hatch and take {foe} for its mother.
    - id: fathers_sword
      element: military_service
      tone: heroic
      background: soldier
      asserts: [robbed, heirloom]
      crux: the sword
      event: "{Self.again} lent {self.their} father's sword to a knight named {foe} on the eve of a battle, and fought with a hayfork. The knight killed a giant with it, and has had it written into a ballad as an heirloom."
      foe: "{Foe} has never been able to make it sing as it did that day."
      secret: The giant was already dying, of a hayfork.
      fear: Hearing the ballad in a tavern, and joining in.
    - id: saints_knuckle
      element: divine_calling
      tone: [heroic, wry]
      asserts: [robbed]
      crux: the saint's knucklebone
      event: "{Self.again's} village had one treasure, a saint's knucklebone that kept off hail, and it was {self.again's} turn to guard it on the night that an abbot named {foe} came to supper. The abbey's vineyards have done very well since."
      foe: "{Foe} says that the saint expressed a wish to move."
      secret: "{Self.subject} was bribed to look away, with a second helping."
      fear: A yellow sky in summer.
    - id: true_name
      element: apprenticeship
      tone: grim
      asserts: [robbed, not lifeless]
      crux: the slate
      event: A wizard's pupil must write down one true name, and {self} wrote {self.their} own on a slate for a master named {foe}. The apprenticeship ended years ago, but the slate was never wiped, and now and then {self.again} wakes up a long way from home with muddy hands.
      foe: "{Foe} uses it sparingly, and thinks that generous."
      secret: "{Self.subject} has found out what one of those nights was for."
      fear: Chalk.
    - id: wishing_ring
      element: noble_birth
      tone: [wry, cosy]
      kin: true
      asserts: [robbed]
      crux: the ring
      event: "{Self.again} was left a ring with one wish in it, and spent ten years deciding. {Self.again's} {foe_sibling} {foe} lost patience and took it, and has now spent three years deciding."
      foe: '{Foe} dares not begin any sentence with "I wish," and has become difficult to talk to.'
      secret: "{Self.subject} thinks that {self.they} used it by accident long ago, on a boiled egg."
      fear: Hearing {foe} sigh.
    - id: luck_in_a_purse
      element: magical_accident
      tone: [grim, wry]
      asserts: [robbed, not lifeless]
      crux: the purse
      event: At a fair {ago}, {self.again} let a fortune-teller named {foe} hold {self.their} luck for a moment, to look at it. It went into a green purse, and {self.again} has not since caught a ferry, a fish or a falling cup.
      foe: "{Foe} has been struck by lightning twice, and both times it cured something."
      secret: "{Self.subject} had been using it at dice."
      fear: Ladders, and being near people {self.they} {self~like}.
    - id: mill_by_combat
      element: humble_origins
      tone: [grim, heroic]
      asserts: [ousted, birthplace, workplace]
      crux: the mill
      event: A stranger named {foe} laid claim to {self.again's} mill {ago}, and demanded trial by combat. The stranger hired a champion seven feet tall, and {self.again} was represented by an uncle.
      foe: "{Foe} has acquired five mills this way, and cannot tell wheat from barley."
      secret: "{Self.subject} let the uncle volunteer."
      fear: The sound of a millrace.
      toll: The uncle lasted as long as it takes to say so.
    - id: changeling_heir
      element: noble_birth
      tone: [grim, heroic]
      kin: true
      asserts: [ousted, birthplace, workplace]
      crux: the manor
      event: "{Self.again} was seven years under the hill with the fair folk, and came home to find the changeling, {foe}, grown up in {self.their} place. The family has looked at them both, and has decided that the manor should stay with the one it is used to."
      foe: "{Foe} did not ask to be left in a cradle, and has nowhere else to go."
      secret: "{Self.subject} was happy under the hill, and was sent back for biting."
      fear: That the family chose correctly.
    - id: walking_house
      element: magical_accident
      tone: [wry, cosy]
      asserts: [ousted, not fixed address]
      crux: the cottage
      event: "{Self.again} inherited a cottage on hen's legs, and neglected to feed it. A peddler named {foe} led it away {ago} with a trail of corn, while its owner was at the well."
      foe: "{Foe} scratches it behind the chimney, and it has never looked sleeker."
      secret: "{Self.subject} used to kick the door when it stuck."
      fear: Whistling for it, and being ignored.
    - id: tower_by_riddle
      element: apprenticeship
      tone: wry
      rival: true
      asserts: [ousted]
      crux: the tower
      event: By custom a wizard's tower goes to whichever pupil answers the last riddle. {Self.again} had the answer, and a stammer, and {foe} had good hearing.
      foe: "{Foe} has still not worked out how to get above the second floor."
      secret: The answer was wrong, and the old master was too far gone to notice.
      fear: Being asked anything quickly.
    - id: inn_at_the_crossroads
      element: exile
      tone: [heroic, cosy]
      asserts: [ousted, workplace]
      crux: the inn
      event: "{Self.again} kept an inn at a crossroads, and served goblins at the same tables as anyone else. A magistrate named {foe} called that trafficking with the enemy, had {self.object} marched over the border, and now owns the inn."
      foe: "{Foe} wonders why the road has become so unsafe."
      secret: The goblins had been paying in other travelers' spoons, and {self.they} knew.
      fear: That the regulars think {self.they} left without saying goodbye.
    - id: forge_in_wartime
      element: military_service
      tone: [grim, heroic]
      background: artisan
      asserts: [ousted]
      crux: the forge
      event: "{Self.again} was taken by the levy and spent five years shoeing the king's horses. The recruiting sergeant, {foe}, who had picked {self.object} out of the whole village, spent them settling into the forge."
      foe: "{Foe} has picked out a miller and a vintner since, for relatives."
      secret: "{Self.subject} could have bought {self.themself} off, and wanted to see the world."
      fear: That the fire has been allowed to go out.
    - id: hermits_spring
      element: divine_calling
      tone: [heroic, cosy]
      background: hermit
      asserts: [ousted]
      crux: the hermitage
      event: "{Self.again} lived for years beside a spring that cures warts, and gave the water to anyone who climbed up. A canon named {foe} has had the hermitage declared church property, and has put in a turnstile."
      foe: "{Foe} is puzzled that the water has stopped working."
      secret: The cure was in something that {self.they} used to add.
      fear: Crowds.
    - id: soured_milk
      element: exile
      tone: [grim, heroic]
      asserts: [blamed]
      crux: the cattle plague
      event: When the cattle died in {origin}, a witch-finder named {foe} found a mole on {self.again's} shoulder, and the cottage was burned that night. The witch-finder had been salting the troughs with yew, as in the six villages before.
      foe: "{Foe} is paid by the witch, and has never had a lean year."
      secret: "{Self.subject} did once wish a neighbor's cow dead, aloud."
      fear: Being looked at closely.
      toll: "{Self.again's} grandmother was in the cottage."
    - id: broken_circle
      element: apprenticeship
      tone: [grim, wry]
      asserts: [blamed]
      crux: the demon's escape
      event: "{Self.again} swept floors for a summoner, {foe}, who drew a circle one night with a gap in it. The demon ate a wing of the college, and the inquiry was shown a broom."
      foe: "{Foe} now lectures on safe practice."
      secret: The demon thanked {self.them} on its way out, and said that it would be in touch.
      fear: Any knock that comes three times.
    - id: unlit_beacon
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [blamed]
      crux: the sack of {origin}
      event: "{Self.again} saw the raiders' sails and ran to light the beacon, and found that the castellan, {foe}, had sold the oil. The sack of {origin} lasted two days, and the ballad about it names the sleeping sentry."
      foe: "{Foe} paid for the ballad."
      secret: "{Self.subject} had known about the oil, and had taken a jar."
      fear: Wet kindling.
      toll: "{Self.again's} parents lived on the quay."
    - id: kings_hound
      element: noble_birth
      tone: [wry, cosy]
      asserts: [blamed]
      crux: the loss of the royal hound
      event: "{Self.again} was Keeper of the Royal Hound until the animal vanished and {self.again} was sent from court. It had been turned into a footstool by the court wizard, {foe}, who was aiming at a mouse."
      foe: "{Foe} has the footstool, and takes it out for walks at night."
      secret: "{Self.subject} had always hated that dog."
      fear: Sitting on anything that feels warm.
    - id: sacred_flame
      element: divine_calling
      tone: [grim, heroic]
      asserts: [blamed]
      crux: the death of the sacred fire
      event: The sacred fire of {origin} had burned for nine hundred years, and went out during {self.again's} watch. The high priest, {foe}, had been buying green wood and keeping the difference, and led the cursing personally.
      foe: "{Foe} relit it with a flint, and announced a miracle."
      secret: When it went out, nothing happened, and {self.they} cannot stop thinking about that.
      fear: Blowing out a candle.
    - id: woke_the_giant
      element: humble_origins
      tone: [heroic, wry]
      asserts: [blamed]
      crux: the giant's waking
      event: The hill above {origin} stood up {ago}, and walked off through the barley. A prospector named {foe} had been digging in its ear, but it was {self} who was known to practice the bagpipes there.
      foe: "{Foe} sold the earwax as amber, and has retired on it."
      secret: "{Self.subject} has not given up the bagpipes."
      fear: Any hill with a rounded top.
    - id: clipped_coin
      element: apprenticeship
      tone: [grim, heroic]
      background: artisan
      asserts: [blamed]
      crux: the debasing of the coin
      event: "{Self.again} cut dies at the royal mint, and was branded on the thumb when the new crowns proved to be one third tin. The master of the mint, {foe}, had supplied the metal and the accusation."
      foe: "{Foe} asks to be paid in foreign money."
      secret: "{Self.subject} knew by the ring of the first one, and was too proud of the portrait to speak."
      fear: Seeing someone bite a coin.
    - id: dragon_lottery
      element: tragic_loss
      tone: [grim, heroic]
      asserts: [bereaved]
      crux: "{self.their} sister"
      event: Each year {origin} draws a name for the dragon, and {ago} it was {self.again's} sister. {Self.again} has since seen inside the urn, which is kept by an alderman named {foe}, and no rich family's name has ever been in it.
      foe: "{Foe} has three daughters, all married."
      secret: When the name was read, {self.they} felt relief before anything else.
      fear: The day of the next drawing.
    - id: wolf_at_moonrise
      element: tragic_loss
      tone: grim
      asserts: [bereaved]
      crux: "{self.their} brother"
      event: "{Self.again's} brother was a wolf three nights a month, and spent them chained in the cellar by his own wish. A hunter named {foe} broke in for the bounty, and did not wait for moonrise."
      foe: "{Foe} was paid at the rate for a wolf, and complained about the pelt."
      secret: "{Self.subject} had told one person about the cellar, to seem interesting."
      fear: A full moon with nothing to do.
    - id: walled_in_the_bridge
      element: tragic_loss
      tone: grim
      asserts: [bereaved]
      crux: "{self.their} father"
      event: The new bridge at {origin} kept falling until the master mason, {foe}, followed an old custom and walled a man into the pier. {Self.again's} father had gone down that morning to ask about work.
      foe: "{Foe} has been asked to build two more."
      secret: "{Self.subject} crosses by it, because the ford is six miles round."
      fear: Hearing a knocking in still weather.
    - id: bought_years
      element: tragic_loss
      tone: [grim, heroic]
      asserts: [bereaved, not grown kin]
      crux: "{self.their} mother"
      event: To get the family through a winter, {self.again's} mother sold one year of her life to a sorcerer named {foe}. The sorcerer took thirty, and she died of old age at the spring sowing.
      foe: "{Foe} looks about twenty-five, and has her laugh."
      secret: "{Self.subject} had complained of being hungry the night before."
      fear: Birthdays.
    - id: sister_the_swan
      element: magical_accident
      tone: [heroic, cosy]
      asserts: [parted, not locked in]
      crux: "{self.their} sister"
      event: "{Self.again's} sister declined to marry an enchanter's heir, and has been a swan on the moat of the enchanter, {foe}, ever since. She gets her own shape back for one hour a week, indoors."
      foe: "{Foe} clips the wings personally, and is gentle about it."
      secret: For the first month {self.they} {self~were} bringing bread to the wrong swan.
      fear: Feast days at that house.
    - id: cousin_in_the_painting
      element: magical_accident
      tone: [grim, wry]
      asserts: [parted, not locked in]
      crux: "{self.their} cousin"
      event: A portrait painter named {foe} caught {self.again's} cousin so exactly that there was nothing left over. The cousin hangs in the painter's locked gallery, and has moved a little nearer the frame each time that {self.again} has seen it.
      foe: "{Foe} regards it as the best thing in the collection, and will not sell."
      secret: "{Self.subject} paid for the sitting, as a present."
      fear: Turpentine.
    - id: straw_into_gold
      element: humble_origins
      tone: [heroic, wry]
      asserts: [parted]
      crux: "{self.their} niece"
      event: "{Self.again} once boasted in a tavern that {self.their} niece could spin straw into gold. A baron named {foe} took her away to try, and it has turned out, to everyone's dismay, that she can."
      foe: "{Foe} has bought up all the thatch in the county."
      secret: "{Self.subject} has been sent one skein, and has spent it."
      fear: What {self.they} might say after a third cup.
    - id: oracle_child
      element: divine_calling
      tone: [grim, heroic]
      asserts: [parted]
      crux: "{self.their} little brother"
      event: "{Self.again's} little brother had fits, and said things in them that came true. A prelate named {foe} keeps him over a crack in the temple floor, breathing the fumes, and sells the answers."
      foe: "{Foe} knows from the boy the day on which {self} will come, and has not been told how it ends."
      secret: "{Self.subject} was the one who carried him to the temple, hoping for a cure."
      fear: Being told the future.
    - id: hostage_page
      element: noble_birth
      tone: [grim, heroic]
      asserts: [parted]
      crux: "{self.their} nephew"
      event: After the failed rising, {self.again's} house had to send a child to the victor as a pledge. The nephew went for one year, and {foe} has now kept him for six, on the top floor, with a view of the block.
      foe: "{Foe} is fond of the boy, and would do it anyway."
      secret: The family chose by lot, and {self.they} held the straws.
      fear: That someone in the family will do something brave.
    - id: galley_oar
      element: military_service
      tone: [grim, heroic]
      background: sailor
      asserts: [parted]
      crux: "{self.their} old shipmate"
      event: "{Self.again} and a shipmate were taken by a corsair named {foe}, and pulled the same oar for three years. When the chain broke, the shipmate held it together so that the drummer would not notice one rower gone."
      foe: "{Foe} comes ashore each winter, and keeps the rowers in the cellar of a fine house."
      secret: "{Self.subject} did not look back."
      fear: A drum.
    - id: fairy_ring
      element: magical_accident
      tone: [heroic, cosy]
      asserts: [missing]
      crux: "{self.their} sister"
      event: "{Self.again's} sister stepped into a ring of mushrooms {ago}, on a dare, and did not step out. The farmer whose field it is, {foe}, plowed the ring under the next morning, and has had remarkable harvests since."
      foe: "{Foe} leaves a dish of cream out every night, and looks frightened."
      secret: It was {self.their} dare.
      fear: That she will come back still nine years old.
    - id: piper_came
      element: exile
      tone: grim
      asserts: [missing]
      crux: "{self.their} little brother"
      event: "{Self.again} was the lame child who could not keep up when the piper led the children out of {origin}, and {self.their} little brother was at the front. The mayor, {foe}, had refused to pay, and has since been seen exchanging letters with the piper."
      foe: "{Foe} had no children, and has been reelected four times."
      secret: "{Self.subject} still knows the tune, and it is the best thing that {self.they} ever heard."
      fear: Catching {self.themself} humming.
    - id: master_in_the_book
      element: apprenticeship
      tone: [heroic, wry]
      early: true
      asserts: [missing]
      crux: "{self.their} master"
      event: "{Self.again's} master was reading a very large book {ago} when it shut. A dealer named {foe} called within the hour with a bill of sale, and now cannot recall who bought it."
      foe: "{Foe} has been heard saying good night to a bookcase."
      secret: "{Self.subject} had leaned on the cover."
      fear: Dog-eared pages.
    - id: ninth_company
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [missing]
      crux: "{self.their} brother"
      event: The ninth company marched into a fog near {far} with {self.again's} brother carrying the drum, and the fog lifted on an empty road. The army's wizard, {foe}, who had raised it, still draws their pay.
      foe: "{Foe} keeps a stoppered jar on the mantel, and it is gray inside."
      secret: "{Self.subject} should have been with them, and had shammed a fever."
      fear: Mornings when the far side of the street cannot be seen.
    - id: pilgrim_road
      element: divine_calling
      tone: [grim, heroic]
      asserts: [missing]
      crux: "{self.their} aunt"
      event: "{Self.again's} aunt set out on pilgrimage {ago}, and wrote from every hostel as far as the one kept by {foe}. Eleven other pilgrims' letters stop at the same place."
      foe: "{Foe} is known along the whole road for charging so little."
      secret: She went to pray for {self.them}, after something that {self.they} did.
      fear: Being offered the best bed.
    - id: cat_went_to_court
      element: humble_origins
      tone: [wry, cosy]
      asserts: [missing]
      crux: "{self.their} godmother"
      event: "{Self.again} had a fairy godmother of a modest kind, good for lost thimbles and dry washing. She went to have her wand seen to by a repairer named {foe}, and has now missed three birthdays."
      foe: "{Foe} has lately had astonishing luck with the washing."
      secret: "{Self.subject} never once wrote to thank her."
      fear: That she has found a more promising godchild.
