# What someone would learn by living with it. Each is true of a sound item, whatever its story.

items:
  lines:
    handling:
      - when: { group: weapon }
        text:
          - text: It rewards [patience|footwork|timing] more than strength.
            about: strength
          - It feels [awkward|clumsy|wrong] for the first [hour|day|week], and after that nothing else feels right.
          - text: A small notch on the {trim} lets it be found by touch in a dark armory.
            about: trim
          - text: It punishes a [lazy|stiff|weak] wrist.
            about: stiffness
          - text: It does not slip, even in wet hands.
            about: [wetness, slipping]
          - Anyone who has [drilled|trained] with it for a month can have it ready in one movement.
          - An hour's practice with it is felt mostly in the [shoulders|forearms|small of the back].
          - Anyone used to a different make will [overreach|overcorrect|aim high] with it at first.
          - It does its best work when the user stops [forcing it|hurrying|gripping so hard].
          - text: It has been given a loop, so that it can hang from a [peg|hook|nail].
            about: hanging
          - It can be used in thick gloves, though not [gracefully|quickly|well].
          - It was made for a slightly [larger|smaller] hand than most.
      - when: { form: blade }
        text:
          - text: It is sharp enough to draw blood from a careless [thumb|finger].
            about: [sharpness, amount]
          - Flicked with a nail, it rings for a count of [three|five|seven].
          - text: It passes through [rope|wet canvas|a rolled mat] with hardly a tug.
            about: wetness
          - text: It is slow to sharpen and slower to dull.
            about: sharpness
          - text: It will split a [hair|falling leaf|playing card] when freshly honed.
            about: sharpness
          - A fast cut makes a sound like tearing [silk|paper|cloth].
      - when: { form: blunt }
        text:
          - Once a swing has begun, there is no calling it back.
          - text: It needs no sharpening, and very little explaining.
            about: sharpness
          - A solid hit travels up the arm to the teeth.
          - It leaves a dent in any floor that it is dropped on.
      - when: { form: pole }
        text:
          - It has to be tilted to get through a door.
          - Braced against a foot, it will stop anything on two legs.
          - The far end answers to a very small movement of the rear hand.
          - On a long march it doubles as something to lean on.
      - when: { form: ranged }
        text:
          - It shoots a finger's width [high|low] at twenty paces, every time.
          - The loudest part of a shot is the arrival.
          - text: It can be shot from a crouch, or lying down.
            about: crouching
          - text: Rain makes little difference to its aim.
            about: wetness
      - when: { form: rod }
        text:
          - text: The far end grows warm after heavy use.
            about: [temperature, weight]
          - It kicks slightly as it discharges.
          - It takes a breath to wake, and then answers at once.
          - A faint prickle in the palm says when it is ready.
      - when: { group: armor }
        unless: { form: shield }
        text:
          - "{It} {~feel} [absurd|excessive] in a shop and about right in a fight."
          - Taking {them} off at the end of the day is one of life's pleasures.
          - "{It} will chafe a new wearer for about a week."
          - text: "{It} {~be} [stifling|hot] at noon and welcome at night."
            about: temperature
          - After [an hour|a mile|a morning], the wearer forgets that {it} {~be} there.
          - text: The {trim} can be replaced on the road, without special tools.
            about: trim
          - The fit is [snug|easy] over thin clothing and tight over anything more.
          - There is a place inside where [a coin|a folded note|a small key] could be hidden.
          - "{It} will turn a bone-breaking blow into a [bruise|sore spot]."
          - "{It} {~stay} in place through the roughest [brawl|tumble|charge]."
          - text: "{It} {~be} easier to put on than to get off."
            about: fastening
          - "{It} can be worn for a whole [march|watch] without needing to be adjusted."
          - text: By the end of a long day, {it} {~seem} to weigh twice as much.
            about: weight
      - when: { form: [plate, mail] }
        text:
          - text: "{It} {~need} wiping down after every wet day."
            about: wetness
          - text: "{It} {~be} bitterly cold to put on in the morning."
            about: [temperature, fastening]
          - Hail makes a tremendous noise on {them}.
      - when: { form: shield }
        text:
          - A blow on it sounds like a slammed door.
          - It can be slung on the back for a march.
          - text: The lower edge is as useful as the face, at close quarters.
            about: body
          - In a high wind it takes some holding.
          - The arm behind it goes numb after about [twenty|thirty] hard hits.
          - It covers the body well and the ankles not at all.
          - Laid flat, it has served as a [table|stretcher|sled].
          - It locks edge to edge with others of its pattern.
          - text: Held overhead, it keeps off rain as well as stones.
            about: wetness
          - A good shove with it will put most people on their backs.
          - It can be shaken off the arm in an instant, if something gets hold of it.
          - There is a knack to seeing round it, which takes about a [week|month].
          - text: It suits either arm, once the {trim} has been moved.
            about: trim
          - text: Blows skid off it best when it is held at a slant.
            about: slipping
          - text: A crouching adult can get almost entirely behind it.
            about: crouching
          - It has to go through a narrow door sideways.
          - Some words of advice are written on the inside, at eye level.
          - The padding behind it has taken the shape of a forearm.
          - Propped on a stick, it makes a fair windbreak for the night.
          - It drags at the shoulder by the end of a long watch.
          - text: There is room behind it to hold a [knife|lamp] in the same hand.
            about: light
          - Beaten in time with others, it can be heard a mile away.
          - It hides what the other hand is doing, which is half of its use.
      - when: { form: jewel }
        text:
          - text: It is cold to put on, and warms to the body within [a minute|moments].
            about: [temperature, fastening]
          - text: It looks [plain|modest|dull] by day and much better by lamplight.
            about: light
          - The back has had as much care as the front.
          - It is apt to snag on [wool|lace|fine cloth].
          - A [thief|pawnbroker|jeweler] would know its price from across the street.
          - Whoever wears it soon gets the habit of [touching|fingering|fiddling with] it while thinking.
          - text: It stays in place through a [scuffle|dance].
            about: scratches
          - Small children [reach for it|stare at it|ask to hold it].
          - text: It can be slipped off and pocketed in one movement.
            about: fastening
          - The style was the height of fashion [twenty|forty|sixty] years ago, and is coming back.
          - text: It is [heavier|lighter] than people expect when they pick it up.
            about: weight
      - when: { group: jewel, form: [garment, custom] }
        text:
          - "{It} {~stay} put through a [fight|dance|day's work]."
          - "{It} can be worn over a coat or hidden under one."
          - "{It} {~make} an old outfit look deliberate."
          - "{It} {~need} adjusting after a large dinner."
          - A few coins can be tucked behind {them}, out of sight.
          - text: "{It} {~roll} up small enough for a pocket."
            about: amount
          - text: "{It} {~take} some practice to fasten in the dark."
            about: fastening
          - A previous wearer was a good deal [thinner|stouter], to judge by the crease.
          - text: "{It} {~make} the wearer stand a little straighter."
            about: straightness
          - text: "{It} would bear a person's weight, in an emergency."
            about: weight
          - text: The {trim} {trim~click} softly at every other step.
            about: trim
          - text: A [purse|glove|key ring] can be hung from {them} without dragging.
            about: hanging
          - Doorkeepers look at {them} before they look at the face.
          - "{It} {~go} with nearly anything except mourning."
          - A name has been inked on the inside, and has run.
          - text: "{It} should be hung up at night, not folded."
            about: hanging
          - "{It} {~dig} in a little when the wearer sits down."
          - The fashion in {town} is to wear {them} slightly crooked.
          - A pickpocket would have trouble getting past {them}.
          - "{It} can be undone with one hand, in a hurry."
          - "{It} {~look} best on someone who is not thinking about {them}."
          - "{It} {~leave} a stripe where the sun has not reached the clothes beneath."
          - text: The inside is a brighter shade than the outside.
            about: light
      - when: { group: [quest, other] }
        text:
          - "{It} {~smell} faintly of [cellars|someone else's tobacco|camphor|the sea]."
          - "{It} would not get a second look from anyone who was not searching for {them}."
          - A careful drawing of {them} has been kept alongside, with measurements.
          - text: A [red|gray|black] thread has been tied around {them}, with an unusual knot.
            about: thread
          - "{It} {~be} awkward to hide, and worse to explain."
          - text: A dealer's price is marked on {them} in code.
            about: trade
          - text: "{It} {~be} older than {it} {~look}, by a dealer's reckoning."
            about: trade
          - text: A guard's tag shows that {it} {~have} been through at least one search.
            about: label
          - text: Someone has weighed {them} very exactly, and noted the figure on a tag.
            about: [label, weight]
          - No two experts have agreed on where {it} came from.
          - A [guard|clerk|porter] in {town} once asked where {it} came from, and seemed to know already.
          - A [pressed flower|ticket stub|scrap of lace] has been kept with {them}.
          - A receipt for {them} is dated next month.
          - "{It} came wrapped in a page from a [hymnal|ledger|cookbook], with one line circled."
          - text: Two dealers in {town} have looked {them} over, and asked the seller to leave.
            about: trade
          - "A note has been kept with {them}, and says only: trust nobody who asks for this."
          - Somebody has been asking after {them} in {town}, and tipping well.
          - The box that {it} came in was made for something larger.
          - A list of previous owners comes with {them}, with one name cut out.
          - "{It} {~have} been insured for far more than {it} {~seem} to be worth."
          - text: Bits of packing [straw|fluff|wool] still cling to the {surface}.
            about: surface
      - when: { group: consumable }
        text:
          - text: It keeps best somewhere [cool|dark|dry].
            about: [temperature, dryness]
          - text: The directions are short enough to read in a hurry.
            about: amount
          - text: The label gives the day on which it was packed.
            about: label
          - text: The label warns against [imitations|unlicensed sellers] in larger letters than the name.
            about: [label, trade]
          - text: It is packed to survive being [sat on|dropped|rained on].
            about: wetness
          - Old hands carry it in an [inside|upper|outside] pocket, and always the same one.
          - text: Some ports charge duty on it, and others have never heard of it.
            about: body
          - The small print advises against nearly everything.
          - Quartermasters count these twice.
          - The price doubles within a day's travel of any trouble.
          - text: Dealers will not take it back once it has left the shop.
            about: trade
          - Cheap copies look just the same until they are needed.
          - text: A picture on the label shows what to do, for those who cannot read.
            about: label
      - when: { group: consumable }
        unless: { form: [script, charge, bomb] }
        text:
          - text: The {trim} can be opened with [one hand|gloves on|cold fingers].
            about: [temperature, trim]
          - text: A [notch|knot|ridge] on the {trim} lets it be found by touch in a full pack.
            about: trim
          - text: The seller's address is on the {trim}, with a request not to call after dark.
            about: [trade, trim]
          - text: The date on the {trim} is in a code known only to the seller.
            about: [trade, trim]
      - when: { group: consumable, rank: low }
        text: It is cheaper by the dozen.
      - when: { form: [dose, drink] }
        text:
          - It stains the tongue [blue|black|green] for a day.
          - It goes down better with [bread|the nose held|water to follow].
          - text: The warmth reaches the [toes|ears|fingertips] in a few seconds.
            about: temperature
          - Hiccups are usual, and pass.
          - It should not be taken on an empty stomach, but generally is.
          - Everything tastes of [metal|mint|aniseed] for an hour afterward.
          - text: The last swallow is the worst.
            about: swallowing
          - It makes the [eyes water|ears ring|scalp prickle] as it takes hold.
          - The bits at the bottom are meant to be there.
          - text: It freezes before water does, and is [no worse|a little sharper] when thawed.
            about: sharpness
      - when: { group: material }
        text:
          - text: A dealer's tag on it shows one price crossed out, and a higher one below.
            about: [label, trade]
          - Anyone in the trade could name its source at a glance.
          - The price for this grade goes up every [spring|year|time that there is talk of war].
          - text: It has passed through [two|three|four] dealers, and each has added a tag.
            about: [label, trade]
          - Work done with it tends to outlast the maker.
          - text: The seller's guarantee runs as far as the door.
            about: trade
          - It is easier to sell to a workshop than in a market.
          - text: Dealers keep this grade under the counter.
            about: trade
          - text: Buyers like to see it by daylight before they name a price.
            about: [trade, light]
          - Its price doubles with every border that it crosses.
          - text: The weight on the tag includes the packing, as usual.
            about: [label, weight]
          - It should be stored out of reach of [apprentices|visitors].
          - Carriers charge extra for it, on principle.
          - A cheaper kind is often passed off as this one.
          - Each trade that uses it has a different name for it.
          - Stock of this grade is usually sold before it reaches a shop.
          - Some workshops will take it in place of money.
          - text: The tag names a supplier who has since gone out of business.
            about: label
          - Old makers say that it was better in their day, and buy it anyway.
          - It takes about a year to learn to judge it, and a moment to be cheated.
          - Workshops take a third off the bill for a customer who brings it in.
          - Nobody has found a substitute that lasts.
          - The paperwork that comes with it is mostly genuine.
          - Every workshop has its own way of preparing it, and scorns the others.
          - An order for more would take [a season|half a year] to fill.
      - when: { group: armor, form: garment }
        text:
          - text: "{It} {~dry} overnight if hung somewhere warm."
            about: [temperature, hanging]
          - text: Rain runs off {them} instead of in.
            about: wetness
          - text: "{It} {~have} a loop inside for hanging up to air."
            about: hanging
          - The wearer can [run|climb a ladder|get up off the floor] in {them} with no trouble.
      - when: { group: material }
        unless: { subtype: [pearl, feather, essence, dust, fiber] }
        text:
          - text: There is enough for one [careful|small|good] job, and no mistakes.
            about: amount
          - A beginner would waste [a third|half|most] of it.
          - Even the leavings are worth keeping.
          - It is wise to practice on something cheaper first.
          - It is hard on [tools|the hands|the temper], and worth it.
          - A good hand can get [two|three] small pieces out of it, or one to be proud of.
          - It is best worked with a window open.
          - text: A small sample has been taken, and the result noted on a tag.
            about: label
          - text: It repays [sharp tools|a steady hand|good light].
            about: sharpness
          - It takes patience to work, and shows every shortcut.
      - when: { group: material, subtype: [pearl, feather, essence, dust, fiber] }
        text:
          - text: It weighs so little that smugglers prefer it to money.
            about: weight
          - text: Dealers measure it on their smallest scales.
            about: trade
          - text: It is best handled with [tweezers|clean, dry hands] and the door shut.
            about: dryness
          - It is easily mislaid on a crowded bench.
          - It goes into the work near the end, when there is least to go wrong.
          - A year's supply would fit in a coat pocket.
          - It travels by courier, not with the freight.
          - A little of it raises the price of the finished piece by half.
          - Masters keep it in a locked drawer, and the key on their person.
          - The floor is swept carefully wherever it has been used.
      - when: { group: consumable, form: script }
        text:
          - The writing vanishes line by line as it is used.
          - An interruption halfway through wastes it.
          - text: It needs enough light to read by, which is worth remembering.
            about: amount
          - It works just as well in a whisper.
          - The last line is the important one, and the smallest.
          - A note in the margin shows where to pause.
          - It curls up again unless it is held at both ends.
          - text: Afterward, the blank {body} is good for a shopping list.
            about: body
      - when: { group: consumable, form: charge }
        text:
          - It is used by squeezing until something gives.
          - It goes gray and crumbles once it is spent.
          - Two of them in one pocket will buzz against each other.
          - It makes a compass needle wander.
          - It works as well under water as in air.
          - Cats will not sit near it.
          - text: It loses a little of its strength each year.
            about: strength
          - The hand that uses it tingles for an hour.
      - when: { group: consumable, form: coating }
        text:
          - The rag that applies it should be burned afterward.
          - text: It leaves a faint rainbow on bare metal.
            about: wetness
          - text: It thickens in the cold, and must be warmed before use.
            about: temperature
          - It should be shaken until the streaks disappear.
          - Sand will take it off again, but water will not.
          - It should never share a shelf with the cooking things.
          - text: A treated blade will leave the smell in its sheath for good.
            about: smell
          - Gate guards tend to ask what it is for.
          - A feather or a twist of wool makes the best applicator.
          - text: It takes about a minute to dry, and should not be blown on.
            about: dryness
          - Flies that land on the stopper do not stay long.
          - text: It stains a whetstone, so the sharpening comes first.
            about: sharpness
          - Careful users keep a separate pair of gloves for it.
          - text: Rain shortens its life on a weapon by half.
            about: wetness
      - when: { group: consumable, form: powder }
        text:
          - It is thrown up in the air and walked through.
          - A gust at the wrong moment gives the benefit to a bystander.
          - text: Damp turns it into a useless lump.
            about: lumps
          - Traces of it turn up in the seams for weeks.
          - Most users sneeze exactly twice.
          - It can be rubbed on the wrists, if there is time.
          - It is easily mistaken for seasoning, and has been.
          - Any that is spilled can be swept up and used, at some cost in dignity.
      - when: { group: consumable }
        unless: { form: [bomb, coating, food, drink, plant, custom] }
        text:
          - text: It is good for one use, whatever the seller may claim.
            about: trade
          - text: Using more at once does not make it any stronger.
            about: strength
          - The effect is weaker on anyone who uses it every day.
      - when: { form: bomb }
        text:
          - It should be carried at the top of the pack, and the pack by someone calm.
          - The delay is supposed to be [three|five] seconds, and usually is.
          - A good arm can send it about [twenty|thirty] paces.
          - About one in twenty fails to go off, and should not be fetched back.
          - text: It must not be dried out beside a fire.
            about: dryness
          - Those who make them tend to be short of fingers.
          - If it begins to sweat, it is time to sell it.
          - text: Recruits practice with a [turnip|stone] of the same weight.
            about: weight
          - It rattles slightly, which is said to be normal.
          - Carrying more than [three|four] in a town needs a permit.
          - It has been known to roll back down a slope.
      - when: { group: [quest, other] }
        unless: { condition: [pristine, excellent], form: vapor }
        text:
          - text: A scrap of glue shows where a label has been [soaked|picked|scraped] off.
            about: label
          - text: A [thumbprint|smear] of dried [paint|ink|clay] has been left on one side.
            about: dryness
          - text: One side is more faded, from lying a long while in the same place.
            about: color
          - Two small holes show where something else was once attached.
          - Held up to a light, {it} {~show} a row of pinpricks down one side.
          - A museum's number has been painted on one side, and painted out again.
          - A single long hair is caught in {them}, and has been left there.
          - A faint tide line shows that {it} once lay half in water.
          - A strip of [tape|wax|gummed paper] on one side has been lifted and pressed back.
          - text: Someone has tried to scratch out one of the markings on {them}.
            about: scratches
          - text: Three short strokes have been scratched on one side, and a fourth begun.
            about: scratches
          - Traces of [wax|putty|plaster] suggest that a cast has been taken.
          - A date has been added in a shaky hand, with the year left blank.
