names:
  lines:
    thing_custom:
      - id: thing_custom_creature
        tags: [names_lore]
        when: { family: creature }
        text:
          - "Visitors are taught a way of walking that is supposed not to interest the {noun}."
          - Local undertakers offer a reduced rate to anyone who announces a plan to catch it.
          - The only picture made from life is mostly blur, and is treasured.
          - "School is let out early on days when the {noun} has been heard."
          - "Insurance in {town} covers fire and theft, and has a separate page for the {noun}."
          - "People who live near the {noun} resent outsiders who call it dangerous, and also those who do not."
          - "A museum displays the gate that the {noun} once leaned on."
          - "Politicians in {town} promise to deal with the {noun} before every election."
          - Its habits are taught in school as a set of rules that rhyme.
          - "Anyone who has seen the {noun} twice is expected to start giving lectures."
          - "Travelers leave the first bite of a meal on a stone for the {noun}."
          - "A law in {town} still excuses lateness caused by the {noun}."
          - Children dare each other to shout the name from the edge of town.
          - Each sighting is recorded in a book that now runs to nine volumes and one reliable page.
          - Houses in its territory are built with no windows on one side.
          - "An official of {faction} draws a salary for watching the {noun}, and has never seen it."
          - "Those who have met the {noun} and lived are given the seat nearest the door."
          - Dogs in the district are never given a name that sounds like this one.
          - "Dreaming of the {noun} is taken to mean that a debt is about to be called in."
          - "The {noun} was quiet throughout {calamity}, which people found more frightening than anything else."
          - "Naturalists have classified the {noun} three times, and withdrawn each paper."
          - "A strong drink is named after the {noun}, because of how the next morning feels."
          - Tax assessors allow a discount on land within a day of its haunts.
          - "Old people claim that the {noun} was bigger when they were young."
          - Pointing toward its home is rude, so locals give directions with their elbows.
          - "A society in {town} meets monthly to defend its reputation."
          - "A chair is carried out of town each autumn, in case the {noun} should want to negotiate."
          - "People who claim to have seen the {noun} are asked one question, which is kept secret."
          - "A group of stars is named after the {noun}, and looks nothing like it."
          - "Anything that goes missing from a locked room is put down to the {noun}."
          - "A branch of {faction} carries the {noun} on its banner, without its consent."
          - Scholars use a longer name, and are no safer for it.
          - "Bakers in {town} sell a pastry in its shape, to be eaten head first."
          - "A wrestling club in {town} has borrowed the name, and worries about it."
          - "People use a flattering nickname when they think that the {noun} might be near."
          - "A dance named after the {noun} imitates its walk."
          - "The name first appears in a complaint filed after {event}."
          - Stubborn children are called by its name.
          - "Masks of the {noun} are worn once a year, and burned afterward."
          - "The {noun} is said to look up when the name is spoken."
      - id: thing_custom_dragon
        tags: [names_lore]
        when: { category: dragon }
        text:
          - Coins that have been in its hoard are still warm, and trade above their face value.
          - Envoys to the dragon are chosen for their patience and their lack of jewelry.
          - "The {noun} has other names, but finds this one flattering."
          - "Years in which the {noun} was seen are named after it."
          - Tribute must be addressed correctly, or it comes back burned.
      - id: thing_custom_beast
        tags: [names_lore]
        when: { category: beast }
        text:
          - Young hunters are taken to see its claw marks, and asked to reach as high.
          - Nobody sets traps in the season when the beast is thought to have young.
          - Hunters use the name only after the hunt.
          - "Herders blame the {noun} for every loss, including those that they sold."
          - Its tracks are taken as the sign of a hard season.
      - id: thing_custom_monster
        tags: [names_lore]
        when: { category: monster }
        text:
          - Doors in the district have a second bolt, which is called by its name.
          - The names of those taken by the monster are read out before its own is spoken.
          - Parents use the name to get children indoors.
          - The name is the last word of the only survivor's report.
          - No two descriptions agree on anything but the name.
      - id: thing_custom_spirit
        tags: [names_lore]
        when: { category: spirit }
        text:
          - A window is left open a finger's width for the spirit, even in frost.
          - Deeds to the property list the spirit among the fixtures.
          - "New tenants greet the {noun} by name when they move in."
          - Saying the name three times is thought rude rather than dangerous.
          - "A place is laid for the {noun} once a year."
      - id: thing_custom_mount
        tags: [names_lore]
        when: { category: mount }
        text:
          - Visitors are warned to keep their hats out of its reach.
          - Its riders learn to fall to the left, where it takes care not to step.
          - A bench outside the stable is reserved for people who just come to look.
          - The animal sulks for a day whenever another is praised in its hearing.
          - Its old saddle is used to seat guests of honor.
          - Trainers describe a perfect turn by saying the name and nothing else.
          - Nobody hurries the animal through a gate, since the affair of the gatepost.
          - It is allowed one unexplained stop on every journey.
          - The stable keeps a goat whose only job is to be its friend.
          - New grooms are introduced to the animal formally, and hired if it does not turn away.
          - Its cast-off harness is cut up and sold as charms for travelers.
          - "A baker in {town} sets aside yesterday's buns under its name."
          - The animal stops at every door where it was once given a treat, so journeys are planned accordingly.
          - Its portrait hangs in the owner's hall, above those of the family.
          - Riders are told to say the name once, politely, and then wait.
          - "It leads the yearly procession in {town}, and knows the route better than the band."
          - No one else's animal is put in its stall, even when it is away for months.
          - Its feed is tasted first, a courtesy that the owner does not get.
          - Breeders use the name for a particular stubborn set of the head.
          - Toll keepers wave the animal through and charge only the rider.
          - A ribbon is added to its bridle for each rider brought home alive.
          - The animal is told of any death in the household, before the neighbors are.
          - Couriers measure distances by how far it could go between meals.
          - "It was ridden out of {calamity} with three children on its back, who still visit."
          - "Falling off it is a qualification for joining a dining club in {town}."
          - The saddler keeps a wooden model of its back, and shows it to visitors.
          - Its birthday is a half holiday for the stable hands.
          - Thieves have taken the animal twice, and both times brought it back.
          - Young animals are stabled beside it to learn manners.
          - A skipping rhyme counts the fences that it has broken.
          - The owner's will provides it with a field, a servant and a view.
          - Nobody mounts it from the right, and those who have tried show the scar.
          - It is excused from work on the anniversary of its greatest race.
          - Brides borrow the animal for the ride to the wedding, since it cannot be hurried.
          - "Its tracks are known on every road out of {town}, and people report them like news."
          - The name is whistled rather than spoken, on two falling notes.
          - Offers to buy the animal are kept on a nail in the stable, unanswered.
          - It will cross any bridge but one, and engineers have been sent to look at that one.
          - Old soldiers salute the animal and ignore whoever is riding it.
          - The stable clock is set by when it starts demanding breakfast.
          - A riding school uses the name for its highest grade, which no pupil has reached.
          - Its doctor is better paid than the family's, and is sometimes consulted for both.
          - Wooden toys in its likeness are sold at the fair, with one ear correctly bent.
          - The animal drinks first at any trough, by an arrangement that the others understand.
          - Riders who have been carried by it nod to one another in the street.
          - "An inn on the road to {town} keeps a stall ready, on the strength of one visit."
          - Its name is entered in races that it will not run, to frighten off the competition.
          - Whoever grooms it last at night is supposed to tell it the plans for the morning.
          - Grooms say the name softly, since it knows when it is being discussed.
          - The name is worked into its harness in brass.
          - "Gamblers in {town} use the name for any sure thing."
          - Its offspring are all given names with the same first sound.
          - "The {noun} was renamed on being sold, and ignored everyone until the old name came back."
          - "Children are lifted up to touch the {noun} for luck."
          - "The name is on the roll of {faction}, with a rank and a ration."
          - "The {noun} carried the news of {event}, and has been spoiled ever since."
          - Its breeder gives the name to one animal in each generation.
          - "The {noun} answers to the name only when there is food."
          - Its riders are remembered by its name rather than their own.
