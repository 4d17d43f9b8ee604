import { table } from "../../../text/table";

/** Something that people notice, by kind of feature or appearance trait. */
export const feature = table([
  {
    when: { feature: ["scar", "scarred"], child: false },
    text: [
      "A white scar through the left eyebrow.",
      "A burn across the right palm, in the pattern of a <pot handle|hatch wheel>.",
      "A badly stitched cut along the jaw. {They} did the stitching.",
      "A rope scar around one wrist.",
      "A notch of scar in the upper lip that shows when {they} {~smile}.",
      "A row of puncture marks on the forearm, from something with a wide bite.",
      "A nose broken twice, in opposite directions.",
      "A spray of small <cinder|shrapnel> scars on one side of the neck.",
    ],
  },
  {
    when: { feature: ["scar", "scarred"], child: true },
    text: ["A scar under the chin, from a fall against a step.", "A small shiny burn on the back of one hand.", "A pale nick through one eyebrow."],
  },
  {
    when: { feature: "tattoo", child: false },
    text: [
      "A name tattooed on the wrist, with a line tattooed through it.",
      "A tally of [seven|nine|thirteen] strokes inked behind one ear.",
      "A tattooed map on the forearm, now out of date.",
      "A heron tattooed on the neck by someone who had never seen one.",
      "A line of script around one finger, too small to read without taking {their} hand.",
    ],
  },
  { when: { feature: "tattoo", child: true }, text: ["Three dots inked behind the ear, a family custom for newborns.", "A small household mark inked on one heel, in case {they} should be lost."] },
  {
    when: { feature: "birthmark" },
    text: [
      "A wine-colored birthmark over one ear and half the cheek.",
      "A birthmark like a thumbprint in the hollow of the throat.",
      "A pale patch on the back of the left hand, shaped roughly like a boot.",
      "A dark streak from temple to jaw, there since birth, which strangers try to wipe off.",
    ],
  },
  {
    when: { feature: "unusual_eyes" },
    text: [
      "Eyes that shine like a cat's in low light.",
      "A left pupil shaped like a keyhole.",
      "A thin bright ring in each eye, which widens when {they} {~be} angry.",
      "Eyes that blink one slightly after the other.",
    ],
  },
  {
    when: { feature: "missing_limb", child: false },
    text: [
      "The left leg ends below the knee. {They} {~wear} <an ashwood|a carbon> replacement, cut to fill a boot.",
      "The left arm ends at the elbow, in a <jointed steel|secondhand powered> forearm that locks shut on whatever {they} {~need} to hold.",
      "The right foot is <carved limewood|printed alloy>, and clicks on stairs.",
    ],
  },
  {
    when: { feature: "missing_limb", child: true },
    text: ["Born without a left foot, and already outgrowing the latest <wooden|printed> one.", "Born with one arm that ends at the wrist, and impatient with offers of help."],
  },
  {
    when: { feature: "unique_voice" },
    text: [
      "A voice with a crack in it that can be picked out across a market.",
      "A slight whistle on every s.",
      "A hum that starts in {their} throat a moment before any other sound does.",
      "A laugh like a hinge, audible two rooms away.",
    ],
  },
  {
    when: { feature: "distinctive_clothing" },
    text: [
      "A mustard-yellow scarf, worn in all weathers.",
      "A sash on which no two buttons match.",
      "One red sleeve, sewn on from some other garment.",
      "A collar embroidered with small, accurate beetles.",
      "A knitted vest, plainly made by someone who loves {them} and cannot knit.",
    ],
  },
  {
    when: { feature: "magical_aura" },
    text: [
      "<Candle flames lean toward|Screens flicker around> {them}.",
      "A smell of coming rain follows {them} indoors.",
      "Dust settles in rings around wherever {they} {~have} been sitting.",
      "<Small iron things creep|Loose screws creep> across the table toward {their} hand.",
    ],
  },
  { when: { feature: "elegant" }, text: ["Sits down as though being painted.", "Spotless cuffs, whatever the day has involved.", "Moves through a crowd without touching anyone."] },
  {
    when: { feature: "rugged" },
    text: ["A face roughened by <wind and sun|dry air and hard light>.", "Cracked knuckles, and nails that never come quite clean.", "A permanent squint from time spent <outdoors|under work lamps>."],
  },
  { when: { feature: "youthful" }, text: ["Looks a good deal younger than {they} {~be}.", "A round, unlined face that strangers take for a younger sibling's."] },
  { when: { feature: "custom" }, text: "{Custom_feature}." },
  {
    when: { feature: "race", body: "human" },
    text: [
      "A gap between the front teeth.",
      "Ears that turn red before {they} {~lose} {their} temper.",
      "Freckles, even on the eyelids.",
      "One eyebrow set higher than the other, so that {they} always {~look} doubtful.",
      "A cowlick that nothing will flatten.",
      "A dimple on one side only.",
    ],
  },
  {
    when: { feature: "race", body: "elf" },
    text: [
      "Long ears that tilt toward whoever is speaking.",
      "One ear tip that folds over.",
      "A way of keeping so still that people forget {they} {~be} there.",
      "Fingers a full joint longer than a human's.",
    ],
  },
  {
    when: { feature: "race", body: "dwarf" },
    text: [
      "Eyebrows that meet, and are combed.",
      "Hands as wide as they are long.",
      "A tread that rattles cups on the shelf.",
      "A clan bead of green stone, worn on a cord at the throat.",
      "A habit of rapping on walls to hear how thick they are.",
    ],
  },
  {
    when: { feature: "race", body: "orc" },
    text: ["One tusk shorter than the other.", "Gray-green skin that darkens when {they} {~be} embarrassed.", "Small, very clean tusks.", "A jaw that clicks when {they} {~chew}."],
  },
  { when: { feature: "race", body: "halfling" }, text: ["Crumbs, somewhere, at any hour.", "Very large feet, and no sound from them.", "Red cheeks and a steady upward stare."] },
  {
    when: { feature: "race", body: "dragonborn" },
    text: ["A neck frill that lifts when {they} {~be} interested.", "A patch of new scales that do not quite match.", "Breath that <smokes|steams> a little, even on warm days."],
  },
  {
    when: { feature: "race", body: "tiefling" },
    text: ["Horns that curl at different angles.", "A tail that {they} {~keep} wound around one ankle in company.", "Short horns, and skin that is always fever-warm."],
  },
  { when: { feature: "race", body: "gnome" }, text: ["A nose that arrives well before the rest of {them}.", "Fingers that take apart whatever they are given.", "Eyebrows that move independently."] },
  { when: { feature: "race", body: "half_elf" }, text: ["One ear noticeably more pointed than the other.", "Slightly pointed ears, kept under the hair.", "A face whose age nobody guesses right."] },
  {
    when: { feature: "race", body: "half_orc" },
    text: ["Lower teeth that show only when {they} {~laugh}.", "A heavy brow over a mild expression.", "A greenish cast to the skin that shows most in daylight."],
  },
  { when: { feature: "race", body: "custom" }, text: ["A way of tilting the head before answering.", "A gaze that stays on things a little too long."] },
]);
