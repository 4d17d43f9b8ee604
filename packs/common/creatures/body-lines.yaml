# Apart from the bodies, so that a pack which leaves out a word loses a line and not a body.

creatures:
  lines:
    # What is true of anything with the body.
    body_look:
      - when: { body: beast }
        text:
          [
            "It keeps its head low and its ears flat, and circles to get the wind before it comes any closer.",
            "The fur stands up along its spine when it has made up its mind, about a second before it moves.",
          ]
      - when: { body: gnawer }
        text: "It freezes with only its nose working, and then covers the ground in one rush, front teeth first."
      - when: { body: hoofed }
        text: "It stamps and blows before it charges, and needs a long way to turn around afterward."
      - when: { body: ape }
        text: "It slaps the ground and shows its teeth, and all the while it is looking for something to throw."
      - when: { body: winged }
        text: "It looks its enemy over with one eye and then the other, lifts its wings, and goes for the face."
      - when: { body: flitter }
        text: "Its wings are bare skin stretched between long fingers, and it never flies straight for more than a yard."
      - when: { body: serpent }
        text: "It gathers its length beneath it and holds its head quite still, tasting the air."
      - when: { body: scaled }
        text: "It can lie without blinking for an hour, and its first few yards are much faster than anyone expects."
      - when: { body: amphibian }
        text: "Its skin is soft and always wet, and its mouth goes much farther around its head than seems needed."
      - when: { body: finned }
        text: "It makes one slow pass to look, turns out of sight, and comes back from below."
      - when: { body: tentacled }
        text: "It has no bones to limit where it can go, and each limb seems to be searching on its own account."
      - when: { body: shelled }
        text: "It holds its claws up and open, and keeps turning so that only shell faces its enemy."
      - when: { body: domed }
        text: "It draws into its shell when it is struck, waits for the striker to tire, and comes on again."
      - when: { body: crawler }
        text: "It moves in short runs with dead stops between them, and walls slow it no more than floors do."
      - when: { body: buzzer }
        text: "It hangs in the air just out of reach, and its wings can be felt on the skin before they are seen."
      - when: { body: worm }
        text: "It travels by bunching up and pouring forward, and its front end is known only by the mouth."
      - when: { body: person }
        text:
          [
            "The weight is on the back foot and the eyes are on the other party's hands, as with anyone who has done this before.",
            "There is a glance toward the way out before the first blow, and another after every wound.",
          ]
      - when: { body: hulk }
        text: "It winds up for every blow as if it had all day, and whatever the blow lands on stays down."
      - when: { body: corpse }
        text: "It does not breathe or blink, and it takes no notice of a wound unless the limb stops working."
      - when: { body: bones }
        text: "Nothing holds the bones together that can be seen, and they click at every step."
      - when: { body: spirit }
        text: "The wall shows through it, and the air goes cold a few paces ahead of wherever it is going."
      - when: { body: machine }
        text: "Something whirs inside it before each movement, and it makes every one of them at the same speed."
      - when: { body: effigy }
        text: "It was not built to bend, and it creaks in every place where it does so anyway."
      - when: { body: plant }
        text: "It passes for something that merely grows there, until it is seen to lean against the wind."
      - when: { body: ooze }
        text: "It has no front or back, and it leaves the floor behind it perfectly clean."
      - when: { body: force }
        text: "It keeps its shape only by constant movement, and loose things are drawn across the ground toward it."
      - when: { body: unknown }
        text:
          [
            "It holds still for as long as it is watched, and is nearer after every glance away.",
            "It gives one warning, which is easy to miss, and does not give a second.",
          ]

    # The description of the part that it drops.
    part_look:
      - when: { body: beast }
        text: "The whole pelt of {a noun}, scraped, salted and rolled with the fur inside."
      - when: { body: gnawer }
        text: "The soft pelt of {a noun}, pegged out to dry and still pricked around the edge."
      - when: { body: hoofed }
        text: "The heavy hide of {a noun}, folded in four and stiff with salt."
      - when: { body: ape }
        text: "The shaggy pelt of {a noun}, with arms uncomfortably like sleeves."
      - when: { body: winged }
        text: "The longest feather of {a noun}, with not a barb out of place."
      - when: { body: flitter }
        text: "The wing of {a noun}, dried open, and thin enough to read through."
      - when: { body: serpent }
        text: "The skin of {a noun}, taken off in one piece and wound on a stick."
      - when: { body: scaled }
        text: "The scaled hide of {a noun}, supple at the belly and hard as tile along the back."
      - when: { body: amphibian }
        text: "The thin, slick skin of {a noun}, which has to be kept in a jar of water."
      - when: { body: finned }
        text: "The fin of {a noun}, dried in the sun until it is as stiff as a fan."
      - when: { body: tentacled }
        text: "A tentacle from {a noun}, packed in brine. It still curls when it is touched."
      - when: { body: shelled }
        text: "A curved plate from the back of {a noun}, boiled clean."
      - when: { body: domed }
        text: "The shell of {a noun}, scoured out with sand, and scratched by things that gave up."
      - when: { body: crawler }
        text: "A plate from the back of {a noun}, as light as card and much harder."
      - when: { body: buzzer }
        text: "One veined wing of {a noun}, pressed flat between two boards."
      - when: { body: worm }
        text: "A gland from {a noun}, tied off at the neck and floating in spirits."
      - when: { body: hulk }
        text: "A back tooth from {a noun}, worn flat, and heavy enough to hold a door open."
      - when: { body: corpse }
        text: "A twist of gray dust, shaken from the clothes of something that had been buried."
      - when: { body: bones }
        text: "A yellow finger bone that is never lying quite where it was put down."
      - when: { body: spirit }
        text: "A spoonful of something like cold egg white, which frosts the inside of its jar."
      - when: { body: machine }
        text: "A handful of sound parts, unscrewed from the wreck of {a noun}."
      - when: { body: effigy }
        text: "A piece broken from {a noun}. It twitches for a day or two afterward."
      - when: { body: plant }
        text: "A cutting from {a noun}, wrapped in damp cloth and best kept away from soil."
      - when: { body: ooze }
        text: "A jar of what was left of {a noun}. The cork needs replacing every week."
      - when: { body: force }
        text: "The hard knot from the middle of {a noun}, which hums against the palm."
      - when: { body: unknown }
        text: "What was worth keeping of {a noun}, wrapped and labeled."
