characters:
  ties:
    - id: modern_sponsor
      type: mentor
      tone: [grim, heroic]
      text: "{Self.again} has a sponsor, {friend}, who picks up at any hour and has heard it all twice."
      description: "{Friend} has nineteen years sober and a terrible car."
    - id: modern_carpool
      type: ally
      tone: [wry, cosy]
      text: The whole story has come out in installments to {friend}, who shares the drive to work.
      description: "{Friend} has begun taking the long way, to hear the end."
    - id: modern_wrong_number
      type: ally
      tone: [wry, cosy]
      text: "{Self.again} once texted all of it to a wrong number, and the number, {friend}, wrote back with a plan."
      description: "{Friend} and {self} have still never met in daylight."
    - id: modern_retired_detective
      asserts: [not outdone, not guilty]
      type: mentor
      tone: [grim, heroic]
      text: A retired detective named {friend} has taken it up, for want of anything else to do with the dining room wall.
      description: "{Friend} still calls {self} by surname, like a witness."
    - id: modern_legal_aid
      asserts: [not outdone, not guilty]
      type: ally
      tone: [heroic, wry]
      text: A legal aid lawyer, {friend}, gives it the eleven minutes a week that are not spoken for.
      description: "{Friend} eats lunch out of the courthouse vending machine, and returns every call."
    - id: modern_night_clerk
      type: ally
      tone: [grim, cosy]
      text: The only one awake when {self.again} needs to talk is {friend}, who works nights at the gas station.
      description: "{Friend} has stopped charging for the coffee."
    - id: modern_shared_custody
      type: romantic
      tone: [wry, cosy]
      text: "{Self.again} has been telling it to an ex, {friend}, when they hand over the dog, and the handovers have been getting longer."
      description: "{Friend} keeps finding things of {self's} that need returning."
    - id: modern_sibling_couch
      asserts: [not outdone]
      type: family
      tone: [heroic, cosy]
      text: "{Self.again's} {friend_sibling} {friend} drove nine hours on hearing of it, and brought an air mattress."
      description: "{Friend} has reorganized the kitchen, and is not sorry."
    - id: modern_local_reporter
      asserts: [not outdone, not guilty]
      type: ally
      tone: grim
      text: A reporter named {friend} has had the story turned down by three editors, and keeps the notes in the car.
      description: "{Friend} is the last full-time employee of the local paper."
    - id: modern_support_group
      asserts: [not outdone]
      type: ally
      tone: [grim, cosy]
      text: At a Tuesday group in a church basement {self.again} met {friend}, who stacks the chairs and does not give advice.
      description: "{Friend} has never said what brought {friend.them} there."
    - id: modern_teen_neighbor
      type: ally
      tone: [wry, cosy]
      text: A neighbor's grown child, {friend}, has found out more about {foe} in one evening online than {self.again} did in a year.
      description: "{Friend} is paid in rides."
    - id: modern_dating_app
      type: romantic
      tone: [wry, heroic]
      text: "{Self.again} blurted it all out on a first date, and {friend} asked for a second one and a copy of the documents."
      description: "{Friend} has made a spreadsheet, which is how {friend.they} {friend~show} affection."
    - id: modern_old_coach
      type: mentor
      tone: [heroic, cosy]
      text: "{Self.again's} high school coach, {friend}, still phones on Sundays to ask what the game plan is."
      description: "{Friend} believes that most things can be fixed by running laps."
    - id: modern_mechanic_cousin
      type: family
      tone: [heroic, wry]
      text: A cousin, {friend}, has offered the use of a tow truck and no questions.
      description: "{Friend} has been waiting for years for the family to need a tow truck."
    - id: modern_mail_carrier
      type: ally
      tone: [cosy, wry]
      text: The mail carrier, {friend}, worked it out from the envelopes, and now brings the bad ones to the door in person.
      description: "{Friend} is forty minutes behind on the route most days."
    - id: modern_night_nurse
      type: romantic
      tone: [grim, heroic]
      text: "{Friend}, who lives with {self} and works opposite shifts, has left a note on the fridge every day since that says to keep going."
      description: "{Friend} and {self} overlap for about an hour a day, and do not waste it."
    - id: modern_bowling_team
      type: ally
      tone: [cosy, wry]
      text: "{Self.again's} bowling partner, {friend}, has never mentioned it, and has not let {self.them} pay for a game since."
      description: "{Friend} expresses sympathy by the pitcher."
    - id: modern_paralegal_aunt
      asserts: [not outdone, not guilty]
      type: family
      tone: [wry, heroic]
      text: "{Self.again's} {friend_elder} {friend} typed for a judge for thirty years, and knows which forms frighten people."
      description: "{Friend} keeps a notary's stamp in the glove compartment."
    - id: modern_bail_agent
      type: ally
      tone: [grim, wry]
      text: A bail agent named {friend}, who owes {self} a favor, has offered to look into {foe} and call it even.
      description: "{Friend} knows where everybody's mother lives."
    - id: modern_former_cop
      asserts: [not outdone, not guilty]
      type: ally
      tone: grim
      text: The one officer who took it seriously, {friend}, now works security at a mall and keeps the file in a locker.
      description: "{Friend} kept a copy of the file, and has lost a pension over it."
    - id: modern_pharmacist
      asserts: [not outdone]
      type: ally
      tone: [grim, heroic]
      text: A pharmacist named {friend} noticed what {self.again} had started buying, and came around the counter to ask.
      description: "{Friend} has put {friend.their} own number on the label."
    - id: modern_union_rep
      type: mentor
      tone: [grim, heroic]
      text: "{Self.again's} old shop steward, {friend}, has treated it as a grievance from the start."
      description: "{Friend} has lost bigger fights than this, and lists them for comfort."
    - id: modern_cab_driver
      type: ally
      tone: [heroic, wry]
      text: A cab driver named {friend} heard it on one long fare, and turned off the meter.
      description: "{Friend} can be anywhere in {home} in eleven minutes."
    - id: modern_foster_sibling
      asserts: [not outdone]
      type: family
      tone: [grim, heroic]
      text: "{Friend}, who shared a foster home with {self.them} for one year, turned up without being called."
      description: "{Friend} still eats with one arm around the plate."
    - id: modern_librarian
      type: ally
      tone: [heroic, cosy]
      text: A reference librarian, {friend}, has been quietly ordering everything that bears on it.
      description: "{Friend} regards a closed record as a personal remark."
    - id: modern_laundromat
      type: romantic
      tone: [cosy, wry]
      text: "{Self.again} has been telling it to {friend} at the laundromat, and both have begun washing things that are clean."
      description: "{Friend} owns a washing machine."
    - id: modern_prison_letters
      type: family
      tone: grim
      text: The best advice has come from a cousin, {friend}, by way of a prison phone, fifteen minutes at a time.
      description: "{Friend} has had a long while to think about mistakes."
    - id: modern_online_friend
      type: ally
      tone: wry
      text: The one who knows most is {friend}, a voice on a headset with whom {self.again} has played the same game for nine years.
      description: "{Friend} has offered to fly in, and has never said from where."
    - id: modern_super
      asserts: [not outdone]
      type: ally
      tone: [heroic, cosy]
      text: The building's superintendent, {friend}, has changed {self.their} locks unasked, and tells callers that nobody lives there.
      description: "{Friend} has a bad memory for tenants, when required."
    - id: modern_er_doctor
      asserts: [not outdone]
      type: ally
      tone: grim
      text: An emergency room doctor, {friend}, treated {self} for what was not a heart attack, asked the right question, and has stayed in touch.
      description: "{Friend} answers texts at four in the morning, in full sentences."
    - id: modern_hairdresser
      type: ally
      tone: [cosy, wry, heroic]
      text: "{Friend}, who has cut {self.their} hair for years, has stopped charging and started asking around."
      description: "{Friend} can get a question to anyone in {home} within six weeks."
    - id: modern_crossing_guard
      asserts: [not outdone]
      type: ally
      tone: [cosy, heroic, grim]
      text: The crossing guard on the corner, {friend}, has taken to writing down the plates of cars that slow outside {self.their} door.
      description: "{Friend} has filled two notebooks."
    - id: modern_former_boss
      type: mentor
      tone: [grim, heroic, wry]
      text: An old boss, {friend}, who once fired {self.them}, has turned out to be the one who returns calls.
      description: "{Friend} still thinks that the firing was correct."
    - id: modern_stepparent
      asserts: [not outdone, not guilty]
      type: family
      tone: [cosy, grim, heroic]
      text: A step-parent, {friend}, whom {self.again} was never nice to, has remortgaged a house to help.
      description: "{Friend} has never brought up the teenage years."
    - id: modern_food_cart
      type: ally
      tone: [cosy, wry, grim]
      text: "{Friend} runs the coffee stand by the courthouse, hears everything, and passes on what matters with the change."
      description: "{Friend} knows every judge by order."
    - id: modern_translator
      asserts: [not outdone, not guilty]
      type: ally
      tone: [grim, heroic, cosy]
      text: A neighbor, {friend}, has gone along to every interview about it since, and writes down what is said.
      description: "{Friend} wears a suit for it, and is often taken for a lawyer."
    - id: modern_gym_partner
      type: ally
      tone: [heroic, wry, grim]
      text: "{Friend} from the gym has made {self} turn up at six every morning since, on the theory that it cannot hurt."
      description: "{Friend} honks."
    - id: modern_college_roommate
      type: ally
      tone: [wry, cosy, grim]
      text: A college roommate, {friend}, resurfaced after years to say that this was the first interesting thing to happen to either of them.
      description: "{Friend} sells dental software, and is desperate to be needed."
