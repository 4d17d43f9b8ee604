characters:
  # Something that people notice, by kind of feature or appearance trait.
  features:
    - when: { feature: missing_limb, child: false }
      text:
        - One sleeve is folded and pinned at the elbow.
        - An artificial left leg, which clicks on stairs.
    - when: { feature: [scar, scarred], child: false }
      text:
        - A notch missing from the rim of one ear.
        - A scar across the back of the hand that stiffens two fingers.
        - A dent in the forehead that would hold a pea.
        - Three parallel scars on the collarbone, explained differently each time.
        - A scald mark running up one arm like a sleeve.
        - A white scar through the left eyebrow.
        - A badly stitched cut along the jaw. {Self.they} did the stitching.
        - A rope scar around one wrist.
        - A notch of scar in the upper lip that shows when {self.they} {self~smile}.
        - A row of puncture marks on the forearm, from something with a wide bite.
        - A nose broken twice, in opposite directions.
    - when: { feature: [scar, scarred], child: true }
      text:
        - A scar under the chin, from a fall against a step.
        - A small shiny burn on the back of one hand.
        - A pale nick through one eyebrow.
    - when: { feature: tattoo, child: false }
      text:
        - A date tattooed inside the elbow. It is still in the future.
        - A ring of small fish inked around one ankle.
        - Half of a tattoo on the shoulder. Someone else has the rest.
        - A ruler tattooed along one finger, and often used.
        - A motto on the forearm, with one word misspelled.
        - A name tattooed on the wrist, with a line tattooed through it.
        - A tally of [seven|nine|thirteen] strokes inked behind one ear.
        - A tattooed map on the forearm, now out of date.
        - A heron tattooed on the neck by someone who had never seen one.
        - A line of script around one finger, too small to read without taking {self.their} hand.
    - when: { feature: tattoo, child: true }
      text:
        - Three dots inked behind the ear, a family custom for newborns.
        - A small household mark inked on one heel, in case {self.they} should be lost.
    - when: { feature: birthmark }
      text:
        - A scatter of dark spots behind one ear, like a spilled pinch of pepper.
        - A red mark on the brow that deepens when {self.they} {self~be} upset.
        - One hand darker than the other, up to the wrist.
        - A wine-colored birthmark over one ear and half the cheek.
        - A birthmark like a thumbprint in the hollow of the throat.
        - A pale patch on the back of the left hand, shaped roughly like a boot.
        - A dark streak from temple to jaw, there since birth, which strangers try to wipe off.
    - when: { feature: unusual_eyes }
      text:
        - Eyes that shine like a cat's in low light.
        - A left pupil shaped like a keyhole.
        - A thin bright ring in each eye, which widens when {self.they} {self~be} angry.
        - Eyes that blink one slightly after the other.
    - when: { feature: missing_limb, child: true }
      text:
        - Born with one arm that ends at the wrist, and impatient with offers of help.
    - when: { feature: unique_voice }
      text:
        - A voice with a crack in it that can be picked out across a market.
        - A slight whistle on every s.
        - A hum that starts in {self.their} throat a moment before any other sound does.
        - A laugh like a hinge, audible two rooms away.
    - when: { feature: distinctive_clothing }
      text:
        - A belt so long that it goes around twice.
        - Striped stockings, never a pair.
        - A black armband, faded to green.
        - A row of pins in the lapel, one for every town.
        - A fresh sprig of something in a buttonhole, every day.
        - A neckcloth tied in a knot that nobody else can copy.
        - Cuffs turned back to show a startling orange lining.
        - A mustard-yellow scarf, worn in all weathers.
        - A sash on which no two buttons match.
        - One red sleeve, sewn on from some other garment.
        - A collar embroidered with small, accurate beetles.
        - A knitted vest, plainly made by someone who loves {self.them} and cannot knit.
    - id: features_magical_aura
      when: { feature: magical_aura }
      text:
        - A smell of coming rain follows {self.them} indoors.
        - Dust settles in rings around wherever {self.they} {self~have} been sitting.
    - when: { feature: elegant }
      text:
        - Sits down as though being painted.
        - Spotless cuffs, whatever the day has involved.
        - Moves through a crowd without touching anyone.
    - when: { feature: rugged }
      text:
        - Cracked knuckles, and nails that never come quite clean.
    - when: { feature: youthful }
      text:
        - Looks a good deal younger than {self.they} {self~be}.
        - A round, unlined face that strangers take for a younger sibling's.
    - when: { feature: custom }
      text:
        - "{Custom_feature}."
    - when: { feature: race, body: human }
      text:
        - A chin held slightly up, as if looking over a wall.
        - Heavy eyelids that make {self.them} seem bored by emergencies.
        - A front tooth chipped to a point.
        - A deep line between the brows, even asleep.
        - Left-handed, and always bumping elbows at table.
        - Ears that stand out and catch the light.
        - A walk with the toes turned in.
        - A mole at the corner of one eye.
        - Nails bitten flat on one hand only.
        - A smile that starts on the left and often stays there.
        - A long neck and a high forehead.
        - Double-jointed thumbs, demonstrated without warning.
        - A gap between the front teeth.
        - Ears that turn red before {self.they} {self~lose} {self.their} temper.
        - Freckles, even on the eyelids.
        - One eyebrow set higher than the other, so that {self.they} always {self~look} doubtful.
        - A cowlick that nothing will flatten.
        - A dimple on one side only.
    - when: { feature: race, body: elf }
      text:
        - A slow, deliberate blink.
        - Cheekbones that cast their own shadow.
        - Footsteps that make less noise than {self.their} clothes.
        - Ears that flatten when {self.they} {self~be} annoyed.
        - Skin with a faint grain, like birch bark.
        - Eyebrows that run on almost to the hairline.
        - Long ears that tilt toward whoever is speaking.
        - One ear tip that folds over.
        - A way of keeping so still that people forget {self.they} {self~be} there.
        - Fingers a full joint longer than a human's.
    - when: { feature: race, body: dwarf }
      text:
        - A nose like a doorknob, and about as shiny.
        - Forearms thicker than most people's calves.
        - A braid tucked into the collar to keep it out of things.
        - A squint in any light brighter than a lamp.
        - A wide, planted way of standing.
        - Knuckles that crack like gravel.
        - No neck to speak of, so that {self.they} {self~turn} all at once.
        - A sneeze that can be felt through the floor.
        - Eyebrows that meet, and are combed.
        - Hands as wide as they are long.
        - A tread that rattles cups on the shelf.
        - A clan bead of green stone, worn on a cord at the throat.
        - A habit of rapping on walls to hear how thick they are.
    - when: { feature: race, body: orc }
      text:
        - A tusk capped with tin.
        - Ears that swivel toward a noise before {self.they} {self~do}.
        - A low, rumbling hum when {self.they} {self~be} concentrating.
        - Nostrils that flare at each new person.
        - Huge hands that hold cups with great care.
        - One tusk shorter than the other.
        - Gray-green skin that darkens when {self.they} {self~be} embarrassed.
        - Small, very clean tusks.
        - A jaw that clicks when {self.they} {self~chew}.
    - when: { feature: race, body: halfling }
      text:
        - A habit of climbing on things to talk.
        - Toes that drum when {self.they} {self~be} thinking.
        - Dimples deep enough to lose a seed in.
        - A trot that keeps up with anyone's walk.
        - Round ears that stick out like cup handles.
        - Pockets that always bulge with something to eat.
        - Very large feet that make no sound at all.
        - Red cheeks and a steady upward stare.
    - when: { feature: race, body: dragonborn }
      text:
        - A second eyelid that slides across when {self.they} {self~be} bored.
        - A crest that leans to the left.
        - A tongue that tests the air of each new room.
        - Claws filed blunt, out of courtesy.
        - Pale throat scales that ripple when {self.they} {self~swallow}.
        - A neck frill that lifts when {self.they} {self~be} interested.
        - A patch of new scales that do not quite match.
    - when: { feature: race, body: tiefling }
      text:
        - One horn wrapped in cord where it catches on doorframes.
        - Pointed teeth, and a closed smile to hide them.
        - A tail that taps when {self.they} {self~be} kept waiting.
        - Ridged horns, polished at the tips from being fiddled with.
        - A faint smell of struck matches.
        - Horns that curl at different angles.
        - A tail that {self.they} {self~keep} wound around one ankle in company.
        - Short horns, and skin that is always fever-warm.
    - when: { feature: race, body: gnome }
      text:
        - Ears that go pink at the sight of a mechanism.
        - A head tilted permanently back, from a life among taller people.
        - A quick, frequent blink.
        - Hair that stands straight up, whatever is done to it.
        - Quick small steps, with a skip at every corner.
        - A nose that arrives well before the rest of {self.them}.
        - Fingers that take apart whatever they are given.
        - Eyebrows that move independently.
    - when: { feature: race, body: half_elf }
      text:
        - Long fingers on square, practical hands.
        - Eyes that catch the light a moment longer than they should.
        - A light, quick step.
        - Ear tips that redden in the cold.
        - One parent's cheekbones over the other's stubborn chin.
        - One ear noticeably more pointed than the other.
        - Slightly pointed ears, kept under the hair.
        - A face whose age nobody guesses right.
    - when: { feature: race, body: half_orc }
      text:
        - One small tusk, on the left.
        - Shoulders rounded from years of trying to look smaller.
        - A broad, flat nose that wrinkles before a laugh.
        - Slightly pointed ears, set low.
        - An underbite that makes {self.them} look more stubborn than {self.they} {self~be}.
        - Lower teeth that show only when {self.they} {self~laugh}.
        - A heavy brow over a mild expression.
        - A greenish cast to the skin that shows most in daylight.
    - when: { feature: race, body: custom }
      text:
        - A way of tilting the head before answering.
        - A gaze that stays on things a little too long.
