# Supplies and quest items beyond the usual lists.
items:
  subtypes:
    - id: cheese
      type: consumable
      like: food
      nouns: [cheese]
      body: rind
      features:
        - hard enough to need a chisel
        - veined with blue
        - stamped with the dairy's mark
      stories:
        - id: rolled_tale
          tone: [wry, cosy]
          roles: { owner: {} }
          lore: Each spring {town} rolls a cheese like this down a cliff and runs after it. {Owner.full} won this one, and was told so on waking.
        - id: ammunition_tale
          tone: [heroic, wry]
          lore: When the catapults of {town} ran out of stones, they were loaded from the dairy. The besiegers gave up on a town that could spare so much, and this is one that fell short.
        - id: cave_rent_tale
          tone: cosy
          lore: The dairies of {town} ripen cheese in a troll's cave, for a rent of one in ten. He turns them every night, and has views on salt.
    - id: dumpling
      type: consumable
      like: food
      nouns: [dumpling, bun]
      body: dough
      features:
        - pleated eighteen times at the top
        - dotted with red to show the filling
        - heavy for something so small
      stories:
        - id: one_over_tale
          tone: cosy
          roles: { owner: {} }
          lore: The bakers of {town} always make one more than the order, for whoever is looking in at the window. {Owner.full} was that child once, and now makes two.
        - id: message_inside_tale
          tone: [heroic, wry]
          lore: The rising in {town} was called by a slip of paper in every dumpling. The governor ate six without chewing, and was taken completely by surprise.
        - id: for_the_ferryman_tale
          tone: grim
          roles: { owner: {} }
          lore: In {town} one of these is put in the hand of the dead, for the journey. {Owner.full}, who digs the graves, has a large family and has never been seen to buy bread.
    - id: tea
      type: consumable
      like: drink
      nouns: [tea, tisane]
      features:
        - brewed until it is nearly black
        - cloudy with bits of leaf
        - as good cold as hot
      stories:
        - id: sit_down_first_tale
          tone: cosy
          roles: { owner: {} }
          lore: No bad news may be told in {town} until this tea has been poured. {Owner.full}, who carries the letters, goes about with a kettle.
        - id: tall_stranger_tale
          tone: wry
          lore: A fortune-teller in {town} blends this tea so that the leaves always settle into a ship. She has a share in the ferry.
        - id: the_night_pickets_tale
          tone: heroic
          roles: { owner: {} }
          lore: "{Owner.full} carried this tea round the walls of {town} every night of the siege, under fire. The garrison voted {owner.them} the only medal that it had metal for."
    - id: syrup
      type: consumable
      like: elixir
      nouns: [syrup]
      features:
        - too thick to pour in winter
        - sweet enough to hide whatever else is in it
        - crusted with sugar round the stopper
      stories:
        - id: epidemic_tale
          tone: [wry, cosy]
          roles: { owner: {} }
          lore: This syrup tastes so good that every child in {town} developed a cough. {Owner.full} had to add wormwood before the school could reopen.
        - id: quiet_nursery_tale
          tone: grim
          roles: { owner: {} }
          lore: The orphanage at {town} was praised by every visitor for its peace. It bought this syrup by the cask, until {owner.full} read the label aloud to the governors.
        - id: first_run_tale
          tone: [heroic, cosy]
          roles: { owner: {} }
          lore: The first batch each year is carried to the farthest farm from {town} before any is sold. {Owner.full} began the custom, after arriving there one spring a day too late.
    - id: poultice
      type: consumable
      like: salve
      nouns: [poultice, plaster]
      features:
        - meant to go on as hot as can be borne
        - as green as a pond
        - spread ready on a square of flannel
      stories:
        - id: drawing_power_tale
          tone: wry
          roles: { owner: {} }
          lore: This poultice is made to draw out splinters. On {owner.full} it drew an arrowhead from a war that {owner.they} had claimed to have missed.
        - id: the_lions_share_tale
          tone: [heroic, cosy]
          roles: { owner: {} }
          lore: "{Owner.full} once put a poultice like this on a griffin's foot, in the hills above {town}. A dead sheep has been left on the roof every spring since."
        - id: moldy_bread_tale
          tone: grim
          lore: A wise woman of {town} was burned for curing wounds with mold. The recipe was read out at her trial, and the judge's physician took it down.
    - id: incense
      type: consumable
      like: powder
      nouns: [{ unit: measure, word: incense }]
      features:
        - rolled into grains like barley
        - slow to catch and slow to go out
        - strong enough to stay in the hair for a week
      stories:
        - id: attendance_tale
          tone: wry
          lore: The god of {town} is known to turn up for this incense and no other. The priests keep a cheaper kind for days when they would rather not be overheard.
        - id: to_cover_it_tale
          tone: grim
          lore: The palace at {town} ordered this incense by the cartload during the eleven days when the king was said to be resting. This is what was left when they gave in.
        - id: finding_the_way_tale
          tone: [heroic, cosy]
          lore: Fishing families in {town} burn this incense on the quay in fog. More than one boat has come home by nose.
    - id: snuff
      type: consumable
      like: powder
      nouns: [{ unit: pinch, word: snuff }]
      features:
        - ground as fine as soot
        - damp, dark and peppery
        - sharp enough to make the eyes run from across a table
      stories:
        - id: the_casting_vote_tale
          tone: wry
          roles: { owner: {} }
          lore: The council of {town} votes by nodding. {Owner.full} passed this snuff round at the right moment, and the new bridge was approved unanimously.
        - id: off_the_scent_tale
          tone: heroic
          roles: { owner: {} }
          lore: "{Owner.full} led {many} runaways out of {town}, sprinkling this snuff behind the last. The governor's bloodhounds were never any use again."
        - id: peace_offering_tale
          tone: cosy
          lore: Two old enemies in {town} have shared a bench and this snuff every evening for {many} years. Neither has spoken yet, except to say bless you.
    - id: liniment
      type: consumable
      like: salve
      nouns: [liniment]
      features:
        - hot going on and hotter an hour later
        - apt to separate unless shaken
        - strong enough to lift varnish
      stories:
        - id: morning_after_tale
          tone: [wry, cosy]
          roles: { owner: {} }
          lore: The twelve daughters of a lord near {town} wore out their shoes every night, and nobody knew how. {Owner.full}, who sold them this liniment, had a fair idea.
        - id: one_more_day_tale
          tone: heroic
          lore: The old soldiers of {town} rubbed one another down with this liniment before going out to hold the ford. The enemy smelled them coming, and took it for sorcery.
        - id: between_sessions_tale
          tone: grim
          roles: { owner: {} }
          lore: The jailers of {town} buy this liniment to get a prisoner fit for the rack again. {Owner.full} makes it as well as {owner.they} can, and has never decided whether that is a kindness.
    - id: wire
      type: material
      like: metal
      nouns: [{ unit: coil, word: wire }]
      features:
        - drawn down to the thickness of a hair
        - soft enough to wind round a finger
        - even from one end to the other
      stories:
        - id: across_the_road_tale
          tone: heroic
          roles: { owner: {} }
          lore: "{Owner.full} strung the rest of this wire between two trees outside {town}, at the height of a rider. The raiders had not been expected to come back for it."
        - id: the_long_note_tale
          tone: [wry, cosy]
          lore: This wire was drawn for a harp ordered by a giant near {town}. He turned out to be tone deaf, and took up the drum.
        - id: the_puppeteer_tale
          tone: grim
          lore: A showman in {town} bought a great deal of this wire, and his puppets were admired for their size. This coil was still in the wagon when the magistrates came.
    - id: lace
      type: material
      like: cloth
      nouns: [{ unit: length, word: lace }]
      features:
        - worked in a pattern of ferns
        - so open that it is mostly air
        - scalloped along one side
      stories:
        - id: the_names_tale
          tone: [grim, heroic]
          lore: The lacemakers of {town} worked the name of every informer into their patterns, and sold the lace to the informers' wives. It was all read out after the war.
        - id: an_inch_a_day_tale
          tone: cosy
          roles: { owner: {} }
          lore: "{Owner.full} made this lace at a window in {town}, an inch a day, while keeping an eye on the street. There is a small mistake for every scandal."
        - id: the_stout_dog_tale
          tone: wry
          lore: This lace crossed the border at {town} wound round a thin dog, under the coat of a fat one. The dog made {many} trips and retired with a pension.
    - id: veneer
      type: material
      like: wood
      nouns: [{ unit: sheaf, word: veneer }]
      features:
        - sawn thin enough to bend round a cup
        - figured like running water
        - stacked in the order in which it was cut
      stories:
        - id: solid_throughout_tale
          tone: wry
          lore: The throne of {town} is pine underneath, and this veneer is kept for repairs. The carpenter who knows is paid more than the chancellor.
        - id: a_face_in_the_grain_tale
          tone: grim
          roles: { owner: {} }
          lore: Every leaf of this veneer shows the same face, a little further into a scream. {Owner.full}, who felled the tree, had been told that it was empty.
        - id: the_courting_tree_tale
          tone: cosy
          lore: When the old tree on the green at {town} came down, it was sliced thin so that everyone who had been kissed under it could have some. There was only just enough.
    - id: handbell
      type: quest_item
      like: artifact
      nouns: [handbell]
      stocks: [fine, hard]
      body: lip
      trim: handle
      features:
        - cast with a line of writing round the lip
        - muffled with a rag round the clapper
        - tuned a little flat
      stories:
        - id: dead_ringer_tale
          tone: grim
          roles: { owner: {} }
          title: Dead Ringer
          lore: "{This_thing} was buried with a merchant of {town}, on a string, in case of a mistake. It was heard on the ninth day, and the heirs have asked {owner.full} not to mention it."
        - id: service_tale
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Service
          lore: Whoever rings {this_thing} hears footsteps start from a long way off. {Owner.full} has rung it twice, {many} years apart, and the second time they were nearer.
        - id: dinner_time_tale
          tone: cosy
          roles: { owner: {} }
          title: Dinner Time
          lore: "{This_thing} used to call a household of forty in from the fields at {town}. {Owner.full} rang it at the auction, and an old man came out of the woods with his cap in his hand."
    - id: horn
      type: quest_item
      like: artifact
      nouns: [hunting horn, war horn]
      stocks: [bone, fine]
      body: bell
      trim: ribbon
      features:
        - as long as an arm, and curved to sit on the hip
        - stopped with a plug of wax
        - banded in three places
      stories:
        - id: third_blast_tale
          tone: heroic
          roles: { owner: {} }
          title: Third Blast
          lore: The sleepers under the hill at {town} will rise at the third blast of {this_thing}. It has been blown twice in six hundred years, and {owner.full} has to judge whether this is bad enough.
        - id: too_proud_tale
          tone: grim
          roles: { owner: {} }
          title: Too Proud
          lore: The rear guard at {town} died to the last rather than sound {this_thing} for help. {Owner.full} has examined it, and found that someone had stuffed it with wool.
        - id: unfinished_business_tale
          tone: wry
          title: Unfinished Business
          lore: "{This_thing} was sounded to start a hunt near {town} two centuries ago, and lost before it could call the end. The hounds still go through the town on autumn nights, looking very tired."
    - id: chalice
      type: quest_item
      like: artifact
      nouns: [chalice, goblet]
      stocks: [fine]
      body: bowl
      features:
        - wide enough to need both hands
        - worn thin on one side of the rim
        - ringed inside at three levels
      stories:
        - id: the_loving_cup_tale
          tone: grim
          roles: { owner: {} }
          title: The Loving Cup
          lore: Twelve lords drank from {this_thing} in turn at the peace of {town}, and only the seventh died. {Owner.full} poured, and has until the new moon to work out how it was done.
        - id: never_empty_tale
          tone: [wry, cosy]
          title: Never Empty
          lore: "{This_thing} is said to refill for anyone pure of heart. It has done so once, for a horse, and the clergy of {town} would like it found before that gets about."
        - id: the_question_tale
          tone: heroic
          roles: { owner: {} }
          title: The Question
          lore: "{Owner.full} saw {this_thing} carried through a sick king's hall near {town}, and was too polite to ask what it was for. {owner.They} learned later that asking was the cure, and has been trying to find the hall again."
    - id: hourglass
      type: quest_item
      like: artifact
      nouns: [hourglass]
      stocks: [fine, wood]
      body: frame
      features:
        - filled with something darker than sand
        - pinched so fine that the grains go singly
        - mounted to turn on a pivot
      stories:
        - id: somebodys_tale
          tone: grim
          roles: { owner: {} }
          title: Somebody's
          lore: "{This_thing} has been running for {many} years without being turned, and has a name scratched on the base. {Owner.full} has found the person in {town}, and there is about a week left in the top."
        - id: stay_of_execution_tale
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Stay of Execution
          lore: A prisoner in {town} is to die when {this_thing} runs out, by the exact words of the sentence. {Owner.full} has stolen it, and is keeping it on its side.
        - id: the_spare_hour_tale
          tone: cosy
          title: The Spare Hour
          lore: "{This_thing} holds the hour that {town} lost when the calendar was corrected. The town means to spend it on something nice, and has not been able to agree."
    - id: death_mask
      type: quest_item
      like: artifact
      nouns: [death mask]
      stocks: [fine, stone]
      body: brow
      features:
        - cast so closely that the eyelashes show
        - smiling slightly on one side
        - pierced at the temples for a cord
      stories:
        - id: not_the_duke_tale
          tone: [grim, wry]
          roles: { owner: {} }
          title: Not the Duke
          lore: "{This_thing} was taken from the late duke of {town} on the night he died. {Owner.full} has just seen the same face selling onions, and the duke's portrait shows someone else."
        - id: one_more_question_tale
          tone: grim
          title: One More Question
          lore: Laid on a sleeper, {this_thing} speaks with the voice of a murdered judge of {town}. It has got as far as the first syllable of a name, and the sleepers keep waking.
        - id: the_unknown_tale
          tone: heroic
          roles: { owner: {} }
          title: The Unknown
          lore: "{This_thing} is all that is known of a stranger who died holding the bridge at {town}. {Owner.full} has carried it to {many} towns, looking for someone to thank."
    - id: banner
      type: quest_item
      like: document
      nouns: [banner, pennant]
      form: object
      stocks: [cloth]
      body: field
      trim: ribbon
      features:
        - patched until little of the first cloth is left
        - cut with two tails
        - stitched with the names of five battles
      stories:
        - id: three_times_tale
          tone: heroic
          roles: { owner: {} }
          title: Three Times
          lore: The fairy who gave {this_thing} to the house of {town} said that it would bring victory three times. The family counts two, and {owner.full} has found a record of a third.
        - id: shown_at_the_gate_tale
          tone: grim
          title: Shown at the Gate
          lore: The gates of {town} were opened to riders carrying {this_thing}, who turned out not to be its owners. Nobody has learned what became of the regiment that it was taken from.
        - id: upside_down_tale
          tone: [wry, cosy]
          roles: { owner: {} }
          title: Upside Down
          lore: "{This_thing} was flown upside down over {town} by mistake, which is the signal of distress. An ally has marched four hundred miles, and {owner.full} has been told to find some distress."
    - id: chess_piece
      type: quest_item
      like: artifact
      nouns: [chess piece]
      stocks: [bone, stone]
      body: base
      features:
        - carved as a queen with her chin in her hand
        - carved as a rider biting a shield
        - weighted so that it always stands up again
      stories:
        - id: adjourned_tale
          tone: [grim, heroic]
          roles: { owner: {} }
          title: Adjourned
          lore: "{Owner.full} was playing Death for a child's life in {town}, and pocketed {this_thing} when the opponent looked away. The game cannot go on without it, and the child is now forty."
        - id: by_post_tale
          tone: wry
          title: By Post
          lore: The rulers of {town} and its neighbor settle their border by one long game. {This_thing} vanished from the board last week, and both armies have been called up.
        - id: the_odd_one_tale
          tone: cosy
          title: The Odd One
          lore: Every chess set in {town} has one piece that does not match, swapped with a friend who moved away. {This_thing} has come back alone in the post, which means come at once.
    - id: spindle
      type: quest_item
      like: artifact
      nouns: [spindle]
      stocks: [wood, bone]
      body: whorl
      features:
        - still wound with a yard of gray thread
        - sharper at the tip than spinning requires
        - balanced to turn for a full minute
      stories:
        - id: the_last_in_the_kingdom_tale
          tone: grim
          title: The Last in the Kingdom
          lore: Every spindle in {town} was burned on the day that the heir was christened, except {this_thing}. She turns sixteen next week, and it has been sent to her as a present.
        - id: dropped_stitch_tale
          tone: heroic
          roles: { owner: {} }
          title: Dropped Stitch
          lore: One of the three who spin out lives dropped {this_thing} near {town}, and nobody there has died since. {Owner.full} has been asked by the very old to take it back.
        - id: guess_again_tale
          tone: [wry, cosy]
          title: Guess Again
          lore: A small man left {this_thing} in {town}, in a temper, after someone guessed his name. He has since changed the name, and would like to do business again.
    - id: shackle
      type: quest_item
      like: key
      nouns: [shackle, manacle]
      body: hinge
      features:
        - made for a wrist as thick as a thigh
        - still locked, with nothing in it
        - worn bright on the inside
      stories:
        - id: one_of_four_tale
          tone: grim
          title: One of Four
          lore: "{This_thing} was plowed up near {town}, snapped at the chain. The priests say that there were four, and have gone to look at the others."
        - id: struck_off_tale
          tone: heroic
          title: Struck Off
          lore: "{This_thing} was the first to be cut from a slave in {town}, and the law of freedom holds for as long as it hangs in the courthouse. The nail was found empty on the morning that the traders' ships came in."
        - id: the_great_escape_tale
          tone: wry
          roles: { owner: {} }
          title: The Great Escape
          lore: A famous escape artist got out of {this_thing} on stage at {town}, and has not been seen since. {Owner.full}, the assistant, says that the trick was not supposed to work like that.
    - id: urn
      type: quest_item
      like: relic
      nouns: [urn]
      stocks: [stone, fine]
      features:
        - sealed with lead and tied with a cord
        - a little warm on one side
        - too small for a whole person
      stories:
        - id: both_places_tale
          tone: [wry, cosy]
          roles: { owner: {} }
          title: Both Places
          lore: The founder of {town} asked to be scattered from the top of a hill, and did not say which. {Owner.full} has tried {few} of them with {this_thing}, and each time it is full again by morning.
        - id: keep_apart_tale
          tone: grim
          roles: { owner: {} }
          title: Keep Apart
          lore: The ashes of a sorcerer were divided among seven towns, and {this_thing} is the share of {town}. {Owner.full} has heard that someone has bought the other six.
        - id: home_ground_tale
          tone: heroic
          title: Home Ground
          lore: "{This_thing} holds an exile who swore that {town} would not be free until she came back to it. The guards at every gate have been shown a drawing."
    - id: astrolabe
      type: quest_item
      like: compass
      nouns: [astrolabe]
      features:
        - engraved with one star too many
        - made of five plates that turn on a pin
        - set for a latitude where there is only sea
      stories:
        - id: the_way_back_tale
          tone: heroic
          title: The Way Back
          lore: "{This_thing} was made for a sky that nobody in {town} has seen. The stranger who brought it cannot go home without it, and has been sweeping a stable for {many} years."
        - id: right_ascension_tale
          tone: grim
          roles: { owner: {} }
          title: Right Ascension
          lore: The astronomer of {town} set {this_thing} to a night next winter, paid all her debts, and walked into the lake. {Owner.full} would like someone to check the figures.
        - id: born_lucky_tale
          tone: wry
          roles: { owner: {} }
          title: Born Lucky
          lore: The heir of {town} was chosen on a horoscope cast with {this_thing}. {Owner.full} has found that one plate was in backward, and that the stars meant a goose girl.
    - id: ballad
      type: quest_item
      like: document
      nouns: [ballad sheet, broadside]
      features:
        - printed crookedly, under a woodcut of the wrong person
        - folded into eight and soft with handling
        - marked with the tune that it goes to
      stories:
        - id: early_edition_tale
          tone: [grim, wry]
          title: Early Edition
          lore: "{This_thing} describes a murder in {town} in nineteen verses, with the weather. It was on sale the day before."
        - id: the_next_verse_tale
          tone: heroic
          roles: { owner: {} }
          title: The Next Verse
          lore: A captive king is said to know the second half of the song on {this_thing}. {Owner.full} has sung the first half under {many} castle walls, and has three left to try.
        - id: directions_tale
          tone: cosy
          roles: { owner: {} }
          title: Directions
          lore: The children of {town} skip to the rhyme on {this_thing}. {Owner.full} has noticed that the steps, taken from the church door, end at a flagstone with a ring in it.
