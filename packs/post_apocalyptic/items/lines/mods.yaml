items:
  lines:
    charm_sign:
      - when: { topic: armor }
        text:
          - Extra layers have been riveted on wherever the last owner got hurt.
          - "{It} {~have} been reinforced, roughly, by someone who expected to be hit."
          - A strip of truck tire has been bolted on where a blow would land.
      - when: { topic: resistance }
        text:
          - Every gap has been stopped against dust and bad rain.
          - "{It} {~have} been sealed so that fallout rinses off."
      - when: { topic: constitution }
        text:
          - "{It} {~have} been refitted for sleeping out in all weathers."
          - Felt has been added wherever {it} would rub on a long march.
      - when: { topic: wisdom }
        text:
          - A past owner has inked advice on {them}, starting with COUNT THE EXITS.
          - The rules for bad water are written on {them} in very small capitals.
      - when: { topic: stamina }
        text:
          - A sling of seat belt puts {its} weight on the hips.
          - "{It} {~have} been rigged to carry all day without chafing."
      - when: { topic: mana }
        text:
          - A spare cell is taped on, with a lead for whatever needs it.
          - A small dynamo has been fitted, which charges as the owner walks.
      - when: { topic: healing }
        text:
          - A curved needle and a yard of gut are tucked into {them}.
          - A tin of sutures has been wired on where either hand can reach it.
      - when: { topic: attack_bonus }
        text:
          - "{It} {~have} been trued against a plumb line, and wheel weights added until the balance was right."
          - Someone with a good eye has spent a winter taking the wobble out of {them}.
      - when: { topic: critical_chance }
        text:
          - Every working surface has been stoned smooth, by someone who meant to need only one try.
          - "{It} {~have} been tuned by a hunter who could not afford to wound."
      - when: { topic: perception }
        text:
          - A dentist's mirror is clipped on, for looking around corners.
          - A small mirror on a stalk shows whatever is coming up behind.
      - when: { topic: luck }
        text:
          - Every part that could fail has a spare taped beside it.
          - Whatever was going to break on {them} has broken already, and been replaced with better.
      - when: { topic: dexterity }
        text:
          - "{It} {~have} been shaved and taped until nothing slips or snags."
          - Everything that could catch on a window frame has been trimmed off.
      - when: { topic: charisma }
        text:
          - "{It} {~be} painted in the colors of a convoy that always pays its bills."
          - "{It} {~have} been finished with real automobile paint, and people come over to look."
      - when: { topic: strength }
        text:
          - A brace and a screen-door spring take part of any strain.
          - A steel strut has been added, to put the whole arm behind a heave.
      - when: { topic: intelligence }
        text:
          - Tables of doses, voltages and thread sizes are inked on {them}.
          - A strip of conversions from an old schoolbook has been varnished onto {them}.
      - when: { topic: health }
        text:
          - A tourniquet is strapped on, ready looped.
          - A dressing is taped on, with the owner's blood type written across it.
      - when: { topic: damage }
        text:
          - "{It} {~have} been rebuilt heavier than the maker intended, and {~hit} accordingly."
          - Fresh welds show where {it} {~were} beefed up for use on vehicles.
      - when: { topic: spell_power }
        text:
          - A hand-wound coil gets more out of any battery clipped to it.
          - A transformer from a doorbell has been wired on, to drive other gear harder.
      - when: { topic: speed }
        text:
          - Every ounce that could be spared has been cut away.
          - "{It} {~have} been stripped down by someone who had once been too slow."
      - when: { topic: stealth }
        text:
          - Whatever could clink or shine has been bound in rag.
          - "{It} {~have} been dulled with soot and muffled with old sock."
      - when: { topic: enemy_spell_power }
        text:
          - A spark coil on {them} fills every radio nearby with frying noises.
          - A buzzer and a loop of wire play havoc with other people's electrics.
      - when: { topic: enemy_speed }
        text:
          - Barbed wire has been worked into the design, and nobody leaves it quickly.
          - "{It} {~have} been given barbs, which stay in and slow a runner to a hobble."
      - when: { topic: enemy_attack_bonus }
        text:
          - "{It} {~wear} the paint of a gang that people still have dreams about, and hands shake at the sight."
          - A row of teeth has been wired on, which puts most opponents off their aim.
      - when: { topic: enemy_armor, form: gun }
        text:
          - It comes with loads tipped with drill bit, which go through a car door.
      - when: { topic: enemy_armor }
        text:
          - Teeth from a concrete saw have been brazed on, for opening armor.
          - "{It} {~have} been tipped with carbide, and scrap plate does not stop {them}."
        unless: { form: gun }
      - when: { topic: enemy_perception }
        text:
          - A patch of broken mirror throws the sun in an opponent's eyes.
          - Chips of road reflector make {them} painful to watch in daylight.
      - when: { topic: enemy_strength }
        text:
          - "{It} {~have} been reworked to break wrists, for an owner who wanted prisoners."
          - "{It} {~be} set up to go for the arm, and few can lift anything afterward."
      - when: { topic: enemy_stamina }
        text:
          - A rubber bulb on {them} puffs ground pepper at whoever is in front.
          - A tin of pepper dust is rigged to spill forward, and leaves opponents fighting for breath.
    element_sign:
      - when: { topic: fire, form: [gun, ranged] }
        text:
          - It is loaded with magnesium shaved from a racing wheel, and sets fire to what it hits.
          - Its shot is dipped in road-flare paste, and arrives burning.
      - when: { topic: fire, form: [blade, blunt, pole, rod, thrown, lash, custom] }
        text:
          - A wick soaked in fuel is wired along the {body}, to be lit before a fight.
          - A blowtorch nozzle has been clamped on, with a thumb valve.
      - when: { topic: fire, group: [armor, jewel, quest, other, plain] }
        text:
          - A tobacco tin holds a live coal against {them} on cold marches.
          - A tiny charcoal warmer has been built in.
      - when: { topic: lightning, form: [gun, ranged] }
        text:
          - It throws a barb on thirty feet of wire, with a fence charger at the near end.
      - when: { topic: lightning, form: [blade, blunt, pole, rod, thrown, lash, custom] }
        text:
          - Two wires run up the {body} from a cattle-fence charger.
          - An ignition coil is taped on, and snaps blue in damp weather.
      - when: { topic: lightning, group: [armor, jewel, quest, other, plain] }
        text:
          - A doorbell buzzer has been wired in, and goes off if the owner nods.
      - when: { topic: nature, group: weapon }
        text:
          - A stoppered tube of hemlock paste is tied on, for dressing whatever goes in.
          - It comes with a pot of rattlesnake venom and a small brush.
      - when: { topic: nature, group: [armor, jewel, quest, other, plain] }
        text:
          - A pouch of yarrow and willow bark is tied on.
          - A twist of healing herbs is tucked in, and changed every spring.
      - when: { topic: earth, form: [gun, ranged] }
        text:
          - It has been built up to throw lead slugs as thick as a thumb.
      - when: { topic: earth, form: [blade, blunt, pole, rod, thrown, lash, custom] }
        text:
          - Battery lead has been poured into every hollow.
          - A window weight has been welded on behind the {body}.
      - when: { topic: earth, group: [armor, jewel, quest, other, plain] }
        text:
          - "{It} {~have} been padded and ribbed for crawling through collapsed buildings."
      - when: { topic: light, group: weapon }
        text:
          - A camera flash is wired to go off in the target's face.
          - A flashbulb is mounted on it, bright enough to scorch.
      - when: { topic: light, group: [armor, jewel, quest, other, plain] }
        text:
          - A bicycle lamp has been clipped on, with a red shade for night work.
      - when: { topic: air, group: weapon }
        text:
          - A hose runs to a fire extinguisher, pumped up by hand, which adds a punch of its own.
          - A tank of compressed air gives it a kick like a truck's brakes letting go.
      - when: { topic: air, group: [armor, jewel, quest, other, plain] }
        text:
          - "{It} {~have} been drilled full of vents, for running in the heat."
      - when: { topic: [water, ice, shadow, arcane, divine, void, chaos, order] }
        text:
          - A homemade rig is strapped on, with a warning about {harm} scratched beside the switch.
      - when: { topic: custom }
        text:
          - Somebody has rigged {them} for {value}, and left no instructions.
    ward_sign:
      - when: { topic: fire }
        text:
          - "{It} {~have} been faced with cloth from a firefighter's coat."
          - A layer of oven insulation has been worked in.
      - when: { topic: lightning }
        text:
          - A braid of copper trails from {them} to the ground.
          - "{It} {~be} backed with a lineman's rubber, for climbing live fences."
      - when: { topic: nature }
        text:
          - A layer of charcoal soaks up fumes and spores.
          - "{It} {~have} been treated with copper salts, and nothing will grow or crawl on {them}."
      - when: { topic: earth }
        text:
          - Ribs of conduit have been added against falling masonry.
          - "{It} {~be} padded with the foam from a child's car seat."
      - when: { topic: light }
        text:
          - A flap of welder's glass can be swung up against a flash.
          - "{It} {~come} with a strip of dark film to pull over the eyes."
      - when: { topic: air }
        text:
          - Storm flaps button down over every opening.
          - "{It} {~have} been rigged to stay on in a wind that strips paint."
      - when: { topic: [water, ice, shadow, arcane, divine, void, chaos, order] }
        text:
          - "{It} {~have} been lined against {harm}, by someone who had seen what it does."
      - when: { topic: custom }
        text:
          - "{It} {~have} been lined against {value}."
    lent_sign:
      - text:
          - It is the pick of a large batch, and anything made with it will be the better for it.
          - A careful hand has cleaned and treated it, and it will outdo the ordinary sort.
    added_sign:
      - text:
          - Something has been added from an unlabeled jar, and it does more than the ordinary sort.
          - It is a doctored batch, with a second kick behind the first.
    curse_sign:
      - when: { topic: health }
        text:
          - A counter held near {them} ticks faster than anyone likes.
          - Some part of {them} came from inside the fence, and leaves a rash like sunburn.
      - when: { topic: luck }
        text:
          - There is a crack somewhere inside, which shifts at bad moments.
          - One hidden rivet is only paint and putty.
      - when: { topic: speed }
        text:
          - Repairs have been piled on repairs until {it} {~drag} at every step.
          - "{It} {~catch} on every fence and doorframe."
      - when: { topic: stamina }
        text:
          - Something in {them} whines in the least wind, all night long.
      - when: { topic: charisma }
        text:
          - A raider clan's mark shows through every coat of paint.
          - "{It} {~be} known on sight in three towns, and not fondly."
      - when: { topic: intelligence }
        text:
          - "{It} {~shed} a sweetish lead dust that dulls the wits."
      - when: { topic: strength }
        text:
          - A yellow plating comes off on the skin, and makes the bones ache.
      - when: { topic: dexterity }
        text:
          - Beads of mercury work out of {them} in warm weather, and give the owner the shakes.
      - when: { topic: perception }
        text:
          - "{It} {~were} soaked in some solvent that still makes the eyes run."
      - when: { topic: stealth }
        text:
          - Something loose inside {them} rattles, and nobody has been able to find it.
      - when: { topic: any }
        text:
          - Something is wrong with {them}, and dogs will not lie nearby.
    aftereffect:
      - text:
          - It is from a bad batch, and the user pays for it next day.
          - Something got into it that should not have, and the effects take a while to pass.
    property:
      - when: { topic: blessed }
        text:
          - A road preacher has tied a strip of orange vest to {outside}, for a safe return.
          - "{It} {~have} been dipped in the first water from a new well, for luck."
          - Everyone in one small town has put a thumbprint on {them}, to wish the carrier home.
          - A dashboard saint has been wired to {outside}.
          - A twist of the first wheat from clean ground is tied to {outside}.
          - A whole convoy has spat on {them} for luck.
          - The words COME BACK have been written on {them} by several hands.
      - when: { topic: soul_bound }
        text:
          - "{It} {~have} been fitted so closely to one owner that nobody else can use {them}."
      - when: { topic: sentient }
        text:
          - A chip inside {them} still speaks now and then, and asks to be connected to a network.
      - when: { topic: plane_shifting }
        text:
          - "{It} {~have} a way of going missing, and turning up miles off."
    origin:
      - when: { topic: exotic }
        text:
          - The makings came by convoy, from beyond the last town on the map.
      - when: { topic: planar }
        text:
          - The makings came out of a laboratory with no name on the door.
      - when: { topic: divine }
        text:
          - The makings were salvaged from a cathedral.
      - when: { topic: infernal }
        text:
          - The makings came from the lip of a crater.
      - when: { topic: elemental }
        text:
          - The makings lay out through fifty years of storms.
      - when: { topic: ancient }
        text:
          - The makings were antique even before the collapse.
    decoration:
      - when: { topic: stencils }
        text:
          - text: "{A motif} has been stenciled on the {surface} in road paint."
            about: [surface, motif]
          - text: A stenciled {motif} on the {surface} shows which crew {it} belonged to.
            about: [surface, motif]
      - when: { topic: scratchwork }
        text:
          - text: "{A motif} has been scratched into the {surface} with a nail."
            about: [surface, motif]
          - text: Somebody on a long watch has scratched a row of {motifs} on the {surface}.
            about: [surface, motif]
      - when: { topic: tallies }
        text:
          - text: Tally marks on the {surface} stop at [nineteen|thirty-one|forty-four].
            about: [surface, motif]
          - text: A notch has been cut in the {surface} for each winter.
            about: [surface, motif]
      - when: { topic: stickers }
        text:
          - text: A sticker on the {surface} says that somebody voted.
            about: [surface, motif]
          - text: A sticker of a cartoon cat has been varnished onto the {surface} to preserve it.
            about: [surface, motif]
      - when: { topic: patches }
        text:
          - text: A patch in the shape of {a motif} covers a hole in the {surface}.
            about: [surface, motif]
          - text: A crew patch showing {a motif} is sewn to the {surface}.
            about: [surface, motif]
