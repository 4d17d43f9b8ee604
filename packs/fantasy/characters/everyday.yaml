# Lines that suit a world of carts, inns and guilds, beside common's own.
characters:
  lines:
    child_hook:
      - "{Self} has a fever, and the only physician in {home} dines with {foe}."
    household:
      - when: { background: scholar }
        text:
          - a family of copyists
      - when: { background: criminal }
        text:
          - a family well known to the watch
      - when: { background: artisan }
        text:
          - a family of potters
          - a family of weavers
    pastime:
      - when: { stage: teen }
        text:
          - skips lessons to watch the caravans come in
    gear_detail:
      - when: { gear: bow }
        text:
          - "{Self.they} {self~keep} the spare string inside {self.their} shirt, out of the damp."
          - Range marks are scratched along the belly.
      - when: { gear: dagger }
        text:
          - The handle is bound with fishing line.
      - when: { gear: crossbow }
        text:
          - It comes apart to fit in a bread bag.
      - when: { gear: [light, leather] }
        text:
          - It smells faintly of woodsmoke.
      - when: { gear: [medium, heavy, chainmail, plate] }
        text:
          - A child has scratched a horse on the back.
      - when: { gear: robes }
        text:
          - One sleeve is stained with ink.
      - when: { gear: cloak }
        text:
          - The clasp is a bent nail.
    type_hook:
      - when: { type: merchant }
        text:
          - Someone is passing bad coin at {self's} counter, and all of it has been through {foe's} hands.
    standing:
      - id: standing_peasant
        text:
          - The tax rolls list {self.them} as a peasant, and {self.subject} has never paid to have that changed.
      - when: { social_class: royalty }
        text:
          - By a connection that the palace prefers not to discuss, {self.they} {self~be} [ninth|twelfth|sixteenth] in line to the throne.
          - "{Self.again} is also a recognized member of the royal house, and must ask leave to travel."
    manner:
      - when: { role: mage }
        unless: { hostile: true }
        text:
          - "{Self.subject} reads spellbooks at meals and often forgets to eat."
          - "{Self.again's} rooms smell of sulfur, and the neighbors have stopped asking about the flashes."
      - when: { role: hybrid }
        unless: { hostile: true }
        text:
          - "{Self.subject} practices with steel in the morning and with spells at night."
          - "{Self.subject} learned magic and fighting side by side, and refuses to choose between them."
      - when: { role: paladin }
        unless: { hostile: true }
        text:
          - "{Self.subject} recites a knightly oath each dawn, all eleven clauses of it."
    usual_past:
      - id: usual_past_noble
        text:
          - text: managing a titled aunt's estates
            bystander: true
          - waiting on a duchess at court
          - holding a minor title and its leaking hall
          - presiding over a manor court
      - id: usual_past_peasant
        text:
          - following the harvest from farm to farm
          - growing barley on shares
      - id: usual_past_scholar
        text:
          - teaching grammar to the children of wool merchants
          - measuring tides for an almanac
          - cataloging beetles
      - id: usual_past_criminal
        text:
          - selling the same horse in different towns
          - picking pockets at hangings
          - running untaxed brandy
      - id: usual_past_soldier
        text:
          - carrying a pike for whoever was paying
      - when: { background: merchant }
        text:
          - buying wool in one town and selling it in the next
          - selling ribbon from a tray
          - speculating in grain
          - leading mule trains for a trading company
          - importing lemons
      - id: usual_past_hermit
        text:
          - living alone in a sea cave
          - tending a beacon without a visitor
          - keeping a mountain hut for travelers who seldom came
      - id: usual_past_entertainer
        text:
          - walking a rope at fairs
          - being sawn in half twice a day in a magic act
          - juggling knives outside inns
      - id: usual_past_sailor
        text:
          - cooking for a whaler's crew
          - standing night watches on a mail packet
          - stowing cargo on a coaster
    side_secret:
      - when: { background: noble }
        unless: { own_past: true }
        text:
          - "{Self.subject} hired a double to fight {self.their} only duel, and the double lost an eye."
      - when: { background: entertainer }
        unless: { own_past: true }
        text:
          - While touring, {self.they} counted garrisons for a foreign paymaster.
    side_goal:
      - when: { trait: reckless }
        unless: { type: boss }
        text:
          - Win a standing bet that involves the highest roof in {home}.
      - when: { trait: compassionate }
        unless: { type: boss }
        text:
          - Get a physician to visit the prisoners in {home} once a week.
      - when: { background: noble }
        unless: { grand: true, own_past: true }
        text:
          - Buy back a family portrait that now hangs in an inn.
      - when: { background: peasant }
        unless: { grand: true, own_past: true }
        text:
          - Own one field outright.
          - Keep {self.their} family's old strain of beans growing.
      - when: { background: sailor }
        unless: { grand: true, own_past: true }
        text:
          - Deliver a sea chest that a shipmate left with {self.them}.
  features:
    - when: { feature: [scar, scarred], child: false }
      text:
        - A burn across the right palm, in the pattern of a pot handle.
        - A spray of small cinder scars on one side of the neck.
    - when: { feature: missing_limb, child: false }
      text:
        - The left leg ends below the knee. {Self.they} {self~wear} an ashwood replacement, cut to fill a boot.
        - The left arm ends at the elbow, in a jointed steel forearm that locks shut on whatever {self.they} {self~need} to hold.
        - The right foot is carved limewood, and clicks on stairs.
    - when: { feature: missing_limb, child: true }
      text:
        - Born without a left foot, and already outgrowing the latest wooden one.
    - when: { feature: rugged }
      text:
        - A face roughened by wind and sun.
        - A permanent squint from time spent outdoors.
    - when: { feature: race, body: dragonborn }
      text:
        - Breath that smokes a little, even on warm days.
