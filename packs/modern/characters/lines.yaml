characters:
  terms: {}
  lines:
    usual_past:
      - when: { background: noble }
        text:
          - living off a trust fund
          - sitting on the boards of family charities
          - failing upward through the family firm
          - racing sailboats on an allowance
      - when: { background: peasant }
        text:
          - picking lettuce by the box
          - milking for a dairy that went under
          - driving somebody else's combine
          - gutting chickens on a line
      - when: { background: scholar }
        text:
          - not finishing a dissertation
          - teaching freshman composition at three colleges
          - washing glassware in a famous laboratory
          - checking facts for a magazine
      - when: { background: criminal }
        text:
          - stealing cars to order
          - passing bad checks in small towns
          - running bets for an uncle
          - selling the same apartment to different people
      - when: { background: soldier }
        text:
          - fixing trucks for the army
          - guarding an airfield in a desert
          - loading cargo planes overseas
          - jumping out of army aircraft
      - when: { background: merchant }
        text:
          - selling mattresses on commission
          - running a video store into the ground
          - importing phone cases
          - managing a tire franchise
      - when: { background: hermit }
        text:
          - living in a van on public land
          - staffing a fire lookout
          - not leaving one apartment
          - looking after an empty summer resort
      - when: { background: entertainer }
        text:
          - playing bass in a tribute band
          - doing stand-up on cruise ships
          - being the body in police shows
          - working children's parties as a pirate
      - when: { background: artisan }
        text: [building kitchen cabinets, bending neon for bar signs, reupholstering car seats, welding in a shipyard]
      - when: { background: sailor }
        text: [crewing container ships, working a crab boat, pushing barges on the river, cooking on an oil rig tender]
    household:
      - when: { background: noble }
        text:
          - a family with its name on a hospital wing
      - when: { background: peasant }
        text: [a family of farmworkers]
      - when: { background: scholar }
        text: [a family of teachers]
      - when: { background: criminal }
        text:
          - a family well known to the police
      - when: { background: soldier }
        text: [an army family]
      - when: { background: merchant }
        text:
          - a family that lives over its store
      - when: { background: hermit }
        text:
          - a family that lives off the grid
      - when: { background: entertainer }
        text: [a family of wedding musicians]
      - when: { background: artisan }
        text: [a family of mechanics]
      - when: { background: sailor }
        text: [a fishing family]
    standing:
      - when: { social_class: peasant }
        text:
          - "{Self.again} is paid by the day, and is never more than a week from the street."
      - when: { social_class: commoner }
        text:
          - "{Self.again} rents two rooms over a dry cleaner, and is a little behind on the car."
      - when: { social_class: merchant }
        text:
          - "{Self.again} also owns a share in a car wash, and goes to the chamber of commerce breakfasts."
      - when: { social_class: noble }
        text:
          - "{Self.again} also has a trust fund, and a surname that gets calls returned."
      - when: { social_class: royalty }
        text:
          - "{Self.again} belongs to a family that has produced two governors and an airport."
      - when: { social_class: outcast }
        text:
          - "{Self.again} has no bank account and no address that would stand a visit."
      - when: { social_class: clergy }
        text:
          - "{Self.again} is ordained as well, and can do a wedding or a funeral at short notice."
      - when: { social_class: custom }
        text:
          - By rank {self.they} {self~be} counted as {social_class}.
    introduction:
      - "{Self} of {home} is {worker}."
      - "{Self}, {worker}, lives in {home}."
      - "{Self} works in {home} as {worker}."
      - "{Self} ended up in {home} as {worker}."
      - On the east side of {home} lives {self}, {worker}.
      - Now based in {home}, {self} is {worker}.
      - To {self.their} neighbors in {home}, {self} is {worker}.
      - "{Self} pays the rent in {home} as {worker}."
      - when: { described: true }
        text:
          - "{Self} is {a folk} in {home} who {does}."
          - "{A folk} in {home}, {self} {does}."
      - when: { described: false }
        text: ["{Self} is {a folk} in {home}."]
    present:
      - "{Self.again} now lives in {home} as {worker}."
      - These days {self.again} works in {home} as {worker}.
      - Today {self.again} lives in {home}, {worker}.
      - For now {self.again} pays the rent in {home} as {worker}.
    gear_detail:
      - when: { gear: [bow, crossbow, spear] }
        text:
          - It is registered to somebody who died in another state.
          - "{Self.they} {self~clean} it on Sundays, with the radio on."
          - It has never been fired at anything but paper.
          - The permit for it ran out in March.
          - It lives in the trunk, under the spare tire.
          - It came from a pawnshop, with somebody else's initials on it.
      - when: { gear: [sword, dagger, axe, mace] }
        text:
          - "{Self.they} {self~have} an innocent reason ready for carrying it."
          - The handle is wrapped in hockey tape.
          - It rides under the driver's seat.
          - So far it has been used mostly on packaging.
          - It was borrowed from a neighbor who has since moved.
          - It has been confiscated twice and bought back once.
      - when: { gear: staff }
        text:
          - It was a present from a worried relative.
          - It is always at the very bottom of the bag.
          - "{Self.they} {self~test} it on the first of every month."
          - It came from a hardware store, the morning after a bad night.
          - A strip of glow tape makes it easy to find in the dark.
          - It is kept in the pocket that does not have the keys.
      - when: { gear: [light, robes, leather, cloak, magical] }
        text:
          - One pocket holds a year of parking stubs.
          - It was left at {self.their} place by somebody who never came back for it.
          - A dry cleaner's tag is still stapled inside.
          - There is a twenty sewn into the lining, for cab fare.
          - It is too warm for the season, and worn anyway.
          - A coffee stain on the cuff has survived three washes.
          - It is a size too big, and was on sale.
          - An old visitor's sticker has fused to the front.
          - A pen has leaked in the inside pocket.
          - It smells faintly of somebody else's cigarettes.
      - when: { gear: [medium, heavy, chainmail, plate, helmet, shield] }
        text:
          - Another department's name has been scraped off it.
          - It is a year past the date on its label.
          - "{Self.their} blood type is written inside in marker."
          - It has one dent, which {self.they} will show to anyone.
          - It was bought online, from a seller with no reviews.
      - when: { gear: boots }
        text:
          - The laces do not match.
          - They have been resoled twice.
          - The left one squeaks on hospital floors.
          - There is a spare key under one insole.
          - Road salt has left a white line on both.
          - They were bought for a job that lasted a week.
      - when: { gear: gloves }
        text:
          - One fingertip has been cut off, for the phone.
          - They live on the dashboard.
          - They are the third pair this year.
      - when: { gear: accessory }
        text:
          - It was a leaving present from a job that {self.they} hated.
          - "{Self.they} {self~fiddle} with it when lying."
          - It has been to the pawnshop and back several times.
          - It is engraved with a date that {self.they} will not explain.
          - It was the only thing that {self.they} asked for from a parent's house.
          - It turned up in the glove box of a used car.
      - when: { gear: toy }
        text:
          - It has {self.their} name on it in marker.
          - It came from a yard sale.
          - It goes everywhere, including the bath.
      - when: { gear: handed_down }
        text:
          - It used to be an older cousin's.
          - It was bought with summer job money.
          - It is not allowed at school.
      - when: { gear: custom }
        text:
          - "{Self.they} {self~keep} the receipt, just in case."
          - It was ordered online, late at night.
