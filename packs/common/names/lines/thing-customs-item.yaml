names:
  lines:
    thing_custom:
      - id: thing_custom_item
        tags: [names_lore]
        when: { family: item }
        text:
          - "Appraisers refuse to put a figure on the {noun}, and send a large bill for refusing."
          - An owner who goes bankrupt may keep a bed, a coat and this.
          - "Visitors who ask to see the {noun} are first shown a copy, to find out what they know."
          - "The {noun} is never moved on the anniversary of {event}."
          - "Whoever cleans the {noun} is paid in advance and searched afterward."
          - "The {noun} has its own seat at certain ceremonies, ahead of several living officials."
          - "Children in {town} play a hiding game in which a stick stands for the {noun}."
          - Auctioneers open with the name when they want a room to go quiet.
          - "A judge once ruled that the {noun} could be called as a witness."
          - "Each new owner spends one night alone with the {noun} before showing it to anyone."
          - "Giving someone a model of the {noun} is a way of asking them to take on a hard job."
          - Museums label a bare stand with the name, in hope.
          - "An heir who cannot recite the earlier owners in order forfeits the {noun} to the next in line."
          - "The {noun} must leave a house by the same door that it came in."
          - "Repairs to the {noun} are made in a different color, so that no one can be accused of hiding them."
          - "Owners of the {noun} do not mention it at table, and guests are expected not to ask."
          - "Soldiers of {faction} once marched three days out of their way to look at the {noun}."
          - "The {noun} has been taxed as furniture, as a relic and once as livestock."
          - "Anyone who returns the {noun} to its owner may ask one question and have a true answer."
          - Scholars date other pieces by whether they were made before or after this one.
          - "Treaties have twice had a clause added to say who keeps the {noun}."
          - "Each owner adds one line to a record that travels with the {noun}."
          - "Swearing falsely on the {noun} is supposed to bring on a stammer."
          - "The {noun} is shown in public once a year, for about a minute."
          - "The {noun} may be inherited, won or stolen, but buying it is bad luck."
          - The name is better known than that of anyone who has owned it.
          - Insurers refuse any policy in which the name appears.
          - "The {noun} was once pledged for a whole town's debts, and redeemed with an hour to spare."
          - Thieves use the name for a job that is not worth the fame.
          - "An older name was dropped after {event}."
          - Collectors lower their voices when they say the name.
          - "The name appears in an inventory of {faction}, with the location scraped away."
          - "People who have never seen the {noun} use the name for anything too good to lend."
          - "Customs officers in {town} have standing orders about the name."
          - A play of the same name gets nearly every fact wrong.
          - Pawnbrokers hear the name about once a week, and no longer look up.
          - "Dealers in {town} attach the name to any number of fakes."
          - By custom the name is told to each new owner by the last.
          - "The {noun} is listed by name in two wills and one confession."
      - id: thing_custom_weapon
        tags: [names_lore]
        when: { category: weapon }
        text:
          - The weapon is laid on the table during peace talks, pointing at neither side.
          - Recruits are allowed to hold the weapon once, on the night before their first fight.
          - A tally of lives spared is kept on one side of the grip, and the other side is left smooth.
          - Whoever surrenders to its bearer is guaranteed a meal and a hearing.
          - A guard position is named after the weapon, and is no longer taught to beginners.
          - The weapon is never handed over directly, but set down for the other to pick up.
          - Its bearer must say the name aloud before using it, as fair warning.
          - "The {noun} went unnamed until its first battle."
          - Veterans use the name for any argument that ends a discussion.
      - id: thing_custom_armor
        tags: [names_lore]
        when: { category: armor }
        text:
          - Its dents are numbered, and attendants are examined on the story of each.
          - A new wearer must sleep in the armor for three nights before fighting in it.
          - Between wearers the armor stands facing the door, with a lamp lit beside it.
          - Enemies who recognize the armor have been known to ask for a different opponent.
          - Each wearer's name is scratched inside, under its own.
          - "The {noun} has been repaired so often that only the name is original."
          - "The {noun} is lent, never given, and must be returned in person."
      - id: thing_custom_artifact
        tags: [names_lore]
        when: { category: artifact }
        text:
          - Its keepers work in pairs, and are changed before they can become friends.
          - Visitors may look at the artifact only in a mirror, by a rule that is older than its reason.
          - Every theory about the artifact is written in one ledger, and crossed out in another ink.
          - The room where the artifact is kept has never needed dusting.
          - "Inventories list the {noun} under a duller name to discourage thieves."
          - Three collectors claim to hold the real one.
          - What its makers called it is not known.
      - id: thing_custom_potion
        tags: [names_lore]
        when: { category: potion }
        text:
          - The first drop from each bottle is spilled on the floor, for the patient who tested it.
          - "Soldiers of {faction} are issued one dose and trade it for boots."
          - The potion is traditionally taken standing up, with a friend close behind.
          - Makers sing a particular song while stirring, because it is just the right length.
          - "A bottle is built into the wall of every new clinic in {town}."
          - Judges will not accept testimony given within a day of a dose.
          - The stain that the potion leaves on the tongue has ended several alibis.
          - Every family claims to have a better version, made with more onion.
          - Children are given a spoonful of colored water under the same name.
          - "Connoisseurs say that nothing bottled since {event} is worth swallowing."
          - Offering a guest the potion implies that they look terrible.
          - The dregs are poured on vegetable beds, with results that win prizes.
          - Ships' captains keep the potion in the same locker as the pay.
          - A dose taken on credit is believed not to work.
          - Its smell clings to the makers, who tend to marry one another.
          - The bottle has a ridged neck, so that it can be found in the dark.
          - Temperance preachers denounce the potion by name, which is its only advertising.
          - "Border guards in {town} test each shipment on the same elderly volunteer."
          - The recipe is divided between two people, who may not travel together.
          - Old bottles are refilled so often that some labels are older than their owners.
          - It is good manners to look away while someone takes a dose.
          - Nurses can tell a real dose from a false one by the face that the patient makes.
          - The potion is brewed only in cold months, and sold mostly in hot ones.
          - Gamblers check one another's breath for it before a serious game.
          - "During {calamity} the potion passed as money, and some prices are still quoted in doses."
          - The warning on the label has grown by one line for each lawsuit.
          - Actors take a drop before going on, and blame it for whatever follows.
          - Whoever finishes a bottle must buy the next, so most hold one last drop for years.
          - Cats gather wherever the potion is being made.
          - A sealed dose is buried with those who die far from a doctor.
          - Rich patients take the potion with honey, which is known to spoil it.
          - Students pool their money for one bottle before examinations, and argue about the shares.
          - "Dealers in {town} put the name on any bottle of the right color."
          - "Grandmothers prescribe the {noun} by name for complaints that it does not treat."
          - "The {noun} was sold under a duller name until {calamity} created a demand."
          - The name is pressed into the seal, and forgers always get one letter wrong.
          - Athletes must swear that they have not had any.
          - "Healers call the {noun} something longer and charge accordingly."
          - Its taste is the standard against which bad cooking is measured.
          - A dose is a customary gift to anyone setting out on a long journey.
          - Two families have been in court for decades over the right to the name.
          - Empty bottles with the label on are kept for show.
          - Sellers may use the name only if they follow the old recipe.
          - "Asking for the {noun} by name tells the seller more than most buyers intend."
          - The name has become slang for any unlikely cure.
      - id: thing_custom_book
        tags: [names_lore]
        when: { category: book }
        text:
          - Readers sign the last page, and there are far fewer names there than on the first.
          - Students swear that sleeping on the book works as well as reading it.
          - Lending the book is regarded as a proposal of lifelong friendship.
          - Booksellers know the title, and will ask who sent you.
          - "The {noun} is quoted far more often than it is read."
          - "Owners shelve the {noun} under a false title."
