characters:
  jobs:
    - { id: army_pensioner, title: army pensioner, when: { role: warrior }, does: "sleeps in a chair facing the door" }
    - {
        id: asylum_attendant,
        title: asylum attendant,
        when: { role: warrior },
        does: "can tell from the quiet which ward to run to",
      }
    - {
        id: police_constable,
        title: police constable,
        when: { role: warrior },
        bent: official,
        does: "walks one street of the beat down the middle",
      }
    - {
        id: night_watchman,
        title: night porter,
        when: { role: warrior },
        does: "has stopped writing down the noise on the third floor",
      }
    - {
        id: lifeboat_coxswain,
        title: lifeboat coxswain,
        when: { role: warrior },
        bent: kind,
        does: "counts the rescued twice, and has had different answers",
      }
    - {
        id: fairground_boxer,
        title: fairground boxer,
        when: { role: warrior },
        class: outcast,
        does: "once went six rounds with a volunteer who was not breathing",
      }
    - {
        id: retired_colonel,
        title: retired colonel,
        when: { role: warrior },
        class: noble,
        does: "will not have a drum in the house",
      }
    - {
        id: prison_warder,
        title: prison warder,
        when: { role: warrior },
        bent: official,
        does: "sits up with the condemned, and sometimes for a night or two after",
      }
    - {
        id: quarry_foreman,
        title: quarry foreman,
        when: { role: warrior },
        class: peasant,
        does: "knows which face is not to be blasted",
      }
    - { id: medium, title: medium, when: { role: mage }, does: "fakes the knocks to cover the real ones" }
    - {
        id: antiquary,
        title: antiquary,
        when: { role: mage },
        class: noble,
        does: "has put back more than one thing that took years to dig up",
      }
    - {
        id: dowser,
        title: dowser,
        when: { role: mage },
        class: peasant,
        does: "is hired to find water and is tactful about the rest",
      }
    - {
        id: dealer_in_rare_books,
        title: dealer in rare books,
        when: { role: mage },
        class: merchant,
        does: "keeps one shelf with the spines to the wall",
      }
    - {
        id: wart_charmer,
        title: wart charmer,
        when: { role: mage },
        class: peasant,
        does: "does not say where the warts go",
      }
    - {
        id: mesmerist,
        title: mesmerist,
        when: { role: mage },
        bent: shady,
        does: "has one subject who never altogether came back",
      }
    - {
        id: amateur_astronomer,
        title: amateur astronomer,
        when: { role: mage },
        does: "has been watching one star get closer",
      }
    - {
        id: tea_leaf_reader,
        title: tea-leaf reader,
        when: { role: mage },
        class: outcast,
        does: "sometimes washes the cup and returns the fee",
      }
    - {
        id: cathedral_librarian,
        title: cathedral librarian,
        when: { role: mage },
        class: clergy,
        does: "holds the key to the press that is not in the catalogue",
      }
    - {
        id: body_snatcher,
        title: body snatcher,
        when: { role: rogue },
        class: outcast,
        bent: shady,
        does: "has twice found the work already done from below",
      }
    - {
        id: housebreaker,
        title: housebreaker,
        when: { role: rogue },
        class: outcast,
        bent: shady,
        does: "left one house by the upstairs window, with nothing",
      }
    - { id: locksmith, title: locksmith, when: { role: rogue }, does: "is often asked to put the bolt on the outside" }
    - { id: hotel_porter, title: hotel porter, when: { role: rogue }, does: "knows which room to say is being painted" }
    - {
        id: smuggler,
        title: smuggler,
        when: { role: rogue },
        bent: shady,
        does: "leaves one keg on the beach every run, and never asks for whom",
      }
    - {
        id: chimney_sweep,
        title: chimney sweep,
        when: { role: rogue },
        class: peasant,
        does: "knows which houses have more flues than fireplaces",
      }
    - {
        id: dealer_in_curios,
        title: dealer in curios,
        when: { role: rogue },
        class: merchant,
        does: "prices some things to be gone by nightfall",
      }
    - {
        id: country_doctor,
        title: country doctor,
        when: { role: healer },
        does: 'writes "heart failure" when there is no other way to put it',
      }
    - {
        id: district_nurse,
        title: district nurse,
        when: { role: healer },
        bent: kind,
        does: "makes one call each week that is not on the list",
      }
    - {
        id: midwife,
        title: midwife,
        when: { role: healer },
        class: peasant,
        does: "counts the fingers before letting anyone look",
      }
    - {
        id: alienist,
        title: alienist,
        when: { role: healer },
        class: merchant,
        does: "has begun to find the patients' accounts consistent",
      }
    - {
        id: police_surgeon,
        title: police surgeon,
        when: { role: healer },
        bent: official,
        does: "keeps a private drawer of things found in stomachs",
      }
    - {
        id: dispensing_chemist,
        title: dispensing chemist,
        when: { role: healer },
        class: merchant,
        does: "knows who in town is not sleeping",
      }
    - {
        id: veterinary_surgeon,
        title: veterinary surgeon,
        when: { role: healer },
        does: "has delivered lambs that had to be reported to the rector",
      }
    - {
        id: hospital_almoner,
        title: hospital almoner,
        when: { role: healer },
        class: clergy,
        does: "writes to the next of kin, and is sometimes answered by the patient",
      }
    - {
        id: police_inspector,
        title: police inspector,
        when: { role: hybrid },
        bent: official,
        does: "keeps the unsolved cases at home, in date order",
      }
    - {
        id: inquiry_agent,
        title: inquiry agent,
        when: { role: hybrid },
        does: "finds missing people, and does not always tell the family",
      }
    - {
        id: newspaper_reporter,
        title: newspaper reporter,
        when: { role: hybrid },
        does: "has had the best three stories of a career spiked",
      }
    - {
        id: insurance_assessor,
        title: insurance assessor,
        when: { role: hybrid },
        class: merchant,
        does: "can tell when a fire was set from a good motive",
      }
    - {
        id: psychical_researcher,
        title: psychical researcher,
        when: { role: hybrid },
        does: "has exposed ninety hauntings and moved house after the other one",
      }
    - {
        id: coroners_officer,
        title: coroner's officer,
        when: { role: hybrid },
        bent: official,
        does: "is first into the room, and opens the window",
      }
    - {
        id: spirit_photographer,
        title: spirit photographer,
        when: { role: hybrid },
        bent: shady,
        does: "paints the ghosts in, and lately has had to paint some out",
      }
    - {
        id: diocesan_exorcist,
        title: diocesan exorcist,
        when: { role: paladin },
        class: clergy,
        does: "is listed in the directory as an inspector of drains",
      }
    - {
        id: lay_preacher,
        title: lay preacher,
        when: { role: paladin },
        class: peasant,
        does: "preaches with one eye on the back pew",
      }
    - {
        id: prison_chaplain,
        title: prison chaplain,
        when: { role: paladin },
        class: clergy,
        does: "has heard the same last words from five different men",
      }
    - {
        id: returned_missionary,
        title: returned missionary,
        when: { role: paladin },
        class: clergy,
        does: "made no converts, and was very nearly made one",
      }
    - {
        id: churchwarden,
        title: churchwarden,
        when: { role: paladin },
        does: "locks the church at dusk from a sense of fairness to both sides",
      }
    - {
        id: gamekeeper,
        title: gamekeeper,
        when: { role: ranger },
        class: peasant,
        does: "leaves one covert unshot and unvisited",
      }
    - {
        id: shepherd,
        title: shepherd,
        when: { role: ranger },
        class: peasant,
        does: "counts the flock at night and hopes for no more than yesterday",
      }
    - {
        id: marsh_guide,
        title: marsh guide,
        when: { role: ranger },
        class: peasant,
        does: "tells clients not to answer if they hear their names",
      }
    - {
        id: rat_catcher,
        title: rat catcher,
        when: { role: ranger },
        class: outcast,
        does: "worries about the houses that have none",
      }
    - {
        id: poacher,
        title: poacher,
        when: { role: ranger },
        class: outcast,
        bent: shady,
        does: "has let some things out of the snares and apologized",
      }
    - { id: land_surveyor, title: land surveyor, when: { role: ranger }, does: "has one field that will not add up" }
    - {
        id: big_game_hunter,
        title: big-game hunter,
        when: { role: ranger },
        class: noble,
        does: "keeps one head in the attic, facing the wall",
      }
    - { id: ventriloquist, title: ventriloquist, when: { role: bard }, does: "books a twin room" }
    - {
        id: church_organist,
        title: church organist,
        when: { role: bard },
        class: clergy,
        does: "leaves out one pedal note, by request of the sexton",
      }
    - { id: stage_conjurer, title: stage conjurer, when: { role: bard }, does: "does one trick without knowing how" }
    - {
        id: folk_song_collector,
        title: folk song collector,
        when: { role: bard },
        does: "has eleven verses of a song and has been advised against the twelfth",
      }
    - { id: puppeteer, title: puppeteer, when: { role: bard }, class: outcast, does: "counts the puppets into the box" }
    - {
        id: writer_of_ghost_stories,
        title: writer of ghost stories,
        when: { role: bard },
        does: "has been getting corrections by post",
      }
    - {
        id: sin_eater,
        title: sin eater,
        when: { role: monk },
        class: outcast,
        does: "is paid sixpence a funeral and is not spoken to between them",
      }
    - {
        id: lay_servant_at_a_priory,
        title: lay servant at a priory,
        when: { role: monk },
        class: clergy,
        does: "carries meals to a cell that was walled up long ago",
      }
    - {
        id: watcher_of_the_dead,
        title: watcher of the dead,
        when: { role: monk },
        class: peasant,
        does: "sits up with corpses and does not encourage conversation",
      }
    - {
        id: hospice_porter,
        title: hospice porter,
        when: { role: monk },
        bent: kind,
        does: "knows who will go in the night, and brings them the good blanket",
      }
    - {
        id: undertaker,
        title: undertaker,
        when: { role: civilian },
        class: merchant,
        does: "uses longer screws for certain families",
      }
    - {
        id: sexton,
        title: sexton,
        when: { role: civilian },
        class: peasant,
        does: "knows which graves need topping up",
      }
    - {
        id: postal_clerk,
        title: postal clerk,
        when: { role: civilian },
        does: "holds back the letters that come from the deceased",
      }
    - {
        id: schoolteacher,
        title: schoolteacher,
        when: { role: civilian },
        does: "has one more drawing on the wall than there are children",
      }
    - {
        id: railway_signaler,
        title: railway signaler,
        when: { role: civilian },
        does: "clears the line every night for a train that is not in the book",
      }
    - {
        id: lighthouse_keeper,
        title: lighthouse keeper,
        when: { role: civilian },
        does: "has orders to put the light out on one night of the year",
      }
    - {
        id: lodging_house_keeper,
        title: lodging house keeper,
        when: { role: civilian },
        does: "asks for the rent of the top room in advance",
      }
    - {
        id: telephone_operator,
        title: telephone operator,
        when: { role: civilian },
        does: "does not connect calls from the old exchange",
      }
    - {
        id: piano_tuner,
        title: piano tuner,
        when: { role: civilian },
        does: "can tell when an instrument in a shut house has been played",
      }
    - {
        id: lamplighter,
        title: lamplighter,
        when: { role: civilian },
        class: peasant,
        does: "finds the same lamp out every night, and still warm",
      }
    - {
        id: net_mender,
        title: net mender,
        when: { role: civilian },
        class: peasant,
        does: "knows a tear from a cut, and a cut from an untying",
      }
    - {
        id: registrar_of_births_and_deaths,
        title: registrar of births and deaths,
        when: { role: civilian },
        bent: official,
        does: "has never got the two columns to balance",
      }
    - {
        id: taxidermist,
        title: taxidermist,
        when: { role: civilian },
        does: "turns the finished work to the wall at night",
      }
    - {
        id: laundry_hand,
        title: laundry hand,
        when: { role: civilian },
        class: peasant,
        does: "does the sheets from the big house separately",
      }
    - {
        id: well_sinker,
        title: well sinker,
        when: { role: civilian },
        class: peasant,
        does: "has capped three at no charge",
      }
    - {
        id: ferry_operator,
        title: ferry operator,
        when: { role: civilian },
        does: "goes by the waterline and not by the head count",
      }
    - {
        id: solicitor,
        title: solicitor,
        when: { role: civilian },
        class: merchant,
        does: "has one client whose instructions have been coming for ninety years",
      }
    - {
        id: dressmaker,
        title: dressmaker,
        when: { role: civilian },
        does: "keeps black in stock in the sizes that will be wanted",
      }
    - {
        id: beekeeper,
        title: beekeeper,
        when: { role: civilian },
        class: peasant,
        does: "tells the hives of every death, and is sometimes told first",
      }
    - {
        id: curate,
        title: curate,
        when: { role: civilian },
        class: clergy,
        does: "has been left in charge of a parish that the rector will not enter",
      }
    - {
        id: landowner,
        title: landowner,
        when: { role: civilian },
        class: noble,
        does: "pays a rent on the estate to somebody not named in the deeds",
      }
    - {
        id: clock_mender,
        title: clock mender,
        when: { role: civilian },
        does: "is called to the same house every week, where they all stop together",
      }
    - {
        id: museum_attendant,
        title: museum attendant,
        when: { role: civilian },
        does: "turns one exhibit back the right way each morning",
      }
    - {
        id: rag_picker,
        title: rag picker,
        when: { role: civilian },
        class: outcast,
        does: "knows the clothes of everyone who is said to have gone abroad",
      }
    - {
        id: pawnbroker_merchant,
        title: pawnbroker,
        when: { type: merchant },
        class: merchant,
        does: "has a shelf of things that people paid to leave",
      }
    - {
        id: ironmonger_merchant,
        title: ironmonger,
        when: { type: merchant },
        class: merchant,
        does: "sells a great many bolts in the autumn",
      }
    - {
        id: dealer_in_mourning_goods_merchant,
        title: dealer in mourning goods,
        when: { type: merchant },
        class: merchant,
        does: "orders stock by the look of the rooks",
      }
    - {
        id: ships_chandler_merchant,
        title: ship's chandler,
        when: { type: merchant },
        class: merchant,
        does: "sells cauls from under the counter",
      }
    - {
        id: peddler_merchant,
        title: peddler,
        when: { type: merchant },
        class: peasant,
        does: "misses out one village, whatever it costs in shoe leather",
      }
    - {
        id: auctioneer_merchant,
        title: auctioneer,
        when: { type: merchant },
        class: merchant,
        does: "sometimes takes a bid from an empty chair",
      }
    - {
        id: gunsmith_merchant,
        title: gunsmith,
        when: { type: merchant },
        class: merchant,
        does: "casts in silver without asking why",
      }
    - { id: grocer_merchant, title: grocer, when: { type: merchant }, does: "delivers for five to a household of four" }
    - {
        id: teacher_of_art_trainer,
        title: "teacher of {art}",
        when: { type: trainer },
        does: "begins with when to run",
      }
    - {
        id: private_tutor_in_art_trainer,
        title: "private tutor in {art}",
        when: { type: trainer },
        class: noble,
        does: "has outlived most of the pupils",
      }
    - {
        id: instructor_in_art_trainer,
        title: "instructor in {art}",
        when: { type: trainer },
        does: "gives no lessons after dusk",
      }
    - {
        id: gate_porter_guard,
        title: gate porter,
        when: { type: guard },
        does: "has orders about letting people out, and none about letting them in",
      }
    - { id: cemetery_watchman_guard, title: cemetery guard, when: { type: guard }, does: "faces inward" }
    - {
        id: police_sergeant_guard,
        title: police sergeant,
        when: { type: guard },
        bent: official,
        does: "sends the constables out in pairs",
      }
    - {
        id: lodge_keeper_guard,
        title: lodge keeper,
        when: { type: guard },
        class: peasant,
        does: "has never been up to the house",
      }
    - {
        id: magistrate_noble,
        title: magistrate,
        when: { type: noble },
        class: noble,
        bent: official,
        does: "hears certain cases in private, with the lamps lit",
      }
    - {
        id: landowner_noble,
        title: landowner,
        when: { type: noble },
        class: noble,
        does: "has shut up the house one room at a time",
      }
    - {
        id: patron_of_the_county_asylum_noble,
        title: asylum governor,
        when: { type: noble },
        class: noble,
        does: "visits one patient every month, and is said to resemble them",
      }
    - {
        id: collector_of_antiquities_noble,
        title: collector of antiquities,
        when: { type: noble },
        class: noble,
        does: "has dismissed three housemaids for talking to the collection",
      }
    - {
        id: baby_farmer_enemy,
        title: baby farmer,
        when: { type: enemy },
        class: outcast,
        bent: cruel,
        does: "is paid by the quarter and seldom needs a second cot",
      }
    - {
        id: wrecker_enemy,
        title: wrecker,
        when: { type: enemy },
        class: outcast,
        bent: cruel,
        does: "sees to it that there are no survivors to spoil the salvage",
      }
    - {
        id: keeper_of_a_private_madhouse_enemy,
        title: keeper of a private madhouse,
        when: { type: enemy },
        class: merchant,
        bent: cruel,
        does: "has never been known to lose a fee by a cure",
      }
    - {
        id: chapel_elder_enemy,
        title: chapel elder,
        when: { type: enemy },
        class: clergy,
        does: "holds the bag when the lots are drawn",
      }
    - {
        id: procurer_for_the_anatomy_school_enemy,
        title: procurer for the anatomy school,
        when: { type: enemy },
        bent: shady,
        does: "is praised for the freshness of the goods",
      }
    - {
        id: estate_bailiff_enemy,
        title: estate bailiff,
        when: { type: enemy },
        does: "collects the part of the rent that is not money",
      }
    - {
        id: asylum_superintendent_boss,
        title: asylum superintendent,
        when: { type: boss },
        class: noble,
        does: "has been teaching all the patients the same word",
      }
    - {
        id: founder_of_a_sect_boss,
        title: sect leader,
        when: { type: boss },
        class: clergy,
        does: "has named the day, and laid in no coal beyond it",
      }
    - {
        id: professor_of_anatomy_boss,
        title: professor of anatomy,
        when: { type: boss },
        class: noble,
        does: "regards death as a failure of technique",
      }
    - {
        id: owner_of_the_cannery_boss,
        title: cannery owner,
        when: { type: boss },
        class: merchant,
        does: "has never been short of fish, and has no children left",
      }
    - {
        id: head_of_an_old_family_boss,
        title: county landowner,
        when: { type: boss },
        class: noble,
        does: "remembers the building of the house",
      }
    - {
        id: society_medium_boss,
        title: society medium,
        when: { type: boss },
        class: merchant,
        does: "has a waiting list on both sides",
      }
    - {
        id: farm_laborer_commoner,
        title: farm laborer,
        when: { type: commoner },
        class: peasant,
        does: "plows around one corner of the top field",
      }
    - {
        id: fish_gutter_commoner,
        title: fish gutter,
        when: { type: commoner },
        class: peasant,
        does: "keeps a jar of what turns up inside",
      }
    - {
        id: mill_hand_commoner,
        title: mill hand,
        when: { type: commoner },
        does: "lip-reads over the looms, and has seen things said by the asleep",
      }
    - {
        id: servant_at_the_big_house_commoner,
        title: servant at the big house,
        when: { type: commoner },
        does: "takes a tray up to the locked floor",
      }
