# Lines that suit a world of ships and stations, beside common's own.
characters:
  lines:
    child_hook:
      - "{Self} has a fever, and the only doctor in {home} dines with {foe}."
    household:
      - when: { background: scholar }
        text:
          - a family of archivists
      - when: { background: criminal }
        text:
          - a family well known to the police
      - when: { background: artisan }
        text:
          - a family of machinists
          - a family of suit makers
    pastime:
      - when: { stage: teen }
        text:
          - skips lessons to watch the ships come in
    gear_detail:
      - when: { gear: bow }
        text:
          - "{Self.they} {self~keep} the spare cell inside {self.their} shirt, out of the damp."
          - Range marks are scratched along the barrel.
      - when: { gear: dagger }
        text:
          - The handle is bound with cable tape.
      - when: { gear: crossbow }
        text:
          - It comes apart to fit in a lunch tin.
      - when: { gear: [light, leather] }
        text:
          - It smells faintly of coolant.
      - when: { gear: [medium, heavy, chainmail, plate] }
        text:
          - A child has scratched a rocket on the back.
      - when: { gear: robes }
        text:
          - One sleeve is stained with solder flux.
      - when: { gear: cloak }
        text:
          - The clasp is a bent cotter pin.
    type_hook:
      - when: { type: merchant }
        text:
          - Someone is passing forged credit at {self's} counter, and all of it has been through {foe's} hands.
    standing:
      - id: standing_peasant
        text:
          - The tax rolls list {self.them} as a tenant laborer, and {self.subject} has never paid to have that changed.
    manner:
      - when: { role: mage }
        unless: { hostile: true }
        text:
          - "{Self.subject} reads field manuals at meals and often forgets to eat."
          - "{Self.again's} rooms smell of ozone, and the neighbors have stopped asking about the flashes."
      - when: { role: hybrid }
        unless: { hostile: true }
        text:
          - "{Self.subject} practices with weapons in the morning and with code at night."
          - "{Self.subject} learned field programming and fighting side by side, and refuses to choose between them."
      - when: { role: paladin }
        unless: { hostile: true }
        text:
          - "{Self.subject} recites a service oath each dawn, all eleven clauses of it."
    usual_past:
      - id: usual_past_noble
        text:
          - text: managing a titled aunt's holdings
            bystander: true
          - waiting on a dynast at court
          - holding a minor title and its leaking habitat
          - presiding over a tenants' tribunal
      - id: usual_past_peasant
        text:
          - following the harvest from dome to dome
          - growing soy on shares
      - id: usual_past_scholar
        text:
          - teaching grammar to the children of shipping executives
          - measuring solar flares for an almanac
          - cataloging spores
      - id: usual_past_criminal
        text:
          - selling the same shuttle in different towns
          - picking pockets at departure gates
          - running untaxed stimulants
      - id: usual_past_soldier
        text:
          - carrying a rifle for whoever was paying
      - when: { background: merchant }
        text:
          - buying ore in one town and selling it in the next
          - selling batteries from a tray
          - speculating in fuel
          - leading freight convoys for a trading company
          - importing real coffee
      - id: usual_past_hermit
        text:
          - living alone in a dead relay station
          - tending a navigation beacon without a visitor
          - keeping a rescue shelter for travelers who seldom came
      - id: usual_past_entertainer
        text:
          - walking a rope at port carnivals
          - juggling knives outside transit halls
      - id: usual_past_sailor
        text:
          - cooking for a gas skimmer's crew
          - standing night watches on a mail runner
          - stowing cargo on a tramp freighter
    side_goal:
      - when: { trait: reckless }
        unless: { type: boss }
        text:
          - Win a standing bet that involves the highest gantry in {home}.
      - when: { trait: compassionate }
        unless: { type: boss }
        text:
          - Get a doctor to visit the prisoners in {home} once a week.
      - when: { background: noble }
        unless: { grand: true, own_past: true }
        text:
          - Buy back a family portrait that now hangs in a casino.
      - when: { background: peasant }
        unless: { grand: true, own_past: true }
        text:
          - Own one grow bed outright.
          - Keep {self.their} family's old strain of seed stock growing.
      - when: { background: sailor }
        unless: { grand: true, own_past: true }
        text:
          - Deliver a locker that a shipmate left with {self.them}.
  features:
    - when: { feature: [scar, scarred], child: false }
      text:
        - A burn across the right palm, in the pattern of a hatch wheel.
        - A spray of small shrapnel scars on one side of the neck.
    - when: { feature: missing_limb, child: false }
      text:
        - The left leg ends below the knee. {Self.they} {self~wear} a carbon replacement, cut to fill a boot.
        - The left arm ends at the elbow, in a secondhand powered forearm that locks shut on whatever {self.they} {self~need} to hold.
        - The right foot is printed alloy, and clicks on stairs.
    - when: { feature: missing_limb, child: true }
      text:
        - Born without a left foot, and already outgrowing the latest printed one.
    - when: { feature: rugged }
      text:
        - A face roughened by dry air and hard light.
        - A permanent squint from time spent under work lamps.
    - when: { feature: race, body: dragonborn }
      text:
        - Breath that steams a little, even on warm days.
